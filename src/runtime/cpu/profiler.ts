// CPU by step and mission. The totals are on the heap, so a global reset starts them again.
import { setting } from '../settings/settings';
import { accountState } from '../state/heap';

const profile = accountState(() => ({ totals: new Map<string, number>(), ticks: 0 }));

/** Call it once a tick. */
export function startProfiledTick(): void {
  if (setting('profile')) {
    profile.ticks++;
  } else if (isProfiling()) {
    profile.ticks = 0;
    profile.totals.clear();
  }
}

export const isProfiling = (): boolean => profile.ticks > 0;

export function chargeTo(name: string, cpu: number): void {
  if (isProfiling()) profile.totals.set(name, (profile.totals.get(name) ?? 0) + cpu);
}

/** While the profiler is off, this is only the call to `work`. */
export function profiled(name: string, work: () => void): void {
  if (!isProfiling()) return work();
  const before = Game.cpu.getUsed();
  work();
  chargeTo(name, Game.cpu.getUsed() - before);
}

/** Mean CPU a tick, intents included, the most expensive first. */
export function readProfile(): { ticks: number; means: [name: string, cpu: number][] } {
  const { totals, ticks } = profile;
  const means = [...totals].map(([name, cpu]): [string, number] => [name, cpu / ticks]);
  return { ticks, means: means.sort((a, b) => b[1] - a[1]) };
}
