// One source as a colony sees it: how to get there, and where to stand.
import _ from 'lodash';
import { BLOCKED, blocking } from '../../grid/costs';
import { UNREACHED, descend } from '../../grid/distance';
import { fingerprint, packList, unpackList } from '../../grid/pack';
import { type Tile, isEdge, neighbours, range } from '../../grid/tile';
import { findPath } from '../../movement/pathfinder';
import { obstaclesOf, tilesOf } from '../../planner/plan';
import { defineCache } from '../../runtime/cache';
import { LIFETIME, distancesTo } from '../../world/analysis';
import type { Place } from '../../world/place';
import { surveyOf } from '../../world/survey';
import { groundOf, lengthOf, STEP_COSTS } from '../../world/walking';
import type { Colony } from '../colony';
import { isLost } from './territory';

export interface Prospect extends Place {
  id: string;
  /** Where miners can stand; the first is the one for the container. */
  seats: Tile[];
  /** A laden hauler's way home, from the first seat. */
  way: Place[];
  /** Ticks that a hauler takes there and back. */
  trip: number;
  /** The part of that which is for taking loads on to the controller. */
  detour: number;
}

/** Loading, unloading and giving way. */
const HANDLING_TICKS = 3;

/** The share of loads that go to the controller rather than to the spawn. */
export const DEPOT_SHARE = 0.6;

const ways = defineCache<Place[]>(
  'way',
  {
    encode: way =>
      Object.entries(_.groupBy(way, 'room'))
        .map(([room, part]) => `${room} ${packList(part.map(({ tile }) => tile))}`)
        .join('!'),
    decode: text =>
      (text ? text.split('!') : []).flatMap(part => {
        const [room, tiles] = part.split(' ');
        return unpackList(tiles).map(tile => ({ room, tile }));
      }),
  },
  LIFETIME,
);

export const roomsOn = (way: readonly Place[]): string[] => [...new Set(way.map(({ room }) => room))];

function wayHome(colony: Colony, source: Place, around: readonly string[]): Place[] {
  const { name, heart, plan } = colony;
  if (source.room === name)
    return descend(distancesTo(heart, 1, 'laden'), source.tile).map(tile => ({ room: name, tile }));
  // The way keeps off the plan's plots from the start, so that it need not change each time one is built on.
  // Nor does it change for a road: the roads follow it. It is searched for again at each level.
  const plots = obstaclesOf(plan?.placements ?? []);
  const harm = around.flatMap((room, i) => (isLost(colony, room) ? [i] : []));
  const key = fingerprint([heart.tile, ...plots, ...harm, surveyOf(source.room).obstaclesKey, colony.controller.level]);
  return ways.get(source.room, `${source.tile}${name}`, key, () =>
    findPath(source, { ...heart, range: 1 }, 'laden', {
      isAvoided: room => isLost(colony, room),
      instead: { [name]: blocking(groundOf(name, 'laden').costs, plots) },
    }),
  );
}

/** Undefined if no safe way leads there. `around` are the rooms that a way may cross. */
export function prospect(colony: Colony, source: Place, around: readonly string[]): Prospect | undefined {
  const way = wayHome(colony, source, around);
  const gate = way.find(({ room, tile }) => room === colony.name && !isEdge(tile));
  const between = roomsOn(way).filter(room => room !== colony.name && room !== source.room);
  if (way.length === 0 || between.some(room => isLost(colony, room))) return undefined;

  const containers = source.room === colony.name ? tilesOf(colony.plan?.placements ?? [], STRUCTURE_CONTAINER) : [];
  const { indoors } = groundOf(source.room, 'laden');
  const first = containers.find(tile => range(tile, source.tile) === 1 && indoors[tile] !== BLOCKED) ?? way[0].tile;
  const fromHeart = distancesTo(colony.heart, 1, 'laden');
  const seats = neighbours(source.tile)
    .filter(tile => indoors[tile] !== BLOCKED && (source.room !== colony.name || fromHeart[tile] !== UNREACHED))
    .sort((a, b) => range(a, first) - range(b, first));

  const { plain } = STEP_COSTS.laden;
  const back = lengthOf(way.slice(2));
  const toDepot = gate ? distancesTo(colony.depot, 1, 'laden')[gate.tile] : UNREACHED;
  const detour = gate && toDepot !== UNREACHED ? (2 * DEPOT_SHARE * (toDepot - fromHeart[gate.tile])) / plain : 0;
  const trip = Math.max(0, way.length - 2 + back + detour) + HANDLING_TICKS;
  return { ...source, id: `${source.room}:${source.tile}`, seats, way, trip, detour };
}
