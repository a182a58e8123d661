// Finds the new levels and the raids of a tick.
import type { ReplayEvent, ReplayObject } from './replay';
import { isArmed, type Tick } from './tick';
import { count, placeOf } from './words';

/** Raiders who were away for less than this, as when they drain towers from an exit, are on the same raid. */
const RAID_GAP_TICKS = 50;

function isRaider(object: ReplayObject): boolean {
  if (object.type !== 'creep' || object.owner === 'Source Keeper') return false;
  return isArmed(object);
}

/** Whether a player had something in the raider's room before it came. Its owner's own rooms do not count. */
function isRaid({ room, owner }: ReplayObject, { before, players }: Tick): boolean {
  const others = [...before.values()].filter(other => other.room === room);
  const isAtHome = others.some(other => other.type === 'controller' && other.owner === owner);
  if (isAtHome) return false;
  return others.some(other => other.owner !== owner && players.includes(other.owner ?? ''));
}

type News = [kind: ReplayEvent['kind'], text: string];

function hasStartedSafeMode({ owner, until = 0 }: ReplayObject, last: ReplayObject, tick: number): boolean {
  // A controller that had no owner keeps a reservation in the same field.
  if (!owner || !last.owner) return false;
  return until > tick && until !== last.until;
}

function controllerNews(controller: ReplayObject, last: ReplayObject, tick: number): News[] {
  const { owner, level = 0 } = controller;
  const news: News[] = [];
  if (level !== (last.level ?? 0)) {
    if (owner) news.push(['level', `${owner} is at RCL ${level}`]);
    else news.push(['level', `${last.owner} loses the room`]);
  }
  if (hasStartedSafeMode(controller, last, tick)) news.push(['raid', `${owner} is in safe mode`]);
  return news;
}

/** `last` is the object before the tick, unless it is new. */
function newsOf(object: ReplayObject, last: ReplayObject | undefined, tick: number): News[] {
  const { type, until = 0 } = object;
  if (type === 'nuke' && !last) return [['raid', `A nuke will land at ${placeOf(object)} at tick ${count(until)}`]];
  if (type === 'controller' && last) return controllerNews(object, last, tick);
  return [];
}

function newsOfEnd({ type, room, owner, until = Infinity }: ReplayObject, { tick, now }: Tick): News[] {
  if (type === 'nuke' && until <= tick) return [['loss', 'The nuke lands']];
  if (type !== 'spawn') return [];
  const hasAnother = [...now.values()].some(other => other.type === type && other.room === room);
  if (hasAnother) return [];
  return [['loss', `${owner} has no spawn left in ${room}`]];
}

export class LevelsAndRaids {
  /** By room and owner: the last tick with an armed creep there. */
  private readonly armedAt = new Map<string, number>();

  /** `objects` include the creeps. */
  note(played: Tick, objects: readonly [id: string, object: ReplayObject][]): ReplayEvent[] {
    const { tick, before, changed, gone } = played;
    const events: ReplayEvent[] = [];
    for (const [subject, object] of changed) {
      for (const [kind, text] of newsOf(object, before.get(subject), tick))
        events.push({ tick, kind, room: object.room, text, subject });
    }
    for (const [subject, object] of objects) {
      if (!isRaider(object)) continue;
      const { room, owner } = object;
      const key = `${room} ${owner}`;
      const ticksAway = tick - (this.armedAt.get(key) ?? -Infinity);
      if (ticksAway > RAID_GAP_TICKS && isRaid(object, played))
        events.push({ tick, kind: 'raid', room, text: `${owner} comes armed`, subject });
      this.armedAt.set(key, tick);
    }
    for (const [subject, object] of gone) {
      for (const [kind, text] of newsOfEnd(object, played))
        events.push({ tick, kind, room: object.room, text, subject });
    }
    return events;
  }
}
