// CPU by step and mission. The totals are on the heap, so a global reset starts them again.
import { setting } from '../settings/settings';

let totals: Map<string, number> | undefined;
let ticks = 0;

/** Call it once a tick. */
export function startProfiledTick(): void {
  if (!setting('profile')) [totals, ticks] = [undefined, 0];
  else [totals, ticks] = [totals ?? new Map<string, number>(), ticks + 1];
}

/** While the profiler is off, this is only the call to `work`. */
export function profiled(name: string, work: () => void): void {
  if (!totals) return work();
  const before = Game.cpu.getUsed();
  work();
  totals.set(name, (totals.get(name) ?? 0) + Game.cpu.getUsed() - before);
}

/** Mean CPU a tick, intents included, the most expensive first. */
export function readProfile(): { ticks: number; means: [name: string, cpu: number][] } {
  const means = [...(totals ?? [])].map(([name, cpu]): [string, number] => [name, cpu / ticks]);
  return { ticks, means: means.sort((a, b) => b[1] - a[1]) };
}
