// How each creep and structure ended, and who ended it.
import { ATTACKS, type Fate, type ReplayEvent, type ReplayObject } from './replay';
import { atTombstone, objectIn, type Tick } from './tick';
import { count, isCreep, kindOf, placeOf, titleOf } from './words';

/** Objects of these types come and go all the time. */
const SHORT_LIVED = ['constructionSite', 'tombstone', 'ruin', 'energy'];

/** Of a fight with many, only this many killers are named. */
const MOST_KILLERS = 3;

const withOwner = (object: ReplayObject): string => (object.owner ? `${object.owner}'s ` : '') + titleOf(object);

/** Those who hit the object in this tick, the hardest first. */
function killersOf(id: string, played: Tick): string | undefined {
  const damage = new Map<string, number>();
  for (const [verb, actor, target, amount] of played.acts)
    if (target === id && ATTACKS.includes(verb)) damage.set(actor, (damage.get(actor) ?? 0) + amount);
  const killers = [...damage]
    .sort(([, a], [, b]) => b - a)
    .map(([actor, amount]) => `${withOwner(objectIn(played, actor)!)} (${count(amount)})`);
  const others = killers.splice(MOST_KILLERS).length;
  return killers.join(', ') + (others > 0 ? ` and ${others} more` : '') || undefined;
}

/** `isViolent` tells a kill from an end that came by itself or by the owner's wish. */
function causeOf(id: string, object: ReplayObject, played: Tick): { text: string; isViolent?: boolean } {
  const { tick, acts, before } = played;
  const killers = killersOf(id, played);
  if (object.type === 'nuke') return { text: 'lands' };
  if (!isCreep(object))
    return killers ? { text: `is destroyed by ${killers}`, isViolent: true } : { text: 'decays or is taken down' };
  if (acts.some(([verb, , target]) => verb === 'recycleCreep' && target === id)) return { text: 'is recycled' };
  if (acts.some(([verb, actor]) => verb === 'suicide' && actor === id)) return { text: 'commits suicide' };
  const isNuked = [...before.values()].some(
    ({ type, room, until }) => type === 'nuke' && room === object.room && until === tick,
  );
  if (isNuked) return { text: 'is killed by a nuke', isViolent: true };
  if ((object.until ?? Infinity) <= tick) return { text: 'dies of old age' };
  if (killers) return { text: `is killed by ${killers}`, isViolent: true };
  return { text: object.spawning ? 'is cancelled' : 'is taken out of the game' };
}

export class Fates {
  readonly all: Record<string, Fate> = {};

  /** Returns the events. `roomOf` tells where an object is that has only gone out of the recorded rooms. */
  note(played: Tick, roomOf: (id: string) => string | undefined): ReplayEvent[] {
    const { tick, gone, players } = played;
    return [...gone].flatMap(([id, before]): ReplayEvent[] => {
      if (SHORT_LIVED.includes(before.type)) return [];
      const last = atTombstone(before, played.changed);
      const { room, owner = '' } = last;
      const beyond = roomOf(id);
      const { text, isViolent } = beyond
        ? { text: `leaves for ${beyond}, which is not recorded`, isViolent: false }
        : causeOf(id, last, played);
      this.all[id] = { tick, text, last };
      if (!isViolent && (isCreep(last) || !players.includes(owner))) return [];
      const who = `${owner && `${owner}'s `}${isCreep(last) ? titleOf(last) : kindOf(last)}`;
      return [
        { tick, room, kind: isCreep(last) ? 'death' : 'loss', text: `${who} at ${placeOf(last)} ${text}`, subject: id },
      ];
    });
  }
}
