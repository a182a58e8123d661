// Sets of tiles, as one flag for each tile of the room.
import { BLOCKED, type Costs } from './costs';
import { distanceMap, type Distances, UNREACHED } from './distance';
import { partition, type Region } from './regions';
import { EDGE_TILES, type Tile, TILE_COUNT } from './tile';

/** For each tile, 1 if it belongs and 0 if not. */
export type Area = Uint8Array;

const NO_WALLS: Costs = new Uint8Array(TILE_COUNT).fill(1);

export function areaOf(tiles: Iterable<Tile>): Area {
  const area = new Uint8Array(TILE_COUNT);
  for (const tile of tiles) area[tile] = 1;
  return area;
}

export function reached(distances: Distances): Area {
  const area = new Uint8Array(TILE_COUNT);
  for (let tile = 0; tile < TILE_COUNT; tile++) if (distances[tile] !== UNREACHED) area[tile] = 1;
  return area;
}

/** The range to the nearest of the tiles, ignoring walls. */
export const rangeMap = (tiles: Iterable<Tile>): Distances => distanceMap(NO_WALLS, tiles);

/** The tiles, in groups that touch. */
export const clusters = (tiles: Iterable<Tile>): Region[] => partition(areaOf(tiles), 1);

export const exitsOf = (costs: Costs): Tile[] => EDGE_TILES.filter(tile => costs[tile] !== BLOCKED);
