import path from 'node:path';
import { spawn } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import pWaitFor from 'p-wait-for';
import { Api } from '../api/api';
import type { Server } from '../server/install';
import { localDestination, USERNAME } from './account';
import { HOST } from './ports';
import { LAUNCHER_FILE } from './world';

/** A start takes about five seconds, and a stop under one; the rest is for a large world on a busy machine. */
const START_TIMEOUT_MS = 90_000;
const STOP_TIMEOUT_MS = 30_000;
const POLL_MS = 200;

export interface RunningServer {
  /** Resolves once the game's port answers. */
  ready(signal?: AbortSignal): Promise<void>;
  /** Resolves when the launcher has gone, to whether it saved the world. */
  exited: Promise<boolean>;
  stop(): Promise<boolean>;
}

/** Starts all the processes of the official server, in a folder that `prepareWorld` has filled. */
export function startServer(folder: string, server: Server, port: number): RunningServer {
  const log = openSync(path.join(folder, 'launcher.log'), 'w');
  const launcher = spawn(server.node, [LAUNCHER_FILE, server.directory], {
    cwd: folder,
    // The user's environment is not passed on, because a GAME_HOST or DB_PATH in it would override .screepsrc.
    env: { SystemRoot: process.env.SystemRoot, STORAGE_HOST: HOST, PICKET_USER: USERNAME },
    stdio: ['ignore', log, log, 'ipc'],
    // The server is detached from the terminal, because Ctrl-C would kill the storage before it saves.
    detached: true,
    windowsHide: true,
  });
  closeSync(log);
  const gone = new AbortController();
  const exited = new Promise<boolean>(resolve => {
    launcher.once('exit', code => resolve(code === 0)).once('error', () => resolve(false));
  }).finally(() => gone.abort());

  async function ready(signal?: AbortSignal): Promise<void> {
    const api = new Api(localDestination(port));
    function answers(): Promise<boolean> {
      signal?.throwIfAborted();
      gone.signal.throwIfAborted();
      return api.get('/api/version').then(Boolean, () => false);
    }
    await pWaitFor(answers, { interval: POLL_MS, timeout: START_TIMEOUT_MS }).catch(() => {
      throw new Error(`The server did not start. Read launcher.log and logs/ in ${folder}.`);
    });
  }

  /** A negative id means the launcher's whole process group. */
  function killServer(): void {
    if (launcher.pid) process.kill(-launcher.pid, 'SIGKILL');
  }

  function stop(): Promise<boolean> {
    if (launcher.connected) launcher.disconnect();
    const overdue = setTimeout(killServer, STOP_TIMEOUT_MS);
    return exited.finally(() => clearTimeout(overdue));
  }

  return { ready, exited, stop };
}
