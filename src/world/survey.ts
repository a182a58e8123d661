import { fingerprint, packList, unpackList } from '../grid/pack';
import type { Tile } from '../grid/tile';
import { isObstacle } from '../rules/structures';
import { defineCache } from '../runtime/cache';
import { perTickBy } from '../runtime/tick';
import { tilesUnder } from './place';
import { type Census, allStructures, censusOf, isForeign, ownSites } from './structures';

/** What matters to a walker in a room, with the fingerprints that key the analyses built on it. */
export interface Survey {
  obstacles: Tile[];
  roads: Tile[];
  sources: Tile[];
  /** The controller, if it is ours. */
  controllers: Tile[];
  obstaclesKey: number;
  /** Covers the roads as well as the obstacles. */
  roadsKey: number;
}

/** A room that has been out of sight and unvisited for this long is taken to be bare again. */
const SURVEY_LIFETIME = 3000;

function toSurvey([obstacles = [], roads = [], sources = [], controllers = []]: Tile[][]): Survey {
  const obstaclesKey = fingerprint([...obstacles, ...controllers]);
  return { obstacles, roads, sources, controllers, obstaclesKey, roadsKey: fingerprint(roads, obstaclesKey) };
}

const remembered = defineCache<Survey>(
  'survey',
  {
    encode: ({ obstacles, roads, sources, controllers }) =>
      [obstacles, roads, sources, controllers].map(packList).join(' '),
    decode: text => toSurvey(text.split(' ').map(unpackList)),
  },
  SURVEY_LIFETIME,
);

/** A portal is no obstacle, but a creep that steps on one is gone. */
function stopsUs(structure: AnyStructure): boolean {
  if (structure.structureType === STRUCTURE_RAMPART) return isForeign(structure);
  return isObstacle(structure.structureType) || structure.structureType === STRUCTURE_PORTAL;
}

function takeSurvey(room: Room, sites: ConstructionSite[]): Survey {
  const all = allStructures(room);
  const sources = room.find(FIND_SOURCES);
  const obstacles = [...all.filter(stopsUs), ...sites, ...sources, ...room.find(FIND_MINERALS)];
  const roads = all.filter(({ structureType }) => structureType === STRUCTURE_ROAD);
  const tilesOf = (objects: RoomObject[]): Tile[] => tilesUnder(objects).sort((a, b) => a - b);
  return toSurvey([obstacles, roads, sources, room.controller?.my ? [room.controller] : []].map(tilesOf));
}

const taken = new WeakMap<Census, { siteIds: string; survey: Survey }>();

/** From sight if we have it, otherwise as last seen. Our own sites block as their structures will. */
export const surveyOf = perTickBy((name: string): Survey => {
  const known = remembered.peek(name, '', 0);
  const room = Game.rooms[name] as Room | undefined;
  if (!room) return known ?? toSurvey([]);

  const census = censusOf(room);
  const sites = ownSites(room).filter(site => isObstacle(site.structureType));
  const siteIds = sites.map(site => site.id).join();
  let last = taken.get(census);
  if (last?.siteIds !== siteIds) taken.set(census, (last = { siteIds, survey: takeSurvey(room, sites) }));
  return known?.roadsKey === last.survey.roadsKey ? known : remembered.put(name, '', 0, last.survey);
});
