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
function isSham(attacker: string, target: string): boolean {
  const [from, to] = [attacker, target].map(id => Game.getObjectById(id as Id<AnyCreep | AnyStructure>));
  if (to && 'structureType' in to) return to.structureType === STRUCTURE_ROAD;
  return !!to && !!from && 'owner' in from && from.owner?.username === to.owner.username;
}

export const eventsIn = perTickBy((room: Room): Events => {
  const events: Events = { blows: new Map(), patients: new Map(), strikers: new Set(), deaths: [] };
  for (const item of room.getEventLog()) {
    if (item.event === EVENT_OBJECT_DESTROYED) events.deaths.push(item.objectId);
    if (item.event === EVENT_ATTACK_CONTROLLER) events.strikers.add(item.objectId);
    if (item.event === EVENT_HEAL) events.patients.set(item.objectId, item.data.targetId);
    if (item.event !== EVENT_ATTACK || item.data.attackType === EVENT_ATTACK_TYPE_HIT_BACK) continue;
    if (!isSham(item.objectId, item.data.targetId)) events.strikers.add(item.objectId);
    events.blows.set(item.data.targetId, (events.blows.get(item.data.targetId) ?? 0) + item.data.damage);
  }
  return events;
});

/** Whether the creep was attacked last tick. */
export const isTarget = ({ creep }: Mover): boolean => eventsIn(creep.room).blows.has(creep.id);
