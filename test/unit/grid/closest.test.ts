import { expect } from 'chai';
import fc from 'fast-check';
import { closestTile } from '../../../src/grid/closest';
import { tileAt } from '../../../src/grid/tile';
import { anyCosts, anyTile, check } from '../support/properties';
import { slowSteps } from '../support/slow-grid';

describe('grid/closest', () => {
  const open = new Uint8Array(2500).fill(1);

  it('finds the suitable tile that takes the fewest steps, or none if none can be reached', () => {
    check(
      fc.property(anyCosts, anyTile, fc.array(anyTile), (costs, start, suitable) => {
        const steps = slowSteps(costs, [start]);
        const fewest = Math.min(...suitable.map(tile => steps[tile]));
        const best = fewest === Infinity ? [undefined] : suitable.filter(tile => steps[tile] === fewest);

        expect(closestTile(costs, start, tile => suitable.includes(tile))).to.be.oneOf(best);
      }),
    );
  });

  it('takes the start if it suits', () => {
    expect(closestTile(open, 77, () => true)).to.equal(77);
  });

  it('lets the predicate make a search of its own', () => {
    const goal = tileAt(6, 6);
    const leadsToItself = (tile: number) => closestTile(open, tile, other => other === goal) === tile;
    expect(closestTile(open, 0, leadsToItself)).to.equal(goal);
  });
});
