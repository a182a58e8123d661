import { Command, Option } from 'commander';
import { wholeNumber } from '../command-line/options';
import { ownSettings } from '../deploy/built';
import { commandLine } from '../util/package';
import { readWorldFile } from '../world/world-file';
import { type Build, findBuilds, WORKING_TREE } from './builds';
import { compare, type CompareOptions, MOST_GAMES } from './compare';
import { STAGE_NAMES } from './stages';
import { parseSweep, sweep, type Sweep } from './sweep';

type Flags = CompareOptions & { bot?: string; sweep?: Sweep };

/** In a saved world, both builds have the player's settings. */
async function playerFor(options: CompareOptions): Promise<(first: Build, others: Build[]) => Promise<void>> {
  if (options.world === undefined) return (first, others) => compare(first, others, options);
  await readWorldFile(options.world);
  const addSettings = await ownSettings();
  const withSettings = (build: Build): Build => ({ ...build, modules: addSettings(build.modules) });
  return (first, others) => compare(withSettings(first), others.map(withSettings), options);
}

async function run(
  a: string | undefined,
  b: string | undefined,
  { bot, sweep: given, ...options }: Flags,
): Promise<void> {
  const named = [a, b, bot].filter(name => name !== undefined);
  const play = await playerFor(options);
  if (given) {
    if (named.length > 1) throw new Error('A sweep changes one build. Name only that one.');
    const [build] = await findBuilds([named[0] ?? WORKING_TREE]);
    const { builds, now } = sweep(build, given);
    return play({ ...build, label: now }, builds);
  }
  if (named.length === 0 || named.length > 2)
    throw new Error(`Name two builds, or one to set against your own, as in "${commandLine('compare')} HEAD".`);
  const [first, second] = await findBuilds([named[0], named[1] ?? WORKING_TREE]);
  return play(first, [second]);
}

export const compareCommand = new Command('compare')
  .description('play two builds in the same worlds, and say which is better')
  .argument('[A]', `a commit, a built file or folder, or ${WORKING_TREE} for the working tree`)
  .argument('[B]', 'the same (default: the working tree)')
  .option('--bot <path>', 'a built file or folder, in place of B')
  .option('--sweep <NAME=1,2,3>', 'try these values of a constant in one build', parseSweep)
  .addOption(new Option('--stage <names...>', 'play only these stages').choices(STAGE_NAMES))
  .addOption(
    new Option('--world <file>', 'play on from a world that was pulled, in place of the stages').conflicts('stage'),
  )
  .option('--games <number>', 'pairs of games in each stage; more tell a smaller change', wholeNumber(MOST_GAMES))
  .option('--ticks <number>', "ticks measured in each game (default: the stage's own)", wholeNumber())
  .option('--seed <number>', 'chooses the worlds', wholeNumber(1e9), 1)
  .action(run);
