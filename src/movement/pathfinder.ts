// Paths that cross rooms: first on the graph of rooms, and then on tiles.

import _ from 'lodash';
import type { Costs } from '../grid/costs';
import { range } from '../grid/tile';
import { finish, type Job } from '../runtime/cpu/jobs';
import { HeapTable } from '../runtime/state/heap';
import type { MoveProfile } from '../world/ground/walking';
import { isOffLimits } from '../world/intel/world-map';
import { hasOnlyKeepers, intelOf, isHarmful } from '../world/intel/intel';
import { shortcutsKey } from '../world/intel/portals';
import type { Place } from '../world/place';
import { costsOn, countExits, type Journey } from './room-graph';
import { isSearching, metered, resumeSearch } from './searches';
import { searchTiles } from './tile-search';
import { besidePortal, possibleWays, shortestWay, through } from './ways';

type Goal = Journey['goal'];

/** A creep at full speed crosses no more exits than this in its life. */
const MOST_EXITS = 30;

/** A path with no more exits than this is found in a CPU or two, and so at once. */
export const NEAR_EXITS = 4;

/** The quickest path may have this many times the fewest exits, and a few more: around a swamp, or along a border. */
const DETOUR = { factor: 1.5, exits: 4 };

interface Options {
  /** The rooms to keep out of, other than the first and the last. */
  isAvoided?: (room: string) => boolean;
  /** Costs to use in place of a room's own. */
  instead?: Partial<Record<string, Costs>>;
  mostExits?: number;
}

/** Whether workers cannot cross a room at all. Keepers stay at their sources, so a path can go around them. */
export const isImpassable = (room: string): boolean => isHarmful(room) && !hasOnlyKeepers(room);

export function journeyOf(from: Place, goal: Goal, moveProfile: MoveProfile, options: Options): Journey {
  const { isAvoided = isHarmful, mostExits = MOST_EXITS } = options;
  function mayEnter(room: string): boolean {
    if (room === from.room) return true;
    if (isOffLimits(room, from.room)) return false;
    return room === goal.room || !isAvoided(room);
  }
  const isOpen = _.memoize(mayEnter) as Journey['isOpen'];
  // A search may outlive the tick, and a creep's place does not.
  return { from: { room: from.room, tile: from.tile }, goal, moveProfile, isOpen, mostExits };
}

/** Empty if there is no path. */
export function* searchPath(from: Place, goal: Goal, moveProfile: MoveProfile, options: Options = {}): Job<Place[]> {
  const journey = journeyOf(from, goal, moveProfile, options);
  const exits = yield* countExits(journey);
  if (exits === Infinity) return [];
  const mostExits = exits * DETOUR.factor + DETOUR.exits;
  return yield* searchTiles({ ...journey, mostExits }, room => options.instead?.[room] ?? costsOn(journey, room));
}

/** Towers shoot at all who cross these rooms. */
export function isFortress(room: string): boolean {
  if (!isImpassable(room)) return false;
  const intel = intelOf(room);
  return !!intel?.owner || !!intel?.core;
}

/** What a squad keeps out of, the most first, and how many more exits each is worth. */
const SQUAD_DETOURS: [isAvoided: (room: string) => boolean, exits: number][] = [
  [isHarmful, 0],
  [room => isFortress(room) || !!intelOf(room)?.keepers, DETOUR.exits],
  [isFortress, DETOUR.exits],
];

function* searchArmedPath(from: Place, goal: Goal, moveProfile: MoveProfile, mostExits: number): Job<Place[]> {
  const anywhere = { isAvoided: (): boolean => false, mostExits };
  const fewest = yield* countExits(journeyOf(from, goal, moveProfile, anywhere));
  if (fewest === Infinity) return [];
  for (const [isAvoided, exits] of SQUAD_DETOURS) {
    const path = yield* searchPath(from, goal, moveProfile, { isAvoided, mostExits: fewest + exits });
    if (path.length > 0) return path;
  }
  return yield* searchPath(from, goal, moveProfile, anywhere);
}

