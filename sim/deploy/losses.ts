import { isDeepStrictEqual } from 'node:util';
import type { HeldModules } from './modules';
import { SETTINGS_FILE } from './settings-file';
import { parseSettings } from './settings-module';
import { isUneditedBuild } from './stamp';

/** The modules that `next` would remove or change, and that may exist only on the server. */
export function lostModules(held: HeldModules, next: HeldModules): string[] {
  const changed = Object.keys(held).filter(name => !isBlank(held[name]) && !isDeepStrictEqual(held[name], next[name]));
  return changed.filter(name => !isBuilt(name, held) && !isReplacedSettings(name, held, next));
}

function isBlank(module: unknown): boolean {
  return typeof module === 'string' ? module.trim() === '' : module === null;
}

/** A source map counts as built if its bundle does. */
function isBuilt(name: string, held: HeldModules): boolean {
  return isUneditedBuild(held[name.replace(/\.js\.map$/, '')]);
}

/** To replace pushed settings is what picket.json is for. A module that was written by hand may hold more than settings. */
function isReplacedSettings(name: string, held: HeldModules, next: HeldModules): boolean {
  const text = held[name];
  return name === SETTINGS_FILE && name in next && typeof text === 'string' && parseSettings(text) !== undefined;
}
