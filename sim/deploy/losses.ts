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
  if (typeof module === 'string') return module.trim() === '';
  return module === null;
}

/** A source map counts as built if its bundle does. */
function isBuilt(name: string, held: HeldModules): boolean {
  return isUneditedBuild(held[name.replace(/\.js\.map$/, '')]);
}

/** picket.json may replace settings that a push wrote. A hand-written module may hold more than settings. */
function isReplacedSettings(name: string, held: HeldModules, next: HeldModules): boolean {
  if (name !== SETTINGS_FILE || !(name in next)) return false;
  const text = held[name];
  return typeof text === 'string' && parseSettings(text) !== undefined;
}