/** A path through no harmful room if that takes few more exits, and otherwise past keepers. */
function* searchSafePath(from: Place, goal: Goal, moveProfile: MoveProfile, mostExits: number): Job<Place[]> {
  if (goal.isArmed) return yield* searchArmedPath(from, goal, moveProfile, mostExits);
  const fewest = yield* countExits(journeyOf(from, goal, moveProfile, { isAvoided: isImpassable, mostExits }));
  if (fewest === Infinity) return [];
  const safe = yield* searchPath(from, goal, moveProfile, { mostExits: fewest + DETOUR.exits });
  if (safe.length > 0) return safe;
  return yield* searchPath(from, goal, moveProfile, { isAvoided: isImpassable, mostExits });
}

/** A journey for workers, or for a squad, to which no room is shut. */
export function journeyFor(from: Place, goal: Goal, moveProfile: MoveProfile, mostExits?: number): Journey {
  const isAvoided = (room: string): boolean => !goal.isArmed && isImpassable(room);
  return journeyOf(from, goal, moveProfile, { isAvoided, mostExits });
}

/** A safe path on foot, or through a portal if that saves exits. */
function* searchAnyPath(from: Place, goal: Goal, moveProfile: MoveProfile, mostExits = MOST_EXITS): Job<Place[]> {
  const walk = (start: Place, end: Goal): Job<Place[]> => searchSafePath(start, end, moveProfile, mostExits);
  const journey = journeyFor(from, goal, moveProfile, mostExits);
  if (possibleWays(journey).length === 1) return yield* walk(from, goal);
  const { portal } = yield* shortestWay(journey);
  if (!portal) return yield* walk(from, goal);
  const toPortal = yield* walk(journey.from, { ...besidePortal(portal), isArmed: goal.isArmed });
  const there = through(portal, journey.from, toPortal);
  if (there.length === 0) return [];
  return [...there, ...(yield* walk(_.last(there), goal))];
}

export const findNearPath = (from: Place, goal: Goal, moveProfile: MoveProfile): Place[] =>
  metered(() => finish(searchAnyPath(from, goal, moveProfile, NEAR_EXITS)));

/** The last long path found to each goal. Few creeps have one at a time. */
const longPaths = new HeapTable<string, Place[]>({ most: 50 });

/**
 * A creep sees the rooms of a long path only as it comes to them, and what it sees changes their costs. Only the
 * stretch to the end of the next room is searched again for that.
 */
function rejoin(path: readonly Place[], from: Place, { isArmed }: Goal, moveProfile: MoveProfile): Place[] {
  const leaving = _.findLastIndex(path, ({ room }) => room === from.room);
  if (leaving < 0) return [];
  const ahead = path.slice(leaving + 1);
  // The last tile before the next room's exit.
  const end = ahead.findIndex(({ room }) => room !== ahead[0].room) - 2;
  if (end < 0) return [];

  function isShut({ room }: Place): boolean {
    if (room === _.last(path).room) return false;
    if (!isArmed && isImpassable(room)) return true;
    return isOffLimits(room, from.room);
  }
  if (_.uniq(ahead, 'room').some(isShut)) return [];

  const stretch = findNearPath(from, { ...ahead[end], range: 0, isArmed }, moveProfile);
  if (stretch.length === 0) return [];
  return [...stretch, ...ahead.slice(end + 1)];
}

/** Empty if there is no path. Undefined while the search goes on: ask again in the next tick. */
export function findPath(from: Place, goal: Goal, moveProfile: MoveProfile): Place[] | undefined {
  const id = `${goal.room} ${goal.tile} ${goal.range} ${moveProfile} ${!!goal.isArmed} ${shortcutsKey()}`;
  const name = `path ${from.room} ${id}`;
  if (!isSearching(name)) {
    const near = findNearPath(from, goal, moveProfile);
    if (near.length > 0) return near;
    const known = rejoin(longPaths.get(id) ?? [], from, goal, moveProfile);
    if (known.length > 0) return known;
  }

  const path = resumeSearch(name, () => searchAnyPath(from, goal, moveProfile));
  if (!path || path.length === 0) return path;

  longPaths.set(id, path);
  const beginsHere = path[0].room === from.room && range(path[0].tile, from.tile) <= 1;
  if (beginsHere) return path;
  // The creep may have been pushed aside while it waited, or the search begun for another creep in its room.
  const own = rejoin(path, from, goal, moveProfile);
  return own.length > 0 ? own : path;
}
