import type { Terrain } from '../grid/costs';

/** Enough for a large empire's rooms, and for those that the search for a long path looks at. */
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
