// What blocks or speeds a walk in each room, remembered for when the room is out of sight.
import { isWall } from '../../grid/costs';
import { fingerprint, packList, unpackList } from '../../grid/pack';
import { type Tile, tileOf } from '../../grid/tile';
import { isObstacle } from '../../rules/structures';
import { defineCache } from '../../runtime/state/cache';
import { HeapTable, stateFor } from '../../runtime/state/heap';
import { perTickBy } from '../../runtime/tick';
import { tilesUnder } from '../place';
import { allStructures, isForeign, ownSites, type StructureIndex, structureIndexOf } from '../structures';
import { ROOMS_ON_HEAP, terrainOf } from './terrain';

/** What matters to a walker in a room, with the fingerprints that key the analyses built on it. */
export interface RoomObstacles {
  obstacles: Tile[];
  roads: Tile[];
  /** The roads that lead through natural walls. */
  tunnels: Tile[];
  sources: Tile[];
  /** The controller, if it is ours. */
  controllers: Tile[];
  /** Changes with the obstacles, the tunnels and whether the controller is ours. */
  obstaclesKey: number;
  /** Changes with `obstaclesKey`, and with the roads. */
  roadsKey: number;
}

/** A room that has been out of sight and unvisited for this long is taken to be bare again. */
const OBSTACLES_LIFETIME = 3000;

function toObstacles([
  obstacles = [],
  roads = [],
  sources = [],
  controllers = [],
  tunnels = [],
]: Tile[][]): RoomObstacles {
  const obstaclesKey = fingerprint([...obstacles, ...controllers, ...tunnels]);
  return { obstacles, roads, tunnels, sources, controllers, obstaclesKey, roadsKey: fingerprint(roads, obstaclesKey) };
}

const remembered = defineCache<RoomObstacles>(
  'survey',
  {
    encode: ({ obstacles, roads, sources, controllers, tunnels }) =>
      [obstacles, roads, sources, controllers, tunnels].map(packList).join(' '),
    decode: text => toObstacles(text.split(' ').map(unpackList)),
  },
  OBSTACLES_LIFETIME,
);

/** A portal is no obstacle, but a creep that steps on one is gone. */
function stopsUs(structure: AnyStructure): boolean {
  if (structure.structureType === STRUCTURE_RAMPART) return isForeign(structure);
  return isObstacle(structure.structureType) || structure.structureType === STRUCTURE_PORTAL;
}

export const isTunnel = ({ structureType, pos }: Structure, room: Room): boolean =>
  structureType === STRUCTURE_ROAD && isWall(terrainOf(room.name), tileOf(pos));

function readObstacles(room: Room, sites: ConstructionSite[]): RoomObstacles {
  const all = allStructures(room);
  const sources = room.find(FIND_SOURCES);
  const obstacles = [...all.filter(stopsUs), ...sites, ...sources, ...room.find(FIND_MINERALS)];
  const roads = all.filter(({ structureType }) => structureType === STRUCTURE_ROAD);
  const tilesOf = (objects: RoomObject[]): Tile[] => tilesUnder(objects).sort((a, b) => a - b);
  const tunnels = roads.filter(road => isTunnel(road, room));
  const controllers = room.controller?.my ? [room.controller] : [];
  return toObstacles([obstacles, roads, sources, controllers, tunnels].map(tilesOf));
}

const bareRooms = new HeapTable<string, RoomObstacles>({ most: ROOMS_ON_HEAP });

/** The same object from tick to tick, so that the costs made from it are kept while a long path is searched for. */
function noObstacles(room: string): RoomObstacles {
  return bareRooms.ensure(room, () => toObstacles([]));
}

/** What has been built in a room that is not ours is noticed within this many ticks. */
const REMOTE_PERIOD = 10;

const lastRead = stateFor<StructureIndex, { siteIds?: string; obstacleMap?: RoomObstacles }>(() => ({}));

function obstaclesInSight(room: Room): RoomObstacles {
  const last = lastRead(structureIndexOf(room));
  const sites = ownSites(room).filter(site => isObstacle(site.structureType));
  const siteIds = sites.map(site => site.id).join();
  if (!last.obstacleMap || last.siteIds !== siteIds) {
    last.siteIds = siteIds;
    last.obstacleMap = readObstacles(room, sites);
  }
  return last.obstacleMap;
}

/** For the rooms in sight: when each was last looked at, and how many structures it had. */
const lookedAt = stateFor<RoomObstacles, { time: number; structures: number }>(() => ({
  time: -Infinity,
  structures: 0,
}));

/** In a room with no owner, one structure seldom comes in the very tick in which another goes, so a count is enough. */
function isProbablyUnchanged(room: Room, known: RoomObstacles): boolean {
  if (room.controller?.level) return false;
  const look = lookedAt(known);
  return look.structures === allStructures(room).length && Game.time - look.time < REMOTE_PERIOD;
}

function noteLook(room: Room, obstacleMap: RoomObstacles): RoomObstacles {
  const look = lookedAt(obstacleMap);
  look.time = Game.time;
  look.structures = allStructures(room).length;
  return obstacleMap;
}

/** A room's obstacles, from sight or else as last seen. Our own sites block as their structures will. */
export const obstaclesIn = perTickBy((name: string): RoomObstacles => {
  const known = remembered.peek(name, '', 0);
  const room = Game.rooms[name] as Room | undefined;
  if (!room) return known ?? noObstacles(name);
  if (known && isProbablyUnchanged(room, known)) return known;
  const seen = obstaclesInSight(room);
  if (known?.roadsKey === seen.roadsKey) return noteLook(room, known);
  return noteLook(room, remembered.put(name, '', 0, seen));
});
