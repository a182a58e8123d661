// The way in: which exit to enter by, and what to break first.
import { clusters, exitsOf } from '../grid/area';
import { bottleneck, breachCosts } from '../grid/breach';
import { closestTile } from '../grid/closest';
import { BLOCKED, type Costs, indoors, terrainCosts } from '../grid/costs';
import { UNREACHED, descend, distanceFrom, lowestAround, weightedDistanceMap } from '../grid/distance';
import { fits } from '../grid/formation';
import { fingerprint } from '../grid/pack';
import { pick, seeded } from '../grid/random';
import { type Tile, range, rangeToEdge } from '../grid/tile';
import { multiScalePath } from '../grid/wander';
import { findWay, isImpassable } from '../movement/pathfinder';
import { inside } from '../movement/trails';
import { near } from '../movement/travel';
import { volleyAt } from '../rules/tower';
import { minBy } from '../util/lists';
import { across } from '../world/atlas';
import { type Base, baseIn } from '../world/bases';
import { intelOf } from '../world/intel';
import type { Place } from '../world/place';
import { surveyOf } from '../world/survey';
import { terrainOf } from '../world/terrain';
import { groundOf, lengthOf, SWAMP_TICKS } from '../world/walking';
import type { Order } from './orders';

export interface Route {
  /** From where the squad sets out, to the room's border. */
  way: Place[];
  /** Where it gathers outside the room, and where it retreats to. */
  door: Place;
  /** From the exit to the first goal, through whatever is in the way. */
  path: Tile[];
}

/** A step at full pace is worth what a breaker does in half a tick: at the wall it is under the worst fire. */
const HITS_PER_STEP = 500;

/** A step on the way there is under no fire, and gives the owner no cause to repair. */
const MARCH_WEIGHT = 0.4;

/** A squad waits this far from an exit, out of the way of those who come through it. */
const DOOR_DEPTH = 3;

/** A keeper shoots three tiles, and stands one from what it guards. */
export const KEEPER_RANGE = 4;

/** Routes drawn in search of one that meets the wall this far from where each earlier try failed. */
const DRAWS = 8;
const ELSEWHERE = 5;

export const fireAt = ({ towers }: Base, tile: Tile): number => volleyAt(towers, tile);

/** With all that can be broken taken away. A tile near the towers costs a step more. */
function groundIn(room: string): Costs {
  const base = baseIn(room);
  const ground = indoors(terrainCosts(terrainOf(room), 1, SWAMP_TICKS));
  for (const tile of surveyOf(room).obstacles) if (!base.blocks.has(tile)) ground[tile] = BLOCKED;
  const fullFire = base.towers.length * TOWER_POWER_ATTACK || 1;
  return ground.map((cost, tile) => (cost === BLOCKED ? cost : cost + Math.round(fireAt(base, tile) / fullFire)));
}

const exitsIn = (room: string): Tile[] => exitsOf(groundOf(room, 'light').costs);

/** The towers, then the spawns or the core, and then whatever walls keep our workers from. */
export function goalsIn(room: string, { kind }: Order): Tile[] {
  const { towers, spawners, loot, blocks } = baseIn(room);
  if (kind === 'hold' || blocks.size === 0) return [];
  if (kind === 'attack' && towers.length + spawners.length > 0) return towers.length > 0 ? towers : spawners;
  const { controller, sources = [], owner } = intelOf(room) ?? {};
  const sights = kind === 'open' ? [controller, ...sources] : [owner ? controller : undefined, ...loot];
  const [ground, exits] = [groundIn(room), exitsIn(room)];
  const isShut = (tile: Tile): boolean => ![0, Infinity].includes(bottleneck(ground, blocks, exits, [tile]));
  return sights.filter((tile): tile is Tile => tile !== undefined && (blocks.has(tile) || isShut(tile)));
}

function breachMap(room: string, from: readonly Tile[], goals: readonly Tile[]): [Costs, Uint16Array] {
  const costs = breachCosts(groundIn(room), baseIn(room).blocks, from, goals, HITS_PER_STEP);
  return [costs, weightedDistanceMap(costs, goals)];
}

export const firstBlock = (room: string, path: readonly Tile[]): Tile | undefined =>
  path.find(tile => baseIn(room).blocks.has(tile));

/** What a squad in the room should break next. */
export function nextObjective({ room, tile }: Place, order: Order): Tile | undefined {
  const goals = goalsIn(room, order);
  return goals.length > 0 ? firstBlock(room, descend(breachMap(room, [tile], goals)[1], tile)) : undefined;
}

/** The closest tile on which four can stand clear of the exits and of keepers, or failing that one. */
export function standNear({ room, tile }: Place): Place {
  const { indoors: costs } = groundOf(room, 'laden');
  const { keepers, sources = [], mineral } = intelOf(room) ?? {};
  const guarded = keepers ? [...sources, ...(mineral ? [mineral[1]] : [])] : [];
  const isClear = (other: Tile): boolean =>
    rangeToEdge(other) >= DOOR_DEPTH && guarded.every(deposit => range(deposit, other) > 2 * KEEPER_RANGE);
  const found = closestTile(costs, tile, other => isClear(other) && fits(costs, other));
  return { room, tile: found ?? closestTile(costs, tile, isClear) ?? tile };
}

function straightIn(from: Place, room: string): Route | undefined {
  const whole = findWay(from, inside(room), 'laden');
  const way = whole.slice(
    0,
    whole.findIndex(place => place.room === room),
  );
  return way.length > 0 ? { way, door: standNear(way[way.length - 1]), path: [] } : undefined;
}

/** The cheapest way from a place to one of the goals; after a failed try, another. */
export function chooseRoute(from: Place, room: string, order: Order): Route | undefined {
  const goals = goalsIn(room, order);
  if (goals.length === 0) return straightIn(from, room);
  const [costs, distances] = breachMap(room, exitsIn(room), goals);
  const entrances = clusters(exitsIn(room)).flatMap(exit => {
    const tile = minBy(exit, other => distanceFrom(distances, other)) ?? exit[0];
    const outside = across({ room, tile });
    if (!outside || isImpassable(outside.room) || distanceFrom(distances, tile) === UNREACHED) return [];
    const door = standNear(outside);
    const way = findWay(from, near(door, 0), 'laden');
    const isThere = from.room === door.room && from.tile === door.tile;
    return way.length > 0 || isThere ? [{ way, door, start: lowestAround(distances, tile) }] : [];
  });
  const best = minBy(entrances, ({ way, start }) => MARCH_WEIGHT * lengthOf(way) + distances[start]);
  if (!best) return undefined;
  let route: Route = { way: best.way, door: best.door, path: [best.start, ...descend(distances, best.start)] };
  const random = seeded(fingerprint(order.failures));
  const hasFailed = ({ path }: Route): boolean =>
    order.failures.some(tile => range(tile, firstBlock(room, path) ?? tile) < ELSEWHERE);
  for (let draw = 0; draw < DRAWS && hasFailed(route); draw++) {
    const { way, door, start } = pick(entrances, random);
    route = { way, door, path: multiScalePath(costs, distances, start, random) };
  }
  return route;
}
