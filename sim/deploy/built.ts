import _ from 'lodash';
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

/** Reads picket.json. Returns a function that adds it to a bot's modules, and says so the first time. */
export async function ownSettings(refusal = 'Nothing was played'): Promise<<Code extends object>(code: Code) => Code> {
  // These modules are imported late, so that other commands start faster.
  const { readSettings, SETTINGS_FILE } = await import('./settings-file');
  const { describeSettings, withSettings } = await import('./settings-module');
  const settings = await readSettings(SETTINGS_FILE, refusal);
  const announce = _.once(() => settings && console.log(describeSettings(settings)));
  return code => {
    announce();
    return withSettings(code, settings);
  };
}

/** Picket's modules, or a built `bot`, with the player's settings. A mistake in those does not wait for a build. */
export async function botToUpload(say: (line: string) => void, bot?: string): Promise<Modules> {
  const addSettings = await ownSettings('Nothing was sent');
  return addSettings(bot === undefined ? await builtBot(say) : (readModules(bot) as Modules));
}
