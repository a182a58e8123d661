/** How much a piece of work matters when CPU is short. Vital work never stops. */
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

export function canAfford(rank: Rank): boolean {
  if (rank === 'vital') return true;
  const { limit, bucket } = Game.cpu;
  // The simulator has no limit and no bucket.
  if (!limit) return true;
  if (bucket < BUCKET_FLOOR[rank]) return Game.cpu.getUsed() < limit * LEAN_SHARE[rank];
  return rank === 'routine' || Game.cpu.getUsed() < limit + SPARE_BURST;
}
