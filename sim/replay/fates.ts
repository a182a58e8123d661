// How each creep and structure ended, and who ended it.
import { ATTACKS, type Fate, type ReplayEvent, type ReplayObject } from './replay';
import { atTombstone, objectIn, type Tick } from './tick';
import { count, isCreep, kindOf, placeOf, titleOf, withOwner } from './words';

/** Objects of these types come and go all the time. */
const SHORT_LIVED = ['constructionSite', 'tombstone', 'ruin', 'energy'];

/** Of a fight with many, only this many killers are named. */
const MOST_KILLERS = 3;

interface Cause {
  text: string;
  /** Tells a kill from an end that came by itself or by the owner's wish. */
  isViolent?: boolean;
}

/** Those who hit the object in this tick, the hardest first. */
function killersOf(id: string, played: Tick): string | undefined {
  const damage = new Map<string, number>();
  for (const [verb, actor, target, amount] of played.acts)
    if (target === id && ATTACKS.includes(verb)) damage.set(actor, (damage.get(actor) ?? 0) + amount);
  if (damage.size === 0) return undefined;
  const hardestFirst = [...damage].sort(([, a], [, b]) => b - a);
  const named = hardestFirst.slice(0, MOST_KILLERS).map(([actor, amount]) => {
    const killer = objectIn(played, actor)!;
    const name = withOwner(killer, titleOf(killer));
    return amount > 0 ? `${name} (${count(amount)})` : name;
  });
  const others = damage.size - named.length;
  if (others === 0) return named.join(', ');
  return `${named.join(', ')} and ${others} more`;
}

function isNuked({ room }: ReplayObject, { tick, before }: Tick): boolean {
  const nukes = [...before.values()].filter(({ type }) => type === 'nuke');
  return nukes.some(nuke => nuke.room === room && Number(nuke.until) <= tick);
}

function causeOfDeath(id: string, creep: ReplayObject, played: Tick): Cause {
  const { tick, acts } = played;
  if (acts.some(([verb, , target]) => verb === 'recycleCreep' && target === id)) return { text: 'is recycled' };
  if (acts.some(([verb, actor]) => verb === 'suicide' && actor === id)) return { text: 'commits suicide' };
  if (isNuked(creep, played)) return { text: 'is killed by a nuke', isViolent: true };
  if ((creep.until ?? Infinity) <= tick) return { text: 'dies of old age' };
  const killers = killersOf(id, played);
  if (killers) return { text: `is killed by ${killers}`, isViolent: true };
  if (creep.spawning) return { text: 'is cancelled' };
  const hasTombstone = atTombstone(creep, played.changed) !== creep;
  if (played.isAfterGap && hasTombstone) return { text: 'dies in a tick that was not seen', isViolent: true };
  if (played.isAfterGap) return { text: 'goes in a tick that was not seen' };
  // A live server does not tell these two apart.
  if (hasTombstone) return { text: 'is recycled or commits suicide' };
  return { text: 'is taken out of the game' };
}

/** `beyond` is the room that the object is in now, if it has only left the recorded ones. */
function causeOf(id: string, object: ReplayObject, played: Tick, beyond: string | undefined): Cause {
  if (beyond) return { text: `leaves for ${beyond}, which is not recorded` };
  if (object.type === 'nuke') return { text: 'lands' };
  if (isCreep(object)) return causeOfDeath(id, object, played);
  const killers = killersOf(id, played);
  if (killers) return { text: `is destroyed by ${killers}`, isViolent: true };
  if (isNuked(object, played)) return { text: 'is destroyed by a nuke', isViolent: true };
  if (played.isAfterGap) return { text: 'goes in a tick that was not seen' };
  return { text: 'decays or is taken down' };
}

function eventOf(subject: string, { tick, text, last }: Fate): ReplayEvent {
  const { room } = last;
  const describe = (name: string): string => `${withOwner(last, name)} at ${placeOf(last)} ${text}`;
  if (isCreep(last)) return { tick, room, kind: 'death', text: describe(titleOf(last)), subject };
  return { tick, room, kind: 'loss', text: describe(kindOf(last)), subject };
}

export class Fates {
  private all: Record<string, Fate> = {};

  since(since: number): Record<string, Fate> {
    return Object.fromEntries(Object.entries(this.all).filter(([, { tick }]) => tick >= since));
  }

  forgetBefore(tick: number): void {
    this.all = this.since(tick);
  }

  /** Returns the events. `roomOf` tells where an object is that has only gone out of the recorded rooms. */
  note(played: Tick, roomOf: (id: string) => string | undefined): ReplayEvent[] {
    const { tick, gone, players } = played;
    const events: ReplayEvent[] = [];
    for (const [id, before] of gone) {
      if (SHORT_LIVED.includes(before.type)) continue;
      const last = atTombstone(before, played.changed);
      const { text, isViolent } = causeOf(id, last, played, roomOf(id));
      this.all[id] = { tick, text, last: isViolent ? { ...last, hits: 0 } : last };
      const isPlayersStructure = !isCreep(last) && players.includes(last.owner ?? '');
      if (isViolent || isPlayersStructure) events.push(eventOf(id, this.all[id]));
    }
    return events;
  }
}
