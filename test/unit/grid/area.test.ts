import { expect } from 'chai';
import fc from 'fast-check';
import { areaOf, clusters, exitsOf, rangeMap, reached } from '../../../src/grid/area';
import { distanceMap } from '../../../src/grid/distance';
import { sorted } from '../support/drawn';
import { ALL_TILES, anyCosts, anyTile, check } from '../support/properties';
import { slowRange, slowRegions, slowSteps } from '../support/slow-grid';
import { openRim } from '../support/walks';

const someTiles = fc.array(anyTile, { minLength: 1, maxLength: 200, size: 'max' });

describe('grid/area', () => {
  it('marks the tiles given and no others', () => {
    check(
      fc.property(someTiles, tiles => {
        expect([...areaOf(tiles)]).to.deep.equal(ALL_TILES.map(tile => Number(tiles.includes(tile))));
      }),
      10,
    );
  });

  it('marks what a distance map reached', () => {
    check(
      fc.property(anyCosts, anyTile, (costs, start) => {
        const expected = slowSteps(costs, [start]).map(steps => Number(steps < Infinity));
        expect([...reached(distanceMap(costs, [start]))]).to.deep.equal(expected);
      }),
      10,
    );
  });

  it('measures the range to the nearest tile', () => {
    check(
      fc.property(someTiles, tiles => {
        const expected = ALL_TILES.map(tile => Math.min(...tiles.map(other => slowRange(tile, other))));
        expect([...rangeMap(tiles)]).to.deep.equal(expected);
      }),
      10,
    );
  });

  it('groups the tiles that touch', () => {
    check(
      fc.property(someTiles, tiles => {
        expect(clusters(tiles).map(sorted)).to.have.deep.members(slowRegions(tile => tiles.includes(tile)));
      }),
      10,
    );
  });

  it('takes every open tile of the rim for an exit', () => {
    check(
      fc.property(anyCosts, costs => {
        expect(exitsOf(costs)).to.deep.equal(openRim(costs));
      }),
      10,
    );
  });
});
