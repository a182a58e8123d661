import { ALL_TILES } from './properties';

/** Left, top, right and bottom, all included. */
export type Box = [number, number, number, number];

export const at = (x: number, y: number) => y * 50 + x;

export const tilesIn = ([left, top, right, bottom]: Box) =>
  ALL_TILES.filter(tile => tile % 50 >= left && tile % 50 <= right && tile >= at(0, top) && tile < at(0, bottom + 1));

/** Solid rock, with these boxes dug out of it. */
export function dug(...boxes: Box[]) {
  const terrain = new Uint8Array(2500).fill(1);
  for (const tile of boxes.flatMap(tilesIn)) terrain[tile] = 0;
  return terrain;
}

export const sorted = (tiles: Iterable<number>) => [...tiles].sort((a, b) => a - b);
