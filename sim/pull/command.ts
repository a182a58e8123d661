import { Command } from 'commander';
import { entryArgument, type ServerOptions, shardOption, timeoutOption } from '../api/options';

export const pullCommand = new Command('pull')
  .description("save an account's rooms and their neighbours as a world for the simulator; it changes nothing there")
  .addArgument(entryArgument())
  .option('--out <file>', 'where the world goes (default: NAME-TICK.world)')
  .addOption(shardOption())
  .addOption(timeoutOption())
  .action(async (name: string, options: ServerOptions & { out?: string }): Promise<void> => {
    // This module is imported late, so that other commands start faster.
    const { pullToFile } = await import('./file');
    await pullToFile(name, options);
  });
