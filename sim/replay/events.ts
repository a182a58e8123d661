// Finds the new levels and the raids of a tick.
import type { ReplayEvent, ReplayObject } from './replay';
import { isArmed, type Tick } from './tick';
import { count, placeOf } from './words';

/** Raiders who were away for less than this, as when they drain towers from an exit, are on the same raid. */
const RAID_GAP_TICKS = 50;

const isRaider = (object: ReplayObject): boolean =>
  object.type === 'creep' && object.owner !== 'Source Keeper' && isArmed(object);

/** Whether a player had something in the raider's room before it came. Its owner's own rooms do not count. */
function isRaid({ room, owner }: ReplayObject, { before, players }: Tick): boolean {
  const others = [...before.values()].filter(other => other.room === room);
  return (
    !others.some(other => other.type === 'controller' && other.owner === owner) &&
    others.some(other => other.owner !== owner && players.includes(other.owner ?? ''))
  );
}

export class LevelsAndRaids {
  /** By room and owner: the last tick with an armed creep there. */
  private readonly armedAt = new Map<string, number>();

  /** `objects` include the creeps. */
  note(played: Tick, objects: readonly [id: string, object: ReplayObject][]): ReplayEvent[] {
    const { tick, before, changed, gone } = played;
    const events: ReplayEvent[] = [];
    for (const [subject, object] of changed) {
      const { type, room, owner, level = 0, until = 0 } = object;
      const last = before.get(subject);
      const note = (kind: ReplayEvent['kind'], text: string): unknown =>
        events.push({ tick, kind, room, text, subject });
      if (type === 'nuke' && !last) note('raid', `A nuke will land at ${placeOf(object)} at tick ${count(until)}`);
      if (type !== 'controller' || !last) continue;
      if ((last.level ?? 0) !== level)
        note('level', owner ? `${owner} is at level ${level}` : `${last.owner} loses the room`);
      if (owner && last.owner && until > tick && until !== last.until) note('raid', `${owner} is in safe mode`);
    }
    for (const [subject, object] of objects) {
      if (!isRaider(object)) continue;
      const { room, owner } = object;
      const key = `${room} ${owner}`;
      if (tick - (this.armedAt.get(key) ?? -Infinity) > RAID_GAP_TICKS && isRaid(object, played))
        events.push({ tick, kind: 'raid', room, text: `${owner} comes armed`, subject });
      this.armedAt.set(key, tick);
    }
    // The game takes a nuke away in the tick after it has landed.
    for (const [subject, { type, room, until = tick }] of gone)
      if (type === 'nuke' && until <= tick)
        events.push({ tick: until, kind: 'loss', room, text: 'The nuke lands', subject });
    return events;
  }
}
