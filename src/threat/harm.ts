// What another player's creep did to us last tick.
import { isHeld } from '../world/intel/intel';

/** A creep that has just died is found by its tombstone. */
function objectWithId(id: string, room: Room): AnyCreep | AnyStructure | undefined {
  const living = Game.getObjectById(id as Id<AnyCreep | AnyStructure>);
  if (living) return living;
  return room.find(FIND_TOMBSTONES).find(({ creep }) => creep.id === id)?.creep;
}

/** An object with no owner counts as ours in a colony or a room that we hold. One that is gone does so in a colony. */
function isOurs(id: string, room: Room): boolean {
  const object = objectWithId(id, room);
  if (object && 'my' in object) return !!object.my;
  if (room.controller?.my) return true;
  return object !== undefined && isHeld(room.name);
}

/** The harm in an event that a foreign creep has caused. */
function harmIn(item: EventItem, room: Room): string | undefined {
  const isHome = !!room.controller?.my;
  if (item.event === EVENT_ATTACK) {
    const isHitBack = item.data.attackType === EVENT_ATTACK_TYPE_HIT_BACK;
    if (!isHitBack && isOurs(item.data.targetId, room)) return 'attacked us';
  }
  if (item.event === EVENT_ATTACK_CONTROLLER) {
    if (isHome || isHeld(room.name)) return 'attacked the controller';
  }
  if (item.event === EVENT_HARVEST && isHome) return 'harvested';
  return undefined;
}

/** The harm that a creep has done, in words that follow "has". */
export function harmDoneBy({ id }: AnyCreep, room: Room): string | undefined {
  for (const item of room.getEventLog()) {
    const hasReceived = item.event === EVENT_TRANSFER && item.data.targetId === id;
    if (hasReceived && isOurs(item.objectId, room)) return 'taken resources';
    if (item.objectId !== id) continue;
    const harm = harmIn(item, room);
    if (harm) return harm;
  }
  return undefined;
}
