// A trail is a sparse distance map: only the tiles that creeps have needed on their way to one goal in one room.
// It grows a branch whenever a creep starts from somewhere new, and all creeps with that goal share it.
import { descend } from '../grid/distance';
import { packList, unpackList } from '../grid/pack';
import { ROOM_SIZE, type Tile, isEdge, tileAt } from '../grid/tile';
import { defineCache } from '../runtime/cache';
import { floodFrom, goalId } from '../world/analysis';
import { harmAround } from '../world/atlas';
import type { Place } from '../world/place';
import { type Gait, groundOf } from '../world/walking';
import { findWay } from './pathfinder';

/** For each tile on it, what the rest of the way costs. */
export type Trail = Map<Tile, number>;

export interface Goal extends Place {
  range: number;
  /** Many creeps go there from all over its room, so a whole distance map pays for itself. */
  busy?: boolean;
}

/** Longer than a hauler's round trip, and short enough that one-off errands leave Memory soon. */
const TRAIL_LIFETIME = 400;

const trails = defineCache<Trail>(
  'trail',
  {
    encode: trail => `${packList([...trail.keys()])} ${packList([...trail.values()])}`,
    decode(text) {
      const [tiles, costs] = text.split(' ').map(unpackList);
      return new Map(tiles.map((tile, i) => [tile, costs[i]]));
    },
  },
  TRAIL_LIFETIME,
);

function trailId(room: string, goal: Goal, gait: Gait): number | string {
  const id = goalId(goal.tile, goal.range, gait);
  return room === goal.room ? id : `${id}${goal.room}`;
}

/** A trail that leaves the room is also out of date when a room next door turns harmful, or stops being so. */
const keyOf = (room: string, goal: Goal, gait: Gait): number =>
  groundOf(room, gait).key ^ (room === goal.room ? 0 : harmAround(room));

/** Anywhere in a room that is clear of its exits. */
export const inside = (room: string): Goal => ({
  room,
  tile: tileAt(ROOM_SIZE / 2, ROOM_SIZE / 2),
  range: ROOM_SIZE / 2 - 3,
});

export function knownTrail(room: string, goal: Goal, gait: Gait): Trail | undefined {
  return trails.peek(room, trailId(room, goal, gait), keyOf(room, goal, gait));
}

/** Splits a path by room, and prices each tile from the far end. */
function priceByRoom(path: readonly Place[], gait: Gait): Map<string, Trail> {
  const byRoom = new Map<string, Trail>();
  let price = 0;
  for (let i = path.length - 1; i >= 0; i--) {
    const { room, tile } = path[i];
    if (i < path.length - 1) price += groundOf(room, gait).costs[tile];
    // Nobody walks to the tile on which they arrive in a room: stepping on it leads back out.
    if (isEdge(tile) && (path[i + 1]?.room ?? room) === room) continue;
    byRoom.set(room, (byRoom.get(room) ?? new Map<Tile, number>()).set(tile, price));
  }
  return byRoom;
}

function search(from: Place, goal: Goal, gait: Gait): Place[] {
  const tiles = from.room === goal.room ? descend(floodFrom(goal, goal.range, gait, from.tile), from.tile) : [];
  if (tiles.length > 0) return tiles.map(tile => ({ room: goal.room, tile }));
  const path = findWay(from, goal, gait);
  // From an exit, the way may begin with waiting to be carried back across.
  return path.length > 0 && path[0].room !== from.room ? [{ room: from.room, tile: from.tile }, ...path] : path;
}

/** Finds the way from a place, and adds it to the goal's trail in each room that it crosses. */
export function blazeTrail(from: Place, goal: Goal, gait: Gait): Trail | undefined {
  // If this room has changed, the old trails in the others may lead back into it.
  const extend = knownTrail(from.room, goal, gait) !== undefined;
  for (const [room, branch] of priceByRoom(search(from, goal, gait), gait)) {
    const trail = (extend && knownTrail(room, goal, gait)) || new Map<Tile, number>();
    for (const [tile, price] of branch) trail.set(tile, Math.min(price, trail.get(tile) ?? price));
    trails.put(room, trailId(room, goal, gait), keyOf(room, goal, gait), trail);
  }
  return knownTrail(from.room, goal, gait);
}
