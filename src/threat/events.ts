// What was attacked, healed and killed last tick. The event log is slow to read, so only rooms with hostiles use it.
import { perTickBy } from '../runtime/tick';
import type { Mover } from '../world/units';

interface Events {
  /** The damage that each object took, by its id. */
  blows: Map<string, number>;
  /** Each healer's patient. */
  patients: Map<string, string>;
  /** The ids of the attackers. Attacks on a road or a creep of their own do not count, since they carry no risk. */
  strikers: Set<string>;
  deaths: string[];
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

export const eventsIn = perTickBy((room: Room): Events => {
  const events: Events = { blows: new Map(), patients: new Map(), strikers: new Set(), deaths: [] };
  for (const item of room.getEventLog()) {
    if (item.event === EVENT_OBJECT_DESTROYED) events.deaths.push(item.objectId);
    if (item.event === EVENT_ATTACK_CONTROLLER) events.strikers.add(item.objectId);
    if (item.event === EVENT_HEAL) events.patients.set(item.objectId, item.data.targetId);
    if (item.event !== EVENT_ATTACK || item.data.attackType === EVENT_ATTACK_TYPE_HIT_BACK) continue;
    const { targetId, damage } = item.data;
    if (!isSham(item.objectId, targetId)) events.strikers.add(item.objectId);
    events.blows.set(targetId, (events.blows.get(targetId) ?? 0) + damage);
  }
  return events;
});

/** Whether the creep was attacked last tick. */
export const isTarget = ({ creep }: Mover): boolean => eventsIn(creep.room).blows.has(creep.id);
