// Who was struck, healed and killed last tick. Reading the event log is slow, so only a room with enemies is asked about.
import { perTickBy } from '../runtime/tick';
import type { Unit } from '../world/units';

interface Events {
  /** The damage that each object took, by its id. */
  blows: Map<string, number>;
  /** Each healer's patient. */
  patients: Map<string, string>;
  strikers: Set<string>;
  deaths: string[];
}

export const eventsIn = perTickBy((room: Room): Events => {
  const events: Events = { blows: new Map(), patients: new Map(), strikers: new Set(), deaths: [] };
  for (const item of room.getEventLog()) {
    if (item.event === EVENT_OBJECT_DESTROYED) events.deaths.push(item.objectId);
    if (item.event === EVENT_HEAL) events.patients.set(item.objectId, item.data.targetId);
    if (item.event !== EVENT_ATTACK || item.data.attackType === EVENT_ATTACK_TYPE_HIT_BACK) continue;
    events.strikers.add(item.objectId);
    events.blows.set(item.data.targetId, (events.blows.get(item.data.targetId) ?? 0) + item.data.damage);
  }
  return events;
});

export const isTarget = ({ creep }: Unit): boolean => eventsIn(creep.room).blows.has(creep.id);
