import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import _ from 'lodash';
import { execa } from 'execa';
import { ENGINE_FLAG } from '../engine/process';
import { ensureServer } from '../server/install';

/** Each suite runs in its own process: unit tests mock the game's globals, and the engine takes over the console. */
export const USUAL_SUITES = ['unit', 'deploy', 'engine'] as const;

/** The long scenarios are pending in the engine suite, and are all that the long suite runs. */
export const SUITES = [...USUAL_SUITES, 'long'] as const;
export type Suite = (typeof SUITES)[number];

export const LONG_MARK = '[long]';

/** Names a folder in which the tests keep the worlds that they build. Runs that share it must have the same code. */
export const WORLDS_VARIABLE = 'PICKET_WORLDS';

export interface Tally {
  passed: number;
  pending: number;
  failed: number;
}

/** An engine test is bounded by ticks, so this only stops one that hangs. */
const TIMEOUT_MS = { engine: 300_000, long: 3_600_000 };

/** Each process that hosts the engine takes about half a gigabyte. */
const JOBS = Math.min(4, availableParallelism());

/** With `--parallel` and one job, mocha loads the tests with `require`, which cannot load some of their packages. */
const IN_PARALLEL = JOBS > 1 ? ['--parallel', `--jobs=${JOBS}`] : [];

export async function runSuite(suite: Suite, grep?: RegExp): Promise<Tally> {
  const [node, ...suiteArgs] = await prepare(suite);
  console.log(`Running the ${suite} tests`);
  const mocha = fileURLToPath(import.meta.resolve('mocha/bin/mocha.js'));
  const colour = process.stdout.isTTY ? ['--color'] : [];
  const isLong = suite === 'long';
  // The longest tests start first, so that the cores finish together.
  const folders = isLong || suite === 'engine' ? ['long', 'engine'] : [suite];
  const pattern = isLong ? `^(?=.*${_.escapeRegExp(LONG_MARK)}).*(${grep?.source ?? ''})` : grep?.source;
  const filter = pattern ? ['--grep', `/${pattern}/`] : [];
  const args = [mocha, ...folders.map(folder => `test/${folder}/**/*.test.ts`), ...suiteArgs, ...colour, ...filter];
  const worlds = mkdtempSync(path.join(tmpdir(), 'picket-worlds-'));
  const { stdout, failed } = await execa(node, args, {
    env: { PICKET_LONG: isLong ? '1' : '', [WORLDS_VARIABLE]: process.env[WORLDS_VARIABLE] ?? worlds },
    stdout: ['pipe', 'inherit'],
    stderr: 'inherit',
    reject: false,
  });
  rmSync(worlds, { recursive: true });
  const count = (word: string): number =>
    Number(new RegExp(`^  (\\d+) ${word}`, 'm').exec(stripVTControlCharacters(stdout))?.[1] ?? 0);
  // A suite that crashed has no count of its own.
  return { passed: count('passing'), pending: count('pending'), failed: Math.max(count('failing'), Number(failed)) };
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
