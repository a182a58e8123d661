import { existsSync } from 'node:fs';
import path from 'node:path';
import { lock } from 'proper-lockfile';
import { VARIABLES } from '../../../sim/test/variables';
import type { World } from '../../../sim/world/world';
import { scratchPath } from './scratch';

/** The folder that the processes of a test run share. Games are seeded, so it does not matter which builds a world. */
export const worldsFolder = () => process.env[VARIABLES.worlds] ?? path.dirname(scratchPath('worlds'));

/** The file of a world that is built once in a test run. */
export async function savedWorld(name: string, build: () => Promise<World>) {
  const file = path.join(worldsFolder(), `${name}.world`);
  // Another process may be building it.
  const release = await lock(file, {
    realpath: false,
    stale: 120_000,
    retries: { retries: 3000, factor: 1, minTimeout: 200 },
  });
  try {
    if (!existsSync(file)) (await build()).save(file);
  } finally {
    await release();
  }
  return file;
}
