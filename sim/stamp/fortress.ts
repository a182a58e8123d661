import { BARRIERS, STORED_ENERGY } from '../world/fortress';
import type { Room } from '../world/room';
import type { World } from '../world/world';
import { stampPlannedBase } from './planned-base';
import { staff } from './staffing';

export interface FortressOptions {
  /** Of every barrier. */
  hits?: number;
  /** Ticks of hurried spawning. */
  ticks?: number;
  /** In the storage. */
  energy?: number;
}

/** Time to spawn the creeps that work at home, and for them to walk to their work. */
const HOME_TICKS = 80;

/** The same for the remotes, which have to be scouted first. */
export const REMOTE_TICKS = 300;

/** Turns settled rooms into finished and staffed bases at an RCL, with no safe mode on or left. */
export async function stampFortresses(
  world: World,
  rooms: readonly Room[],
  level: number,
  { hits = 1_000_000, ticks = HOME_TICKS, energy = STORED_ENERGY }: FortressOptions = {},
): Promise<void> {
  for (const room of rooms) {
    room.setLevel(level);
    world.update(room.controller, { safeMode: null, safeModeAvailable: 0 });
  }
  // The bot runs before there is anything in store, so that it does not take that for the player's savings.
  await world.step();
  const provide = (room: Room): void => {
    for (const storage of room.find({ type: 'storage' })) world.update(storage, { store: { energy } });
    for (const barrier of room.find(BARRIERS)) world.update(barrier, { hits: Math.min(hits, Number(barrier.hitsMax)) });
  };
  for (const room of rooms) stampPlannedBase(world, room, hits);
  rooms.forEach(provide);
  await staff(world, rooms, ticks);
  rooms.forEach(provide);
}
