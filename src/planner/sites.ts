// Which of a plan's construction sites are placed, and in which order.
import { type Tile, tileOf } from '../grid/tile';
import { isBarrier } from '../rules/structures';
import { minBy } from '../util/lists';
import { tilesUnder } from '../world/place';
import { displaceSite, isPlacedByPicket, placeSite } from '../world/sites';
import { ownSites, ownStructures, structureIndexOf } from '../world/structures';
import { type Buildable, type Placement, type Plan, tilesOf } from './layout/plan';
import { FROM_RCL } from './layout/schedule';

/** What keeps the colony alive, then what makes it grow, then the rest. */
const BUILD_ORDER: readonly Buildable[] = [
  'spawn',
  'extension',
  'tower',
  'container',
  'storage',
  'link',
  'road',
  'rampart',
  'constructedWall',
  'terminal',
  'extractor',
  'lab',
  'factory',
  'observer',
  'powerSpawn',
  'nuker',
];

/** Builders finish one site at a time, and an account has only 100 for all its rooms. */
const SITES_AT_ONCE = 5;

/** Time enough to raise a wall and build a storage, in a poor room. */
const SHELTERED_TICKS = 3500;

export const buildRank = (type: Buildable): number => BUILD_ORDER.indexOf(type);

/** Only roads and ramparts share a tile with something else. */
export const takesTile = (type: StructureConstant): boolean => type !== STRUCTURE_ROAD && type !== STRUCTURE_RAMPART;

function builtTiles(room: Room, type: Buildable): Tile[] {
  const { indexes, tiles } = structureIndexOf(room);
  return (indexes[type] ?? []).map(i => tiles[i]);
}

export function takenTiles(room: Room): Set<Tile> {
  return new Set(BUILD_ORDER.filter(takesTile).flatMap(type => builtTiles(room, type)));
}

const safeModeLeftIn = (room: Room): number => room.controller?.safeMode ?? 0;

/** A storage earns nothing: it is a reserve, which can wait while safe mode lasts and no link needs it. */
const canStorageWait = (room: Room, level: number): boolean =>
  safeModeLeftIn(room) > SHELTERED_TICKS && CONTROLLER_STRUCTURES.link[level] === 0;

/** The wall goes up early where safe mode is running out, or is gone and there is a storage to lose. */
function needsWallEarly(room: Room, level: number): boolean {
  const ticksLeft = safeModeLeftIn(room);
  if (ticksLeft > SHELTERED_TICKS) return false;
  if (ticksLeft > 0) return CONTROLLER_STRUCTURES.tower[level] > 0;
  return CONTROLLER_STRUCTURES.storage[level] > 0;
}

/** The RCL up to which the plan's placements of a type are due. */
function dueLevelFor(type: Buildable, room: Room, level: number): number {
  if (isBarrier(type) && needsWallEarly(room, level)) return Math.max(level, FROM_RCL.rampart);
  return level;
}

/** The placements that the RCL allows, the room lacks and nothing blocks, the most urgent first. */
function outstanding(room: Room, plan: Plan, level: number): Placement[] {
  const taken = takenTiles(room);

  function outstandingOf(type: Buildable): Placement[] {
    if (type === STRUCTURE_STORAGE && canStorageWait(room, level)) return [];
    const sites = ownSites(room).filter(site => site.structureType === type);
    const present = new Set([...builtTiles(room, type), ...tilesUnder(sites)]);
    const dueLevel = dueLevelFor(type, room, level);
    const due = plan.placements.filter(placement => placement.type === type && placement.level <= dueLevel);
    const isBlocked = (tile: Tile): boolean => takesTile(type) && taken.has(tile);
    const allowed = Math.max(0, CONTROLLER_STRUCTURES[type][level] - present.size);
    return due.filter(({ tile }) => !present.has(tile) && !isBlocked(tile)).slice(0, allowed);
  }

  return BUILD_ORDER.flatMap(outstandingOf);
}

/** With all of the account's sites in use, one is removed for a room that has no spawn: Picket's own, if it has any. */
function makeRoomForSpawn(room: Room, plan: Plan): void {
  // A former remote may have a road's site there, which nobody would build.
  const plots = tilesOf(plan.placements, STRUCTURE_SPAWN);
  for (const site of ownSites(room)) if (plots.includes(tileOf(site.pos))) displaceSite(site, 'the spawn');
  const sites = Object.values(Game.constructionSites);
  if (sites.length < MAX_CONSTRUCTION_SITES) return;
  const spare = sites.filter(({ structureType }) => structureType !== STRUCTURE_SPAWN);
  const progressOf = ({ progress }: ConstructionSite): number => progress;
  const least = minBy(spare.filter(isPlacedByPicket), progressOf) ?? minBy(spare, progressOf);
  if (least) displaceSite(least, `the spawn of ${room.name}`);
}

/** Whether a room of ours has neither a spawn nor a site for one. */
export function lacksSpawn(room: Room): boolean {
  if (!room.controller?.my) return false;
  if (ownStructures(room, STRUCTURE_SPAWN).length > 0) return false;
  return ownSites(room).every(({ structureType }) => structureType !== STRUCTURE_SPAWN);
}

/** Whether the last of the account's sites is being kept for a room that lacks a spawn. */
export function isLastSiteKept(): boolean {
  const areSitesScarce = Object.keys(Game.constructionSites).length > MAX_CONSTRUCTION_SITES - 2 * SITES_AT_ONCE;
  return areSitesScarce && Object.values(Game.rooms).some(lacksSpawn);
}

/** A site is held back only by those that the same creeps build and that are as urgent. Tells how many were placed. */
export function placeSites(room: Room, plan: Plan, level: number): number {
  const types = ownSites(room).map(site => site.structureType);
  if (lacksSpawn(room)) makeRoomForSpawn(room, plan);
  for (const { type, tile } of outstanding(room, plan, level)) {
    if (type !== STRUCTURE_SPAWN && isLastSiteKept()) break;
    const ahead = types.filter(other => isBarrier(other) === isBarrier(type) && buildRank(other) <= buildRank(type));
    if (ahead.length >= SITES_AT_ONCE) continue;
    if (placeSite(room, tile, type)) types.push(type);
  }
  return types.length - ownSites(room).length;
}
