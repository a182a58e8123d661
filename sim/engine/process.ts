// The engine needs a Node of its own and a flag, so a command that plays starts itself again with both.
import { execa } from 'execa';
import { ensureServer } from '../server/install';
import { canRunServer } from '../server/node';
import { INTERRUPTED, listenForInterrupt } from '../util/interrupt';

/** isolated-vm crashes a Node that was started from its snapshot. */
const NO_SNAPSHOT = '--no-node-snapshot';

/** The engine makes so much garbage that V8's usual room for new objects would cost a tenth of the time. */
export const ENGINE_FLAGS = [NO_SNAPSHOT, '--min-semi-space-size=64', '--max-semi-space-size=64'];

export function canHostEngine(): boolean {
  return canRunServer(process.versions.node) && process.execArgv.includes(NO_SNAPSHOT);
}

/** Runs this command line again, with `extraArgs`, in a process that can host the engine. Returns its exit code. */
export async function relaunch(extraArgs: readonly string[] = []): Promise<number> {
  const { node } = await ensureServer();
  const args = [...ENGINE_FLAGS, ...process.execArgv, ...process.argv.slice(1), ...extraArgs];
  // The child process handles Ctrl-C, because it may have a replay to write.
  const interrupt = listenForInterrupt();
  const child = execa(node, args, { stdio: 'inherit', reject: false, forceKillAfterDelay: false });
  interrupt.addEventListener('abort', () => child.kill('SIGINT'));
  const { exitCode, shortMessage } = await child;
  if (exitCode === undefined && !interrupt.aborted) throw new Error(shortMessage);
  return exitCode ?? INTERRUPTED;
}
