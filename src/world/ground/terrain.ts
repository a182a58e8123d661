import type { Terrain } from '../../grid/costs';
import { HeapTable } from '../../runtime/state/heap';

/** The most rooms in a cache on the heap: enough for a large empire, and for the search for a long path. */
export const ROOMS_ON_HEAP = 1000;

const terrains = new HeapTable<string, Terrain>({ most: ROOMS_ON_HEAP });

export function terrainOf(room: string): Terrain {
  return terrains.get(room) ?? terrains.set(room, Game.map.getRoomTerrain(room).getRawBuffer());
}
