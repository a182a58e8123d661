import { expect } from 'chai';
import fc from 'fast-check';
import { BLOCKED } from '../../../src/grid/costs';
import { shortestPathTiles } from '../../../src/grid/shortest';
import { sorted, tilesIn } from '../support/drawn';
import { ALL_TILES, anyCosts, anyTile, check } from '../support/properties';
import { slowDistances, slowSteps } from '../support/slow-grid';
import { withCost } from '../support/walks';

const fewTiles = fc.array(anyTile, { minLength: 1, maxLength: 3 });

/** A tile is on a shortest path if going by it is no dearer. Both ends are paid for, so a walk costs the same each way. */
function slowShortest(costs: Uint8Array, starts: number[], goal: number[]) {
  const fromGoal = slowDistances(costs, goal);
  const paths = starts
    .filter(start => fromGoal[start] < Infinity)
    .flatMap(start => {
      const fromStart = slowDistances(costs, [start]);
      const priceVia = (tile: number) => costs[start] + fromStart[tile] - costs[tile] + fromGoal[tile];
      return ALL_TILES.filter(tile => priceVia(tile) === fromGoal[start]);
    });
  return sorted(new Set(paths));
}

describe('grid/shortest', () => {
  it('finds every tile on any shortest path from each start, round the ground that we hold', () => {
    const anyHeld = fc.nat(45).map(x => tilesIn([x, 10, x + 3, 40]));
    check(
      fc.property(anyCosts, fewTiles, fewTiles, anyHeld, (rough, from, goal, wall) => {
        const costs = withCost(rough, goal);
        const held = wall.filter(tile => !goal.includes(tile));

        const tiles = shortestPathTiles(costs, { from, goal, held });

        expect(sorted(tiles)).to.deep.equal(slowShortest(withCost(costs, held, BLOCKED), from, goal));
      }),
      25,
    );
  });

  it('takes a number for all the tiles at that distance', () => {
    check(
      fc.property(anyCosts, anyTile, fc.integer({ min: 1, max: 30 }), (rough, goal, radius) => {
        const costs = rough.map(cost => (cost === BLOCKED ? cost : 1));
        const steps = slowSteps(costs, [goal]);
        const ring = ALL_TILES.filter(tile => steps[tile] === radius);

        const tiles = shortestPathTiles(costs, { from: radius, goal: [goal] });

        expect(sorted(tiles)).to.deep.equal(sorted(shortestPathTiles(costs, { from: ring, goal: [goal] })));
      }),
      20,
    );
  });

  it('keeps the ring whole where a swamp steps over its distance', () => {
    const tiles = shortestPathTiles(new Uint8Array(2500).fill(5), { from: 7, goal: tilesIn([25, 25, 25, 25]) });
    expect(sorted(tiles)).to.deep.equal(tilesIn([23, 23, 27, 27]));
  });
});
