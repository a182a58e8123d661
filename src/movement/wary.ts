// Paths through a room that has threats in it.
import { BLOCKED, type Costs } from '../grid/costs';
import { type DangerField, underFire } from '../grid/danger';
import { type Distances, UNREACHED, weightedDistanceMap } from '../grid/distance';
import { isEdge, neighbours, type Tile, TILE_COUNT, tilesInRange } from '../grid/tile';
import { weightOf } from '../rules/body';
import { stateFor } from '../runtime/state/heap';
import { HORIZON } from '../threat/threat';
import { minBy } from '../util/lists';
import { groundOf, type MoveProfile } from '../world/ground/walking';
import type { Mover } from '../world/units';
import type { CachedPath, Goal } from './cached-paths';

/** The ticks of warning that a creep needs to get away: a slow creep needs more. */
export function marginOf({ parts }: Mover): number {
  return Math.min(HORIZON, 1 + Math.ceil((weightOf(parts) + parts.carry) / Math.max(1, parts.move)));
}

const derivedFrom = stateFor<DangerField, Map<string, Costs | Distances>>(() => new Map());

/** Keeps what is made from a field for as long as the field lasts, which among keepers is long. */
export function derive<T extends Costs | Distances>(field: DangerField, id: string, make: () => T): T {
  const known = derivedFrom(field);
  const value = (known.get(id) as T | undefined) ?? make();
  known.set(id, value);
  return value;
}

/** The room's costs, with more for tiles under fire. */
export function costsUnderFire(room: string, moveProfile: MoveProfile, field: DangerField): Costs {
  const { key, indoors } = groundOf(room, moveProfile);
  return derive(field, `fire ${moveProfile} ${key}`, () => underFire(indoors, field));
}

const NOWHERE: Distances = new Uint16Array(TILE_COUNT).fill(UNREACHED);

/** All the exit tiles that are connected to this one. For NaN, which stands for no exit, there are none. */
export function wholeExit(costs: Costs, exit: Tile): Tile[] {
  const tiles = new Set(Number.isNaN(exit) ? [] : [exit]);
  for (const tile of tiles)
    for (const next of neighbours(tile)) if (isEdge(next) && costs[next] !== BLOCKED) tiles.add(next);
  return [...tiles];
}

/** Distances over the tiles that are safe for this creep: to the goal, or with a `cachedPath` to that path's exit. */
export function safePathTo(
  unit: Mover,
  goal: Goal,
  moveProfile: MoveProfile,
  field: DangerField,
  cachedPath?: CachedPath,
): Distances {
  const margin = marginOf(unit);
  const { key, costs, indoors } = groundOf(unit.room, moveProfile);
  const isSafe = (tile: Tile): boolean => field.warning[tile] > margin;
  // Undefined for a goal in this room, and NaN for a cached path that has no exit.
  const exit = cachedPath && (minBy(cachedPath, ([tile, price]) => (isEdge(tile) ? price : Infinity))?.[0] ?? NaN);
  return derive(field, `${moveProfile} ${key} ${margin} ${exit ?? `${goal.tile} ${goal.range}`}`, () => {
    const ends =
      exit === undefined
        ? tilesInRange(goal.tile, goal.range).filter(tile => indoors[tile] !== BLOCKED)
        : wholeExit(costs, exit);
    if (!ends.some(isSafe)) return NOWHERE;
    const safe = derive(field, `safe ${moveProfile} ${key} ${margin}`, () =>
      costsUnderFire(unit.room, moveProfile, field).map((cost, tile) => (isSafe(tile) ? cost : BLOCKED)),
    );
    return weightedDistanceMap(safe, ends.filter(isSafe));
  });
}
