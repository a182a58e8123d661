// Where each other player stands with us.
import * as v from 'valibot';
import { setting } from '../../runtime/settings/settings';
import { otherShards } from '../../runtime/shards';
import { TEXT, TEXTS, UNTIL_TICK } from '../../runtime/state/shapes';
import { table } from '../../runtime/state/tables';

/** The allies that another player's segment lists, and the `allyList` setting that they were read for. */
export const listedAllies = table('allyList', {
  keyedBy: 'name',
  shape: v.object({ source: TEXT, names: TEXTS }),
  outlastsRespawn: true,
});

/** For each neutral who has done harm, the tick until which they count as hostile. */
const offences = table('offences', { keyedBy: 'player', ...UNTIL_TICK });

/** An offender stays hostile for several creeps' lives, so that an attack cannot be made in instalments. */
export const OFFENCE_TICKS = 5000;

const isAmong = (names: readonly string[], name: string): boolean =>
  names.length > 0 && names.some(other => other.toLowerCase() === name.toLowerCase());

/** A list holds until another has been read in its place, so that no ally is shot in between. */
export function alliesListedHere(): string[] {
  if (!setting('allyList')) return [];
  return listedAllies().last?.names ?? [];
}

export function allAllies(): readonly string[] {
  const isOwnOnly = !setting('allyList') && otherShards().length === 0;
  if (isOwnOnly) return setting('allies');
  return [...setting('allies'), ...alliesListedHere(), ...otherShards().flatMap(news => news.listedAllies)];
}

const hasOffendedHere = (name: string): boolean => (offences()[name] ?? 0) > Game.time;

export const offendersHere = (): string[] => Object.keys(offences()).filter(hasOffendedHere);

const isOffender = (name: string): boolean =>
  hasOffendedHere(name) || otherShards().some(({ offenders }) => offenders.includes(name));

export const isAlly = (name: string): boolean => isAmong(allAllies(), name);

/** A neutral's creeps are left alone, but their towers are not trusted. */
export function isNeutral(name: string): boolean {
  if (!isAmong(setting('neutrals'), name)) return false;
  return !isAlly(name) && !isOffender(name);
}

export const isEmbargoed = (name: string | undefined): boolean => isAmong(setting('embargo'), name ?? '');

/** Why a player's rooms are not attacked. */
export function objectionToFighting(name: string | undefined): string | undefined {
  if (name === undefined) return undefined;
  if (isAlly(name)) return `${name} is an ally`;
  if (isNeutral(name)) return `${name} is neutral`;
  return undefined;
}

export function noteOffence(name: string): void {
  offences()[name] = Game.time + OFFENCE_TICKS;
}
