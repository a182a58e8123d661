import type { Terrain } from '../grid/costs';
import { TILE_COUNT, xOf, yOf } from '../grid/tile';

/** Enough for a large empire's rooms; scouts pass through many more, once each. */
const ROOMS_KEPT = 200;

const terrains = new Map<string, Terrain>();

export function terrainOf(room: string): Terrain {
  let terrain = terrains.get(room);
  if (!terrain) {
    const source = Game.map.getRoomTerrain(room);
    terrain = new Uint8Array(TILE_COUNT);
    for (let tile = 0; tile < TILE_COUNT; tile++) terrain[tile] = source.get(xOf(tile), yOf(tile));
    if (terrains.size >= ROOMS_KEPT) terrains.clear();
    terrains.set(room, terrain);
  }
  return terrain;
}
