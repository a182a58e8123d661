// What was attacked, healed and killed last tick. The event log is slow to read, so only rooms with hostiles use it.
import { perTickBy } from '../runtime/tick';
import type { Mover } from '../world/units';

interface Events {
  /** The damage that each object took, by its id. */
  blows: Map<string, number>;
  /** Each healer's patient. */
  patients: Map<string, string>;
  /** The damage that each attacker did. Attacks on a road or a creep of their own do not count: they carry no risk. */
  strikers: Map<string, number>;
  /** The hits that were repaired, on all structures together. */
  repaired: number;
}

/** Whether an attack is on a road, or by one of a player's creeps on another. */
function isSham(attackerId: string, targetId: string): boolean {
  const target = Game.getObjectById(targetId as Id<AnyCreep | AnyStructure>);
  if (!target) return false;
  if ('structureType' in target) return target.structureType === STRUCTURE_ROAD;
  const attacker = Game.getObjectById(attackerId as Id<AnyCreep | AnyStructure>);
  if (!attacker || !('owner' in attacker)) return false;
  return attacker.owner?.username === target.owner.username;
}

function add(sums: Map<string, number>, id: string, damage: number): void {
  sums.set(id, (sums.get(id) ?? 0) + damage);
}

export const eventsIn = perTickBy((room: Room): Events => {
  const events: Events = { blows: new Map(), patients: new Map(), strikers: new Map(), repaired: 0 };
  for (const item of room.getEventLog()) {
    if (item.event === EVENT_ATTACK_CONTROLLER) add(events.strikers, item.objectId, 0);
    if (item.event === EVENT_REPAIR) events.repaired += item.data.amount;
    if (item.event === EVENT_HEAL) events.patients.set(item.objectId, item.data.targetId);
    if (item.event !== EVENT_ATTACK || item.data.attackType === EVENT_ATTACK_TYPE_HIT_BACK) continue;
    const { targetId, damage } = item.data;
    if (!isSham(item.objectId, targetId)) add(events.strikers, item.objectId, damage);
    add(events.blows, targetId, damage);
  }
  return events;
});

/** Whether the creep was attacked last tick. */
export const isTarget = ({ creep }: Mover): boolean => eventsIn(creep.room).blows.has(creep.id);
