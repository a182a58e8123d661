// Builds a base at any RCL quickly: the bot plans it and places the sites, and the simulator finishes them for free.
import type { Room } from './room';
import type { World } from './world';

/** Ticks between rounds of finishing sites and refilling. A short period lets the bot place its next sites soon. */
const REFILL_PERIOD = 5;
/** Enough energy that the bot never has to save, with free space left in the storage. */
export const STORED_ENERGY = 400_000;

export const BARRIERS = { type: { $in: ['rampart', 'constructedWall'] } };

export function fillSpawnsAndTowers(world: World, room: Room): void {
  for (const object of room.find({ type: { $in: ['spawn', 'extension', 'tower'] } }))
    world.update(object, { store: object.storeCapacityResource as Record<string, number> });
}

/**
 * Sets the rooms' RCL and ends safe mode. Then, for `ticks` ticks, finishes their sites, refills their energy and sets
 * their barriers to `hits`.
 */
export async function raiseFortresses(
  world: World,
  rooms: readonly Room[],
  level: number,
  ticks: number,
  hits: number,
): Promise<void> {
  for (const room of rooms) {
    room.setLevel(level);
    world.update(room.controller, { safeMode: null, safeModeAvailable: 0 });
  }
  for (let tick = 0; tick < ticks; tick += REFILL_PERIOD) {
    await world.run(REFILL_PERIOD);
    for (const room of rooms) {
      room.finishSites();
      fillSpawnsAndTowers(world, room);
      for (const storage of room.find({ type: 'storage' })) world.update(storage, { store: { energy: STORED_ENERGY } });
      for (const barrier of room.find(BARRIERS)) if (barrier.hits !== hits) world.update(barrier, { hits });
    }
  }
}
