import { expect } from 'chai';
import fc from 'fast-check';
import { approachWeights } from '../../../src/grid/approaches';
import { BLOCKED } from '../../../src/grid/costs';
import { shortestPathTiles } from '../../../src/grid/shortest';
import { tilesIn } from '../support/drawn';
import { ALL_TILES, anyCosts, check } from '../support/properties';
import { slowSteps } from '../support/slow-grid';
import { openRim, withCost } from '../support/walks';

const GOAL = tilesIn([24, 24, 25, 24]);
const HELD = tilesIn([20, 25, 30, 30]);

describe('grid/approaches', () => {
  it('weighs every shortest path in, and no tile that an enemy cannot come by', () => {
    check(
      fc.property(anyCosts, fc.integer(), (rough, seed) => {
        const costs = withCost(rough, GOAL);
        const open = withCost(costs, HELD, BLOCKED);
        const steps = slowSteps(open, GOAL);
        const exits = openRim(open).filter(tile => steps[tile] < Infinity);

        const weights = approachWeights(costs, GOAL, HELD, seed);

        const shortest = shortestPathTiles(open, { from: exits, goal: GOAL });
        expect(shortest.filter(tile => weights[tile] < 3)).to.deep.equal([]);
        const offLimits = ALL_TILES.filter(tile => exits.length === 0 || steps[tile] === Infinity);
        expect(offLimits.filter(tile => weights[tile] > 0)).to.deep.equal([]);
      }),
      20,
    );
  });

  it('comes out the same for the same seed', () => {
    const [first, again, other] = [1, 1, 2].map(seed => approachWeights(new Uint8Array(2500).fill(1), GOAL, [], seed));
    expect(again).to.deep.equal(first);
    expect(other).not.to.deep.equal(first);
  });
});
