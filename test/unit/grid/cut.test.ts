import { expect } from 'chai';
import fc from 'fast-check';
import { plainCutPrice } from '../../../sim/bench/grid/plain-defence';
import { POSITIONS } from '../../../sim/geometry/terrain';
import { BLOCKED, terrainCosts } from '../../../src/grid/costs';
import { UNCUTTABLE, minimumCut } from '../../../src/grid/cut';
import { at, dug, tilesIn } from '../support/drawn';
import { anyCosts, check } from '../support/properties';
import { AROUND, slowSteps } from '../support/slow-grid';
import { openRim, withCost } from '../support/walks';

const priceOf = (prices: Uint8Array, cut: number[]) => cut.reduce((sum, tile) => sum + (prices[tile] || Infinity), 0);

describe('grid/cut', () => {
  it('is as cheap as the best of all possible cuts in a tiny room', () => {
    const cells = tilesIn([10, 10, 13, 12]);
    const inside = tilesIn([10, 10, 10, 11]);
    const outside = [at(14, 11)];
    const anyPrices = fc.array(fc.constantFrom(1, 2, 3, 7, BLOCKED, UNCUTTABLE), { minLength: 12, maxLength: 12 });
    const subsets = Array.from({ length: 2 ** 12 }, (_, bits) => cells.filter((_tile, i) => bits & (1 << i)));
    check(
      fc.property(anyPrices, values => {
        const prices = withCost(new Uint8Array(2500).fill(BLOCKED), outside, UNCUTTABLE);
        cells.forEach((tile, i) => (prices[tile] = values[i]));
        const separates = (cut: number[]) => {
          const seen = new Set(outside);
          for (const tile of seen)
            for (const next of AROUND[tile]) if (prices[next] !== BLOCKED && !cut.includes(next)) seen.add(next);
          return !inside.some(tile => seen.has(tile));
        };
        const cheapest = Math.min(...subsets.filter(separates).map(cut => priceOf(prices, cut)));

        const cut = minimumCut(prices, inside, outside);

        if (cheapest === Infinity) expect(cut).to.equal(undefined);
        else expect([separates(cut!), priceOf(prices, cut!)]).to.deep.equal([true, cheapest]);
      }),
      60,
    );
  });

  it('closes a whole room for the price of the maximum flow, and refuses a budget that is one less', () => {
    const anyBase = fc.tuple(fc.nat(35), fc.nat(35)).map(([x, y]) => tilesIn([x + 5, y + 5, x + 8, y + 8]));
    check(
      fc.property(anyCosts, anyBase, (rough, inside) => {
        const prices = rough.map(price => (price === BLOCKED ? price : 1 + (price % 4)));
        const exits = openRim(prices);
        const [from, to] = [inside, exits].map(tiles => tiles.map(tile => POSITIONS[tile]));
        const flow = plainCutPrice(prices, from, to);

        const cut = minimumCut(prices, inside, exits, flow)!;

        expect(priceOf(prices, cut)).to.equal(flow);
        const steps = slowSteps(withCost(prices, cut, BLOCKED), exits);
        expect(inside.filter(tile => steps[tile] < Infinity)).to.deep.equal([]);
        if (flow > 0) expect(minimumCut(prices, inside, exits, flow - 1)).to.equal(undefined);
      }),
      15,
    );
  });

  it('takes the nearest to the inside of equally cheap cuts', () => {
    const prices = terrainCosts(dug([0, 10, 20, 11], [21, 5, 30, 15]));
    const cut = minimumCut(prices, tilesIn([24, 8, 26, 10]), openRim(prices));
    expect(cut).to.deep.equal(tilesIn([20, 10, 20, 11]));
  });
});
