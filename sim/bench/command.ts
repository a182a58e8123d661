import { Argument, Command, InvalidArgumentError, Option } from 'commander';
import { MAX_CPU, parseRoom, playBot, wholeNumber } from '../command-line/options';
import { canHostEngine, relaunch } from '../engine/process';
import { MATCHES } from '../sparring/matches';
import { MEASUREMENTS } from './figures/measurements';
import type { GrowthRun } from './growth';
import type { PlansOptions } from './plans/bench';
import { WAVES } from './waves';

/** Three kinds of terrain to defend: an enclosed room, an open plain, and scattered walls. */
const SIEGE_ROOMS = ['W7N3', 'W7N4', 'W5N8'];
/** Forty creep lifetimes, so that slow leaks and stalls have time to show. */
const ENDURANCE_TICKS = 60_000;

/** Until the first safe mode ends. */
const REPLAY_TICKS = 20_000;

function setExitCode(hasPassed: boolean): void {
  process.exitCode = hasPassed ? 0 : 1;
}

/** The one name that the user chose, or else all of them. */
function chosenOrAll(chosen: string | undefined, all: string[]): string[] {
  if (chosen) return [chosen];
  return all;
}

// Each benchmark is loaded when it is run, so that the other commands do not get the game's globals.

const gridCommand = new Command('grid')
  .description('time each grid algorithm beside the plain way to write it')
  .action(async (): Promise<void> => {
    const { benchGrid } = await import('./grid/bench');
    setExitCode(benchGrid());
  });

const plansCommand = new Command('plans')
  .description("plan the stock world's rooms and generated ones, and check every plan")
  .option('--generated <number>', 'how many rooms to take from the official generator', parseCount, 100)
  .option('--seed <number>', 'of the first generated room; the others count up from it', parseCount, 1)
  .option('--no-stock', "leave out the stock world's rooms")
  .option('--fresh', 'plan with no first spawn, as in a room that was just claimed')
  .option('--pictures <folder>', 'draw the ten worst plans, and any with a fault')
  .action(async (options: PlansOptions): Promise<void> => {
    if (!canHostEngine()) {
      process.exitCode = await relaunch();
      return;
    }
    const { benchPlans } = await import('./plans/bench');
    setExitCode(await benchPlans(options));
  });

const growthCommand = new Command('growth')
  .description('play from one spawn, and measure growth and CPU: the standard runs, or one of your own')
  .option('--room <name>', 'run only in this room', parseRoom)
  .option('--ticks <number>', 'how long each run lasts', wholeNumber())
  .option('--cpu <number>', "the account's CPU a tick", wholeNumber(MAX_CPU))
  .option('--plot <file>', 'write an SVG of control points against ticks')
  .option('--bot <path>', 'play this built file or folder instead')
  .action(({ bot, plot, ...given }: Partial<GrowthRun> & { bot?: string; plot?: string }) =>
    playBot(bot, async modules => {
      const { benchGrowth, runsFor } = await import('./growth');
      return benchGrowth(modules, runsFor(given), plot);
    }),
  );

const siegeCommand = new Command('siege')
  .description('attack a finished base with each kind of wave, from three sides')
  .option('--room <name>', 'run only in this room', parseRoom)
  .addOption(new Option('--wave <name>', 'send only this wave').choices(Object.keys(WAVES)))
  .option('--boosts', 'put boosts in the terminal')
  .option('--bot <path>', 'play this built file or folder instead')
  .action(({ bot, room, wave, boosts }: { bot?: string; room?: string; wave?: string; boosts?: boolean }) =>
    playBot(bot, async modules =>
      (await import('./siege')).benchSieges(modules, {
        rooms: chosenOrAll(room, SIEGE_ROOMS),
        waves: chosenOrAll(wave, Object.keys(WAVES)),
        boosts,
      }),
    ),
  );

