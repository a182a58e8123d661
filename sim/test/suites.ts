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

/** With `--parallel` and one job, mocha loads the tests with `require`, which cannot load some of their packages. */
const IN_PARALLEL = WORKERS > 1 ? ['--parallel', `--jobs=${WORKERS}`] : [];

/** Playing a failed test again for its replay takes as long as the test did. */
const MOST_REPLAYS = 5;

const located = (specifier: string): string => fileURLToPath(import.meta.resolve(specifier));

/** The longest tests start first, so that the cores finish together. The package has only the tests of play. */
function filesOf(suite: Suite): string[] {
  if (!playsBot(suite)) return [`test/${suite}/**/*.test.ts`];
  const scenarios = ['test/engine/*.test.ts', ...(IS_INSTALLED ? [] : ['test/engine/*/*.test.ts'])];
  return ['test/long/*.test.ts', ...scenarios];
}

function patternFor({ isLong, grep }: Run): string | undefined {
  return isLong ? `^(?=.*${_.escapeRegExp(LONG_MARK)}).*(${grep?.source ?? ''})` : grep?.source;
}

async function runMocha(suite: Suite, { bot, scratch, isLong }: Run, args: readonly string[]): Promise<boolean> {
  const engine = suite === 'unit' ? undefined : await ensureServer();
  const node = engine && playsBot(suite) ? [engine.node, ...ENGINE_FLAGS] : [process.execPath];
  const options = ['--no-config', `--timeout=${TIMEOUT_MS[suite]}`, ...(process.stdout.isTTY ? ['--color'] : [])];
  const env = {
    [VARIABLES.long]: isLong ? '1' : '',
    [VARIABLES.worlds]: process.env[VARIABLES.worlds] ?? scratch,
    [VARIABLES.replays]: path.resolve('replays'),
    [VARIABLES.bot]: playsBot(suite) ? path.resolve(await bot) : undefined,
  };
  const mocha = [...node.slice(1), '--import', import.meta.resolve('tsx'), located('mocha/bin/mocha.js')];
  const stdio = ['ignore', 'inherit', 'inherit'] as const;
  const { failed } = await execa(node[0], [...mocha, ...options, ...args], {
    cwd: ownFile('.'),
    env,
    stdio,
    reject: false,
  });
  return !failed;
}

export async function runSuite(suite: Suite, run: Run): Promise<Results> {
  const output = path.join(run.scratch, `${suite}.json`);
  const pattern = patternFor(run);
  const hasPassed = await runMocha(suite, run, [
    ...filesOf(suite),
    ...['--reporter', located('./reporter.ts'), '--reporter-option', `output=${output}`],
    ...(playsBot(suite) ? IN_PARALLEL : []),
    ...(suite === 'unit' ? ['--require=./test/unit/support/constants.ts'] : []),
    ...(pattern ? ['--grep', `/${pattern}/`] : []),
  ]);
  const results = existsSync(output) ? (JSON.parse(readFileSync(output, 'utf8')) as Results) : undefined;
  if (results && (hasPassed || results.failures.length > 0)) return results;
  return { passed: 0, pending: 0, ...results, failures: [{ title: `The ${suite} suite crashed` }] };
}

/** Games are seeded, so a failed test fails in the same way when it is played again with the recorder on. */
export async function recordFailures(suite: Suite, run: Run, { failures }: Results): Promise<void> {
  const tests = failures.filter(({ file }) => file).slice(0, MOST_REPLAYS);
  if (!playsBot(suite) || tests.length === 0) return;
  console.log(`Playing ${tests.length} of the failed tests again, for their replays`);
  const titles = tests.map(({ title }) => _.escapeRegExp(title)).join('|');
  await runMocha(suite, run, [
    ..._.uniq(tests.flatMap(({ file }) => file ?? [])),
    ...['--require=./test/engine/support/replays.ts', '--reporter', 'base', '--grep', `/^(${titles})$/`],
  ]);
}
