// The second step in finding a path: one distance map that spreads from the goal across borders, a room at a time and
// the most promising room first. Unlike the game's PathFinder it can stop at the end of a tick and go on in the next.

import { BLOCKED, type Costs, indoors } from '../grid/costs';
import { type Distances, lowestAround, spread, UNREACHED } from '../grid/distance';
import { isEdge, NEIGHBOURS, ROOM_SIZE, type Tile, TILE_COUNT, tilesInRange, xOf, yOf } from '../grid/tile';
import { coordinatesOf, fewestExits } from '../rules/rooms';
import type { Job } from '../runtime/cpu/jobs';
import { minBy } from '../util/lists';
import { STEP_COSTS } from '../world/ground/walking';
import { across, bordersOf } from '../world/intel/world-map';
import type { Place } from '../world/place';
import type { Journey } from './room-graph';

interface RoomMap {
  room: string;
  costs: Costs;
  indoors?: Costs;
  /** Distances to the goal. On the room's edge, only the exits by which a path leaves have one. */
  distances: Distances;
  /** The tiles from which the map has yet to spread, and the least that a path through one of them could cost. */
  starts: Set<Tile>;
  estimate: number;
}

/** The search ends once no path could be this much shorter than the best found, which saves it many rooms. */
const GOOD_ENOUGH = 1.08;

/** The best next tile. On an exit that is the tile itself, if waiting to be carried across is best. */
function stepFrom(distances: Distances, tile: Tile, mayCross: boolean): Tile {
  if (!isEdge(tile)) return lowestAround(distances, tile);
  let best = mayCross ? tile : undefined;
  for (let i = tile * 8; i < tile * 8 + 8; i++) {
    const next = NEIGHBOURS[i];
    if (isEdge(next)) continue;
    if (best === undefined || distances[next] < distances[best]) best = next;
  }
  return best ?? tile;
}

/** Adds the steps through one room to the path. Returns the tile on which they end: an exit, or the goal. */
function walkThrough({ room, distances }: RoomMap, from: Tile, path: Place[]): Tile {
  let tile = from;
  do {
    const next = stepFrom(distances, tile, path.length === 0);
    if (next === tile) break;
    path.push({ room, tile: next });
    tile = next;
  } while (!isEdge(tile));
  return tile;
}

/** A path lists both the exit that is stepped on and the tile on which the creep then arrives. */
function walkDown(maps: ReadonlyMap<string, RoomMap>, from: Place): Place[] {
  const path: Place[] = [];
  let start = from;
  for (;;) {
    const map = maps.get(start.room);
    if (!map) return path;
    const end = walkThrough(map, start.tile, path);
    if (!isEdge(end)) return path;
    const arrival = across({ room: map.room, tile: end });
    if (!arrival) return path;
    path.push(arrival);
    start = arrival;
  }
}

/** The path from the tile after `from`; empty if there is none. It enters only rooms that lie within `mostExits`. */
export function* searchTiles(journey: Journey, costsIn: (room: string) => Costs): Job<Place[]> {
  const { from, goal, moveProfile, isOpen, mostExits } = journey;
  const [fromX, fromY] = coordinatesOf(from.room);
  const maps = new Map<string, RoomMap>();

  function mapOf(room: string): RoomMap {
    const known = maps.get(room);
    if (known) return known;
    const distances = new Uint16Array(TILE_COUNT).fill(UNREACHED);
    const map: RoomMap = { room, costs: costsIn(room), distances, starts: new Set(), estimate: Infinity };
    maps.set(room, map);
    return map;
  }

  /** Adds those of the tiles whose distance is better than what the room's map has. */
  function offer(room: string, tiles: readonly [Tile, number][]): void {
    const map = mapOf(room);
    const [x, y] = coordinatesOf(room);
    // The two sides of a border are one step, so a room is a step narrower than its tiles.
    const left = (x - fromX) * (ROOM_SIZE - 1) - xOf(from.tile);
    const top = (y - fromY) * (ROOM_SIZE - 1) - yOf(from.tile);
    for (const [tile, distance] of tiles) {
      if (distance >= map.distances[tile] || map.costs[tile] === BLOCKED) continue;
      map.distances[tile] = distance;
      map.starts.add(tile);
      const steps = Math.max(Math.abs(left + xOf(tile)), Math.abs(top + yOf(tile)));
      map.estimate = Math.min(map.estimate, distance + steps * STEP_COSTS[moveProfile].plain);
    }
  }

  function expand(map: RoomMap): void {
    const { room, costs, distances, starts } = map;
    const nearestFirst = [...starts].sort((a, b) => distances[a] - distances[b]);
    map.indoors ??= indoors(costs);
    spread(map.indoors, distances, nearestFirst);
    starts.clear();
    map.estimate = Infinity;
    for (const { next, tiles, shift } of bordersOf(room)) {
      const isTooFar = fewestExits(from.room, next) + fewestExits(next, goal.room) > mostExits;
      if (isTooFar || !isOpen(next)) continue;
      const beyond = maps.get(next)?.distances;
      const exits: [Tile, number][] = [];
      for (const tile of tiles) {
        if (costs[tile] === BLOCKED) continue;
        const distance = distances[stepFrom(distances, tile, false)] + costs[tile];
        const knownDistance = beyond?.[tile + shift] ?? UNREACHED;
        if (distance < knownDistance) exits.push([tile + shift, distance]);
      }
      if (exits.length > 0) offer(next, exits);
    }
  }

  const { distances } = mapOf(from.room);
  const found = (): number => distances[stepFrom(distances, from.tile, true)];
  const ends = tilesInRange(goal.tile, goal.range).filter(tile => !isEdge(tile));
  offer(
    goal.room,
    ends.map(tile => [tile, 0]),
  );
  for (;;) {
    const map = minBy(maps.values(), ({ estimate }) => estimate);
    if (!map || map.estimate * GOOD_ENOUGH >= found()) break;
    expand(map);
    yield;
  }
  if (found() === UNREACHED) return [];
  return walkDown(maps, from);
}
