// One source as a colony sees it: how to get there, and where to stand.
import _ from 'lodash';
import type { Colony } from '../../colony/colony';
import { BLOCKED, blocking } from '../../grid/costs';
import { descend, UNREACHED } from '../../grid/distance';
import { fingerprint, packList, unpackList } from '../../grid/pack';
import { isEdge, neighbours, range, type Tile } from '../../grid/tile';
import { linkBeside } from '../../logistics/links';
import { NEAR_EXITS, searchPath } from '../../movement/pathfinder';
import { obstaclesOf, tilesOf } from '../../planner/layout/plan';
import type { Haul } from '../../rules/mine-account';
import { UPGRADE_SHARE } from '../../rules/remotes';
import { finish } from '../../runtime/cpu/jobs';
import { defineCache } from '../../runtime/state/cache';
import { sumBy } from '../../util/lists';
import { distancesTo, LIFETIME } from '../../world/ground/analysis';
import { obstaclesIn } from '../../world/ground/obstacles';
import { groundOf, lengthOf, STEP_COSTS } from '../../world/ground/walking';
import type { Place } from '../../world/place';
import { structureAt } from '../../world/structures';
import { isLost } from './territory';

export interface SourceRoute extends Place, Haul {
  id: string;
  /** Where miners can stand; the first is the one for the container. */
  workTiles: Tile[];
  /** A laden hauler's path home, from the first work tile. */
  path: Place[];

  /** The part of `trip` that is for taking loads on to the controller. */
  detour: number;
}

/** Loading, unloading and giving way. */
const HANDLING_TICKS = 3;

/** About the roads across half a room. */
const ROADS_BETWEEN_SEARCHES = 25;

/** A path cut at each border. It may enter a room twice. */
function stretchesOf(path: readonly Place[]): Place[][] {
  const stretches: Place[][] = [];
  for (const [i, place] of path.entries()) {
    if (place.room === path[i - 1]?.room) _.last(stretches).push(place);
    else stretches.push([place]);
  }
  return stretches;
}

function encodePath(path: Place[]): string {
  return stretchesOf(path)
    .map(part => `${part[0].room} ${packList(part.map(({ tile }) => tile))}`)
    .join('!');
}

function decodePath(text: string): Place[] {
  if (!text) return [];
  return text.split('!').flatMap(part => {
    const [room, tiles] = part.split(' ');
    return unpackList(tiles).map(tile => ({ room, tile }));
  });
}

const paths = defineCache<Place[]>('route', { encode: encodePath, decode: decodePath }, LIFETIME);

export const roomsOn = (path: readonly Place[]): string[] => [...new Set(path.map(({ room }) => room))];

function pathHome(colony: Colony, source: Place, around: readonly string[]): Place[] {
  const { name, anchor, plan } = colony;
  if (source.room === name) {
    const indoors = descend(distancesTo(anchor, 1, 'laden'), source.tile);
    if (indoors.length > 0) return indoors.map(tile => ({ room: name, tile }));
  }

  // The path avoids planned buildings from the start, so that it need not change each time one is built.
  // It is searched for again at each RCL and as roads grow, so that it joins a road that another mine has paid for.
  const plots = obstaclesOf(plan?.placements ?? []);
  const harm = [...around.keys()].filter(i => isLost(colony, around[i]));
  const key = fingerprint([
    anchor.tile,
    ...plots,
    ...harm,
    obstaclesIn(source.room).obstaclesKey,
    colony.controller.level,
    Math.floor(sumBy([name, ...around], room => obstaclesIn(room).roads.length) / ROADS_BETWEEN_SEARCHES),
  ]);
  return paths.get(source.room, `${source.tile}${name}`, key, () =>
    finish(
      searchPath(source, { ...anchor, range: 1 }, 'laden', {
        mostExits: NEAR_EXITS,
        isAvoided: room => isLost(colony, room),
        instead: { [name]: blocking(groundOf(name, 'laden').costs, plots) },
      }),
    ),
  );
}

/** The index at which a path home has left its last border. A path from a source at home may lead out and back in. */
export const gateOf = ({ name }: Colony, path: readonly Place[]): number =>
  _.findLastIndex(path, ({ room, tile }) => room !== name || isEdge(tile)) + 1;

const containerTiles = defineCache<Tile>('container', { encode: String, decode: Number }, LIFETIME);

/** A remote's container stays where it is when the path moves. */
function containerTileAt({ room, tile }: Place, free: readonly Tile[], pathStart: Tile): Tile {
  function choose(): Tile {
    if (!(room in Game.rooms)) return pathStart;
    return free.find(other => structureAt(Game.rooms[room], STRUCTURE_CONTAINER, other)) ?? pathStart;
  }
  return containerTiles.get(room, tile, fingerprint(free), choose);
}

/** The tile for the container. At home, a tile beside a link is best, and then one with a planned container. */
function firstWorkTile(colony: Colony, source: Place, free: Tile[], pathStart: Tile): Tile {
  if (source.room !== colony.name) return containerTileAt(source, free, pathStart);
  const containers = tilesOf(colony.plan?.placements ?? [], STRUCTURE_CONTAINER);
  const hasContainer = (tile: Tile): boolean => containers.includes(tile);
  const linked = free.filter(tile => colony.area[tile] && linkBeside(colony, tile));
  if (linked.length > 0) return linked.find(hasContainer) ?? linked[0];
  return free.find(hasContainer) ?? pathStart;
}

/** The ticks that are added to a mean trip, because some loads go from the gate to the controller. */
function detourFrom(gate: Place | undefined, colony: Colony): number {
  if (!gate) return 0;
  const toUpgraders = distancesTo(colony.upgradeContainer, 1, 'laden')[gate.tile];
  if (toUpgraders === UNREACHED) return 0;
  const toAnchor = distancesTo(colony.anchor, 1, 'laden')[gate.tile];
  return (2 * UPGRADE_SHARE * (toUpgraders - toAnchor)) / STEP_COSTS.laden.plain;
}

/** Undefined if no safe path leads there. `around` are the rooms that a path may cross. */
export function routeToSource(colony: Colony, source: Place, around: readonly string[]): SourceRoute | undefined {
  const path = pathHome(colony, source, around);
  const gate = path[gateOf(colony, path)] as Place | undefined;
  const between = roomsOn(path).filter(room => room !== colony.name && room !== source.room);
  if (path.length === 0 || between.some(room => isLost(colony, room))) return undefined;

  const { indoors } = groundOf(source.room, 'laden');
  const free = neighbours(source.tile).filter(tile => indoors[tile] !== BLOCKED);
  const first = firstWorkTile(colony, source, free, path[0].tile);
  const fromAnchor = distancesTo(colony.anchor, 1, 'laden');
  const crossesBorder = gate !== path[0];
  const workTiles = free
    .filter(tile => crossesBorder || fromAnchor[tile] !== UNREACHED)
    .sort((a, b) => range(a, first) - range(b, first));

  const back = lengthOf(path.slice(2));
  const detour = detourFrom(gate, colony);
  const trip = Math.max(0, path.length - 2 + back + detour) + HANDLING_TICKS;
  const unpaved = path.filter(({ room, tile }) => !obstaclesIn(room).roads.includes(tile));
  const route = { distance: path.length, trip, onRoad: path.length - unpaved.length, offRoad: lengthOf(unpaved) };
  return { ...source, ...route, id: `${source.room}:${source.tile}`, workTiles, path, detour };
}
