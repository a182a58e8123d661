// A base at any level without the wait: the bot plans and places, and the world pays and builds.
import type { Room } from './room';
import type { World } from './world';

const SPONSOR_PERIOD = 5;
const STORED_ENERGY = 400_000;

export const BARRIERS = { type: { $in: ['rampart', 'constructedWall'] } };

export function fillSpawnsAndTowers(world: World, room: Room): void {
  for (const object of room.find({ type: { $in: ['spawn', 'extension', 'tower'] } }))
    world.update(object, { store: object.storeCapacityResource as Record<string, number> });
}

/** Brings settled rooms to a level and out of safe mode, and builds and feeds them for so many ticks. */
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
  for (let tick = 0; tick < ticks; tick += SPONSOR_PERIOD) {
    await world.run(SPONSOR_PERIOD);
    for (const room of rooms) {
      room.finishSites();
      fillSpawnsAndTowers(world, room);
      for (const storage of room.find({ type: 'storage' })) world.update(storage, { store: { energy: STORED_ENERGY } });
      for (const barrier of room.find(BARRIERS)) if (barrier.hits !== hits) world.update(barrier, { hits });
    }
  }
}
