import { IS_INSTALLED, ownFile } from '../package';
import { readModules } from '../world/modules';
import type { Modules } from './modules';

export const BUILT_BOT = ownFile('dist');

/** Picket's modules: built now in a checkout, and as they were shipped in the package. */
export async function builtBot(say: (line: string) => void): Promise<Modules> {
  if (IS_INSTALLED) return readModules(BUILT_BOT) as Modules;
  say('Building the bot');
  // Loaded here, because the package has no rollup, and the process that plays needs none.
  return (await import('./build')).build();
}
