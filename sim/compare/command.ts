import { Command, Option } from 'commander';
import { wholeNumber } from '../command-line/options';
import { commandLine } from '../util/package';
import { findBuilds, WORKING_TREE } from './builds';
import { compare, type CompareOptions, MOST_GAMES } from './compare';
import { STAGE_NAMES } from './stages';
import { parseSweep, sweep, type Sweep } from './sweep';

type Flags = CompareOptions & { bot?: string; sweep?: Sweep };

async function run(
  a: string | undefined,
  b: string | undefined,
  { bot, sweep: given, ...options }: Flags,
): Promise<void> {
  const named = [a, b, bot].filter(name => name !== undefined);
  if (given) {
    if (named.length > 1) throw new Error('A sweep changes one build. Name only that one.');
    const [build] = await findBuilds([named[0] ?? WORKING_TREE]);
    const { builds, now } = sweep(build, given);
    return compare({ ...build, label: now }, builds, options);
  }
  if (named.length === 0 || named.length > 2)
    throw new Error(`Name two builds, or one to set against your own, as in "${commandLine('compare')} HEAD".`);
  const [first, second] = await findBuilds([named[0], named[1] ?? WORKING_TREE]);
  return compare(first, [second], options);
}

export const compareCommand = new Command('compare')
  .description('play two builds in the same worlds, and say which is better')
  .argument('[A]', `a commit, a built file or folder, or ${WORKING_TREE} for the working tree`)
  .argument('[B]', 'the same (default: the working tree)')
  .option('--bot <path>', 'a built file or folder, in place of B')
  .option('--sweep <NAME=1,2,3>', 'try these values of a constant in one build', parseSweep)
  .addOption(new Option('--stage <names...>', 'play only these stages').choices(STAGE_NAMES))
  .option('--games <number>', 'pairs of games in each stage; more tell a smaller change', wholeNumber(MOST_GAMES))
  .option('--ticks <number>', "ticks measured in each game (default: the stage's own)", wholeNumber())
  .option('--seed <number>', 'chooses the worlds', wholeNumber(1e9), 1)
  .action(run);
