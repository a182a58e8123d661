// A siege that breaks nothing may still be winning, because defenders and repair use up the owner's energy.
import type { SquadOrder } from '../combat/orders';
import { MOST_LIVES } from '../rules/siege';
import { baseIn } from '../world/intel/bases';

/** The owner's energy is sampled this seldom, to even out single deliveries and spawnings. */
const SAMPLE_TICKS = 500;

/** The stores are draining if they would be empty in this time. */
const HORIZON = MOST_LIVES * CREEP_LIFE_TIME;

/** The energy that the owner has lost in a tick since the last sample. It counts as none if we lost a member too. */
function drainSince({ stores: last, lostAt = -Infinity }: SquadOrder, energy: number): number {
  if (!last || lostAt >= last.time) return 0;
  return (last.energy - energy) / (Game.time - last.time);
}

/** Failed tries are forgiven for as long as the owner's energy is running out, and no member is killed. */
export function watchStores(room: string, order: SquadOrder): void {
  if (order.stores && Game.time - order.stores.time < SAMPLE_TICKS) return;
  const { energy } = baseIn(room);
  const isDraining = drainSince(order, energy) * HORIZON > energy;
  // The last failure is kept, so that the squads still try another place.
  if (isDraining) order.failures = order.failures.slice(-1);
  order.stores = { energy, time: Game.time, isDraining };
}
