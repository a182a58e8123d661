// What a plan adds to its wall: outer ramparts, ramparts over exposed structures, the walkway and defenders' posts.
import { clusters } from '../../grid/area';
import { BLOCKED, blocking } from '../../grid/costs';
import { minimumCut } from '../../grid/cut';
import { descend, weightedDistanceMap } from '../../grid/distance';
import { type Defences, exposureOf, outsideOf } from '../../grid/enclosure';
import { neighbours, range, type Tile } from '../../grid/tile';
import { RANGED_REACH } from '../../rules/ranges';
import { minBy, sumBy } from '../../util/lists';
import { type Draft, place, placed } from './draft';
import { barrierPrices } from './enclosure';
import { barriersOf, isVital, tilesOf } from './plan';
import { FROM_RCL } from './schedule';

/** A source is worth walling off if this many tiles do it. */
const SHORT_WALL = 3;

/** A ranged defender covers the wall this far to either side. */
const POST_SPACING = 2 * RANGED_REACH;

/** The price of a new tile of road, where one that is planned already costs 1. */
const UNPAVED_PRICE = 3;

export function placeBarriers(draft: Draft, tiles: readonly Tile[], level: number): void {
  const walls = tilesOf(draft.standing, STRUCTURE_WALL);
  for (const tile of tiles) {
    const type = walls.includes(tile) ? STRUCTURE_WALL : STRUCTURE_RAMPART;
    place(draft, type, tile, level);
  }
}

function wallOff(draft: Draft, tiles: readonly Tile[], level: number, budget?: number): void {
  const barriers = barriersOf(draft.placements);
  const outside = outsideOf(draft.ground, barriers, draft.portals);
  const bare = tiles.filter(tile => outside[tile] && draft.exitRange[tile] > 1);
  if (bare.length === 0) return;
  const evenPrices = barrierPrices(draft, () => 1);
  const cut = minimumCut(blocking(evenPrices, barriers), bare, draft.exits, budget);
  if (cut) placeBarriers(draft, cut, level);
}

/** Closes off the controller, which a claimer could block from beside it, and each source that is cheap to close. */
export function placeOuterRamparts(draft: Draft): void {
  // Wall repairers keep up only what they can reach without leaving the room.
  if (draft.landmark === draft.controller) wallOff(draft, neighbours(draft.controller), FROM_RCL.rampart);
  for (const source of draft.sources) {
    const workTiles = neighbours(source).filter(tile => draft.ground[tile] !== BLOCKED);
    if (workTiles.every(tile => draft.exitRange[tile] > 1))
      wallOff(draft, workTiles, FROM_RCL.outerRampart, SHORT_WALL);
  }
}

/** A rampart over whatever is vital and can still be shot, such as a first spawn that was placed far out. */
export function coverExposed(draft: Draft, { outside }: Defences): void {
  const exposure = exposureOf(outside);
  for (const { type, tile, level } of [...draft.placements])
    if (isVital(type) && exposure[tile] <= RANGED_REACH)
      place(draft, STRUCTURE_RAMPART, tile, Math.max(level, FROM_RCL.rampart));
}

/** Paves the tiles just behind the wall, and joins each stretch to the streets. */
export function paveWalkway(draft: Draft, { outside, perimeter }: Defences, storage: Tile): void {
  const isInside = (tile: Tile): boolean => draft.walk[tile] !== BLOCKED && !outside[tile];
  const isBehind = (tile: Tile): boolean => isInside(tile) && !perimeter.includes(tile);
  const prices = draft.walk.map((_cost, tile) => (isInside(tile) ? UNPAVED_PRICE : BLOCKED));
  for (const tile of placed(draft, STRUCTURE_ROAD)) if (!outside[tile]) prices[tile] = 1;
  const map = weightedDistanceMap(prices, [storage]);
  for (const stretch of clusters(perimeter.flatMap(neighbours).filter(isBehind))) {
    const nearest = minBy(stretch, tile => map[tile]) ?? stretch[0];
    const spur = descend(map, nearest).slice(0, -1);
    if (spur.length === 0) continue;
    for (const tile of [...spur, ...stretch]) place(draft, STRUCTURE_ROAD, tile, FROM_RCL.walkway);
  }
}

/** The ramparts that the approaches lead to, the busiest first. */
export function choosePosts(draft: Draft, { perimeter }: Defences, weights: ArrayLike<number>): Tile[] {
  const traffic = (tile: Tile): number => weights[tile] + sumBy(neighbours(tile), other => weights[other]);
  const manned = perimeter.filter(tile => draft.walk[tile] !== BLOCKED && weights[tile] > 0);
  const stretches = clusters(perimeter);
  const posts: Tile[] = [];
  for (const tile of manned.sort((a, b) => traffic(b) - traffic(a))) {
    const stretch = stretches.find(tiles => tiles.includes(tile)) ?? [];
    const isCovered = posts.some(post => stretch.includes(post) && range(post, tile) <= POST_SPACING);
    if (!isCovered) posts.push(tile);
  }
  return posts;
}
