import fc from 'fast-check';
import { BLOCKED } from '../../../src/grid/costs';

/** The same cases on every run, so that a failure is the fault of a change. */
const SEED = 2500;

export function check<Cases>(property: fc.IProperty<Cases>, numRuns = 40) {
  fc.assert(property, { seed: SEED, numRuns });
}

export const ALL_TILES = Array.from({ length: 2500 }, (_, tile) => tile);

const coordinate = fc.integer({ min: 0, max: 49 });

/** Often on the rim, where an index that wraps round would show. */
export const anyTile = fc
  .tuple(...[0, 1].map(() => fc.oneof(fc.constantFrom(0, 49), coordinate, coordinate)))
  .map(([x, y]) => y * 50 + x);

const noise = fc.noShrink(fc.noBias(fc.uint8Array({ minLength: 2500, maxLength: 2500 })));
const wall = fc.record({ x: coordinate, y: coordinate, width: coordinate, height: fc.nat(6), upright: fc.boolean() });

/** Rooms from bare to choked: long walls, scattered rocks, and prices from 1 up to a ceiling. */
export const anyCosts = fc
  .record({
    walls: fc.array(wall, { maxLength: 10 }),
    rockiness: fc.constantFrom(0, 2, 20, 100, 150),
    dearest: fc.constantFrom(1, 10, 254),
    rocks: noise,
    prices: noise,
  })
  .map(({ walls, rockiness, dearest, rocks, prices }) =>
    Uint8Array.from(ALL_TILES, tile => {
      const walled = walls.some(({ x, y, width, height, upright }) => {
        const [along, across] = upright ? [row(tile), column(tile)] : [column(tile), row(tile)];
        return Math.abs(along - x) <= width && across >= y && across <= y + height;
      });
      return walled || rocks[tile] < rockiness ? BLOCKED : 1 + (prices[tile] % dearest);
    }),
  );

export const column = (tile: number) => tile % 50;
export const row = (tile: number) => Math.floor(tile / 50);
