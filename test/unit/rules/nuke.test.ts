import '../support/constants';
import { expect } from 'chai';
import fc from 'fast-check';
import { tileAt, xOf } from '../../../src/grid/tile';
import { bestGroundZero, harmAt } from '../../../src/rules/nuke';
import { ALL_TILES, anyTile, check } from '../support/properties';

const spawn = (tile: number) => ({ tile, hits: 5000, cost: 15_000, isRampart: false });
const rampart = (tile: number, hits: number) => ({ tile, hits, cost: hits / 100, isRampart: true });

describe('aiming a nuke', () => {
  it('counts what is under a rampart only if the rampart falls', () => {
    const base = [spawn(tileAt(20, 20)), rampart(tileAt(20, 20), 6_000_000)];
    expect([20, 22, 23].map(x => harmAt(tileAt(x, 20), base))).to.eql([75_000, 50_000, 0]);
  });

  it('opens the wall for an attack, and does the most harm that it can besides', () => {
    const aimWith = (hits: number) => {
      const barrier = rampart(tileAt(10, 20), hits);
      return bestGroundZero([barrier, spawn(tileAt(14, 22)), spawn(tileAt(30, 20)), spawn(tileAt(31, 20))], barrier)!;
    };
    expect(xOf(aimWith(4_000_000))).to.equal(12);
    expect(aimWith(8_000_000)).to.equal(tileAt(10, 20));
  });

  it('finds a tile that no other beats', () => {
    const target = fc.oneof(
      anyTile.map(spawn),
      fc.tuple(anyTile, fc.nat(20_000_000)).map(([tile, hits]) => rampart(tile, hits)),
    );
    check(
      fc.property(fc.array(target, { minLength: 1, maxLength: 30 }), targets => {
        expect(harmAt(bestGroundZero(targets)!, targets)).to.equal(
          Math.max(...ALL_TILES.map(tile => harmAt(tile, targets))),
        );
      }),
      15,
    );
  });
});
