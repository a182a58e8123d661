import { Command } from 'commander';
import { entryArgument, type ServerOptions, shardOption, timeoutOption } from '../api/options';
import { parseRoom, wholeNumber } from '../command-line/options';

const LAST_PORT = 65_535;

// The commands import their modules late, so that other commands start faster.

export const consoleCommand = new Command('console')
  .description("open the game's console of an account; piped, it is a plain tail")
  .addArgument(entryArgument())
  .option('-e, --eval <expression>', 'run one command, and print its answer')
  .addOption(shardOption())
  .addOption(timeoutOption())
  .action(async (name: string, options: ServerOptions & { eval?: string }): Promise<void> => {
    const { accountNamed } = await import('../api/account');
    const { runConsole } = await import('./console');
    await runConsole(await accountNamed(name, options), options.eval);
  });

export const watchCommand = new Command('watch')
  .description("follow an account's rooms in the replay page, with the console beside them")
  .addArgument(entryArgument())
  .argument('[rooms...]', 'one or two rooms (default: the first colony)', (room, rooms: string[] = []) => [
    ...rooms,
    parseRoom(room),
  ])
  .option('--port <number>', "the page's port (default: a free one)", wholeNumber(LAST_PORT))
  .addOption(shardOption())
  .addOption(timeoutOption())
  .action(async (name: string, rooms: string[], options: ServerOptions & { port?: number }): Promise<void> => {
    const { accountNamed } = await import('../api/account');
    const { watch } = await import('./watch');
    await watch(await accountNamed(name, options), rooms, options.port);
  });
