// The bucket as the CPU budget sees it. A pixel is made of CPU that was spare, so the gap that it leaves is no shortage.
import { alert, log } from '../journal';
import { NUMBER } from '../state/shapes';
import { table } from '../state/tables';

export const FULL_BUCKET = 10_000;

/** The bucket is dry once it falls under `below`, where nearly only vital work runs, and until it reaches `until`. */
const DRY = { below: 500, until: 3000 };

/**
 * `pixelGap` is what the last pixel took and has not been refilled. `dryAt` is the tick on which the bucket ran dry, and
 * `filledAt` the first on which it was not dry.
 */
const bucket = table('bucket', { keyedBy: 'name', shape: NUMBER, outlastsRespawn: true });

/** What would be in the bucket if no pixel had been made. */
export const cpuInReserve = (): number => Math.min(FULL_BUCKET, Game.cpu.bucket + (bucket().pixelGap ?? 0));

export function notePixel(): void {
  bucket().pixelGap = PIXEL_CPU_COST;
}

/** Call it when there is no spare CPU to refill the bucket with, so that the gap is a shortage after all. */
export function countPixelAsShortage(): void {
  delete bucket().pixelGap;
}

function noticeRunningDry(): void {
  if (cpuInReserve() >= DRY.below) return;
  bucket().dryAt = Game.time;
  alert('cpu', 'The CPU bucket has run dry, so only spawning, mining, hauling and defence go on in full.');
}

function noticeRecovery(dryAt: number): void {
  if (cpuInReserve() < DRY.until) return;
  log('cpu', `The CPU bucket has recovered, after ${Game.time - dryAt} ticks.`);
  delete bucket().dryAt;
}

/** Call it early in each tick. */
export function watchBucket(): void {
  // The client's simulator has no limit and no bucket.
  if (!Game.cpu.limit) return;
  const state = bucket();
  if (state.pixelGap) state.pixelGap = Math.min(state.pixelGap, FULL_BUCKET - Game.cpu.bucket);
  if (cpuInReserve() >= DRY.below) state.filledAt ??= Game.time;
  // A new account begins with an empty bucket.
  if (state.filledAt === undefined) return;
  if (state.dryAt === undefined) noticeRunningDry();
  else noticeRecovery(state.dryAt);
}
