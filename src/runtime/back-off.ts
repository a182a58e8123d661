// The one table of what has failed lately. A target is not tried again at once, and is tried less often each time.
import * as v from 'valibot';
import { NUMBER } from './state/shapes';
import { nestedTable } from './state/tables';

/** By kind, and then by target. A failure is forgotten once its target has been open for as long as it was held. */
const failures = nestedTable('backOffs', {
  keyedBy: 'name',
  shape: v.object({ until: NUMBER, wait: NUMBER }),
  isLive: ({ until, wait }) => Game.time < until + wait,
});

export interface BackOff {
  /** Holds the target, and returns for how many ticks. */
  fail(target: string): number;
  isHeld(target: string): boolean;
  clear(target: string): void;
  /** Nearly always nothing has failed, and then no target has to be asked about. */
  isUnused(): boolean;
}

/** The first failure holds a target for `first` ticks, and each one after it for twice as long, up to `longest`. */
export function backOff(kind: string, { first, longest }: { first: number; longest: number }): BackOff {
  function isHeld(target: string): boolean {
    const failure = failures()[kind]?.[target];
    return failure !== undefined && failure.until > Game.time;
  }

  function waitAfter(last: { wait: number } | undefined): number {
    if (!last) return first;
    return Math.min(longest, 2 * last.wait);
  }

  function fail(target: string): number {
    const last = failures()[kind]?.[target];
    // Several creeps may meet the same trouble, which is still one failure.
    if (last && isHeld(target)) return last.until - Game.time;
    const wait = waitAfter(last);
    const byTarget = failures()[kind] ?? {};
    byTarget[target] = { until: Game.time + wait, wait };
    failures()[kind] = byTarget;
    return wait;
  }

  function clear(target: string): void {
    delete failures()[kind]?.[target];
  }

  return { fail, isHeld, clear, isUnused: () => failures()[kind] === undefined };
}
