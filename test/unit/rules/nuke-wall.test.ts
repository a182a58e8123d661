import '../support/constants';
import { expect } from 'chai';
import fc from 'fast-check';
import { outsideOf } from '../../../src/grid/enclosure';
import { range, TILE_COUNT, tileAt, tilesInRange } from '../../../src/grid/tile';
import { stackedDamage } from '../../../src/rules/nuke';
import { wallAgainstNukes } from '../../../src/rules/nuke-wall';
import { check } from '../support/properties';

const CENTRE = tileAt(25, 25);
const RING = tilesInRange(CENTRE, 8).filter(tile => range(tile, CENTRE) === 8);
const ground = new Uint8Array(TILE_COUNT).fill(1);

function wallFor(landings: number[], hits: number, mostHits = 300_000_000) {
  const barriers = new Map(RING.map(tile => [tile, hits]));
  return wallAgainstNukes({ ground, inside: tilesInRange(CENTRE, 3), barriers, landings, height: hits, mostHits });
}

describe('a wall against nukes', () => {
  it('goes round the blast where the wall is low', () => {
    const landings = [tileAt(33, 25)];
    expect([...wallFor(landings, 500_000).keys()].filter(tile => stackedDamage(landings, tile) > 0)).to.eql([]);
  });

  it('is the old wall, raised, where that is high', () => {
    const wall = wallFor([tileAt(33, 25)], 50_000_000);
    expect([...wall.keys()]).to.have.members(RING);
    expect(wall.get(tileAt(33, 25))).to.equal(60_000_000);
  });

  it('is whole after any landings, with no more hits than the RCL allows', () => {
    const landings = fc.array(fc.constantFrom(...RING), { minLength: 1, maxLength: 3 });
    check(
      fc.property(landings, fc.constantFrom(3_000_000, 30_000_000), (tiles, mostHits) => {
        const wall = wallFor(tiles, 1_000_000, mostHits);
        const left = [...wall].filter(
          ([tile, hits]) => hits <= mostHits && hits - stackedDamage(tiles, tile) >= 1_000_000,
        );
        const outside = outsideOf(
          ground,
          left.map(([tile]) => tile),
        );
        expect(outside[CENTRE]).to.equal(0);
      }),
      20,
    );
  });
});
