import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import _ from 'lodash';
import { ENGINE_FLAGS } from '../engine/process';
import { ensureServer } from '../server/install';
import { IS_INSTALLED, ownFile } from '../util/package';
import { WORKERS } from '../workers/pool';
import type { Results } from './reporter';
import { LONG_MARK, VARIABLES } from './variables';

/** Each suite runs in its own process: unit tests mock the game's globals, and the engine takes over the console. */
export const SUITES = ['unit', 'deploy', 'engine'] as const;

export type Suite = (typeof SUITES)[number];

export const playsBot = (suite: Suite): boolean => suite === 'engine';

export interface Run {
  /** Runs the long tests alone, which are otherwise left out. */
  isLong: boolean;
  grep?: RegExp;
  /** The built bot, once there is one. */
  bot: Promise<string>;
  /** A folder that lasts as long as the run. */
  scratch: string;
}

/** An engine test is bounded by ticks, so this only stops one that hangs. */
const TIMEOUT_MS = { unit: 120_000, deploy: 120_000, engine: 1_800_000 };

/** Playing a failed test again for its replay takes as long as the test did. */
const MOST_REPLAYS = 5;

const located = (specifier: string): string => fileURLToPath(import.meta.resolve(specifier));

/** The longest tests start first, so that the cores finish together. The package has only the tests of play. */
function filesOf(suite: Suite): string[] {
  if (!playsBot(suite)) return [`test/${suite}/**/*.test.ts`];
  const files = ['test/long/*.test.ts', 'test/engine/*.test.ts'];
  if (!IS_INSTALLED) files.push('test/engine/*/*.test.ts');
  return files;
}

function patternFor({ isLong, grep }: Run): string | undefined {
  if (!isLong) return grep?.source;
  return `^(?=.*${_.escapeRegExp(LONG_MARK)}).*(${grep?.source ?? ''})`;
}

/** The Node that runs the suite, and its flags. Installs the server first, if the suite needs it. */
async function nodeFor(suite: Suite): Promise<string[]> {
  if (suite === 'unit') return [process.execPath];
  const { node } = await ensureServer();
  if (playsBot(suite)) return [node, ...ENGINE_FLAGS];
  return [process.execPath];
}

async function botFor(suite: Suite, { bot }: Run): Promise<string | undefined> {
  if (!playsBot(suite)) return undefined;
  return path.resolve(await bot);
}

async function runMocha(suite: Suite, run: Run, args: readonly string[]): Promise<boolean> {
  const { scratch, isLong } = run;
  const [node, ...nodeFlags] = await nodeFor(suite);
  const options = ['--no-config', `--timeout=${TIMEOUT_MS[suite]}`];
  if (process.stdout.isTTY) options.push('--color');
  const env = {
    [VARIABLES.long]: isLong ? '1' : '',
    [VARIABLES.worlds]: process.env[VARIABLES.worlds] ?? scratch,
    [VARIABLES.replays]: path.resolve('replays'),
    [VARIABLES.bot]: await botFor(suite, run),
  };
  const mocha = [...nodeFlags, '--import', import.meta.resolve('tsx'), located('mocha/bin/mocha.js')];
  const stdio = ['ignore', 'inherit', 'inherit'] as const;
  const { failed } = await execa(node, [...mocha, ...options, ...args], {
    cwd: ownFile('.'),
    env,
    stdio,
    reject: false,
  });
  return !failed;
}

function argumentsFor(suite: Suite, run: Run, output: string): string[] {
  const args = [...filesOf(suite), '--reporter', located('./reporter.ts'), '--reporter-option', `output=${output}`];
  // With `--parallel` and one job, mocha loads the tests with `require`, which cannot load some of their packages.
  if (playsBot(suite) && WORKERS > 1) args.push('--parallel', `--jobs=${WORKERS}`);
  if (suite === 'unit') args.push('--require=./test/unit/support/constants.ts');
  const pattern = patternFor(run);
  if (pattern) args.push('--grep', `/${pattern}/`);
  return args;
}

export async function runSuite(suite: Suite, run: Run): Promise<Results> {
  const output = path.join(run.scratch, `${suite}.json`);
  const hasPassed = await runMocha(suite, run, argumentsFor(suite, run, output));
  const crash = [{ title: `The ${suite} suite crashed` }];
  if (!existsSync(output)) return { passed: 0, pending: 0, failures: crash };
  const results = JSON.parse(readFileSync(output, 'utf8')) as Results;
  if (hasPassed || results.failures.length > 0) return results;
  return { ...results, failures: crash };
}

/** Games are seeded, so a failed test fails in the same way when it is played again with the recorder on. */
export async function recordFailures(suite: Suite, run: Run, { failures }: Results): Promise<void> {
  if (!playsBot(suite)) return;
  const tests = failures.filter(({ file }) => file).slice(0, MOST_REPLAYS);
  if (tests.length === 0) return;
  console.log(`Playing ${tests.length} of the failed tests again, for their replays`);
  const titles = tests.map(({ title }) => _.escapeRegExp(title)).join('|');
  const files = _.uniq(tests.map(({ file }) => file).filter(file => file !== undefined));
  const options = ['--require=./test/engine/support/replays.ts', '--reporter', 'base', '--grep', `/^(${titles})$/`];
  await runMocha(suite, run, [...files, ...options]);
}
