// What a nuke does, and where one does most.
import { range, type Tile, tilesInRange } from '../grid/tile';
import { maxBy, sumBy } from '../util/lists';

export const NUKE_RADIUS = 2;

export function nukeDamage(distance: number): number {
  if (distance > NUKE_RADIUS) return 0;
  if (distance === 0) return NUKE_DAMAGE[0];
  return NUKE_DAMAGE[NUKE_RADIUS];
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

/** The hits of the rampart over a target. */
function coverOf(target: Target, targets: readonly Target[]): number {
  if (target.isRampart) return 0;
  const rampart = targets.find(other => other.isRampart && other.tile === target.tile);
  return rampart?.hits ?? 0;
}

/** The energy that a nuke on this tile costs its victim. A rampart that holds saves what is under it. */
export function harmAt(groundZero: Tile, targets: readonly Target[]): number {
  const struck = targets.filter(({ tile }) => range(tile, groundZero) <= NUKE_RADIUS);
  return sumBy(struck, target => {
    const damage = Math.max(0, stackedDamage([groundZero], target.tile) - coverOf(target, struck));
    if (damage >= target.hits) return target.cost;
    return Math.min(target.cost, damage * REPAIR_COST);
  });
}

/** With a `barrier`, the nuke has to destroy that, or else to land right on it. */
export function bestGroundZero(targets: readonly Target[], barrier?: Pick<Target, 'tile' | 'hits'>): Tile | undefined {
  if (barrier) {
    const radius = barrier.hits <= nukeDamage(NUKE_RADIUS) ? NUKE_RADIUS : 0;
    return maxBy(tilesInRange(barrier.tile, radius), tile => harmAt(tile, targets));
  }
  const candidates = new Set(targets.flatMap(({ tile }) => tilesInRange(tile, NUKE_RADIUS)));
  return maxBy(candidates, tile => harmAt(tile, targets));
}
