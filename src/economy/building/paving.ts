// Roads along the haulers' paths, each only once it would pay back in time.
import { allColonies, type Colony } from '../../colony/colony';
import { isSwamp } from '../../grid/costs';
import { descend } from '../../grid/distance';
import { isEdge } from '../../grid/tile';
import { accountTask } from '../../mission/mission';
import { UPGRADE_SHARE } from '../../rules/remotes';
import { isObstacle } from '../../rules/structures';
import { stateFor } from '../../runtime/state/heap';
import { sumBy } from '../../util/lists';
import { distancesTo } from '../../world/ground/analysis';
import { obstaclesIn } from '../../world/ground/obstacles';
import { terrainOf } from '../../world/ground/terrain';
import { type Place, placeOf } from '../../world/place';
import { placeSite, removeOwnSites } from '../../world/sites';
import { ownSites, structureAt } from '../../world/structures';
import type { Mine, MiningPlan } from '../mining/mine';
import { miningPlanOf, roomsInSight } from '../mining/mines';
import { gateOf } from '../mining/source-route';

interface Road extends Place {
  cost: number;
  /** Ticks until the road has saved what it cost. */
  payback: number;
}

/** The longest payback, by RCL: about as long as the next RCL takes, so that nothing is built that would delay it. */
const PATIENCE = [0, 0, 0, 4000, 5000, 30_000, 50_000, 50_000, 50_000];

/** What a path one tick shorter saves, for each energy a tick that is hauled: the haulers' bodies and spawn time. */
const HAULING_TICK_WORTH = 0.0045;

/** A road takes four ticks off a swamp; on plain it saves a quarter of each hauler, which is half a tick's worth. */
const TICKS_SAVED = { swamp: 4, plain: 0.5 };

/** Roads on plain save nothing until nearly all are built, which with the builders' bodies takes 20,000 ticks to repay. */
const PLAIN_ROADS_RCL = 6;

/** Builders finish one site at a time, and an account has only 100 for all its rooms. */
const SITES_AT_ONCE = 5;

/** Builders take longer than this over the sites that are placed at once. */
export const PAVING_PERIOD = 50;

const keyOf = ({ room, tile }: Place): string => `${room}:${tile}`;

interface Flow extends Place {
  /** The energy that is hauled over the tile in a tick. */
  flow: number;
}

/** The tiles on the haulers' paths, by their keys. */
function flowsFor(colony: Colony, mines: readonly Mine[]): Map<string, Flow> {
  const flows = new Map<string, Flow>();
  function addFlow(path: readonly Place[], flow: number): void {
    for (const place of path) {
      const before = flows.get(keyOf(place))?.flow ?? 0;
      flows.set(keyOf(place), { ...place, flow: flow + before });
    }
  }
  const toUpgraders = distancesTo(colony.upgradeContainer, 1, 'laden');
  for (const { path, rate } of mines.filter(({ trip }) => trip > 0)) {
    // At home the path forks, to the spawn and to the controller.
    const gate = gateOf(colony, path);
    addFlow(path.slice(1, gate + 1), rate);
    addFlow(path.slice(gate + 1), rate * (1 - UPGRADE_SHARE));
    if (gate >= path.length) continue;
    const fork = descend(toUpgraders, path[gate].tile).map(tile => ({ room: colony.name, tile }));
    addFlow(fork, rate * UPGRADE_SHARE);
  }
  return flows;
}

function roadUnder({ room, tile, flow }: Flow): Road {
  let cost = CONSTRUCTION_COST.road;
  let ticksSaved = TICKS_SAVED.plain;
  if (isSwamp(terrainOf(room), tile)) {
    cost *= CONSTRUCTION_COST_ROAD_SWAMP_RATIO;
    ticksSaved = TICKS_SAVED.swamp;
  }
  return { room, tile, cost, payback: cost / (flow * HAULING_TICK_WORTH * ticksSaved) };
}

function pays({ room, tile, payback }: Road, level: number): boolean {
  if (payback > PATIENCE[level]) return false;
  return isSwamp(terrainOf(room), tile) || level >= PLAIN_ROADS_RCL;
}

function roadsFor(colony: Colony, { mines }: MiningPlan): Map<string, Road> {
  const { name, plan, controller } = colony;
  const flows = flowsFor(colony, mines);
  for (const { type, tile } of plan?.placements ?? []) {
    if (isObstacle(type)) flows.delete(keyOf({ room: name, tile }));
  }
  const roads = [...flows.values()].map(roadUnder).filter(road => !isEdge(road.tile) && pays(road, controller.level));
  return new Map(roads.map(road => [keyOf(road), road]));
}

const roadsUnder = stateFor<MiningPlan, { roads?: Map<string, Road> }>(() => ({}));

function roadsOf(colony: Colony): Map<string, Road> {
  const miningPlan = miningPlanOf(colony);
  const known = roadsUnder(miningPlan);
  known.roads ??= roadsFor(colony, miningPlan);
  return known.roads;
}

/** Whether the haulers have use for a road or a container there. */
export function isImprovement(colony: Colony, place: Place, type: StructureConstant): boolean {
  if (type === STRUCTURE_ROAD) return roadsOf(colony).has(keyOf(place));
  if (type !== STRUCTURE_CONTAINER) return false;
  const isThere = ({ room, workTiles }: Mine): boolean => room === place.room && workTiles[0] === place.tile;
  return miningPlanOf(colony).mines.some(mine => mine.hasContainer && isThere(mine));
}

/** The energy for all the roads that are wanted and not yet built, of which only a few have a site at a time. */
export function pavingLeft(colony: Colony): number {
  const unbuilt = [...roadsOf(colony).values()].filter(({ room, tile }) => !obstaclesIn(room).roads.includes(tile));
  return sumBy(unbuilt, ({ cost }) => cost);
}

/** Places sites in the order of the mines and along each path, so that builders work from one end to the other. */
export function placeImprovements(colony: Colony): void {
  const rooms = roomsInSight(colony);
  const sites = rooms.flatMap(ownSites);
  // A path that has moved leaves its sites behind, where no hauler would bring a builder energy.
  function isStray(site: ConstructionSite): boolean {
    if (site.pos.roomName === colony.name || site.progress > 0) return false;
    return !isImprovement(colony, placeOf(site), site.structureType);
  }
  removeOwnSites(sites.filter(isStray));
  let free = SITES_AT_ONCE - sites.filter(site => site.structureType === STRUCTURE_ROAD).length;
  for (const { room: name, tile } of roadsOf(colony).values()) {
    if (free <= 0) return;
    const room = rooms.find(other => other.name === name);
    if (!room || structureAt(room, STRUCTURE_ROAD, tile)) continue;
    if (placeSite(room, tile, STRUCTURE_ROAD)) free--;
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

export const clearingSites = accountTask('clearingSites', PAVING_PERIOD, removeAbandonedSites);
