import { expect } from 'chai';
import fc from 'fast-check';
import { coverageOf, placeGuns } from '../../../src/grid/coverage';
import { at, tilesIn } from '../support/drawn';
import { ALL_TILES, anyTile, check } from '../support/properties';
import { slowRange } from '../support/slow-grid';

const falloff = (range: number) => 600 - 30 * Math.min(15, Math.max(0, range - 5));
const tiles = (minLength: number, maxLength: number) => fc.uniqueArray(anyTile, { minLength, maxLength, size: 'max' });
const weights = ALL_TILES.map(tile => tile % 4);

const slowDamage = (guns: number[], tile: number) => guns.reduce((sum, gun) => sum + falloff(slowRange(gun, tile)), 0);
const slowWeakest = (guns: number[], front: number[]) => Math.min(...front.map(tile => slowDamage(guns, tile)));

describe('grid/coverage', () => {
  it('sums the guns on each tile of the front, and lists the cheap approaches, the busiest first', () => {
    check(
      fc.property(tiles(0, 6), tiles(1, 30), (guns, front) => {
        const { damage, weakest, cheap } = coverageOf(guns, { tiles: front, weights }, falloff);

        expect(damage).to.deep.equal(front.map(tile => slowDamage(guns, tile)));
        expect(weakest).to.equal(slowWeakest(guns, front));
        expect(cheap).to.have.members(front.filter((tile, i) => weights[tile] > 0 && damage[i] <= 1.05 * weakest));
        const busy = cheap.map(tile => weights[tile]);
        expect(busy).to.deep.equal([...busy].sort().reverse());
      }),
    );
  });

  it('places guns so that moving any one of them does not help the weakest point', () => {
    check(
      fc.property(tiles(0, 25), fc.nat(6), tiles(0, 2), tiles(1, 15), (spots, count, fixed, front) => {
        const guns = placeGuns(spots, count, fixed, { tiles: front, weights }, falloff);

        expect(new Set(guns).size).to.equal(Math.min(count, spots.length));
        expect(spots).to.include.members(guns);
        const free = spots.filter(spot => !guns.includes(spot));
        const moves = guns.flatMap((_gun, i) =>
          free.map(spot => slowWeakest([...fixed, ...guns.with(i, spot)], front)),
        );
        expect(Math.max(...moves)).to.be.at.most(slowWeakest([...fixed, ...guns], front));
      }),
    );
  });

  it('comes within a tenth of the best of all placements for a base-sized front', () => {
    const inside = fc.uniqueArray(fc.constantFrom(...tilesIn([18, 18, 32, 32])), { minLength: 14, maxLength: 14 });
    const ring = tilesIn([14, 14, 36, 36]).filter(tile => slowRange(tile, at(25, 25)) === 11);
    check(
      fc.property(inside, fc.subarray(ring, { minLength: 2, maxLength: 12 }), (spots, front) => {
        const trios = spots.flatMap((a, i) =>
          spots.slice(0, i).flatMap((b, j) => spots.slice(0, j).map(c => [a, b, c])),
        );
        const best = Math.max(...trios.map(guns => slowWeakest(guns, front)));

        const guns = placeGuns(spots, 3, [], { tiles: front, weights }, falloff);

        expect(slowWeakest(guns, front)).to.be.within(0.9 * best, best);
      }),
    );
  });

  it('breaks a tie towards the busier approach', () => {
    const front = [at(10, 25), at(40, 25)];
    const spots = [at(20, 25), at(30, 25)];
    const chosen = front.map(busy => {
      const traffic = ALL_TILES.map(tile => (tile === busy ? 9 : 1));
      return placeGuns(spots, 1, [], { tiles: front, weights: traffic }, falloff)[0];
    });
    expect(chosen).to.deep.equal(spots);
  });

  it('copes with no front at all', () => {
    const front = { tiles: [], weights };
    expect(placeGuns([1, 2, 3], 2, [], front, falloff)).to.deep.equal([1, 2]);
    expect(coverageOf([1, 2], front, falloff)).to.deep.equal({ damage: [], weakest: 0, cheap: [] });
  });
});
