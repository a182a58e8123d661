import { printable } from '../util/printable';
import { INTERRUPTED, listenForInterrupt } from '../util/interrupt';
import { commandLine, quoteForShell } from '../util/package';
import { runInWorkers } from '../workers/pool';
import type { Modules } from '../world/modules';
import type { Failure, Report, Trial } from './trial';

export interface SoakOptions extends Pick<Trial, 'only' | 'replays' | 'world'> {
  /** As the user gave it, for the command that plays a failure again. */
  bot?: string;
}

const MS_IN_AN_HOUR = 3_600_000;

/** The numbers of disturbances, as `--only` takes them. */
function listNumbers(numbers: readonly number[]): string {
  if (numbers.length === 0) return 'none';
  return numbers.join();
}

export function commandWith(flags: string, bot?: string): string {
  const command = `${commandLine('soak')} ${flags}`;
  if (!bot) return command;
  return `${command} --bot ${quoteForShell(bot)}`;
}

function detailsOf(seed: number, failure: Failure, { bot, world }: SoakOptions): string[] {
  const { story, replay } = failure;
  const flags = ['--seed', seed, '--only', listNumbers(failure.numbers)];
  if (world !== undefined) flags.push('--world', quoteForShell(world));
  const again = `Again: ${commandWith(flags.join(' '), bot)}`;
  if (!replay) return [again];
  const causes = story.length > 0 ? story : ['With no disturbance'];
  return [...causes, again, `Replay: ${replay}`];
}

function describeFailure(seed: number, failure: Failure, options: SoakOptions): string[] {
  const { kind, tick, text } = failure.fault;
  const details = detailsOf(seed, failure, options).map(line => `    ${line}`);
  return [`  ${kind} at tick ${tick}: ${text}`, ...details];
}

/** Plays the seeds, and prints each as it ends. Returns whether all passed. Ctrl-C ends it with a summary. */
export async function soak(modules: Modules, seeds: Iterable<number>, options: SoakOptions): Promise<boolean> {
  const start = Date.now();
  const interrupt = listenForInterrupt();
  const seedsByFault = new Map<string, number[]>();
  const known: string[] = [];
  const count = { played: 0, failed: 0 };
  function* trials(): Generator<Trial> {
    for (const seed of seeds) yield { ...options, modules, seed, known };
  }
  function print({ world, failures }: Report, { seed }: Trial): void {
    const hasFailed = failures.length > 0;
    count.played++;
    if (hasFailed) count.failed++;
    for (const { signature, replay } of failures) {
      seedsByFault.set(signature, [...(seedsByFault.get(signature) ?? []), seed]);
      if (replay) known.push(signature);
    }
    console.log(`Seed ${seed} ${hasFailed ? 'FAILS' : 'passes'}: ${world}`);
    for (const line of failures.flatMap(failure => describeFailure(seed, failure, options)))
      console.log(printable(line));
  }
  await runInWorkers({ file: new URL('worker.ts', import.meta.url), jobs: trials(), onResult: print, interrupt });
  if (interrupt.aborted) process.exitCode = INTERRUPTED;
  const rate = Math.round((count.played * MS_IN_AN_HOUR) / (Date.now() - start));
  console.log(`\n${count.failed} of ${count.played} games failed, at ${rate} games an hour.`);
  for (const [signature, failed] of seedsByFault) console.log(printable(`  ${signature}: seeds ${failed.join(', ')}`));
  return count.failed === 0;
}
