// The route of an attack: which exit to enter by, and what to break first.
import { exitsIn, goalsIn, groundIn } from '../combat/goals';
import type { SquadOrder } from '../combat/orders';
import { walkToSiege } from '../combat/relief';
import { clusters } from '../grid/area';
import { breachCosts } from '../grid/breach';
import { closestTile } from '../grid/closest';
import type { Costs } from '../grid/costs';
import { descend, distanceFrom, type Distances, lowestAround, UNREACHED, weightedDistanceMap } from '../grid/distance';
import { fits } from '../grid/formation';
import { HITS_PER_STEP } from '../grid/front';
import { fingerprint } from '../grid/pack';
import { pick, seeded } from '../grid/random';
import { range, rangeToEdge, type Tile } from '../grid/tile';
import { multiScalePath } from '../grid/wander';
import { type Goal, inside } from '../movement/cached-paths';
import { isFortress } from '../movement/pathfinder';
import { near } from '../movement/travel';
import { minBy } from '../util/lists';
import { groundOf, lengthOf, type MoveProfile } from '../world/ground/walking';
import { across } from '../world/intel/world-map';
import { type Base, baseIn } from '../world/intel/bases';
import { isAvoided } from '../world/intel/intel';
import { KEEPER_RANGE, keeperSpotsIn } from '../world/intel/keepers';
import type { Place } from '../world/place';

export interface Route {
  /** From where the squad sets out, to the room's border. */
  pathToRoom: Place[];
  /** Where the squad gathers outside the room, and where it retreats to. */
  door: Place;
  /** From the exit to the first goal, through whatever is in the way. */
  path: Tile[];
}

/** A step of the march to the room counts for less: it is under no fire, and gives the owner no cause to repair. */
const MARCH_WEIGHT = 0.4;

/** A squad waits this far from an exit, out of the way of the creeps that come through it. */
const DOOR_DEPTH = 3;

/** This many random routes are tried, to find one that meets the wall away from every failed try. */
const DRAWS = 8;

/** A new try keeps at least this many tiles from each failed one. */
export const RETRY_RANGE = 5;

export const firstBlock = ({ blocks }: Base, path: readonly Tile[]): Tile | undefined =>
  path.find(tile => blocks.has(tile));

/** The closest tile on which a quad can stand clear of the exits and of keepers, or else on which one creep can. */
export function standNear({ room, tile }: Place): Place {
  const { indoors: costs } = groundOf(room, 'laden');
  const keeperSpots = keeperSpotsIn(room);
  const isClear = (other: Tile): boolean =>
    rangeToEdge(other) >= DOOR_DEPTH && keeperSpots.every(spot => range(spot, other) > 2 * KEEPER_RANGE);
  const found = closestTile(costs, tile, other => isClear(other) && fits(costs, other));
  return { room, tile: found ?? closestTile(costs, tile, isClear) ?? tile };
}

/** Finds a path between rooms: empty if there is none, and undefined while it is being searched for. */
export type PathSource = (from: Place, goal: Goal, moveProfile: MoveProfile) => Place[] | undefined;

function straightIn(whole: Place[] | undefined, room: string): Route | 'searching' | undefined {
  if (!whole) return 'searching';
  const arrival = whole.findIndex(place => place.room === room);
  const pathToRoom = whole.slice(0, arrival);
  if (pathToRoom.length === 0) return undefined;
  return { pathToRoom, door: standNear(pathToRoom[pathToRoom.length - 1]), path: [] };
}

/** Lets the paths of `pathTo` cross rooms with towers or fighters, unless `isArmed` is false. */
export const throughArmedRooms =
  (pathTo: PathSource, isArmed = true): PathSource =>
  (from, goal, moveProfile) =>
    pathTo(from, { ...goal, isArmed }, moveProfile);

interface Entrance extends Omit<Route, 'path'> {
  /** The first tile inside the room. */
  start: Tile;
}

/** Where a squad would gather to go in by an exit tile. Undefined if it cannot gather in the room beyond. */
function doorAt(exit: Place): Place | undefined {
  const outside = across(exit);
  if (!outside) return undefined;
  if (isFortress(outside.room) || isAvoided(outside.room)) return undefined;
  return standNear(outside);
}

