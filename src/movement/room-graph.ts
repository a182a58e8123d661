// The first step in finding a path: the map as a graph whose nodes are the connected parts of rooms. It tells at little
// cost whether there is a path at all, and over how many exits.

import { blocking, type Costs } from '../grid/costs';
import { fingerprint } from '../grid/pack';
import { partsOf, type RoomParts } from '../grid/parts';
import { range, type Tile, tilesInRange } from '../grid/tile';
import { fewestExits } from '../rules/rooms';
import type { Job } from '../runtime/cpu/jobs';
import { HeapTable } from '../runtime/state/heap';
import { minBy } from '../util/lists';
import { obstaclesIn } from '../world/ground/obstacles';
import { ROOMS_ON_HEAP } from '../world/ground/terrain';
import { groundOf, type MoveProfile } from '../world/ground/walking';
import { bordersOf } from '../world/intel/world-map';
import { KEEPER_RANGE, keeperSpotsIn } from '../world/intel/keepers';
import type { Place } from '../world/place';

export interface Journey {
  from: Place;
  goal: Place & { range: number; isArmed?: boolean };
  moveProfile: MoveProfile;
  /** Whether the path may enter a room. */
  isOpen: (room: string) => boolean;
  mostExits: number;
}

type Ends = Pick<Journey, 'from' | 'goal' | 'moveProfile'>;

/** The parts of a room in which a path may begin or end. */
interface RoomEnd {
  room: string;
  parts: number[];
}

interface Node {
  room: string;
  part: number;
  exits: number;
  /** The exits so far, and the fewest that could remain. */
  estimate: number;
}

const known = new HeapTable<string, { key: number; parts: RoomParts }>({ most: ROOMS_ON_HEAP });

/** The keepers' sources and minerals that a path keeps away from: all but those at its start or its goal. */
function spotsToAvoid({ from, goal }: Ends, room: string): Tile[] {
  const isAt = (end: Place, spot: Tile): boolean => end.room === room && range(end.tile, spot) <= KEEPER_RANGE;
  return keeperSpotsIn(room).filter(spot => !isAt(from, spot) && !isAt(goal, spot));
}

/** The room's costs, with the tiles that its keepers can shoot at blocked. */
export function costsOn(ends: Ends, room: string): Costs {
  const { costs } = groundOf(room, ends.moveProfile);
  const spots = spotsToAvoid(ends, room);
  if (spots.length === 0) return costs;
  const guarded = spots.flatMap(spot => tilesInRange(spot, KEEPER_RANGE));
  return blocking(costs, guarded);
}

function partsIn(ends: Ends, room: string): RoomParts {
  const key = fingerprint(spotsToAvoid(ends, room), obstaclesIn(room).roadsKey);
  const last = known.get(room + ends.moveProfile);
  if (last?.key === key) return last.parts;
  return known.set(room + ends.moveProfile, { key, parts: partsOf(costsOn(ends, room)) }).parts;
}

function partsNear(ends: Ends, { room, tile }: Place, distance: number): number[] {
  const parts = partsIn(ends, room);
  return [...new Set(tilesInRange(tile, distance).map(other => parts[other]))].filter(part => part > 0);
}

/** A* from some parts of one room to some of another. */
function* search(journey: Journey, from: RoomEnd, to: RoomEnd): Job<number> {
  const { isOpen, mostExits } = journey;
  const open: Node[] = [];
  const fewest = new Map<string, number>();
  const reach = (room: string, part: number, exits: number): void => {
    if (part === 0) return;
    const id = `${room} ${part}`;
    if (exits >= (fewest.get(id) ?? Infinity)) return;
    fewest.set(id, exits);
    open.push({ room, part, exits, estimate: exits + fewestExits(room, to.room) });
  };
  // Of two nodes with the same estimate, the one that has come farther is taken.
  const best = (): Node | undefined => minBy(open, ({ estimate, exits }) => estimate - exits / (mostExits + 1));

  for (const part of from.parts) reach(from.room, part, 0);
  for (let node = best(); node; node = best()) {
    const { room, part, exits } = node;
    if (room === to.room && to.parts.includes(part)) return exits;
    open.splice(open.indexOf(node), 1);
    const parts = partsIn(journey, room);
    for (const { next, tiles, shift } of bordersOf(room)) {
      const crossings = tiles.filter(tile => parts[tile] === part);
      if (crossings.length === 0) continue;
      const isTooFar = exits + 1 + fewestExits(next, to.room) > mostExits;
      if (isTooFar || !isOpen(next)) continue;
      const beyond = partsIn(journey, next);
      for (const other of new Set(crossings.map(tile => beyond[tile + shift]))) reach(next, other, exits + 1);
      yield;
    }
  }
  return Infinity;
}

/** The fewest exits on a path, or Infinity. The search runs from both ends, so a walled-in end is soon found. */
export function* countExits(journey: Journey): Job<number> {
  const { from, goal, isOpen, mostExits } = journey;
  if (fewestExits(from.room, goal.room) > mostExits || !isOpen(goal.room)) return Infinity;
  const start = { room: from.room, parts: partsNear(journey, from, 1) };
  const end = { room: goal.room, parts: partsNear(journey, goal, goal.range) };
  const searches = [search(journey, start, end), search(journey, end, start)];
  for (let turn = 0; ; turn++) {
    const step = searches[turn % 2].next();
    if (step.done) return step.value;
    yield;
  }
}

/** For a goal in the same room: false if the path there leads out of the room and back. */
export function isSamePart(from: Place, goal: Journey['goal'], moveProfile: MoveProfile): boolean {
  const ends = { from, goal, moveProfile };
  const goalParts = partsNear(ends, goal, goal.range);
  if (goalParts.length === 0) return true;
  return partsNear(ends, from, 1).some(part => goalParts.includes(part));
}
