import type { Terrain } from '../../grid/costs';

/** The most rooms in a cache on the heap: enough for a large empire, and for the search for a long path. */
export const ROOMS_ON_HEAP = 1000;

const terrains = new Map<string, Terrain>();

export function terrainOf(room: string): Terrain {
  let terrain = terrains.get(room);
  if (!terrain) {
    terrain = Game.map.getRoomTerrain(room).getRawBuffer();
    if (terrains.size >= ROOMS_ON_HEAP) terrains.clear();
    terrains.set(room, terrain);
  }
  return terrain;
}
