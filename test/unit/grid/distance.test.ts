import { expect } from 'chai';
import fc from 'fast-check';
import { BLOCKED } from '../../../src/grid/costs';
import { descend, distanceMap, lowestAround, UNREACHED, weightedDistanceMap } from '../../../src/grid/distance';
import { tileAt } from '../../../src/grid/tile';
import { ALL_TILES, anyCosts, anyTile, check, column, row } from '../support/properties';
import { slowDistances, slowRange, slowSteps } from '../support/slow-grid';

/** None, some, and some named twice. */
const anyStarts = fc.array(anyTile, { maxLength: 4 }).map(tiles => [...tiles, ...tiles.slice(2)]);

const asNumbers = (distances: Uint16Array) => [...distances].map(value => (value === UNREACHED ? Infinity : value));
const openRoom = () => new Uint8Array(2500).fill(1);

/** Checks that the path is a walk from `from` to a start, and returns what walking it the other way costs. */
function priceOfWalk(costs: Uint8Array, starts: number[], from: number, path: number[]) {
  const walk = [from, ...path];
  path.forEach((tile, i) => expect(slowRange(walk[i], tile)).to.equal(1));
  expect(starts).to.include(walk.pop());
  expect(walk.map(tile => costs[tile])).not.to.include(BLOCKED);
  return walk.reduce((sum, tile) => sum + costs[tile], 0);
}

describe('grid/distance', () => {
  it('counts the steps from the nearest start', () => {
    check(
      fc.property(anyCosts, anyStarts, (costs, starts) => {
        expect(asNumbers(distanceMap(costs, starts))).to.deep.equal(slowSteps(costs, starts));
      }),
    );
  });

  it('prices the cheapest walk from any start', () => {
    check(
      fc.property(anyCosts, anyStarts, (costs, starts) => {
        expect(asNumbers(weightedDistanceMap(costs, starts))).to.deep.equal(slowDistances(costs, starts));
      }),
    );
  });

  it('takes every tile as a start, twice over', () => {
    for (const map of [distanceMap, weightedDistanceMap]) {
      expect(new Set(map(openRoom(), [...ALL_TILES, ...ALL_TILES]))).to.deep.equal(new Set([0]));
    }
  });

  it('stops early at a tile, with no wrong price and a cheapest path down from it', () => {
    check(
      fc.property(anyCosts, anyTile, anyTile, (costs, start, until) => {
        const expected = slowDistances(costs, [start]);
        const partial = weightedDistanceMap(costs, [start], until);
        expect(ALL_TILES.filter(tile => ![UNREACHED, expected[tile]].includes(partial[tile]))).to.deep.equal([]);
        expect(asNumbers(partial)[until]).to.equal(expected[until]);
        if (expected[until] === Infinity) return;
        expect(priceOfWalk(costs, [start], until, descend(partial, until))).to.equal(expected[until]);
      }),
    );
    expect(weightedDistanceMap(openRoom(), [0], tileAt(3, 3))[tileAt(5, 5)]).to.equal(UNREACHED);
  });

  it('leaves unreached a price too large for 16 bits, and does not wrap it round', () => {
    const isOnSnake = (x: number, y: number) => y % 2 === 0 || x === (y % 4 === 1 ? 49 : 0);
    const costs = Uint8Array.from(ALL_TILES, tile => (isOnSnake(column(tile), row(tile)) ? 254 : BLOCKED));

    const expected = slowDistances(costs, [0]).map(price => (price < UNREACHED ? price : Infinity));

    expect(expected[tileAt(0, 48)]).to.equal(Infinity);
    expect(asNumbers(weightedDistanceMap(costs, [0]))).to.deep.equal(expected);
  });

  it('descends by a shortest or a cheapest path', () => {
    check(
      fc.property(anyCosts, anyStarts, fc.array(anyTile, { minLength: 5 }), (costs, starts, froms) => {
        const steps = distanceMap(costs, starts);
        const prices = weightedDistanceMap(costs, starts);
        const flat = costs.map(cost => (cost === BLOCKED ? cost : 1));
        for (const from of froms.filter(tile => costs[tile] !== BLOCKED)) {
          if (steps[from] === UNREACHED) {
            expect(descend(steps, from)).to.deep.equal([]);
            continue;
          }
          expect(priceOfWalk(flat, starts, from, descend(steps, from))).to.equal(steps[from]);
          expect(priceOfWalk(costs, starts, from, descend(prices, from))).to.equal(prices[from]);
        }
      }),
    );
  });

  it('descends from a blocked tile, such as a spawn', () => {
    const costs = openRoom().fill(BLOCKED, 2, 3);
    expect(descend(distanceMap(costs, [0]), 2)).to.deep.equal([1, 0]);
  });

  it('stays put on a tie, and steps straight before diagonally', () => {
    const distances = distanceMap(openRoom(), ALL_TILES.slice(0, 50));
    expect(lowestAround(distances, tileAt(9, 0))).to.equal(tileAt(9, 0));
    expect(lowestAround(distances, tileAt(9, 5))).to.equal(tileAt(9, 4));
    const leftEdge = ALL_TILES.filter(tile => column(tile) === 0);
    expect(lowestAround(distanceMap(openRoom(), leftEdge), tileAt(9, 5))).to.equal(tileAt(8, 5));
  });
});
