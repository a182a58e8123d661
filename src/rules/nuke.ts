import { type Tile, range } from '../grid/tile';
import { sumBy } from '../util/lists';

export const NUKE_RADIUS = 2;

export function nukeDamage(distance: number): number {
  if (distance > NUKE_RADIUS) return 0;
  return NUKE_DAMAGE[distance === 0 ? 0 : NUKE_RADIUS];
}

/** What nukes that land on these tiles do to a tile, all told. */
export const stackedDamage = (landings: readonly Tile[], tile: Tile): number =>
  sumBy(landings, landing => nukeDamage(range(landing, tile)));
