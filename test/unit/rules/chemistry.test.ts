import '../support/constants';
import { expect } from 'chai';
import fc from 'fast-check';
import { USES, boostAmountsFor, boostSetsFor } from '../../../src/rules/boosts';
import { chainFor, nextBatch, shortagesOf } from '../../../src/rules/chemistry';
import { check } from '../support/properties';

const MINERALS = ['H', 'O', 'U', 'L', 'K', 'Z', 'X'];
const REAGENTS = Object.fromEntries(
  Object.entries(REACTIONS).flatMap(([a, products]) =>
    Object.entries(products).map(([b, product]) => [product, [a, b]]),
  ),
);
const COMPOUNDS = Object.keys(REAGENTS) as MineralCompoundConstant[];
const ARMOUR = { tiers: USES.armour.tiers, amount: 3000 };
const plenty = (minerals: string[]) => Object.fromEntries(minerals.map(mineral => [mineral, 9000]));

/** Takes five of something from the stock, and makes them first if they are not there. Counts the minerals that it had to conjure. */
function takeFive(resource: string, stock: Record<string, number>, conjured: Record<string, number>) {
  if (stock[resource] >= 5) stock[resource] -= 5;
  else if (resource in REAGENTS) REAGENTS[resource].forEach(reagent => takeFive(reagent, stock, conjured));
  else conjured[resource] = (conjured[resource] ?? 0) + 5;
}

const fives = fc.nat(100).map(count => count * 5);
const anyStock = fc.dictionary(fc.constantFrom(...MINERALS, ...MINERALS, ...COMPOUNDS), fives, {
  maxKeys: 20,
  noNullPrototype: true,
});

describe('chemistry', () => {
  it('misses just what making it five at a time would miss', () => {
    check(
      fc.property(fc.constantFrom(...COMPOUNDS), fives, anyStock, (product, amount, stock) => {
        const left = { ...stock, [product]: 0 };
        const conjured = {};
        for (let made = 0; made < amount; made += 5) takeFive(product, left, conjured);
        expect(chainFor({ product, amount }, stock).missing).to.eql(conjured);
      }),
      300,
    );
  });

  it('reaches the wanted amount batch by batch, and then stops', () => {
    const stock = plenty(MINERALS);
    const made: string[] = [];
    for (let batch = nextBatch([ARMOUR], stock); batch; batch = nextBatch([ARMOUR], stock)) {
      for (const reagent of REAGENTS[batch.product]) expect((stock[reagent] -= batch.amount)).to.be.at.least(0);
      stock[batch.product] = (stock[batch.product] ?? 0) + batch.amount;
      made.push(batch.product);
    }
    expect(made.slice(0, 7)).to.have.members(['ZK', 'UL', 'G', 'GO', 'OH', 'GHO2', 'XGHO2']);
    expect(stock.XGHO2).to.equal(3000);
  });

  it('makes a weaker boost for lack of a catalyst, and names what is lacking', () => {
    const attack = { tiers: USES.attack.tiers, amount: 3000 };
    const stock = plenty(['UH', 'OH']);
    expect(nextBatch([attack], stock)).to.eql({ product: 'UH2O', amount: 1200 });
    expect(shortagesOf([attack], stock)).to.eql([{ X: 1200 }]);
  });

  it('starts no chain that cannot be finished', () => {
    expect(nextBatch([ARMOUR], plenty(['Z', 'K', 'U', 'L']))).to.equal(undefined);
  });
});

describe('boosts', () => {
  it("are listed by the game's own strength", () => {
    const actions = {
      attack: 'attack',
      shoot: 'rangedAttack',
      heal: 'heal',
      armour: 'damage',
      move: 'fatigue',
      dismantle: 'dismantle',
      build: 'repair',
      upgrade: 'upgradeController',
    };
    for (const [use, { part, tiers }] of Object.entries(USES)) {
      const effects = BOOSTS[part] as Record<string, Record<string, number>>;
      const strengths = tiers.map(compound =>
        Math.abs(Math.log(effects[compound][actions[use as keyof typeof actions]])),
      );
      expect(strengths[0], use).to.be.within(0.1, strengths[1]);
      expect(strengths[1], use).to.be.below(strengths[2]);
    }
  });

  it('are tried from none to the dearest, of those that there is enough of', () => {
    expect(boostSetsFor(['attack', 'heal'], { UH: 300, XUH2O: 300, LO: 300, XLHO2: 299 }, 10)).to.eql([
      {},
      { attack: 'UH', heal: 'LO' },
      { attack: 'XUH2O', heal: 'LO' },
    ]);
    expect(boostAmountsFor([{ attack: 2, move: 1 }, { attack: 1 }], { attack: 'UH', heal: 'LO' })).to.eql({ UH: 90 });
  });
});
