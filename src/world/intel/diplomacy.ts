// Where each other player stands with us.
import { prune, section } from '../../runtime/state/memory';
import { setting } from '../../runtime/settings/settings';
import { otherShards } from '../../runtime/shards';

/** The allies that another player's segment lists, and the `allyList` setting that they were read for. */
export const listedAllies = section<{ source: string; names: string[] }>('allyList');

/** For each neutral who has done harm, the tick until which they count as hostile. */
const offences = section<number>('offences');

/** An offender stays hostile for several creeps' lives, so that an attack cannot be made in instalments. */
export const OFFENCE_TICKS = 5000;

const isAmong = (names: readonly string[], name: string): boolean =>
  names.length > 0 && names.some(other => other.toLowerCase() === name.toLowerCase());

/** A list holds until another has been read in its place, so that no ally is shot in between. */
export function alliesListedHere(): string[] {
  const names = setting('allyList') && listedAllies().last?.names;
  return Array.isArray(names) ? names : [];
}

export function allAllies(): readonly string[] {
  const isOwnOnly = !setting('allyList') && otherShards().length === 0;
  if (isOwnOnly) return setting('allies');
  return [...setting('allies'), ...alliesListedHere(), ...otherShards().flatMap(news => news.listedAllies)];
}

export const offendersHere = (): string[] =>
  Object.keys(offences()).filter(name => (offences()[name] ?? 0) > Game.time);

const isOffender = (name: string): boolean =>
  (offences()[name] ?? 0) > Game.time || otherShards().some(({ offenders }) => offenders.includes(name));

export const isAlly = (name: string): boolean => isAmong(allAllies(), name);

/** A neutral's creeps are left alone, but their towers are not trusted. */
export const isNeutral = (name: string): boolean =>
  isAmong(setting('neutrals'), name) && !isAlly(name) && !isOffender(name);

export const isEmbargoed = (name: string | undefined): boolean => isAmong(setting('embargo'), name ?? '');

/** Why a player's rooms are not attacked. */
export function objectionToFighting(name: string | undefined): string | undefined {
  if (name === undefined) return undefined;
  return isAlly(name) ? `${name} is an ally` : isNeutral(name) ? `${name} is neutral` : undefined;
}

export function noteOffence(name: string): void {
  prune(offences(), until => until > Game.time);
  offences()[name] = Game.time + OFFENCE_TICKS;
}