const warCommand = new Command('war')
  .description("play each sparring partner's trick against a finished base, in three rooms")
  .option('--room <name>', 'run only in this room', parseRoom)
  .addOption(new Option('--match <name>', 'play only this match').choices(Object.keys(MATCHES)))
  .option('--bot <path>', 'play this built file or folder instead')
  .action(({ bot, room, match }: { bot?: string; room?: string; match?: string }) =>
    playBot(bot, async modules =>
      (await import('./war')).benchWar(
        modules,
        chosenOrAll(room, SIEGE_ROOMS),
        chosenOrAll(match, Object.keys(MATCHES)),
      ),
    ),
  );

const empireCommand = new Command('empire')
  .description('measure the surplus and CPU of one grown colony, and of five on 20 CPU')
  .option('--bot <path>', 'play this built file or folder instead')
  .action(({ bot }: { bot?: string }) =>
    playBot(bot, async modules => (await import('./empire')).benchEmpire(modules)),
  );

const raisingCommand = new Command('raising')
  .description('count the ticks from a claim to RCL 4, with a grown parent three exits away')
  .option('--bot <path>', 'play this built file or folder instead')
  .action(({ bot }: { bot?: string }) =>
    playBot(bot, async modules => (await import('./raising')).benchRaising(modules)),
  );

const enduranceCommand = new Command('endurance')
  .description('play a long run beside a rival, with raids and global resets, and report what went wrong slowly')
  .option('--ticks <number>', 'how long the run lasts', wholeNumber(), ENDURANCE_TICKS)
  .option('--world <file>', 'save the game here as it goes, and go on from it if it exists')
  .option('--bot <path>', 'play this built file or folder instead')
  .action(({ bot, ticks, world }: { bot?: string; ticks: number; world?: string }) =>
    playBot(bot, async modules => (await import('./endurance')).benchEndurance(modules, ticks, world)),
  );

const pathsCommand = new Command('ways')
  .description("time the search for long ways on the shard, and compare them with the game's own")
  .option('--bot <path>', 'use this build of Picket instead')
  .action(({ bot }: { bot?: string }) => playBot(bot, async modules => (await import('./paths')).benchPaths(modules)));

const memoryCommand = new Command('memory')
  .description("measure what a megabyte of another bot's Memory costs")
  .option('--bot <path>', 'play this built file or folder instead')
  .action(({ bot }: { bot?: string }) =>
    playBot(bot, async modules => (await import('./foreign-memory')).benchForeignMemory(modules)),
  );

const replayCommand = new Command('replay')
  .description('record a long run, and measure its size, its cost, and how quickly the page opens and seeks')
  .option('--ticks <number>', 'how long the run lasts', wholeNumber(), REPLAY_TICKS)
  .option('--replay <file>', 'where the replay goes', 'replay.html')
  .option('--bot <path>', 'play this built file or folder instead')
  .action(({ bot, ticks, replay }: { bot?: string; ticks: number; replay: string }) =>
    playBot(bot, async modules => (await import('./replay')).benchReplay(modules, ticks, replay)),
  );

const allCommand = new Command('all')
  .description("measure the manual's figures again, and rewrite its tables")
  .addArgument(new Argument('[blocks...]', 'measure only these').choices(Object.keys(MEASUREMENTS)))
  .option('--page <file>', 'the page whose tables are rewritten', 'docs/benchmarks.md')
  .action(async (blocks: string[], { page }: { page: string }): Promise<void> => {
    const { benchAll } = await import('./figures/all');
    setExitCode(await benchAll(blocks, page));
  });

export const benchCommand = new Command('bench')
  .description('measure the bot')
  .addCommand(gridCommand, { isDefault: true })
  .addCommand(plansCommand)
  .addCommand(growthCommand)
  .addCommand(siegeCommand)
  .addCommand(warCommand)
  .addCommand(empireCommand)
  .addCommand(raisingCommand)
  .addCommand(pathsCommand)
  .addCommand(memoryCommand)
  .addCommand(replayCommand)
  .addCommand(enduranceCommand)
  .addCommand(allCommand);

function parseCount(text: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number.');
}
