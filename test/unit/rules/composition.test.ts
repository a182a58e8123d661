import { expect } from 'chai';
import { tileAt } from '../../../src/grid/tile';
import type { Parts } from '../../../src/rules/body';
import { allyTile, composeForField, firstMissing, type Force, paceOf } from '../../../src/rules/composition';
import { fightersFrom, recruit } from '../../../src/rules/fight';
import { composeForSiege } from '../../../src/rules/siege';
import type { Siege } from '../../../src/rules/siege-forecast';
import { priceOf } from '../../../src/rules/team';
import '../support/constants';

const RCL_8 = 12_900;
const WALL = tileAt(20, 25);

const towers = (count: number) =>
  Array(count).fill({ tile: tileAt(25, 25), body: [], hits: 3000, hitsMax: 3000, cover: 1e6, ammunition: 1000 });

const UNDEFENDED: Siege = {
  towers: [],
  garrison: [],
  breach: WALL,
  hottest: WALL,
  hits: 100_000,
  repair: { rate: 0, stored: 0, income: 0 },
  hasFighters: false,
  hasCore: false,
  life: 1200,
  steps: 100,
};

function forceFor(siege: Partial<Siege>, energy = RCL_8) {
  const boosted = composeForSiege({ ...UNDEFENDED, ...siege }, { energy, compounds: {} });
  return typeof boosted === 'string' ? boosted : boosted.force;
}
function jobOf({ work, attack }: Parts) {
  if (work) return 'work';
  if (attack) return 'attack';
  return 'heal';
}
const weaponsOf = (force: Force | string) => (force as Force).map(members => members.map(jobOf).join());

describe('rules/composition', () => {
  it('relieves a colony with two towers of a boosted quad, with two attackers in front of two healers', () => {
    const boosts = { tough: 'XGHO2', ranged_attack: 'XKHO2', move: 'XZHO2', heal: 'XLHO2', attack: 'XUH2O' } as const;
    const quad = [0, 1, 2, 3].map(() => recruit({ tough: 6, ranged_attack: 16, move: 10, heal: 18 }, 0, boosts));
    const compounds = Object.fromEntries(Object.values(boosts).map(compound => [compound, 9000]));
    const allies = towers(2).map(tower => ({ ...tower, tile: allyTile(20) }));

    const relief = composeForField(quad, false, { energy: RCL_8, compounds }, allies);

    expect(weaponsOf(relief!.force)).to.eql(['attack,attack,heal,heal']);
  });

  it('sends one dismantler at a bare wall, and ATTACK at a core', () => {
    expect(weaponsOf(forceFor({}))).to.eql(['work']);
    expect(weaponsOf(forceFor({ hasCore: true }))).to.eql(['attack']);
  });

  it('adds healers as the towers need', () => {
    const far = tileAt(2, 25);
    expect(weaponsOf(forceFor({ towers: towers(1), breach: far, hottest: far }))).to.eql(['work,heal']);
    expect(weaponsOf(forceFor({ towers: towers(2) }))).to.eql(['work,heal,heal,heal']);
  });

  it("adds a second squad against a base's income", () => {
    const repair = { rate: 3000, stored: 160_000, income: 1600 };
    expect(weaponsOf(forceFor({ towers: towers(2), hasFighters: true, repair }))).to.eql([
      'attack,heal,heal,heal',
      'work,heal,heal,heal',
    ]);
  });

  it('tells what stops every squad', () => {
    expect(forceFor({ towers: towers(3) })).to.equal('killed');
    expect(forceFor({ towers: towers(2) }, 2300)).to.equal('killed');
    expect(forceFor({ hits: 30_000_000 })).to.equal('outlasted');
    expect(forceFor({ towers: towers(2), repair: { rate: 5000, stored: 4e7, income: 0 } })).to.equal('outlasted');
  });

  it('meets a band in the open with the smallest form that wins, at full pace', () => {
    const forms = [1, 2, 5, 14].map(
      count =>
        composeForField(fightersFrom(Array(count).fill('5 ranged_attack,5 move')), false, {
          energy: 2300,
          compounds: {},
        })?.force[0],
    );
    expect(forms.map(members => members?.length)).to.eql([1, 2, 4, undefined]);
    expect(paceOf(forms[1]!)).to.equal(1);
  });
});

