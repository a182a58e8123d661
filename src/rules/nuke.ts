// What a nuke does, and where one does most.
import { range, type Tile, tilesInRange } from '../grid/tile';
import { maxBy, sumBy } from '../util/lists';

export const NUKE_RADIUS = 2;

export function nukeDamage(distance: number): number {
  if (distance > NUKE_RADIUS) return 0;
  return NUKE_DAMAGE[distance === 0 ? 0 : NUKE_RADIUS];
}

/** What nukes that land on these tiles do to a tile, all told. */
export const stackedDamage = (landings: readonly Tile[], tile: Tile): number =>
  sumBy(landings, landing => nukeDamage(range(landing, tile)));

/** A structure, with the energy that it would take to build again. A rampart's is in its hits. */
export interface Target {
  tile: Tile;
  hits: number;
  cost: number;
  isRampart: boolean;
}

/** The energy that a nuke on this tile costs its victim. A rampart that holds saves what is under it. */
export function harmAt(groundZero: Tile, targets: readonly Target[]): number {
  const struck = targets.filter(({ tile }) => range(tile, groundZero) <= NUKE_RADIUS);
  return sumBy(struck, ({ tile, hits, cost, isRampart }) => {
    const cover = isRampart ? 0 : (struck.find(other => other.isRampart && other.tile === tile)?.hits ?? 0);
    const damage = Math.max(0, stackedDamage([groundZero], tile) - cover);
    return damage >= hits ? cost : Math.min(cost, damage * REPAIR_COST);
  });
}

export const bestGroundZero = (targets: readonly Target[]): Tile | undefined =>
  maxBy(new Set(targets.flatMap(({ tile }) => tilesInRange(tile, NUKE_RADIUS))), tile => harmAt(tile, targets));
