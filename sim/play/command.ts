import { Command } from 'commander';
import { DEFAULT_CPU } from '../world/world';
import { MOST_CPU, parseRoom, playBot, wholeNumber } from './options';
import { play, type PlayOptions } from './play';

export const playCommand = new Command('play')
  .description('build the bot and play it on the official engine, from one spawn')
  .option('--room <name>', 'where the first spawn goes', parseRoom, 'W7N3')
  .option('--ticks <number>', 'how long to play', wholeNumber(), 3000)
  .option('--cpu <number>', "the account's CPU a tick", wholeNumber(MOST_CPU), DEFAULT_CPU)
  .option('--log', "print the bot's console")
  .option('--bot <path>', 'play this built file or folder instead')
  .action(({ bot, ...options }: PlayOptions & { bot?: string }) => playBot(bot, modules => play(modules, options)));
