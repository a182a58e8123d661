// Which work may run, given the CPU that the tick has used and what is in the bucket.
import _ from 'lodash';
import { cpuInReserve } from './bucket';

/** How much a piece of work matters when CPU is short. Vital work stops only where the game would end the script. */
export type Rank = 'vital' | 'routine' | 'spare';

/** Above this much bucket, work of a rank may spend beyond the tick's own allowance. */
const BUCKET_FLOOR = { routine: 1000, spare: 3000 };

/**
 * Below its floor, work runs only while the tick has used less than this share of its allowance, so that the bucket
 * climbs. Routine work gets less because moves, the largest cost, are paid for after it.
 */
const LEAN_SHARE = { routine: 0.4, spare: 0.7 };

/** The most that spare work takes from the bucket in one tick: well inside the 500 at which the game ends a script. */
const SPARE_BURST = 100;

/**
 * A script that overdraws the bucket loses its whole next tick, so vital work stops with this much CPU left: enough for
 * one more step and for the moves. After a global reset a step costs more, because it is compiled as it runs.
 */
const OVERDRAFT_MARGIN = { cold: 45, warm: 10 };

/** The code counts as not yet compiled for this long after a global reset. */
const COLD_TICKS = 10;

/**
 * The game ends a script at 500 CPU however full the bucket is, and a large account's first tick after a global reset can
 * cost more. Work stops here, which leaves enough for the step under way, the moves and saving Memory.
 */
const COLD_CEILING: Record<Rank, number> = { vital: 350, routine: 280, spare: 280 };

/** With more than this in the bucket, not even the first tick after a global reset overdraws it. */
const AMPLE_BUCKET = 200;

const firstTick = _.once(() => Game.time);

/** One step of spare work may cost more than a tick's allowance, so none is begun with less in the bucket. */
const SPARE_STEP_COVER = 500;

function wouldOverdraw(limit: number, bucket: number, isCold: boolean): boolean {
  if (bucket >= AMPLE_BUCKET) return false;
  const margin = isCold ? OVERDRAFT_MARGIN.cold : OVERDRAFT_MARGIN.warm;
  return Game.cpu.getUsed() >= limit + bucket - margin;
}

export function canAfford(rank: Rank): boolean {
  const { limit, bucket } = Game.cpu;
  // The client's simulator has no limit and no bucket.
  if (!limit) return true;
  const isCold = Game.time - firstTick() < COLD_TICKS;
  if (wouldOverdraw(limit, bucket, isCold)) return false;
  if (isCold && Game.cpu.getUsed() >= COLD_CEILING[rank]) return false;
  if (rank === 'vital') return true;
  if (rank === 'spare' && bucket < SPARE_STEP_COVER) return false;
  const isLean = bucket < BUCKET_FLOOR[rank] && cpuInReserve() < BUCKET_FLOOR[rank];
  if (isLean) return Game.cpu.getUsed() < limit * LEAN_SHARE[rank];
  if (rank === 'routine') return true;
  return Game.cpu.getUsed() < limit + SPARE_BURST;
}
