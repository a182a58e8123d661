// Where lookouts stand: the fewest rooms that every path from a rival to our rooms crosses, early enough to warn us.
import _ from 'lodash';
import { indoors, terrainCosts } from '../../grid/costs';
import { distanceFrom, distanceMap, UNREACHED } from '../../grid/distance';
import { cutGraph } from '../../grid/graph-cut';
import type { Job } from '../../runtime/cpu/jobs';
import { minBy } from '../../util/lists';
import { terrainOf } from '../../world/ground/terrain';
import { borderTo, isOffLimits, roomsNextTo } from '../../world/intel/world-map';
import { intelOf } from '../../world/intel/intel';
import { portalRooms } from '../../world/intel/portals';

/**
 * Hostiles should be seen this many steps from home: fifty ticks to spawn a defender, and ten for an observer to look.
 */
const WARNING_STEPS = 60;

/** Whatever comes from farther away is watched for as it crosses this ring. */
export const WATCHED_DEPTH = 4;

/**
 * A room's weight in the cut. One from which a hostile could be at home too soon is taken only where no other will do.
 */
const PRICE = { usual: 2, amongKeepers: 3, tooNear: 100 };

/** The fewest steps across a room, from its border with one neighbour to that with each. */
function crossings(room: string, from: string): [next: string, steps: number][] {
  const distances = distanceMap(indoors(terrainCosts(terrainOf(room))), borderTo(room, from));
  return roomsNextTo(room)
    .filter(next => next !== from)
    .map((next): [string, number] => [
      next,
      Math.min(...borderTo(room, next).map(tile => distanceFrom(distances, tile))) + 1,
    ])
    .filter(([, steps]) => steps < UNREACHED);
}

export const shortestCrossing = (room: string): number =>
  Math.min(...roomsNextTo(room).flatMap(from => crossings(room, from).map(([, steps]) => steps)));

/** The rooms that can be entered from outside at a place that is too near to home. */
function* roomsTooNear(homes: readonly string[]): Job<Set<string>> {
  const open = homes.flatMap(from => roomsNextTo(from).map(room => ({ room, from, steps: 0 })));
  const tooNear = new Set<string>();
  const done = new Set<string>();
  while (open.length > 0) {
    const nearest = minBy(open, ({ steps }) => steps)!;
    _.pull(open, nearest);
    const { room, from, steps } = nearest;
    if (homes.includes(room) || done.has(room + from)) continue;
    done.add(room + from);
    for (const [next, more] of crossings(room, from)) {
      if (steps + more >= WARNING_STEPS || homes.includes(next)) continue;
      tooNear.add(room);
      open.push({ room: next, from: room, steps: steps + more });
    }
    yield;
  }
  return tooNear;
}

/** The rooms within `WATCHED_DEPTH`, each with its number of exits from the nearest home. */
function depthsAround(homes: readonly string[]): Map<string, number> {
  const depths = new Map(homes.map(home => [home, 0]));
  for (const [room, depth] of depths) {
    if (depth >= WATCHED_DEPTH) continue;
    for (const next of roomsNextTo(room)) {
      if (!depths.has(next) && !isOffLimits(next, room)) depths.set(next, depth + 1);
    }
  }
  return depths;
}

/** `bases` are the rooms that rivals own, where no lookout would live. */
export function* chooseWatchedRooms(homes: readonly string[], bases: readonly string[]): Job<string[]> {
  const tooNear = yield* roomsTooNear(homes);
  const depths = depthsAround(homes);
  const nodes = [...depths.keys()];
  function price(room: string): number {
    if (homes.includes(room) || bases.includes(room)) return Infinity;
    if (tooNear.has(room)) return PRICE.tooNear;
    if (intelOf(room)?.keepers) return PRICE.amongKeepers;
    return PRICE.usual;
  }
  // Nothing lies between a colony and a base next door to it.
  const linked = (room: string): string[] =>
    roomsNextTo(room).filter(next => price(room) < Infinity || price(next) < Infinity);
  // A colony sees for itself who comes out of a portal in it.
  const entrances = [...bases, ..._.difference(portalRooms(), [...homes])];
  const outside = nodes.filter(room => depths.get(room) === WATCHED_DEPTH || entrances.includes(room));
  return cutGraph({ nodes, linked, price }, homes, outside) ?? [];
}
