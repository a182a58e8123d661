// The price of CPU. It is 0 while all work fits, and otherwise so high that the work which still pays does.
import { type Colony, workingColonies } from '../colony/colony';
import { type Account, type Bid, clearingPrice, meritOf } from '../rules/prices';
import { countPixelAsShortage, cpuInReserve, FULL_BUCKET } from '../runtime/cpu/bucket';
import { log } from '../runtime/journal';
import { accountState } from '../runtime/state/heap';
import { NUMBER } from '../runtime/state/shapes';
import { table } from '../runtime/state/tables';
import { every } from '../runtime/tick';
import { sumBy } from '../util/lists';
import { allMissions } from './registry';

const REVIEW_PERIOD = 25;

/**
 * The share of the CPU limit to spend, with an empty bucket and with a full one. Spare-time work is not in the mean, so
 * the bucket settles a little short of full.
 */
const SHARE = { empty: 0.65, full: 1 };

/** The weight of each tick in the mean, so that the mean follows about the last 50 ticks. */
const NEWEST_SHARE = 0.02;

/** The weight of each review in the cost of essential work, which swings with the spawns and with raids. */
const ESSENTIAL_SHARE = 0.1;

/** What optional work uses is an estimate. The colonies' own rooms and the loop take the rest of a tick at the least. */
const MOST_OPTIONAL_SHARE = 0.75;

/** The price goes this share of the way to where it should be, at each review. It falls more slowly than it rises. */
const PRICE_STEP = { up: 0.5, down: 0.25 };

/** At a price below this, no body and no choice of work differs from one with free CPU. */
const LEAST_PRICE = 0.1;

/** No remote pays at this price. A higher one would save nothing more, and would take long to fall again. */
const MOST_PRICE = 30;

/** The first ticks after a global reset compile the code and decode the caches, so they are not measured. */
const WARM_UP_TICKS = 3;

/** With this much in the bucket, work that no longer pays goes on until its creeps die, because they are paid for. */
const AMPLE_BUCKET = 6000;

/** A young colony's many small creeps cost about this much more than a grown colony's essential work. */
const NEW_COLONY_FACTOR = 1.25;

/** The mean CPU of a tick, how much of that is essential work, and the price. They outlast a global reset. */
const figures = table('cpu', { keyedBy: 'name', shape: NUMBER });

const sinceReset = accountState(() => ({ ticks: 0 }));

export const meanCpu = (): number => figures().mean ?? 0;

export const cpuPrice = (): number => figures().price ?? 0;

export const isShortOfCpu = (): boolean => cpuPrice() > 0;

export const mayFinishWork = (): boolean => !isShortOfCpu() || cpuInReserve() >= AMPLE_BUCKET;

/** The CPU that a tick may cost. The client's simulator has no limit. */
export function cpuBudget(): number {
  const { limit } = Game.cpu;
  if (!limit) return Infinity;
  return limit * (SHARE.empty + ((SHARE.full - SHARE.empty) * cpuInReserve()) / FULL_BUCKET);
}

/** Call it before any spare-time work, which only uses what is left over. */
export function measureTick(): void {
  sinceReset.ticks++;
  if (sinceReset.ticks <= WARM_UP_TICKS) return;
  const { mean, samples = 0 } = figures();
  const used = Game.cpu.getUsed();
  figures().samples = Math.min(samples + 1, 1 / NEWEST_SHARE);
  const before = mean ?? used;
  figures().mean = before + (used - before) / (samples + 1);
  if (meanCpu() >= Game.cpu.limit) countPixelAsShortage();
}

/** Whether the essential work would still fit with one more colony. */
export function canAffordColony(): boolean {
  const colonies = Math.max(1, workingColonies().length);
  return (figures().essential ?? meanCpu()) * (1 + NEW_COLONY_FACTOR / colonies) <= cpuBudget();
}

/** Work that the colonies can do without: the bids of all of it, and the CPU that its living creeps use now. */
export interface OptionalWork {
  bids: Bid[];
  inUse: number;
}

export function bidFor(account: Account, { prices }: Colony, isUnderWay: boolean): Bid {
  return { worth: meritOf(account, { ...prices, part: 0, cpu: 0 }, isUnderWay), cpu: account.cpu };
}

function workOfMissions(): OptionalWork {
  const work: OptionalWork = { bids: [], inUse: 0 };
  for (const { plan, colony, creeps, isPaused } of allMissions()) {
    if (!plan?.account || isPaused) continue;
    work.bids.push(bidFor(plan.account, colony, creeps.length > 0));
    if (creeps.length > 0) work.inUse += plan.account.cpu;
  }
  return work;
}

function noteEssential(sample: number): number {
  const { essential: before = sample } = figures();
  const essential = before + (sample - before) * ESSENTIAL_SHARE;
  figures().essential = essential;
  return essential;
}

function stepTowards(target: number): number {
  const step = target > cpuPrice() ? PRICE_STEP.up : PRICE_STEP.down;
  const price = cpuPrice() + (target - cpuPrice()) * step;
  if (target === 0 && price < LEAST_PRICE) return 0;
  return price;
}

function tellOfChange(wasShort: boolean): void {
  if (isShortOfCpu() === wasShort) return;
  const state = `${meanCpu().toFixed(1)} a tick, of ${cpuBudget().toFixed(1)} to spend`;
  if (wasShort) log('cpu', `CPU allows all work again (${state}).`);
  else log('cpu', `CPU is short (${state}), so creeps get larger, and the poorest work is left.`);
}

/** Call it once the missions have planned. `otherWork` gives the work that has no mission until it is chosen. */
export function reviewCpuPrice(otherWork: () => OptionalWork[]): void {
  if (!every(REVIEW_PERIOD) || sinceReset.ticks <= WARM_UP_TICKS) return;
  const wasShort = isShortOfCpu();
  const work = [workOfMissions(), ...otherWork()];
  const estimate = sumBy(work, ({ inUse }) => inUse);
  const essential = noteEssential(meanCpu() - Math.min(estimate, meanCpu() * MOST_OPTIONAL_SHARE));
  const target = clearingPrice(
    work.flatMap(({ bids }) => bids),
    cpuBudget() - essential,
  );
  figures().price = stepTowards(Math.min(MOST_PRICE, target));
  tellOfChange(wasShort);
}
