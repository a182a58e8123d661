import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import path from 'node:path';
import { check, lock } from 'proper-lockfile';

/** A live installer renews its lock at half this age, so an older lock belongs to one that was killed. */
const STALE_LOCK_MS = 20_000;
const RETRY_EACH_SECOND = { retries: 3600, factor: 1, minTimeout: 1000 };

/** A folder in the user's cache, shared by every checkout. */
export function cacheFolder(name: string): string {
  return path.resolve(userCache(), 'picket', name);
}

function userCache(): string {
  if (process.env.XDG_CACHE_HOME) return process.env.XDG_CACHE_HOME;
  return path.join(homedir(), '.cache');
}

/**
 * Has `fill` make the folder, unless an earlier call did. A second process waits for the first, and what an
 * interrupted one left behind is thrown away.
 */
export async function fillOnce(folder: string, fill: () => Promise<void>): Promise<void> {
  const marker = path.join(folder, '.complete');
  if (existsSync(marker)) return;
  await mkdir(path.dirname(folder), { recursive: true });
  const options = { realpath: false, stale: STALE_LOCK_MS };
  if (await check(folder, options)) console.error(`Waiting for another process that is installing into ${folder}`);
  const release = await lock(folder, { ...options, retries: RETRY_EACH_SECOND });
  try {
    if (existsSync(marker)) return;
    await rm(folder, { recursive: true, force: true });
    await fill();
    await writeFile(marker, '');
  } finally {
    await release();
  }
}
