// A cached path is a sparse distance map: only the tiles that creeps have needed to reach one goal in one room.
// A cached path grows a branch whenever a creep starts from somewhere new, and all creeps with that goal share it.
import { descend, UNREACHED, weightedDistanceMap } from '../grid/distance';
import { packList, unpackList } from '../grid/pack';
import { range, ROOM_SIZE, type Tile, tileAt } from '../grid/tile';
import { defineCache } from '../runtime/state/cache';
import { minBy } from '../util/lists';
import { floodFrom, goalId } from '../world/ground/analysis';
import { groundOf, type MoveProfile } from '../world/ground/walking';
import { portalAt, shortcutsKey } from '../world/intel/portals';
import { harmAround } from '../world/intel/world-map';
import type { Place } from '../world/place';
import { findPath } from './pathfinder';
import { hasSearchTime } from './searches';
import { leadsOut } from './ways';

/** For each tile on the cached path, the cost of the rest of the path. */
export type CachedPath = Map<Tile, number>;

export interface Goal extends Place {
  range: number;
  /** Many creeps go to this goal from all over its room, so a whole distance map pays for itself. */
  busy?: boolean;
  /** The walker is a squad, to which an armed room on the way is only a cost. */
  isArmed?: boolean;
}

/** An unused path outlasts a hauler's round trip, but one-off errands soon leave Memory. */
const CACHED_PATH_LIFETIME = 400;

const cachedPaths = defineCache<CachedPath>(
  'path',
  {
    encode: cachedPath => `${packList([...cachedPath.keys()])} ${packList([...cachedPath.values()])}`,
    decode(text) {
      const [tiles, costs] = text.split(' ').map(unpackList);
      return new Map(tiles.map((tile, i) => [tile, costs[i]]));
    },
  },
  CACHED_PATH_LIFETIME,
);

function cachedPathId(room: string, goal: Goal, moveProfile: MoveProfile): number | string {
  const id = goalId(goal.tile, goal.range, moveProfile);
  if (room === goal.room) return id;
  if (goal.isArmed) return `${id}${goal.room}!`;
  return `${id}${goal.room}`;
}

/** A cached path that leaves the room is also out of date when the harm next door or the portals change. */
function keyOf(room: string, goal: Goal, moveProfile: MoveProfile): number {
  const { key } = groundOf(room, moveProfile);
  if (room === goal.room) return key;
  return key ^ harmAround(room) ^ shortcutsKey();
}

/** Anywhere in a room that is clear of its exits. */
export const inside = (room: string): Goal => ({
  room,
  tile: tileAt(ROOM_SIZE / 2, ROOM_SIZE / 2),
  range: ROOM_SIZE / 2 - 3,
});

export function knownCachedPath(room: string, goal: Goal, moveProfile: MoveProfile): CachedPath | undefined {
  return cachedPaths.peek(room, cachedPathId(room, goal, moveProfile), keyOf(room, goal, moveProfile));
}

function saveCachedPath(room: string, goal: Goal, moveProfile: MoveProfile, cachedPath: CachedPath): CachedPath {
  return cachedPaths.put(room, cachedPathId(room, goal, moveProfile), keyOf(room, goal, moveProfile), cachedPath);
}

/** Splits a path by room, and prices each tile from the far end. */
function priceByRoom(path: readonly Place[], moveProfile: MoveProfile): Map<string, CachedPath> {
  const byRoom = new Map<string, CachedPath>();
  let price = 0;
  for (let i = path.length - 1; i >= 0; i--) {
    const { room, tile } = path[i];
    const isLast = i === path.length - 1;
    if (!isLast) price += groundOf(room, moveProfile).costs[tile];
    // No creep walks to the tile on which it arrives in a room: stepping on that tile leads back out.
    const leavesRoom = !isLast && path[i + 1].room !== room;
    if (leadsOut(room, tile) && !leavesRoom) continue;
    const cachedPath = byRoom.get(room) ?? new Map<Tile, number>();
    for (const each of portalAt(room, tile)?.tiles ?? [tile]) cachedPath.set(each, price);
    byRoom.set(room, cachedPath);
  }
  return byRoom;
}

