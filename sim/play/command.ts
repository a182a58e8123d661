import path from 'node:path';
import { Command, Option } from 'commander';
import { printTable } from '../command-line/format';
import { MAX_CPU, parseRoom, playBot, wholeNumber } from '../command-line/options';
import { BUILT_BOT, ownSettings } from '../deploy/built';
import { IS_INSTALLED } from '../util/package';
import { type Modules, readModules } from '../world/modules';
import { DEFAULT_CPU } from '../world/world';
import { readWorldFile } from '../world/world-file';
import { addOrder } from './orders';
import type { PlayOptions } from './play';
import { SCENARIOS, STOCK_HOME } from './scenarios';

type Flags = Omit<PlayOptions, 'rival'> & { bot?: string; rival?: string; list?: boolean };

function listScenarios(): void {
  const width = Math.max(...Object.values(SCENARIOS).map(({ description }) => description.length));
  const rows = Object.entries(SCENARIOS).map(([name, { ticks, description }]) => [
    name,
    String(ticks),
    description.padEnd(width),
  ]);
  printTable([['Scenario', 'Ticks', ''], ...rows]);
}

function readRival(rivalPath: string | undefined, bot: string | undefined): Modules | undefined {
  if (rivalPath === undefined) return undefined;
  const willBuild = bot === undefined && !IS_INSTALLED;
  const isInBuild = !path.relative(BUILT_BOT, rivalPath).startsWith('..');
  if (willBuild && isInBuild)
    throw new Error(`${rivalPath} is about to be built again, so the bot would meet itself. Copy it elsewhere first.`);
  return readModules(rivalPath);
}

export const playCommand = new Command('play')
  .description('play the bot on the official engine, and write a replay')
  .addOption(new Option('--scenario <name>', 'what happens to it').choices(Object.keys(SCENARIOS)).default('grow'))
  .addOption(new Option('--world <file>', 'play on from a world that was pulled').conflicts(['scenario', 'rival']))
  .option('--list', 'describe the scenarios')
  .option('--room <name>', `where the first spawn goes (default: ${STOCK_HOME}, or the shard's home room)`, parseRoom)
  .option('--ticks <number>', "how long to play (default: the scenario's own)", wholeNumber())
  .option(
    '--cpu <number>',
    `the account's CPU a tick (default: ${DEFAULT_CPU}, or that of the world)`,
    wholeNumber(MAX_CPU),
  )
  .option('--seed <number>', 'play the same game each time, with CPU counted and not timed', wholeNumber())
  .option('--log', "print the bot's console")
  .option('--console <expression>', 'type this in the first tick, or with "500: …" in that tick; repeatable', addOrder)
  .option('--bot <path>', 'play this built file or folder instead')
  .option('--rival <path>', 'put this built bot next door')
  .option('--replay <file>', 'where the replay goes', 'replay.html')
  .action(async ({ bot, list, rival: rivalPath, ...options }: Flags): Promise<void> => {
    if (list) return listScenarios();
    const rival = readRival(rivalPath, bot);
    // A mistake in these files should not wait for the build.
    const addSettings = await ownSettings();
    if (options.world !== undefined) await readWorldFile(options.world);
    await playBot(bot, async modules => {
      const { play } = await import('./play');
      return play(addSettings(modules), { ...options, rival });
    });
  });
