import { randomInt } from 'node:crypto';
import { Command, InvalidArgumentError, Option } from 'commander';
import { wholeNumber } from '../command-line/options';
import { BUILT_BOT, builtBot, ownSettings } from '../deploy/built';
import { LEVELS, type Plan } from '../rival/plan';
import { readPlan } from '../rival/plan-file';
import { search, type SearchOptions } from '../rival/search';
import { quoteForShell } from '../util/package';
import { type Modules, readModules } from '../world/modules';
import { readWorldFile } from '../world/world-file';
import { commandWith, soak, type SoakOptions } from './soak';

/** Games that Picket passes, and has to go on passing. The slowest come first. */
const FIXED_SEEDS = [4, 2, 3, 8, 10, 15];

const LAST_SEED = 1e9;

/** Long enough for about a hundred plans on two cores. */
const SEARCH_MINUTES = 10;

interface RivalFlags {
  rival?: true;
  rcl?: Plan['rcl'][];
  plan?: string;
}

type Flags = SoakOptions & RivalFlags & { seed?: number; minutes?: number };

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

function parseLevels(text: string): Plan['rcl'][] {
  const levels = LEVELS.filter(level => text.split(',').includes(String(level)));
  if (levels.length === text.split(',').length) return levels;
  throw new InvalidArgumentError(`Give some of ${LEVELS.join()}.`);
}

function checkFlags({ rival, rcl, plan, only, seed, minutes }: Flags): void {
  const isOneSeed = seed !== undefined && !minutes;
  if (!rival && (rcl ?? plan)) throw new Error('--rcl and --plan need --rival.');
  if (only && rival) throw new Error('--only is for disturbances, and the rival has none.');
  if (only && !isOneSeed) throw new Error('--only needs --seed, and no --minutes.');
  if (plan && seed === undefined) throw new Error('--plan needs --seed, which chooses the rooms.');
  if (plan && (rcl ?? minutes))
    throw new Error('--plan plays one plan at its own RCL, so it takes no --rcl or --minutes.');
}

function searchFor(modules: Modules, flags: Flags, saved: SearchOptions['saved']): Promise<boolean> {
  const { seed = randomInt(1, LAST_SEED), minutes = SEARCH_MINUTES, rcl = LEVELS, replays, bot } = flags;
  const commandFor = (file: string): string => commandWith(`--rival --seed ${seed} --plan ${quoteForShell(file)}`, bot);
  return search(modules, { seed, minutes, levels: rcl, saved, replays, commandFor });
}

export const soakCommand = new Command('soak')
  .description('play generated worlds with random disturbances, and report each broken rule')
  .option('--minutes <number>', 'try new seeds for this long, in place of the fixed ones', wholeNumber())
  .option('--seed <number>', 'play this seed; with --minutes, begin at it', wholeNumber(2 * LAST_SEED))
  .option('--only <numbers>', "play only these of the seed's disturbances", parseNumbers)
  .addOption(
    new Option('--world <file>', 'disturb a world that was pulled, in place of generated ones').conflicts('rival'),
  )
  .option('--rival', 'search for the attacks that cost the bot most, in place of disturbances')
  .option('--rcl <levels>', `with --rival: attack only these (default: ${LEVELS.join()})`, parseLevels)
  .option('--plan <file>', 'with --rival: play this saved plan')
  .option('--bot <path>', 'play this built file or folder instead')
  .option('--replays <folder>', 'where the replays of failures go', 'replays')
  .action(async (flags: Flags): Promise<void> => {
    const { seed, minutes, bot, only, replays, world, plan: file } = flags;
    checkFlags(flags);
    const saved = file === undefined ? undefined : { file, plan: await readPlan(file) };
    if (world !== undefined) await readWorldFile(world);
    const addSettings = world === undefined ? undefined : await ownSettings();
    if (bot === undefined) await builtBot(console.error);
    const code = readModules(bot ?? BUILT_BOT);
    const modules = addSettings?.(code) ?? code;
    const hasPassed = flags.rival
      ? await searchFor(modules, flags, saved)
      : await soak(modules, chooseSeeds(seed, minutes), { bot, only, replays, world });
    if (!hasPassed) process.exitCode ??= 1;
  });
