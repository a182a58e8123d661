// How far one place is from another for a creep, asked before it is spawned.

import { type Parts, weightOf } from '../rules/body';
import { setting } from '../runtime/settings/settings';
import { HeapTable } from '../runtime/state/heap';
import { sumBy } from '../util/lists';
import { lengthOf, type MoveProfile, moveProfileFor } from '../world/ground/walking';
import { allAllies } from '../world/intel/diplomacy';
import { portalAt, shortcutsKey } from '../world/intel/portals';
import type { Place } from '../world/place';
import { type Goal, inside } from './cached-paths';
import { findPath, journeyFor } from './pathfinder';
import { countExits } from './room-graph';
import { resumeSearch } from './searches';
import { mayStrand, shortestWay, type Way } from './ways';

/** An answer is kept this long: rooms are raided and cleared again in about this time. */
const ANSWER_TICKS = 300;

const answers = new HeapTable<string, { value: unknown; expiry: number }>({ ticks: 2 * ANSWER_TICKS });

/** An answer that is out of date stands until the next one is ready. */
function remembered<T>(question: string, find: () => T | undefined): T | undefined {
  // What the player puts out of bounds, or makes safe, counts at once, and so does a portal.
  const key = `${question} ${setting('avoided').join()} ${allAllies().join()} ${shortcutsKey()}`;
  const last = answers.get(key);
  if (last && last.expiry > Game.time) return last.value as T;
  const value = find();
  if (value === undefined) return last?.value as T | undefined;
  answers.set(key, { value, expiry: Game.time + ANSWER_TICKS });
  return value;
}

/** The shortest way that workers could take, or that a squad could. Undefined until it is known. */
export function wayBetween(from: Place, room: string, isArmed = false): Way | undefined {
  const question = `exits ${from.room} ${room} ${isArmed}`;
  return remembered(question, () =>
    resumeSearch(question, () => shortestWay(journeyFor(from, { ...inside(room), isArmed }, 'laden'))),
  );
}

/** Infinity if there is no way that a trip may take, and undefined until that is known. */
export function exitsBetween(from: Place, room: string, isArmed = false): number | undefined {
  const way = wayBetween(from, room, isArmed);
  if (way?.portal && mayStrand(way.portal, room)) return Infinity;
  return way?.exits;
}

/** Like `exitsBetween`, for workers that take no portal. */
export function exitsOnFoot(from: Place, room: string): number | undefined {
  const question = `on foot ${from.room} ${room}`;
  return remembered(question, () => resumeSearch(question, () => countExits(journeyFor(from, inside(room), 'laden'))));
}

/** Like `findPath`, but no trip is planned through a portal that may be gone before the way back. */
function findTrip(from: Place, goal: Goal, moveProfile: MoveProfile): Place[] | undefined {
  const path = findPath(from, goal, moveProfile);
  const portals = (path ?? []).flatMap(({ room, tile }) => portalAt(room, tile) ?? []);
  return portals.some(portal => mayStrand(portal, goal.room)) ? [] : path;
}

/** Like `findPath`, for a question that is asked again and again. */
export const plannedPath = (from: Place, goal: Goal, moveProfile: MoveProfile): Place[] | undefined =>
  remembered(
    `path ${from.room} ${from.tile} ${goal.room} ${goal.tile} ${goal.range} ${moveProfile} ${!!goal.isArmed}`,
    () => findTrip(from, goal, moveProfile),
  );

/** The ticks that an empty creep would take: Infinity if there is no path, and undefined until that is known. */
export function ticksToReach(from: Place, goal: Goal, parts: Parts): number | undefined {
  if (from.room === goal.room) return 0;
  const ticksOnPlain = weightOf(parts) / (parts.move ?? 0);
  return remembered(`ticks ${from.room} ${goal.room} ${goal.tile} ${goal.range} ${ticksOnPlain}`, () => {
    const path = findTrip(from, goal, moveProfileFor(parts));
    if (!path) return undefined;
    if (path.length === 0) return Infinity;
    const ticksOn = (place: Place): number => Math.max(1, Math.ceil(ticksOnPlain * lengthOf([place])));
    // The tile on which a creep arrives in a room takes it no time.
    const steps = path.filter((place, i) => place.room === (path[i - 1] ?? from).room);
    return sumBy(steps, ticksOn);
  });
}
