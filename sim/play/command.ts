import { Command, InvalidArgumentError } from 'commander';
import { canHostEngine, relaunch } from '../engine/process';
import { readModules } from '../world/modules';
import { DEFAULT_CPU } from '../world/world';
import { play, type PlayOptions } from './play';

const BUILT_BOT = 'dist';
/** The most that the game gives an account. */
const MOST_CPU = 300;

export const playCommand = new Command('play')
  .description('build the bot and play it on the official engine, from one spawn')
  .option('--room <name>', 'where the first spawn goes', parseRoom, 'W7N3')
  .option('--ticks <number>', 'how long to play', wholeNumber(), 3000)
  .option('--cpu <number>', "the account's CPU a tick", wholeNumber(MOST_CPU), DEFAULT_CPU)
  .option('--log', "print the bot's console")
  .option('--bot <path>', 'play this built file or folder instead')
  .action(async ({ bot, ...options }: PlayOptions & { bot?: string }): Promise<void> => {
    if (bot === undefined) {
      console.error('Building the bot');
      // Loaded here, so that the process that plays does not load rollup.
      await (await import('../deploy/build')).build();
    }
    const modules = readModules(bot ?? BUILT_BOT);
    if (canHostEngine()) process.exitCode = (await play(modules, options)) ? 0 : 1;
    else process.exitCode = await relaunch(['--bot', bot ?? BUILT_BOT]);
  });

function parseRoom(text: string): string {
  if (/^[WE]\d+[NS]\d+$/i.test(text)) return text.toUpperCase();
  throw new InvalidArgumentError('Give a room name such as W7N3.');
}

function wholeNumber(most = Infinity): (text: string) => number {
  return text => {
    if (/^[1-9]\d*$/.test(text) && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number ${most === Infinity ? 'above 0' : `from 1 to ${most}`}.`);
  };
}
