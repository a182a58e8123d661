import { expect } from 'chai';
import fc from 'fast-check';
import { descend, distanceMap, UNREACHED, weightedDistanceMap } from '../../../src/grid/distance';
import { packGrid, packList, unpackGrid, unpackList } from '../../../src/grid/pack';
import { anyCosts, anyTile, check } from '../support/properties';

/** Printable ASCII less the quote and the backslash, which JSON escapes, and the space, which separates lists. */
const PLAIN = /^[#-[\]-~]*$/;

const anyGrid = fc.oneof(
  fc.tuple(anyCosts, anyTile).map(([costs, start]) => weightedDistanceMap(costs, [start])),
  fc.noShrink(fc.uint16Array({ minLength: 2500, maxLength: 2500 })),
  fc.constantFrom(0, UNREACHED - 1, UNREACHED).map(value => new Uint16Array(2500).fill(value)),
);

describe('grid/pack', () => {
  it('gets back any list of integers from plain text', () => {
    check(
      fc.property(fc.array(fc.oneof(fc.integer(), fc.integer({ min: -100, max: 100 }))), values => {
        expect(packList(values)).to.match(PLAIN);
        expect(unpackList(packList(values))).to.deep.equal(values);
      }),
      500,
    );
  });

  it('gets back any grid from plain text', () => {
    check(
      fc.property(anyGrid, grid => {
        expect(packGrid(grid)).to.match(PLAIN);
        expect(unpackGrid(packGrid(grid))).to.deep.equal(grid);
      }),
    );
  });

  it('spends at most two characters on each step of a path', () => {
    check(
      fc.property(anyCosts, anyTile, anyTile, (costs, from, to) => {
        const path = descend(distanceMap(costs, [to]), from);
        expect(packList(path).length).to.be.at.most(2 * path.length + 1);
      }),
    );
  });

  it('spends next to nothing on unreached ground', () => {
    expect(packGrid(new Uint16Array(2500).fill(UNREACHED))).to.have.length.below(5);
  });
});
