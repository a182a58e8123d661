// What a setting may be set to. The console and the push of picket.json go by the same rules, so none needs a game.

import { isSettingName, type SettingName, SETTINGS } from '../runtime/settings';
import { noSuch, quote } from './command';
import { readName, readPlayerName, readRoomName } from './names';
import { OVERLAYS } from './overlays';

interface ListRule {
  read(given: string): string | undefined;
  refuse(given: string): string;
}

const oneOf = (kind: string, valid: readonly string[]): ListRule => ({
  read: given => readName(given, valid),
  refuse: given => noSuch(kind, given, valid),
});

const LIST_RULES: Partial<Record<SettingName, ListRule>> = {
  allies: {
    read: readPlayerName,
    refuse: given => `${quote(given)} is not a player's name. Give each name by itself, as in ["Ada", "Bo"].`,
  },
  avoided: { read: readRoomName, refuse: given => `${quote(given)} is not a room's name, such as "W7N3".` },
  overlays: oneOf('overlay', Object.keys(OVERLAYS)),
  released: oneOf('resource', RESOURCES_ALL),
};

/** The setting as it is to be stored, or the reason why it is refused. */
export function checkSetting(name: unknown, value: unknown): { name: SettingName; value: unknown } | string {
  if (!isSettingName(name)) return noSuch('setting', name, Object.keys(SETTINGS));
  if (!SETTINGS[name].accepts(value)) return `${name} must be ${SETTINGS[name].expects}, not ${quote(value)}.`;
  const rule = LIST_RULES[name];
  if (!rule || typeof value !== 'object') return { name, value };
  const wrong = value.find(given => rule.read(given) === undefined);
  return wrong === undefined ? { name, value: [...new Set(value.map(given => rule.read(given)))] } : rule.refuse(wrong);
}
