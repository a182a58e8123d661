import { expect } from 'chai';
import fc from 'fast-check';
import { BLOCKED } from '../../../src/grid/costs';
import { partsOf } from '../../../src/grid/parts';
import { EDGE_TILES, isEdge, neighbours } from '../../../src/grid/tile';
import { ALL_TILES, anyCosts, check } from '../support/properties';

describe('grid/parts', () => {
  it('gives two tiles one number if a walk that never follows an exit joins them, and none where no exit leads', () => {
    check(
      fc.property(anyCosts, costs => {
        const parts = partsOf(costs);
        const seen = new Set<number>();
        for (const exit of EDGE_TILES.filter(tile => costs[tile] !== BLOCKED)) {
          if (seen.has(exit)) continue;
          const joined = new Set([exit]);
          for (const tile of joined)
            for (const next of neighbours(tile))
              if (costs[next] !== BLOCKED && !(isEdge(tile) && isEdge(next))) joined.add(next);
          joined.forEach(tile => seen.add(tile));
          expect(ALL_TILES.filter(tile => parts[tile] === parts[exit])).to.eql([...joined].sort((a, b) => a - b));
        }
        expect(ALL_TILES.filter(tile => !seen.has(tile) && parts[tile] !== 0)).to.eql([]);
      }),
      15,
    );
  });
});
