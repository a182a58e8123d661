import '../support/constants';
import { expect } from 'chai';
import { tileAt } from '../../../src/grid/tile';
import { type Force, type Siege, composeForField, composeForSiege, paceOf } from '../../../src/rules/composition';
import { fightersFrom } from '../../../src/rules/fight';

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
  const outfit = composeForSiege({ ...UNDEFENDED, ...siege }, { energy, compounds: {} });
  return typeof outfit === 'string' ? outfit : outfit.force;
}
const weaponsOf = (force: Force | string) =>
  (force as Force).map(members =>
    members.map(({ work, attack }) => (work ? 'work' : attack ? 'attack' : 'heal')).join(),
  );

describe('rules/composition', () => {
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
    expect(forceFor({ hits: 10_000_000 })).to.equal('outlasted');
    expect(forceFor({ towers: towers(2), repair: { rate: 4000, stored: 4e7, income: 0 } })).to.equal('outlasted');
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
    const outfit = composeForSiege({ ...UNDEFENDED, towers: towers(count) }, { energy: RCL_8, compounds: stock });
    return typeof outfit === 'string' ? outfit : outfit.boosts;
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
