import { expect } from 'chai';
import fc from 'fast-check';
import { partition } from '../../../src/grid/regions';
import { anyCosts, check } from '../support/properties';
import { slowRegions, slowTransform } from '../support/slow-grid';

describe('grid/regions', () => {
  it('finds the connected regions at or above the threshold, the largest first', () => {
    check(
      fc.property(anyCosts.map(slowTransform), fc.nat(5), (values, threshold) => {
        const regions = partition(values, threshold);

        const sizes = regions.map(region => region.length);
        expect(sizes).to.deep.equal([...sizes].sort((a, b) => b - a));
        const ordered = regions.map(region => [...region].sort((a, b) => a - b)).sort((a, b) => a[0] - b[0]);
        expect(ordered).to.deep.equal(slowRegions(tile => values[tile] >= threshold));
      }),
    );
  });

  it('finds none when no tile reaches the threshold', () => {
    expect(partition(new Uint8Array(2500).fill(2), 3)).to.deep.equal([]);
  });
});
