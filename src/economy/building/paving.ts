// Places the sites of the roads that pay, a few at a time, and gives back those that no longer do.
import _ from 'lodash';
import { allColonies, type Colony } from '../../colony/colony';
import { accountTask } from '../../mission/mission';
import { stateFor } from '../../runtime/state/heap';
import { surplusOf } from '../../stock/budget';
import { sumBy } from '../../util/lists';
import { type Place, placeOf } from '../../world/place';
import { placeSite, removeOwnSites } from '../../world/sites';
import { ownSites } from '../../world/structures';
import type { Mine, MiningPlan } from '../mining/mine';
import { miningPlanOf, roomsInSight } from '../mining/mines';
import { chooseRoads, isBuilt, keyOf, type Road } from './roads';

/** Builders finish one site at a time in a room, and an account has only 100 for all its rooms. */
const SITES_IN_A_ROOM = 4;

/** The energy a tick that a builder gets from the haulers in one room. */
const PAVING_RATE = 20;

/** Builders take longer than this over the sites that are placed at once. */
export const PAVING_PERIOD = 10;

/** Sites are given back only when the account might run out of them, which is in no hurry. */
const CLEARING_PERIOD = 50;

interface Paving {
  roads: Map<string, Road>;
  /** The roads that were not built at the last look. Undefined before the first. */
  unbuilt?: Road[];
}

const pavingUnder = stateFor<MiningPlan, { paving?: Paving }>(() => ({}));

function pavingOf(colony: Colony): Paving {
  const miningPlan = miningPlanOf(colony);
  const known = pavingUnder(miningPlan);
  known.paving ??= { roads: chooseRoads(colony, miningPlan.mines) };
  return known.paving;
}

function unbuiltRoadsOf(colony: Colony): Road[] {
  const paving = pavingOf(colony);
  paving.unbuilt = (paving.unbuilt ?? [...paving.roads.values()]).filter(road => !isBuilt(road));
  return paving.unbuilt;
}

/** Whether the haulers have use for a road or a container there. */
export function isImprovement(colony: Colony, place: Place, type: StructureConstant): boolean {
  if (type === STRUCTURE_ROAD) return pavingOf(colony).roads.has(keyOf(place));
  if (type !== STRUCTURE_CONTAINER) return false;
  const isThere = ({ room, workTiles }: Mine): boolean => room === place.room && workTiles[0] === place.tile;
  return miningPlanOf(colony).mines.some(mine => mine.hasContainer && isThere(mine));
}

/** The energy for all the roads that are wanted and not yet built, of which only a few have a site at a time. */
export function pavingLeft(colony: Colony): number {
  return sumBy(unbuiltRoadsOf(colony), ({ cost }) => cost);
}

/** As many rooms as the colony has the energy for, while half of the account's sites are left for other things. */
function roomsPavedAtOnce(colony: Colony): number {
  if (_.size(Game.constructionSites) > MAX_CONSTRUCTION_SITES / 2) return 1;
  return Math.max(1, Math.floor(surplusOf(colony) / PAVING_RATE));
}

/** Places sites in the order of the mines and along each path, so that builders work from one end to the other. */
export function placeImprovements(colony: Colony): void {
  if (pavingOf(colony).unbuilt?.length === 0) return;
  const rooms = roomsInSight(colony);
  const sites = rooms.flatMap(ownSites);
  // A path that has moved leaves its sites behind, where no hauler would bring a builder energy.
  function isStray(site: ConstructionSite): boolean {
    if (site.pos.roomName === colony.name || site.progress > 0) return false;
    return !isImprovement(colony, placeOf(site), site.structureType);
  }
  removeOwnSites(sites.filter(isStray));
  const roadSites = sites.filter(site => site.structureType === STRUCTURE_ROAD);
  const placed = _.countBy(roadSites, ({ pos }) => pos.roomName);
  const mostRooms = roomsPavedAtOnce(colony);
  for (const { room: name, tile } of unbuiltRoadsOf(colony)) {
    const count = placed[name] ?? 0;
    const isFull = count >= SITES_IN_A_ROOM || (count === 0 && _.size(placed) >= mostRooms);
    if (isFull) continue;
    const room = rooms.find(other => other.name === name);
    if (room && placeSite(room, tile, STRUCTURE_ROAD)) placed[name] = count + 1;
  }
}

/** An account has only 100 sites, so those in rooms that no colony works any more are given back. */
function removeAbandonedSites(): void {
  const worked = allColonies().flatMap(colony => miningPlanOf(colony).rooms);
  function isAbandoned({ structureType, progress, pos }: ConstructionSite): boolean {
    if (structureType !== STRUCTURE_ROAD && structureType !== STRUCTURE_CONTAINER) return false;
    return progress === 0 && !worked.includes(pos.roomName);
  }
  removeOwnSites(Object.values(Game.constructionSites).filter(isAbandoned));
}

export const clearingSites = accountTask('clearingSites', CLEARING_PERIOD, removeAbandonedSites);