describe('boosts for a siege', () => {
  const compounds = Object.fromEntries(['LO', 'XLHO2', 'XGHO2', 'XZHO2', 'XZH2O'].map(compound => [compound, 6000]));
  const boostsAgainst = (count: number, stock = compounds) => {
    const boosted = composeForSiege({ ...UNDEFENDED, towers: towers(count) }, { energy: RCL_8, compounds: stock });
    return typeof boosted === 'string' ? boosted : boosted.boosts;
  };

  it('are the cheapest that win', () => {
    expect(boostsAgainst(1)).to.eql({});
    expect(boostsAgainst(3)).to.eql({ heal: 'LO' });
    expect(boostsAgainst(6)).to.include({ heal: 'XLHO2', tough: 'XGHO2' });
  });

  it('are not counted on where there is too little of them', () => {
    expect(boostsAgainst(6, { XLHO2: 600 })).to.equal('killed');
  });
});

const T3 = Object.fromEntries(
  ['XUH2O', 'XKHO2', 'XLHO2', 'XGHO2', 'XZHO2', 'XZH2O'].map(compound => [compound, 20_000]),
);
const RICH = { energy: RCL_8, compounds: T3 };

describe('a siege of a defended base', () => {
  const three = (body: string) => fightersFrom(Array(3).fill(body));
  const DEFENDED: Siege = {
    ...UNDEFENDED,
    towers: towers(6),
    breach: tileAt(14, 25),
    hits: 1_000_000,
    hasFighters: true,
    garrison: three('33 attack,17 move'),
    repair: { rate: 6900, stored: 4e7, income: 1600 },
  };
  const against = (siege: Partial<Siege>) => {
    const boosted = composeForSiege({ ...DEFENDED, ...siege }, RICH);
    return typeof boosted === 'string' ? boosted : boosted.force;
  };

  it('sends three quads where repair is strong, the dismantlers first', () => {
    expect(weaponsOf(against({}))).to.eql(['work,heal,heal,heal', 'work,heal,heal,heal', 'attack,heal,heal,heal']);
  });

  it('sends no slow dismantlers ahead of the squad that could protect them', () => {
    const siege = { ...DEFENDED, towers: towers(2), garrison: [], hits: 1_500_000, repair: UNDEFENDED.repair };
    const { force } = composeForSiege(siege, { energy: RCL_8, compounds: {} }) as { force: Force };
    expect(weaponsOf(force).map(squad => squad.split(',')[0])).to.eql(['attack', 'work', 'work']);
  });

  it('raises the kind of squad that is missing, though the force has changed since the last', () => {
    const attackers = [{ attack: 30 }];
    const dismantlers = [{ work: 30 }];
    expect(firstMissing([attackers, dismantlers], [dismantlers])).to.equal(0);
    expect(firstMissing([dismantlers, dismantlers, attackers], [[{ work: 20 }]])).to.equal(1);
    expect(firstMissing([dismantlers, dismantlers, attackers], [dismantlers, dismantlers])).to.equal(2);
  });

  it('sends blinkies where boosted melee would keep every other squad from the wall', () => {
    const repair = { rate: 2000, stored: 4e7, income: 0 };
    const force = against({ garrison: three('40 attack XUH2O,10 move XZHO2'), repair }) as Force;
    expect(force.flat().every(({ ranged_attack = 0, heal = 0 }) => ranged_attack > 10 && heal > 5)).to.equal(true);
  });

  it("counts an operator's power on the towers", () => {
    const empowered = towers(6).map(tower => ({ ...(tower as object), power: 1.5 })) as Siege['towers'];
    expect(against({ towers: empowered })).to.equal('killed');
  });

  it('spends less on an owner who has a safe mode in hand', () => {
    const repair = { rate: 2000, stored: 4e7, income: 1600 };
    const [cautious, bold] = [true, false].map(
      hasSafeMode => against({ hasSafeMode, repair, hits: 1_000_000 }) as Force,
    );
    expect(priceOf(cautious.flat())).to.be.below(priceOf(bold.flat()));
  });
});

describe('relief for a colony', () => {
  const QUAD = fightersFrom([
    '12 tough XGHO2,28 work XZH2O,10 move XZHO2',
    ...Array<string>(3).fill('12 tough XGHO2,28 heal XLHO2,10 move XZHO2'),
  ]);

  it("beats a boosted quad with the colony's towers, which it could not alone", () => {
    const allies = towers(6).map(tower => ({ ...(tower as object), tile: allyTile(8) })) as Siege['towers'];
    expect(composeForField(QUAD, false, RICH)).to.equal(undefined);
    expect(composeForField(QUAD, false, RICH, allies)?.boosts).to.include({ attack: 'XUH2O', tough: 'XGHO2' });
  });
});
