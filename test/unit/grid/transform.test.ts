import { expect } from 'chai';
import fc from 'fast-check';
import { tileAt } from '../../../src/grid/tile';
import { distanceTransform } from '../../../src/grid/transform';
import { anyCosts, check } from '../support/properties';
import { slowTransform } from '../support/slow-grid';

describe('grid/transform', () => {
  it('gives the range to the nearest blocked tile', () => {
    check(
      fc.property(anyCosts, costs => {
        expect([...distanceTransform(costs)]).to.deep.equal(slowTransform(costs));
      }),
    );
  });

  it('counts all beyond the room as blocked', () => {
    const depth = distanceTransform(new Uint8Array(2500).fill(1));
    expect([tileAt(0, 20), tileAt(48, 20), tileAt(25, 25)].map(tile => depth[tile])).to.deep.equal([1, 2, 25]);
  });
});
