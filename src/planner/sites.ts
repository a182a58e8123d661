import { type Tile, tileOf, xOf, yOf } from '../grid/tile';
import { censusOf, ownSites } from '../world/structures';
import type { Buildable, Placement, Plan } from './plan';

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

/** Time enough to build a storage and put something in it. */
const SHELTERED_TICKS = 3000;

export const buildRank = (type: Buildable): number => BUILD_ORDER.indexOf(type);

/** Only roads and ramparts share a tile with something else. */
export const takesTile = (type: StructureConstant): boolean => type !== STRUCTURE_ROAD && type !== STRUCTURE_RAMPART;

export function takenTiles(room: Room): Set<Tile> {
  const { indexes, tiles } = censusOf(room);
  return new Set(BUILD_ORDER.filter(takesTile).flatMap(type => (indexes[type] ?? []).map(i => tiles[i])));
}

/** What the level allows, the room lacks and nothing stands in the way of, the most urgent first. */
function outstanding(room: Room, plan: Plan, level: number): Placement[] {
  const { indexes, tiles } = censusOf(room);
  const sites = ownSites(room);
  const taken = takenTiles(room);
  // A storage earns nothing: it is a reserve, which can wait while safe mode lasts and no link needs it.
  const isSheltered = (room.controller?.safeMode ?? 0) > SHELTERED_TICKS && CONTROLLER_STRUCTURES.link[level] === 0;
  return BUILD_ORDER.filter(type => type !== STRUCTURE_STORAGE || !isSheltered).flatMap(type => {
    const present = new Set([
      ...(indexes[type] ?? []).map(i => tiles[i]),
      ...sites.filter(site => site.structureType === type).map(({ pos }) => tileOf(pos)),
    ]);
    return plan.placements
      .filter(placement => placement.type === type && placement.level <= level && !present.has(placement.tile))
      .filter(({ tile }) => !takesTile(type) || !taken.has(tile))
      .slice(0, Math.max(0, CONTROLLER_STRUCTURES[type][level] - present.size));
  });
}

/** A site is held back only by sites that are at least as urgent. Tells how many were placed. */
export function placeSites(room: Room, plan: Plan, level: number): number {
  const ranks = ownSites(room).map(site => buildRank(site.structureType));
  for (const { type, tile } of outstanding(room, plan, level)) {
    if (ranks.filter(rank => rank <= buildRank(type)).length >= SITES_AT_ONCE) break;
    if (room.createConstructionSite(xOf(tile), yOf(tile), type) === OK) ranks.push(buildRank(type));
  }
  return ranks.length - ownSites(room).length;
}
