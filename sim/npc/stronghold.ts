import { strongholds, withRandom } from '../backend/internals';
import type { RoomObject } from '../engine/objects';
import { randomFor } from '../util/random';
import type { Room } from '../world/room';
import type { World } from '../world/world';

/** Has the backend place a stronghold, and returns its core. The engine deploys the rest in the next tick. */
export async function addStronghold(world: World, room: Room, level: number): Promise<RoomObject> {
  const backend = strongholds(world.engine);
  const templateName = `bunker${level}`;
  if (!backend.templates[templateName]) throw new Error(`A stronghold's level is 1 to 5, not ${level}`);
  const random = randomFor(world.seed, 'stronghold', room.name);
  try {
    await withRandom(random, () => backend.spawnStronghold(room.name, { templateName, deployTime: 1 }));
  } catch (cause) {
    throw new Error(`${room.name} cannot have a stronghold: ${String(cause)}`, { cause });
  }
  return room.find({ type: 'invaderCore', strongholdId: `${room.name}_${world.time}` })[0];
}