/** Empty if the goal cannot be reached without leaving the room. */
function searchIndoors(from: Place, goal: Goal, moveProfile: MoveProfile): Place[] {
  if (from.room !== goal.room) return [];
  const distances = floodFrom(goal, goal.range, moveProfile, from.tile);
  return descend(distances, from.tile).map(tile => ({ room: goal.room, tile }));
}

/** Empty if there is no path, and undefined while the search goes on. */
function search(from: Place, goal: Goal, moveProfile: MoveProfile): Place[] | undefined {
  const indoors = searchIndoors(from, goal, moveProfile);
  if (indoors.length > 0) return indoors;
  // After a takeover every creep wants a path at once, and some have to wait a tick.
  if (!hasSearchTime()) return undefined;
  const path = findPath(from, goal, moveProfile);
  if (!path || path.length === 0) return path;
  if (path[0].room === from.room) return path;
  // From an exit, the path may begin with waiting to be carried back across.
  return [{ room: from.room, tile: from.tile }, ...path];
}

/** A creep that was pushed aside is this near to the cached path. From farther away, another exit may be better. */
const JOINING_RANGE = 4;

/** A cached path that passes close by, with a branch to the place added. That takes no search through other rooms. */
function joinCachedPath(
  { room, tile: from }: Place,
  cachedPath: CachedPath,
  moveProfile: MoveProfile,
): CachedPath | undefined {
  const { indoors } = groundOf(room, moveProfile);
  const nearby = [...cachedPath].filter(([tile]) => range(tile, from) <= JOINING_RANGE && !leadsOut(room, tile));
  const cheapest = minBy(nearby, ([, cost]) => cost);
  if (!cheapest) return undefined;
  const [end, price] = cheapest;
  const distances = weightedDistanceMap(indoors, [end], from);
  const branch = descend(distances, from);
  if (branch.length === 0 || branch.length > 2 * JOINING_RANGE) return undefined;
  const joined = new Map(cachedPath);
  for (const tile of branch) joined.set(tile, Math.min(cachedPath.get(tile) ?? UNREACHED, price + distances[tile]));
  return joined;
}

/** For a goal in another room: its cached path in this room, if the place can be joined to that. */
function joinPassingPath(from: Place, goal: Goal, moveProfile: MoveProfile): CachedPath | undefined {
  if (from.room === goal.room) return undefined;
  const passing = knownCachedPath(from.room, goal, moveProfile);
  if (!passing) return undefined;
  if (leadsOut(from.room, from.tile) || passing.has(from.tile)) return undefined;
  return joinCachedPath(from, passing, moveProfile);
}

/** Finds the path from a place, and adds it to the goal's cached path in each room that it crosses. */
export function cachePath(from: Place, goal: Goal, moveProfile: MoveProfile): CachedPath | 'searching' | undefined {
  const joined = joinPassingPath(from, goal, moveProfile);
  if (joined) return saveCachedPath(from.room, goal, moveProfile, joined);
  const path = search(from, goal, moveProfile);
  if (!path) return 'searching';
  // If this room has changed, the old cached paths in the others may lead back into it.
  const mayExtend = knownCachedPath(from.room, goal, moveProfile) !== undefined;
  for (const [room, branch] of priceByRoom(path, moveProfile)) {
    const old = mayExtend ? knownCachedPath(room, goal, moveProfile) : undefined;
    // Creeps remember their steps along a cached path, so a changed path has to be a new object.
    const cachedPath = new Map(old ?? []);
    for (const [tile, price] of branch) cachedPath.set(tile, Math.min(price, cachedPath.get(tile) ?? price));
    saveCachedPath(room, goal, moveProfile, cachedPath);
  }
  return knownCachedPath(from.room, goal, moveProfile);
}
