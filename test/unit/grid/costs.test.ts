import { expect } from 'chai';
import fc from 'fast-check';
import { BLOCKED, blocking, indoors, isSwamp, isWall, terrainCosts } from '../../../src/grid/costs';
import '../support/constants';
import { ALL_TILES, anyCosts, anyTile, check } from '../support/properties';
import { AROUND } from '../support/slow-grid';

describe('grid/costs', () => {
  it("reads the game's terrain codes, a wall on swamp among them", () => {
    const terrain = new Uint8Array(2500);
    terrain.set([0, TERRAIN_MASK_WALL, TERRAIN_MASK_SWAMP, TERRAIN_MASK_WALL | TERRAIN_MASK_SWAMP]);

    expect([...terrainCosts(terrain, 2, 10).slice(0, 4)]).to.deep.equal([2, BLOCKED, 10, BLOCKED]);
    expect([...terrainCosts(terrain).slice(0, 4)]).to.deep.equal([1, BLOCKED, 1, BLOCKED]);
    expect(ALL_TILES.filter(tile => isWall(terrain, tile))).to.deep.equal([1, 3]);
    expect(ALL_TILES.filter(tile => isSwamp(terrain, tile))).to.deep.equal([2]);
  });

  it('blocks the given tiles, or the rim, in a copy', () => {
    check(
      fc.property(anyCosts, fc.array(anyTile), (costs, tiles) => {
        const before = [...costs];
        expect([...blocking(costs, tiles)]).to.deep.equal(
          before.map((cost, i) => (tiles.includes(i) ? BLOCKED : cost)),
        );
        expect([...indoors(costs)]).to.deep.equal(before.map((cost, i) => (AROUND[i].length < 8 ? BLOCKED : cost)));
        expect([...costs]).to.deep.equal(before);
      }),
      10,
    );
  });
});
