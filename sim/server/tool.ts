import { writeFile } from 'node:fs/promises';
import { execa } from 'execa';
import which from 'which';

export function isInstalled(program: string): boolean {
  return which.sync(program, { nothrow: true }) !== null;
}

/** Runs an installer quietly. A compiler's output is long, so a failure leaves it in a file. */
export async function runInstaller(
  program: string,
  args: readonly string[],
  { log, env }: { log: string; env?: NodeJS.ProcessEnv },
): Promise<void> {
  const result = await execa(program, args, { env, all: true, reject: false, stdin: 'ignore' });
  if (!result.failed) return;
  await writeFile(log, result.message ?? '');
  throw new Error(`${result.shortMessage?.split('\n')[0]}. Its output is in ${log}`);
}
