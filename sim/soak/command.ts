import { randomInt } from 'node:crypto';
import { Command, InvalidArgumentError } from 'commander';
import { wholeNumber } from '../command-line/options';
import { BUILT_BOT, builtBot } from '../deploy/built';
import { readModules } from '../world/modules';
import { soak, type SoakOptions } from './soak';

/** Games that Picket passes, and has to go on passing. The slowest come first. */
const FIXED_SEEDS = [4, 2, 3, 8, 10, 15];

const LAST_SEED = 1e9;

type Flags = SoakOptions & { seed?: number; minutes?: number };

function* seedsFor(minutes: number, first = randomInt(1, LAST_SEED)): Generator<number> {
  const end = Date.now() + minutes * 60_000;
  for (let seed = first; Date.now() < end; seed++) yield seed;
}

function chooseSeeds(seed: number | undefined, minutes: number | undefined): Iterable<number> {
  if (minutes) return seedsFor(minutes, seed);
  if (seed !== undefined) return [seed];
  return FIXED_SEEDS;
}

function parseNumbers(text: string): number[] {
  if (text === 'none') return [];
  if (/^[1-9](,[1-9])*$/.test(text)) return text.split(',').map(Number);
  throw new InvalidArgumentError('Give the numbers of disturbances, as in 1,3, or none.');
}

export const soakCommand = new Command('soak')
  .description('play generated worlds with random disturbances, and report each broken rule')
  .option('--minutes <number>', 'try new seeds for this long, in place of the fixed ones', wholeNumber())
  .option('--seed <number>', 'play this seed; with --minutes, begin at it', wholeNumber(2 * LAST_SEED))
  .option('--only <numbers>', "play only these of the seed's disturbances", parseNumbers)
  .option('--bot <path>', 'play this built file or folder instead')
  .option('--replays <folder>', 'where the replays of failures go', 'replays')
  .action(async ({ seed, minutes, ...options }: Flags): Promise<void> => {
    const isOneSeed = seed !== undefined && !minutes;
    if (options.only && !isOneSeed) throw new Error('--only needs --seed, and no --minutes.');
    if (options.bot === undefined) await builtBot(console.error);
    const modules = readModules(options.bot ?? BUILT_BOT);
    const hasPassed = await soak(modules, chooseSeeds(seed, minutes), options);
    if (!hasPassed) process.exitCode ??= 1;
  });
