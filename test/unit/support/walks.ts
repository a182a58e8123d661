import { expect } from 'chai';
import { BLOCKED } from '../../../src/grid/costs';
import { ALL_TILES, column, row } from './properties';
import { slowRange } from './slow-grid';

export const RIM = ALL_TILES.filter(tile => [column(tile), row(tile)].some(value => value === 0 || value === 49));

export const openRim = (costs: Uint8Array) => RIM.filter(tile => costs[tile] !== BLOCKED);

/** A copy in which these tiles are open ground, or with BLOCKED wall. */
export const withCost = (costs: Uint8Array, tiles: number[], cost = 1) =>
  costs.map((old, tile) => (tiles.includes(tile) ? cost : old));

/** Each step goes to a neighbour that is not blocked. */
export function expectWalk(costs: Uint8Array, path: number[]) {
  const missteps = path.filter((tile, i) => i > 0 && (slowRange(tile, path[i - 1]) !== 1 || costs[tile] === BLOCKED));
  expect(missteps).to.deep.equal([]);
}
