import { EDGE_TILES, type Tile, TILE_COUNT } from './tile';

/** For each tile: 0 for plain, 1 for wall, 2 for swamp. The game also writes 3, a wall on swamp. */
export type Terrain = Uint8Array;

/** For each tile, the price of stepping on to it: 1 to 254, or BLOCKED. */
export type Costs = Uint8Array;

export const BLOCKED = 255;

export const isWall = (terrain: Terrain, tile: Tile): boolean => (terrain[tile] & 1) === 1;
export const isSwamp = (terrain: Terrain, tile: Tile): boolean => terrain[tile] === 2;

export function terrainCosts(terrain: Terrain, plain = 1, swamp = plain): Costs {
  const byCode = [plain, BLOCKED, swamp, BLOCKED];
  const costs = new Uint8Array(TILE_COUNT);
  for (let tile = 0; tile < TILE_COUNT; tile++) costs[tile] = byCode[terrain[tile]];
  return costs;
}

/** A copy in which the given tiles cannot be entered. */
export function blocking(costs: Costs, tiles: Iterable<Tile>): Costs {
  const copy = costs.slice();
  for (const tile of tiles) copy[tile] = BLOCKED;
  return copy;
}

/** A copy for walks within the room: a creep that steps on an exit is carried out of it. */
export const indoors = (costs: Costs): Costs => blocking(costs, EDGE_TILES);
