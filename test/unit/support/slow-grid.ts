// Slow and obvious answers to the grid's questions. They share no code with src/grid.
import { BLOCKED } from '../../../src/grid/costs';
import { ALL_TILES, column, row } from './properties';

export function slowRange(a: number, b: number) {
  return Math.max(Math.abs(column(a) - column(b)), Math.abs(row(a) - row(b)));
}

export const AROUND = ALL_TILES.map(tile => ALL_TILES.filter(other => slowRange(tile, other) === 1));

/** Lowers each tile to its cheapest neighbour plus its price, until nothing changes. Unreached tiles are Infinity. */
export function slowDistances(costs: Uint8Array, starts: number[], price = (tile: number) => costs[tile]) {
  const distances = ALL_TILES.map(tile => (starts.includes(tile) ? 0 : Infinity));
  const open = ALL_TILES.filter(tile => costs[tile] !== BLOCKED);
  for (let changed = true; changed; open.reverse()) {
    changed = false;
    for (const tile of open) {
      for (const other of AROUND[tile]) {
        if (distances[other] + price(tile) >= distances[tile]) continue;
        distances[tile] = distances[other] + price(tile);
        changed = true;
      }
    }
  }
  return distances;
}

export const slowSteps = (costs: Uint8Array, starts: number[]) => slowDistances(costs, starts, () => 1);

/** Grows a square round each tile until it holds a blocked tile or leaves the room. */
export function slowTransform(costs: Uint8Array) {
  const isOpen = (x: number, y: number) => x >= 0 && y >= 0 && x < 50 && y < 50 && costs[y * 50 + x] !== BLOCKED;
  function ringIsOpen(x: number, y: number, r: number) {
    for (let d = -r; d <= r; d++) {
      if (!isOpen(x + d, y - r) || !isOpen(x + d, y + r) || !isOpen(x - r, y + d) || !isOpen(x + r, y + d))
        return false;
    }
    return true;
  }
  return ALL_TILES.map(tile => {
    let radius = 0;
    while (ringIsOpen(column(tile), row(tile), radius)) radius++;
    return radius;
  });
}

/** Names each member by the lowest tile that it is connected to, and groups them by that name. */
export function slowRegions(isMember: (tile: number) => boolean) {
  const members = ALL_TILES.filter(isMember);
  const names = ALL_TILES.map(tile => (isMember(tile) ? tile : Infinity));
  for (let changed = true; changed;) {
    changed = false;
    for (const tile of members) {
      const lowest = Math.min(...AROUND[tile].map(other => names[other]));
      if (lowest >= names[tile]) continue;
      names[tile] = lowest;
      changed = true;
    }
  }
  return members.filter(tile => names[tile] === tile).map(name => members.filter(tile => names[tile] === name));
}
