import type { Terrain } from '../grid/costs';

/** Enough for a large empire's rooms; scouts pass through many more, once each. */
const ROOMS_KEPT = 200;

const terrains = new Map<string, Terrain>();

export function terrainOf(room: string): Terrain {
  let terrain = terrains.get(room);
  if (!terrain) {
    terrain = Game.map.getRoomTerrain(room).getRawBuffer();
    if (terrains.size >= ROOMS_KEPT) terrains.clear();
    terrains.set(room, terrain);
  }
  return terrain;
}
