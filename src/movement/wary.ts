// Paths through a room that has threats in it.
import { BLOCKED, type Costs } from '../grid/costs';
import { type DangerField, underFire } from '../grid/danger';
import { type Distances, UNREACHED, weightedDistanceMap } from '../grid/distance';
import { type Tile, TILE_COUNT, tilesInRange } from '../grid/tile';
import { weightOf } from '../rules/body';
import { stateFor } from '../runtime/state/heap';
import { dangerIn } from '../threat/field';
import { HORIZON } from '../threat/threat';
import { minBy } from '../util/lists';
import { groundOf, type MoveProfile } from '../world/ground/walking';
import type { Mover } from '../world/units';
import type { CachedPath, Goal } from './cached-paths';
import { isUnderOrders } from './moves';
import { leadsOut, wholeExit } from './ways';

/** The danger that a creep keeps out of. A creep under orders goes where it is told. */
export function dangerHeededBy(unit: Mover): DangerField | null {
  if (isUnderOrders(unit)) return null;
  return dangerIn(unit.room);
}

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

/** The exit by which a cached path leaves its room most cheaply, if it leaves. */
function exitOf(room: string, cachedPath: CachedPath): Tile | undefined {
  const cheapest = minBy(cachedPath, ([tile, price]) => (leadsOut(room, tile) ? price : Infinity));
  return cheapest?.[0];
}

/** Distances to some `ends`, over the tiles that are safe for this creep. `endsId` tells one set of ends from another. */
function safeDistances(
  unit: Mover,
  moveProfile: MoveProfile,
  field: DangerField,
  endsId: string,
  ends: () => Tile[],
): Distances {
  const margin = marginOf(unit);
  const groundId = `${moveProfile} ${groundOf(unit.room, moveProfile).key} ${margin}`;
  const isSafe = (tile: Tile): boolean => field.warning[tile] > margin;
  return derive(field, `${groundId} ${endsId}`, () => {
    const safeEnds = ends().filter(isSafe);
    if (safeEnds.length === 0) return NOWHERE;
    const safeCosts = derive(field, `safe ${groundId}`, () =>
      costsUnderFire(unit.room, moveProfile, field).map((cost, tile) => (isSafe(tile) ? cost : BLOCKED)),
    );
    return weightedDistanceMap(safeCosts, safeEnds);
  });
}

/** Distances over the tiles that are safe for this creep: to the goal, or with a `cachedPath` to that path's exit. */
export function safePathTo(
  unit: Mover,
  goal: Goal,
  moveProfile: MoveProfile,
  field: DangerField,
  cachedPath?: CachedPath,
): Distances {
  const { costs, indoors } = groundOf(unit.room, moveProfile);
  if (!cachedPath) {
    const sides = (): Tile[] => tilesInRange(goal.tile, goal.range).filter(tile => indoors[tile] !== BLOCKED);
    return safeDistances(unit, moveProfile, field, `${goal.tile} ${goal.range}`, sides);
  }
  const exit = exitOf(unit.room, cachedPath);
  if (exit === undefined) return NOWHERE;
  return safeDistances(unit, moveProfile, field, `${exit}`, () => wholeExit(unit.room, costs, exit));
}
