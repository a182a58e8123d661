import _ from 'lodash';
import { isObject } from '../util/json-file';
import type { HeldModules } from './modules';
import { SETTINGS_FILE, type Settings } from './settings-file';

/** A room's layout would fill the screen. */
const LONGEST_VALUE = 400;

/** The modules to upload. Settings join the code only here, so that they never reach dist or the package. */
export function withSettings<Code extends object>(code: Code, settings: Settings | undefined): Code {
  if (!settings) return code;
  return { ...code, [SETTINGS_FILE]: `module.exports = ${JSON.stringify(settings)};\n` };
}

export function settingsModuleOf(modules: HeldModules): string | undefined {
  const text = modules[SETTINGS_FILE];
  if (typeof text !== 'string' || text.trim() === '') return undefined;
  return text;
}

/** The settings in a module that `withSettings` wrote. Code from a server is never run, so other forms give nothing. */
export function parseSettings(text: string): Settings | undefined {
  try {
    const settings: unknown = JSON.parse(text.replace(/^module\.exports = |;\n?$/g, ''));
    return isObject(settings) ? settings : undefined;
  } catch {
    return undefined;
  }
}

export function describeSettings(settings: Settings): string {
  const listed = Object.entries(settings).map(
    ([name, value]) => `${name} ${_.trunc(JSON.stringify(value), LONGEST_VALUE)}`,
  );
  if (listed.length === 0) listed.push('none');
  return `Settings from ${SETTINGS_FILE} go with the code: ${listed.join(', ')}.`;
}
