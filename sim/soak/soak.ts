import { printable } from '../deploy/printable';
import { INTERRUPTED, listenForInterrupt } from '../util/interrupt';
import { commandLine } from '../util/package';
import { runInWorkers } from '../workers/pool';
import type { Modules } from '../world/modules';
import type { Failure, Report, Trial } from './trial';

export interface SoakOptions extends Pick<Trial, 'only' | 'replays'> {
  /** As the user gave it, for the command that plays a failure again. */
  bot?: string;
}

const MS_IN_AN_HOUR = 3_600_000;

function commandFor(seed: number, { numbers }: Failure, bot?: string): string {
  const path = bot && (/^[\w./-]+$/.test(bot) ? bot : JSON.stringify(bot));
  return `${commandLine('soak')} --seed ${seed} --only ${numbers.join() || 'none'}${path ? ` --bot ${path}` : ''}`;
}

function describeFailure(seed: number, failure: Failure, bot?: string): string[] {
  const { fault, story, replay } = failure;
  const headline = `  ${fault.kind} at tick ${fault.tick}: ${fault.text}`;
  const again = `Again: ${commandFor(seed, failure, bot)}`;
  const details = replay
    ? [...(story.length > 0 ? story : ['With no disturbance']), again, `Replay: ${replay}`]
    : [again];
  return [headline, ...details.map(line => `    ${line}`)];
}

/** Plays the seeds, and prints each as it ends. Returns whether all passed. Ctrl-C ends it with a summary. */
export async function soak(
  modules: Modules,
  seeds: Iterable<number>,
  { bot, ...options }: SoakOptions,
): Promise<boolean> {
  const [start, interrupt] = [Date.now(), listenForInterrupt()];
  const seedsByFault = new Map<string, number[]>();
  const known: string[] = [];
  const count = { played: 0, failed: 0 };
  function* trials(): Generator<Trial> {
    for (const seed of seeds) yield { ...options, modules, seed, known };
  }
  function print({ world, failures }: Report, { seed }: Trial): void {
    count.played++;
    count.failed += Number(failures.length > 0);
    for (const { signature } of failures) seedsByFault.set(signature, [...(seedsByFault.get(signature) ?? []), seed]);
    known.push(...failures.flatMap(({ signature, replay }) => (replay ? signature : [])));
    console.log(`Seed ${seed} ${failures.length > 0 ? 'FAILS' : 'passes'}: ${world}`);
    for (const line of failures.flatMap(failure => describeFailure(seed, failure, bot))) console.log(printable(line));
  }
  await runInWorkers({ file: new URL('worker.ts', import.meta.url), jobs: trials(), onResult: print, interrupt });
  if (interrupt.aborted) process.exitCode = INTERRUPTED;
  const rate = Math.round((count.played * MS_IN_AN_HOUR) / (Date.now() - start));
  console.log(`\n${count.failed} of ${count.played} games failed, at ${rate} games an hour.`);
  for (const [signature, failed] of seedsByFault) console.log(printable(`  ${signature}: seeds ${failed.join(', ')}`));
  return count.failed === 0;
}