/** For each of the room's exits that leads to the goals of `distances`, the path to its best tile. */
function entrancesTo(from: Place, room: string, distances: Distances, pathTo: PathSource): Entrance[] | 'searching' {
  const entrances: Entrance[] = [];
  let isSearching = false;
  for (const exit of clusters(exitsIn(room))) {
    const tile = minBy(exit, other => distanceFrom(distances, other)) ?? exit[0];
    if (distanceFrom(distances, tile) === UNREACHED) continue;
    const door = doorAt({ room, tile });
    if (!door) continue;
    const pathToRoom = pathTo(from, near(door, 0), 'laden');
    if (!pathToRoom) {
      // The paths to the other exits are still asked for, so that all are searched for at once.
      isSearching = true;
      continue;
    }
    const isThere = from.room === door.room && from.tile === door.tile;
    if (pathToRoom.length > 0 || isThere) entrances.push({ pathToRoom, door, start: lowestAround(distances, tile) });
  }
  return isSearching ? 'searching' : entrances;
}

/** A besieged colony is entered where that is quickest outside its wall. Undefined for any other room. */
function routeToBesiegers(from: Place, room: string, pathTo: PathSource): Route | 'searching' | undefined {
  const walk = walkToSiege(room);
  if (!walk) return undefined;
  const entrances = entrancesTo(from, room, walk, pathTo);
  if (entrances === 'searching') return entrances;
  const fromOutside = entrances.filter(({ pathToRoom }) => pathToRoom.every(place => place.room !== room));
  const best = minBy(fromOutside, ({ pathToRoom, start }) => lengthOf(pathToRoom) + walk[start]);
  return best && { pathToRoom: best.pathToRoom, door: best.door, path: [] };
}

/** The route to a room with nothing to break. */
function routeToField(from: Place, room: string, pathTo: PathSource): Route | 'searching' | undefined {
  return routeToBesiegers(from, room, pathTo) ?? straightIn(pathTo(from, inside(room), 'laden'), room);
}

function costsOfBreaking(room: string, base: Base, goals: readonly Tile[]): { costs: Costs; distances: Distances } {
  const costs = breachCosts(groundIn(room, base), base.blocks, exitsIn(room), goals, HITS_PER_STEP);
  return { costs, distances: weightedDistanceMap(costs, goals) };
}

/** The first barrier on the cheapest way in, by any exit. Undefined if that way leads to a goal through none. */
export function weakestBarrierOf(room: string, order: SquadOrder): { tile: Tile; hits: number } | undefined {
  const base = baseIn(room);
  const goals = goalsIn(room, order, base);
  const { distances } = costsOfBreaking(room, base, goals);
  const exit = minBy(exitsIn(room), tile => distanceFrom(distances, tile));
  if (exit === undefined) return undefined;
  const tile = firstBlock(base, descend(distances, lowestAround(distances, exit)));
  if (tile === undefined || goals.includes(tile)) return undefined;
  return { tile, hits: base.blocks.get(tile) ?? 0 };
}

/** The cheapest path from a place to one of the goals; after a failed try, another. */
export function chooseRoute(
  from: Place,
  room: string,
  order: SquadOrder,
  pathTo: PathSource,
  base = baseIn(room),
): Route | 'searching' | undefined {
  const goals = goalsIn(room, order, base);
  if (goals.length === 0) return routeToField(from, room, pathTo);
  const { costs, distances } = costsOfBreaking(room, base, goals);
  const entrances = entrancesTo(from, room, distances, pathTo);
  if (entrances === 'searching') return entrances;
  const best = minBy(entrances, ({ pathToRoom, start }) => MARCH_WEIGHT * lengthOf(pathToRoom) + distances[start]);
  if (!best) return undefined;
  let route: Route = {
    pathToRoom: best.pathToRoom,
    door: best.door,
    path: [best.start, ...descend(distances, best.start)],
  };
  const random = seeded(fingerprint(order.failures));
  const hasFailed = ({ path }: Route): boolean =>
    order.failures.some(tile => range(tile, firstBlock(base, path) ?? tile) < RETRY_RANGE);
  for (let draw = 0; draw < DRAWS && hasFailed(route); draw++) {
    const { pathToRoom, door, start } = pick(entrances, random);
    route = { pathToRoom, door, path: multiScalePath(costs, distances, start, random) };
  }
  return route;
}
