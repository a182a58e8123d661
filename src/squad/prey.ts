// What a squad goes for in a room where there is nothing to break.
import { type Hostile, hostilesIn } from '../combat/fighters';
import type { SquadOrder } from '../combat/orders';
import { hasWeapon } from '../combat/strike';
import { range, type Tile, tileOf } from '../grid/tile';
import { type Goal, inside } from '../movement/cached-paths';
import { near } from '../movement/travel';
import { isWarlike } from '../rules/damage';
import { RANGED_REACH } from '../rules/ranges';
import { mayStrike } from '../threat/first-strike';
import { minBy, sumBy } from '../util/lists';
import { isKeeper } from '../world/hostiles';
import { intelOf } from '../world/intel/intel';
import { placeOf } from '../world/place';
import { structures } from '../world/structures';
import type { Unit } from '../world/units';

/** A keeper's lair is within this range of what it guards. */
const LAIR_RANGE = 6;

/** A worker is chased only if no fighter is within a room's width. */
const WORKER_STEPS = 50;

/** A squad that keeps a room for our miners leaves the mineral's keeper alone. */
function concerns(room: string, tile: Tile, { kind }: SquadOrder): boolean {
  if (kind !== 'hold') return true;
  const sources = intelOf(room)?.sources ?? [];
  return sources.some(source => range(source, tile) <= LAIR_RANGE);
}

function isPrey({ creep, tile, cover }: Hostile, room: string, order: SquadOrder): boolean {
  if (cover > 0 || !mayStrike(creep)) return false;
  return !isKeeper(creep) || concerns(room, tile, order);
}

/** The hostile that is nearest to all of the weapons. The nearest to the leader changes as a block turns to face it. */
export function preyOf(members: readonly Unit[], order: SquadOrder): Tile | undefined {
  const [head, ...others] = members;
  const armed = [head, ...others.filter(unit => hasWeapon(unit) && unit.room === head.room)];
  function stepsTo({ tile, body }: Hostile): number {
    const steps = sumBy(armed, unit => range(tile, unit.tile)) / armed.length;
    if (isWarlike(body)) return steps;
    return steps + WORKER_STEPS;
  }
  const hostiles = hostilesIn(head.creep.room).filter(hostile => isPrey(hostile, head.room, order));
  return minBy(hostiles, stepsTo)?.tile;
}

/** Where a squad with no prey waits: by the lair that spawns next, or else clear of the exits. */
export function waitingPlaceOf(head: Unit, order: SquadOrder): Goal {
  const lairs = structures(head.creep.room, STRUCTURE_KEEPER_LAIR);
  const watched = lairs.filter(({ pos }) => concerns(head.room, tileOf(pos), order));
  const next = minBy(watched, ({ ticksToSpawn = Infinity }) => ticksToSpawn);
  if (!next) return inside(head.room);
  return near(placeOf(next), RANGED_REACH + 1);
}
