// A siege that breaks nothing may still be winning, because defenders and repair use up the owner's energy.
import { MOST_LIVES } from '../rules/siege';
import { baseIn } from '../world/intel/bases';
import type { SquadOrder } from '../combat/orders';

/** The owner's energy is sampled this seldom, to even out single deliveries and spawnings. */
const SAMPLE_TICKS = 500;

/** The stores are draining if they would be empty in this time. */
const HORIZON = MOST_LIVES * CREEP_LIFE_TIME;

/** Failed tries are forgiven for as long as the owner's energy is running out, and no member is killed. */
export function watchStores(room: string, order: SquadOrder): void {
  const { stores: last, lostAt = -Infinity } = order;
  if (last && Game.time - last.time < SAMPLE_TICKS) return;
  const { energy } = baseIn(room);
  const rate = last && lostAt < last.time ? (last.energy - energy) / (Game.time - last.time) : 0;
  const isDraining = rate * HORIZON > energy;
  // The last failure is kept, so that the squads still try another place.
  if (isDraining) order.failures = order.failures.slice(-1);
  order.stores = { energy, time: Game.time, isDraining };
}
