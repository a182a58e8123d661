import { IS_INSTALLED, ownFile } from '../util/package';
import { readModules } from '../world/modules';
import type { Modules } from './modules';

export const BUILT_BOT = ownFile('dist');

/** Picket's modules: built now in a checkout, and as they were shipped in the package. */
export async function builtBot(say: (line: string) => void): Promise<Modules> {
  if (IS_INSTALLED) return readModules(BUILT_BOT) as Modules;
  say('Building the bot');
  // The builder is imported late, because the npm package has no rollup, and the process that plays does not need it.
  const { build } = await import('./build');
  return build();
}

/** Picket's modules with the player's settings. Those are read first, so that a mistake does not wait for a build. */
export async function botToUpload(say: (line: string) => void): Promise<Modules> {
  // These modules are imported late, so that other commands start faster.
  const { readSettings } = await import('./settings-file');
  const { describeSettings, withSettings } = await import('./settings-module');
  const settings = await readSettings();
  const code = await builtBot(say);
  if (settings) say(describeSettings(settings));
  return withSettings(code, settings);
}
