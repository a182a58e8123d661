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

export function takenTiles(room: Room): Set<Tile> {
  const { indexes, tiles } = structureIndexOf(room);
  return new Set(BUILD_ORDER.filter(takesTile).flatMap(type => (indexes[type] ?? []).map(i => tiles[i])));
}

/** The placements that the RCL allows, the room lacks and nothing blocks, the most urgent first. */
function outstanding(room: Room, plan: Plan, level: number): Placement[] {
  const { indexes, tiles } = structureIndexOf(room);
  const sites = ownSites(room);
  const taken = takenTiles(room);
  // A storage earns nothing: it is a reserve, which can wait while safe mode lasts and no link needs it.
  const isSheltered = (room.controller?.safeMode ?? 0) > SHELTERED_TICKS && CONTROLLER_STRUCTURES.link[level] === 0;
  // The wall goes up early where safe mode is running out, or is gone and there is a storage to lose.
  const safeMode = room.controller?.safeMode ?? 0;
  const isExposed = safeMode <= SHELTERED_TICKS && CONTROLLER_STRUCTURES[safeMode > 0 ? 'tower' : 'storage'][level] > 0;
  const levelFor = (type: Buildable): number =>
    isBarrier(type) && isExposed ? Math.max(level, FROM_RCL.rampart) : level;
  return BUILD_ORDER.filter(type => type !== STRUCTURE_STORAGE || !isSheltered).flatMap(type => {
    const present = new Set([
      ...(indexes[type] ?? []).map(i => tiles[i]),
      ...tilesUnder(sites.filter(site => site.structureType === type)),
    ]);
    return plan.placements
      .filter(placement => placement.type === type && placement.level <= levelFor(type) && !present.has(placement.tile))
      .filter(({ tile }) => !takesTile(type) || !taken.has(tile))
      .slice(0, Math.max(0, CONTROLLER_STRUCTURES[type][level] - present.size));
  });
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
export const lacksSpawn = (room: Room): boolean =>
  !!room.controller?.my &&
  ownStructures(room, STRUCTURE_SPAWN).length === 0 &&
  ownSites(room).every(({ structureType }) => structureType !== STRUCTURE_SPAWN);

/** Whether the last of the account's sites is being kept for a room that lacks a spawn. */
export const isLastSiteKept = (): boolean =>
  Object.keys(Game.constructionSites).length > MAX_CONSTRUCTION_SITES - 2 * SITES_AT_ONCE &&
  Object.values(Game.rooms).some(lacksSpawn);

/** A site is held back only by those that the same creeps build and that are as urgent. Tells how many were placed. */
export function placeSites(room: Room, plan: Plan, level: number): number {
  const types = ownSites(room).map(site => site.structureType);
  if (lacksSpawn(room)) makeRoomForSpawn(room, plan);
  for (const { type, tile } of outstanding(room, plan, level)) {
    if (type !== STRUCTURE_SPAWN && isLastSiteKept()) break;
    const ahead = types.filter(other => isBarrier(other) === isBarrier(type) && buildRank(other) <= buildRank(type));
    if (ahead.length < SITES_AT_ONCE && placeSite(room, tile, type)) types.push(type);
  }
  return types.length - ownSites(room).length;
}
