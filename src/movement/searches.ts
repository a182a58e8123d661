// Searches that may take longer than a tick. The caller asks again in each tick, which continues the search.

import { canAfford } from '../runtime/cpu/budget';
import type { Job } from '../runtime/cpu/jobs';
import { HeapTable } from '../runtime/state/heap';
import { perTick } from '../runtime/tick';

/** The CPU that all searches may use in a tick. One step, which is one room, may come on top. */
const ALLOWANCE = { usual: 5, lean: 1 };

/** This many steps are taken in a tick whatever they cost, so that a small search ends at once on a slow server too. */
const LEAST_STEPS = 24;

/** A search that nobody has asked about for this long is dropped. */
const ABANDONED_TICKS = 20;

const searches = new HeapTable<string, Job<unknown>>({ ticks: ABANDONED_TICKS });
const spent = perTick(() => ({ cpu: 0, steps: 0 }));

export function hasSearchTime(): boolean {
  const allowance = canAfford('routine') ? ALLOWANCE.usual : ALLOWANCE.lean;
  return spent().cpu < allowance;
}

export const isSearching = (name: string): boolean => searches.has(name);

/** Charges some work to this tick's allowance. */
export function metered<T>(work: () => T): T {
  const before = Game.cpu.getUsed();
  const result = work();
  spent().cpu += Game.cpu.getUsed() - before;
  return result;
}

/** The result, once; undefined while the search goes on. `start` is called if no search of that name is under way. */
export function resumeSearch<Result>(name: string, start: () => Job<Result>): Result | undefined {
  const job = (searches.get(name) as Job<Result> | undefined) ?? start();
  // A search that throws, or in which the game ends the script, cannot be resumed.
  searches.delete(name);
  while (spent().steps < LEAST_STEPS || hasSearchTime()) {
    spent().steps++;
    const step = metered(() => job.next());
    if (step.done) return step.value;
  }
  searches.set(name, job);
  return undefined;
}
