import { expect } from 'chai';
import fc from 'fast-check';
import * as grid from '../../../src/grid/tile';
import '../support/constants';
import { ALL_TILES, anyTile, check, column, row } from '../support/properties';
import { AROUND, slowRange } from '../support/slow-grid';

describe('grid/tile', () => {
  it("numbers the tiles in the order of the game's terrain string", () => {
    expect(ALL_TILES.map(tile => grid.tileAt(grid.xOf(tile), grid.yOf(tile)))).to.deep.equal(ALL_TILES);
    expect(grid.tileOf({ x: 3, y: 2 })).to.equal(103);
  });

  it('gives each tile the neighbours at range 1, and none from the far side of the room', () => {
    expect(ALL_TILES.map(tile => grid.neighbours(tile).sort((a, b) => a - b))).to.deep.equal(AROUND);
  });

  it("names directions as the game's constants do", () => {
    const centre = grid.tileAt(10, 10);
    expect(AROUND[centre].map(tile => grid.directionTo(centre, tile))).to.deep.equal([
      ...[TOP_LEFT, TOP, TOP_RIGHT],
      ...[LEFT, RIGHT],
      ...[BOTTOM_LEFT, BOTTOM, BOTTOM_RIGHT],
    ]);
  });

  it('lists the tiles in range, cut off at the rim', () => {
    check(
      fc.property(anyTile, fc.nat(55), (centre, radius) => {
        const expected = ALL_TILES.filter(tile => slowRange(tile, centre) <= radius);
        expect(grid.tilesInRange(centre, radius)).to.deep.equal(expected);
        expect(grid.tilesWhere(tile => grid.range(tile, centre) <= radius)).to.deep.equal(expected);
      }),
    );
  });

  it('measures the range to the rim', () => {
    const rim = ALL_TILES.filter(tile => [column(tile), row(tile)].some(place => place === 0 || place === 49));
    expect(grid.EDGE_TILES).to.deep.equal(rim);
    const expected = ALL_TILES.map(tile => Math.min(...rim.map(edge => slowRange(tile, edge))));
    expect(ALL_TILES.map(grid.rangeToEdge)).to.deep.equal(expected);
  });
});
