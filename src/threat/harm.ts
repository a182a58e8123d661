// What another player's creep did to us last tick.
import { isHeld } from '../world/intel/intel';

/** An object with no owner counts as ours in a colony or a room that we hold. One that is gone does so in a colony. */
function isOurs(id: string, room: Room): boolean {
  const target =
    Game.getObjectById(id as Id<AnyCreep | AnyStructure>) ??
    room.find(FIND_TOMBSTONES).find(({ creep }) => creep.id === id)?.creep;
  return target && 'my' in target ? !!target.my : !!room.controller?.my || (!!target && isHeld(room.name));
}

/** In words that follow "has". */
export function harmDoneBy({ id }: AnyCreep, room: Room): string | undefined {
  const isHome = !!room.controller?.my;
  for (const item of room.getEventLog()) {
    if (item.event === EVENT_TRANSFER && item.data.targetId === id && isOurs(item.objectId, room))
      return 'taken resources';
    if (item.objectId !== id) continue;
    const isAttack = item.event === EVENT_ATTACK && item.data.attackType !== EVENT_ATTACK_TYPE_HIT_BACK;
    if (isAttack && isOurs(item.data.targetId, room)) return 'attacked us';
    if (item.event === EVENT_ATTACK_CONTROLLER && (isHome || isHeld(room.name))) return 'attacked the controller';
    if (item.event === EVENT_HARVEST && isHome) return 'harvested';
  }
  return undefined;
}
