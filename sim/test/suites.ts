import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { execa } from 'execa';
import { ENGINE_FLAG } from '../engine/process';
import { ensureServer } from '../server/install';

/** Each has a process to itself: unit tests mock the game's globals, and the engine takes over the console. */
export const USUAL_SUITES = ['unit', 'deploy', 'engine'] as const;

/** The long scenarios take most of an hour, so they run only when asked for. */
export const SUITES = [...USUAL_SUITES, 'long'] as const;
export type Suite = (typeof SUITES)[number];

interface Tally {
  passed: number;
  failed: number;
}

/** An engine test is bounded by ticks, so this only stops one that hangs. */
const TIMEOUT_MS = { engine: 300_000, long: 3_600_000 };

/** Each process that hosts the engine takes about half a gigabyte. */
const IN_PARALLEL = ['--parallel', `--jobs=${Math.min(4, availableParallelism())}`];

export async function runSuite(suite: Suite, mochaArgs: readonly string[]): Promise<Tally> {
  const [node, ...suiteArgs] = await prepare(suite);
  console.log(`Running the ${suite} tests`);
  const mocha = fileURLToPath(import.meta.resolve('mocha/bin/mocha.js'));
  const colour = process.stdout.isTTY ? ['--color'] : [];
  // Some of the engine's tests are long too.
  const isLong = suite === 'long';
  const args = [mocha, `test/${isLong ? '{engine,long}' : suite}/**/*.test.ts`, ...suiteArgs, ...colour, ...mochaArgs];
  const { stdout, failed } = await execa(node, args, {
    env: { PICKET_LONG: isLong ? '1' : '' },
    stdout: ['pipe', 'inherit'],
    stderr: 'inherit',
    reject: false,
  });
  const count = (word: string): number =>
    Number(new RegExp(`^  (\\d+) ${word}`, 'm').exec(stripVTControlCharacters(stdout))?.[1] ?? 0);
  // A suite that crashed has no count of its own.
  return { passed: count('passing'), failed: Math.max(count('failing'), Number(failed)) };
}

/** Sets up what a suite needs, and returns the Node to run it with, then its options for mocha. */
async function prepare(suite: Suite): Promise<string[]> {
  if (suite === 'unit') return [process.execPath];
  const { node } = await ensureServer();
  if (suite === 'deploy') return [process.execPath];
  console.log('Building the bot');
  await (await import('../deploy/build')).build();
  return [
    node,
    `--node-option=${ENGINE_FLAG.slice('--'.length)}`,
    `--timeout=${TIMEOUT_MS[suite]}`,
    '--require=./test/engine/support/replays.ts',
    ...IN_PARALLEL,
  ];
}
