// The engine needs a Node of its own and a flag, so a command that plays starts itself again with both.
import { execa } from 'execa';
import { ensureServer } from '../server/install';
import { canRunServer } from '../server/node';
import { INTERRUPTED, listenForInterrupt } from '../util/interrupt';

/** isolated-vm crashes a Node that was started from its snapshot. */
export const ENGINE_FLAG = '--no-node-snapshot';

export function canHostEngine(): boolean {
  return canRunServer(process.versions.node) && process.execArgv.includes(ENGINE_FLAG);
}

/** Runs this command line again, with `extraArgs`, in a process that can host the engine. Returns its exit code. */
export async function relaunch(extraArgs: readonly string[] = []): Promise<number> {
  const { node } = await ensureServer();
  const args = [ENGINE_FLAG, ...process.execArgv, ...process.argv.slice(1), ...extraArgs];
  // The child process handles Ctrl-C, because it may have a replay to write.
  const interrupt = listenForInterrupt();
  const child = execa(node, args, { stdio: 'inherit', reject: false, forceKillAfterDelay: false });
  interrupt.addEventListener('abort', () => child.kill('SIGINT'));
  const { exitCode, shortMessage } = await child;
  if (exitCode === undefined && !interrupt.aborted) throw new Error(shortMessage);
  return exitCode ?? INTERRUPTED;
}
