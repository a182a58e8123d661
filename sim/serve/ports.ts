import getPort from 'get-port';
import { once } from 'node:events';
import { createServer } from 'node:net';

/** The server is for this machine alone: its CLI runs any code for whoever connects. */
export const HOST = '127.0.0.1';

export interface Ports {
  game: number;
  cli: number;
  storage: number;
}

/** Checks the ports first, because the launcher endlessly restarts a process that cannot listen. */
export async function choosePorts(game: number): Promise<Ports> {
  const cli = game + 1;
  for (const port of [game, cli]) await checkFree(port);
  return { game, cli, storage: await getPort({ host: HOST, exclude: [game, cli] }) };
}

async function checkFree(port: number): Promise<void> {
  const probe = createServer().listen(port, HOST);
  await once(probe, 'listening').catch(({ code }: NodeJS.ErrnoException) => {
    const fault = code === 'EADDRINUSE' ? 'is in use. Stop the program that has it, or' : `is refused (${code}):`;
    throw new Error(`Port ${port} ${fault} choose another with --port. The server takes that port and the next.`);
  });
  await once(probe.close(), 'close');
}
