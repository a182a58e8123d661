// The CPU governor. It measures what creeps cost, and pauses the work that earns least for its CPU until the rest fits.
import _ from 'lodash';
import * as v from 'valibot';
import { allColonies, workingColonies } from '../colony/colony';
import { countPixelAsShortage, cpuInReserve } from '../runtime/cpu/bucket';
import { log } from '../runtime/journal';
import { accountState } from '../runtime/state/heap';
import { prune } from '../runtime/state/memory';
import { NUMBER } from '../runtime/state/shapes';
import { table } from '../runtime/state/tables';
import { every } from '../runtime/tick';
import { sumBy } from '../util/lists';
import { wasMemoryEdited } from './manager';
import type { Mission } from './mission';
import { isPausedByPlayer, isSuspended } from './pausing';
import { allMissions, missionById } from './registry';

const REVIEW_PERIOD = 25;

/** The share of the CPU limit to spend, with an empty bucket and from `EASY_BUCKET` up. The rest refills the bucket. */
const SHARE = { empty: 0.6, easy: 0.95 };
/** A bucket this near to its limit of 10,000 hardly needs refilling. */
const EASY_BUCKET = 8000;

/** The weight of each tick in the mean, so that the mean follows about the last 50 ticks. */
const NEWEST_SHARE = 0.02;

/** The first ticks after a global reset compile the code and decode the caches, so they are not measured. */
const WARM_UP_TICKS = 3;

/** Paused work resumes only if it fits with this share of the budget left over, so that it does not start and stop. */
const RESUME_MARGIN = 0.08;

/** With fewer creeps than this, the empire's fixed cost would make each look more expensive than it is. */
const FEWEST_CREEPS = 10;

/** A young colony's many small creeps cost about this much more than a grown colony's essential work. */
const NEW_COLONY_FACTOR = 1.25;

/** The ids of the paused missions, and the mean CPU of a tick. Both outlast a global reset. */
const paused = table('paused', { keyedBy: 'name', shape: v.literal(true) });
const cpuFigures = table('cpu', { keyedBy: 'name', shape: NUMBER });

/** The ticks since the global reset, the CPU limit at the last review, and when work was last paused or resumed. */
const governor = accountState(() => ({ ticks: 0, limit: 0, changedAt: -Infinity }));

/** After a pause or a resumption, a review waits these ticks for the mean to show it, given this much bucket. */
const SETTLING = { ticks: 100, bucket: 1500 };

export const meanCpu = (): number => cpuFigures().mean ?? 0;

/** The CPU that a tick may cost. The client's simulator has no limit. */
export function cpuBudget(): number {
  const { limit } = Game.cpu;
  if (!limit) return Infinity;
  return limit * (SHARE.empty + (SHARE.easy - SHARE.empty) * Math.min(1, cpuInReserve() / EASY_BUCKET));
}

/** Call it before any spare-time work, which only uses what is left over. */
export function measureTick(): void {
  governor.ticks++;
  if (governor.ticks <= WARM_UP_TICKS) return;
  const { mean, samples = 0 } = cpuFigures();
  const used = Game.cpu.getUsed();
  cpuFigures().samples = Math.min(samples + 1, 1 / NEWEST_SHARE);
  const before = mean ?? used;
  cpuFigures().mean = before + (used - before) / (samples + 1);
  if (meanCpu() >= Game.cpu.limit) countPixelAsShortage();
}

/** A mission's claim on the CPU. Its value is in energy a tick. */
export interface Bid {
  id: string;
  value: number;
  /** The mission's CPU when it is fully staffed, and how much of that is being paid now. */
  cost: number;
  paid: number;
  isPaused: boolean;
}

/** The ids of the bids that do not fit: all are taken by their value for each CPU, for as long as the budget lasts. */
export function chooseToPause(bids: readonly Bid[], used: number, budget: number): string[] {
  let left = budget - (used - sumBy(bids, ({ paid }) => paid));
  const bestFirst = _.sortBy([...bids], ({ value, cost }) => -value / cost);
  for (const [index, { cost, isPaused }] of bestFirst.entries()) {
    const margin = isPaused ? budget * RESUME_MARGIN : 0;
    if (cost + margin > left) return bestFirst.slice(index).map(({ id }) => id);
    left -= cost;
  }
  return [];
}

