// Runs the official launcher, which has no way to stop, and stops it when `serve` disconnects or dies.
// The server's Node runs this in the world's folder, as JavaScript that world.ts compiles.
import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import path from 'node:path';

interface Launcher {
  start(options: object, output: NodeJS.WritableStream): Promise<{ processes: Record<string, ChildProcess> }>;
}

/**
 * How long the storage may take to load the world. The launcher's own 5 s is too short for an old world on a busy
 * machine.
 */
const LOAD_TIMEOUT_MS = 60_000;

async function stop(child: ChildProcess): Promise<void> {
  // The launcher's listener is removed, because it would restart the process.
  child.removeAllListeners('exit');
  if (child.exitCode !== null || child.signalCode !== null) return;
  if (child.connected) child.disconnect();
  await once(child, 'exit');
}

async function untilDisconnected(): Promise<void> {
  if (process.connected) await once(process, 'disconnect');
}

async function main(serverDirectory: string): Promise<void> {
  const stopRequested = untilDisconnected();
  const launcher = createRequire(path.join(serverDirectory, 'package.json'))('@screeps/launcher') as Launcher;
  const { processes } = await launcher.start({ storage_timeout: LOAD_TIMEOUT_MS }, process.stdout);
  await stopRequested;
  // The main loop goes first, or it would end its tick without the scripts. The storage goes last, to save all.
  const { engine_main: mainLoop, storage, ...others } = processes;
  await stop(mainLoop);
  await Promise.all(Object.values(others).map(stop));
  await stop(storage);
  process.exit(storage.exitCode ?? 1);
}

void main(process.argv[2]);
