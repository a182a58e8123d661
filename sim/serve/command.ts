import path from 'node:path';
import { Command, InvalidArgumentError } from 'commander';

/** The port that the game client offers. */
const DEFAULT_PORT = 21025;
/** The server's CLI takes the next port, which must exist too. */
const LAST_PORT = 65534;

export const serveCommand = new Command('serve')
  .description('run the official private server on 127.0.0.1, with the bot playing on it, and a live view')
  .option('--port <number>', "the game's port; the server's CLI takes the next", parsePort, DEFAULT_PORT)
  .option('--world <folder>', 'where the world is kept', '.world')
  .option('--bot <path>', 'play this built file or folder instead')
  .action(async ({ port, world, bot }: { port: number; world: string; bot?: string }): Promise<void> => {
    // This module is imported late, so that other commands do not wait for rollup and the compiler.
    const { serve } = await import('./serve');
    await serve(port, path.resolve(world), bot);
  });

function parsePort(text: string): number {
  const port = Number(text);
  const isInRange = port >= 1 && port <= LAST_PORT;
  if (Number.isInteger(port) && isInRange) return port;
  throw new InvalidArgumentError(`Give a whole number from 1 to ${LAST_PORT}.`);
}
