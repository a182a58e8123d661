import { existsSync } from 'node:fs';
import path from 'node:path';
import { VARIABLES } from '../../../sim/test/variables';
import type { World } from '../../../sim/world/world';
import { scratchPath } from './scratch';

/** The folder that the processes of a test run share. Games are seeded, so it does not matter which builds a world. */
export const worldsFolder = () => process.env[VARIABLES.worlds] ?? path.dirname(scratchPath('worlds'));

/** The file of a world that is built once in a test run. */
export async function savedWorld(name: string, build: () => Promise<World>) {
  const file = path.join(worldsFolder(), `${name}.world`);
  if (!existsSync(file)) (await build()).save(file);
  return file;
}
