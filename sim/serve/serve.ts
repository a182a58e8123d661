import { once } from 'node:events';
import path from 'node:path';
import { coloniesOf, openAccount } from '../api/account';
import { botToUpload } from '../deploy/built';
import { type LiveView, openLiveView } from '../live/watch';
import { ensureServer } from '../server/install';
import { listenForInterrupt } from '../util/interrupt';
import { FIRST_SPAWN, installBot, localDestination, PASSWORD, USERNAME } from './account';
import { choosePorts, HOST, type Ports } from './ports';
import { startServer, type RunningServer } from './server';
import { lockWorld, prepareWorld } from './world';

/** Runs the private server with the bot on it, until Ctrl-C. */
export async function serve(port: number, folder: string, bot?: string): Promise<void> {
  const ports = await choosePorts(port);
  const unlock = await lockWorld(folder);
  try {
    const modules = await botToUpload(console.log, bot);
    const server = await ensureServer();
    await prepareWorld(folder, server, ports);
    console.log(`Starting the server, with its world in ${folder}`);
    const interrupt = listenForInterrupt();
    const running = startServer(folder, server, port);
    try {
      await running.ready(interrupt);
      console.log(await installBot(port, modules));
      const view = await viewOf(port);
      console.log(directions(ports, view.address));
      await untilInterrupted(running, interrupt, folder).finally(() => view.close());
    } catch (error) {
      if (!interrupt.aborted) throw error;
    } finally {
      reportStop(await running.stop(), folder);
    }
  } finally {
    await unlock();
  }
}

async function viewOf(port: number): Promise<LiveView> {
  const account = await openAccount(localDestination(port));
  const colonies = await coloniesOf(account);
  const rooms = colonies.length > 0 ? colonies : [FIRST_SPAWN.room];
  return openLiveView(account, rooms, { spreads: true, say: console.error });
}

async function untilInterrupted(running: RunningServer, interrupt: AbortSignal, folder: string): Promise<void> {
  if (!interrupt.aborted) await Promise.race([once(interrupt, 'abort'), running.exited]);
  if (!interrupt.aborted) throw new Error(`The server stopped by itself. Read ${path.join(folder, 'launcher.log')}.`);
}

function reportStop(saved: boolean, folder: string): void {
  if (saved) {
    console.log(`Stopped. The world is saved in ${folder}.`);
    return;
  }
  console.error(`Stopped without a last save. The world in ${folder} may have lost its last ten seconds.`);
  process.exitCode = 1;
}

function directions({ game, cli }: Ports, view: string): string {
  return `
  Live view     ${view}
  Game client   Private Server, host ${HOST}, port ${game}, no server password
  Account       ${USERNAME}, password ${PASSWORD}
  Server CLI    ${HOST}, port ${cli}

The server is ready. Ctrl-C stops it and keeps the world.`;
}
