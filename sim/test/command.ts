import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import _ from 'lodash';
import { BUILT_BOT, builtBot } from '../deploy/built';
import { IS_INSTALLED } from '../util/package';
import { readModules } from '../world/modules';
import type { Results } from './reporter';
import { playsBot, recordFailures, type Run, runSuite, SUITES, type Suite } from './suites';

interface TestOptions {
  suite?: Suite | 'long';
  grep?: RegExp;
  bot?: string;
}

/** The summary repeats this much of each failure's message, since a log may be cut to its end. */
const LONGEST_MESSAGE = 300;

function chooseSuites({ suite, bot }: TestOptions): readonly Suite[] {
  // The other suites test this checkout's source, and not a build.
  const hasSource = bot === undefined && !IS_INSTALLED;
  if (!hasSource) return suitesWithoutSource(suite);
  if (suite === undefined) return SUITES;
  if (suite === 'long') return ['deploy', 'engine'];
  return [suite];
}

function suitesWithoutSource(suite: TestOptions['suite']): readonly Suite[] {
  if (suite === undefined || suite === 'long') return ['engine'];
  if (!playsBot(suite)) throw new Error(`The ${suite} tests need a checkout, and play no --bot.`);
  return [suite];
}

/** The path of the bot to play. Picket is built only if a suite will play it. */
async function prepareBot({ bot }: TestOptions, suites: readonly Suite[]): Promise<string> {
  if (bot !== undefined) return bot;
  if (suites.some(playsBot)) await builtBot(console.log);
  return BUILT_BOT;
}

function printSummary(results: readonly Results[]): void {
  const passed = _.sum(results, 'passed');
  const pending = _.sum(results, 'pending');
  const failures = results.flatMap(each => each.failures);
  for (const { title, message } of failures) console.log(`Failed: ${title}\n  ${_.trunc(message, LONGEST_MESSAGE)}`);
  console.log(`${passed} passed, ${failures.length} failed`);
  if (pending > 0) console.log(`${pending} long tests were left out. --suite long runs them.`);
  if (failures.length > 0 || passed === 0) process.exitCode = 1;
}

async function test(options: TestOptions): Promise<void> {
  const suites = chooseSuites(options);
  if (options.bot !== undefined) readModules(options.bot);
  const bot = prepareBot(options, suites);
  const scratch = mkdtempSync(path.join(tmpdir(), 'picket-tests-'));
  const run: Run = { isLong: options.suite === 'long', grep: options.grep, bot, scratch };
  const running = suites.map(suite => runSuite(suite, run));
  try {
    await Promise.allSettled([run.bot, ...running]);
    const results = await Promise.all(running);
    for (const [index, suite] of suites.entries()) await recordFailures(suite, run, results[index]);
    printSummary(results);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

export const testCommand = new Command('test')
  .description('run the tests, after installing and building what they need')
  .addOption(new Option('--suite <name>', 'run this suite only').choices([...SUITES, 'long']))
  .option('-g, --grep <pattern>', 'run only the tests whose full title matches', parsePattern)
  .option('--bot <path>', 'play the scenarios with this built file or folder')
  .action(test);

function parsePattern(text: string): RegExp {
  try {
    return new RegExp(text);
  } catch (error) {
    throw new InvalidArgumentError((error as Error).message);
  }
}
