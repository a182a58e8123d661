// What a squad goes for in a room where there is nothing to break.
import { hostilesIn } from '../combat/fighters';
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
import type { SquadOrder } from '../combat/orders';

/** A keeper's lair is within this range of what it guards. */
const LAIR_RANGE = 6;

/** A worker is chased only if no fighter is within a room's width. */
const WORKER_STEPS = 50;

/** A squad that keeps a room for our miners leaves the mineral's keeper alone. */
const concerns = (room: string, tile: Tile, { kind }: SquadOrder): boolean =>
  kind !== 'hold' || (intelOf(room)?.sources ?? []).some(source => range(source, tile) <= LAIR_RANGE);

/** The nearest to all of the weapons. The nearest to the leader changes as a block turns to face it. */
export function preyOf(members: readonly Unit[], order: SquadOrder): Tile | undefined {
  const [head] = members;
  const armed = members.filter(unit => unit === head || (hasWeapon(unit) && unit.room === head.room));
  const stepsTo = (tile: Tile): number => sumBy(armed, unit => range(tile, unit.tile)) / armed.length;
  const hostiles = hostilesIn(head.creep.room).filter(
    ({ creep, tile, cover }) =>
      cover === 0 && mayStrike(creep) && (!isKeeper(creep) || concerns(head.room, tile, order)),
  );
  return minBy(hostiles, ({ tile, body }) => stepsTo(tile) + (isWarlike(body) ? 0 : WORKER_STEPS))?.tile;
}

/** Where a squad with no prey waits: by the lair that spawns next, or else clear of the exits. */
export function waitingPlaceOf(head: Unit, order: SquadOrder): Goal {
  const lair = minBy(structures(head.creep.room, STRUCTURE_KEEPER_LAIR), ({ pos, ticksToSpawn = Infinity }) =>
    concerns(head.room, tileOf(pos), order) ? ticksToSpawn : Infinity,
  );
  return lair ? near(placeOf(lair), RANGED_REACH + 1) : inside(head.room);
}
