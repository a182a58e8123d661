import type { RoomObject } from '../engine/objects';
import { type Position, rangeBetween } from '../geometry/terrain';
import type { WorldState } from './state';

/** A creep need not stand on the exact tile, which another creep may block. */
const ARRIVAL_RANGE = 1;

function hasArrived(object: RoomObject): boolean {
  if (object.type !== 'creep') return false;
  const end = object.vanishAt as (Position & { room: string }) | undefined;
  if (!end) return false;
  return end.room === object.room && rangeBetween(object, end) <= ARRIVAL_RANGE;
}

/** Removes each creep that has reached its `vanishAt`, as a caravan's do. A suicide would leave the cargo behind. */
export function despawnArrivedCreeps(world: WorldState): void {
  for (const creep of world.engine.storage.peek<RoomObject>('rooms.objects').filter(hasArrived)) world.remove(creep);
}