function allBids(): Bid[] {
  const running = allMissions().filter(({ isPaused }) => !isPaused);
  const working = sumBy(running, ({ creeps }) => creeps.length);
  const perCreep = meanCpu() / Math.max(FEWEST_CREEPS, working);
  const bids: Bid[] = [];
  for (const { id, plan, cpu, creeps, isPaused, colony } of allMissions()) {
    if (!plan?.worth || isPausedByPlayer(colony)) continue;
    const cost = Math.max(cpu, plan.worth.creeps * perCreep, Number.MIN_VALUE);
    const isAtWork = !isPaused && creeps.length > 0;
    bids.push({ id, value: plan.worth.value, cost, paid: isAtWork ? cost : 0, isPaused });
  }
  return bids;
}

/** The missions that are paused to save CPU. */
export const pausedMissions = (): Mission[] => allMissions().filter(({ id, isPaused }) => isPaused && paused()[id]);

/** Whether any work is paused to save CPU. Unlike `pausedMissions`, it is right from the start of a global reset. */
export const isShortOfCpu = (): boolean => allMissions().some(({ id }) => paused()[id]);

/** Whether the work that is never paused would still fit with one more colony. */
export function canAffordColony(): boolean {
  const essential = meanCpu() - sumBy(allBids(), ({ paid }) => paid);
  const worked = Math.max(1, workingColonies().length);
  return essential * (1 + NEW_COLONY_FACTOR / worked) <= cpuBudget();
}

function review(): void {
  const ids = chooseToPause(allBids(), meanCpu(), cpuBudget());
  const stopped = ids.filter(id => !paused()[id]);
  const resumed = Object.keys(paused()).filter(id => !ids.includes(id) && missionById(id));
  const state = `${meanCpu().toFixed(1)} a tick, of ${cpuBudget().toFixed(1)} to spend`;
  if (stopped.length > 0) log('cpu', `CPU is short (${state}), so this work is paused: ${stopped.join(', ')}.`);
  if (resumed.length > 0) log('cpu', `CPU allows more (${state}), so this work goes on: ${resumed.join(', ')}.`);
  if (stopped.length + resumed.length > 0) governor.changedAt = Game.time;
  prune(paused(), () => false);
  for (const id of ids) paused()[id] = true;
}

function isReviewDue(): boolean {
  const hasNewLimit = governor.limit !== Game.cpu.limit && governor.ticks > 2 * WARM_UP_TICKS;
  if (hasNewLimit) return true;
  if (!every(REVIEW_PERIOD)) return false;
  return Game.time - governor.changedAt >= SETTLING.ticks || cpuInReserve() < SETTLING.bucket;
}

/** Resumes work that has become essential, such as repair under attack, and tells whether there was any. */
function resumeEssentialWork(): boolean {
  const ids = paused();
  let hasResumed = false;
  for (const id in ids) {
    const plan = missionById(id)?.plan;
    if (!plan || plan.worth) continue;
    delete ids[id];
    hasResumed = true;
  }
  return hasResumed;
}

/** Tells each mission whether the governor or the player has paused it. */
function applyPauses(): void {
  const ids = paused();
  for (const mission of allMissions()) {
    const isPaused = ids[mission.id] === true || isSuspended(mission);
    if (mission.isPaused === isPaused) continue;
    mission.isPaused = isPaused;
    mission.colony.events.add('mines');
  }
}

/** Call it once the missions have planned. */
export function runGovernor(): void {
  const isDue = isReviewDue();
  if (isDue) {
    governor.limit = Game.cpu.limit;
    review();
  }
  const hasResumed = resumeEssentialWork();
  const mayPlayerHavePaused = wasMemoryEdited() || allColonies().some(isPausedByPlayer);
  if (isDue || hasResumed || mayPlayerHavePaused) applyPauses();
}
