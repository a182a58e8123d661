// What a setting may be set to. The console and the push of picket.json go by the same rules, so none needs a game.
import _ from 'lodash';
import { segmentFor } from '../../alliance/protocol';
import { isTable } from '../../runtime/state/memory';
import { isSettingName, type SettingName, SETTINGS } from '../../runtime/settings/settings';
import { noSuch, quote } from '../input/command';
import { readName, readPlayerName, readRoomName } from '../input/names';
import { OVERLAYS } from '../visuals/overlays';

interface NameRule {
  read(given: string): string | undefined;
  refuse(given: string): string;
}

const oneOf = (kind: string, valid: readonly string[]): NameRule => ({
  read: given => readName(given, valid),
  refuse: given => noSuch(kind, given, valid),
});

const PLAYERS: NameRule = {
  read: readPlayerName,
  refuse: given => `${quote(given)} is not a player's name. Give each name by itself, as in ["Ada", "Bo"].`,
};
export const ROOMS: NameRule = {
  read: readRoomName,
  refuse: given => `${quote(given)} is not a room's name, such as "W7N3".`,
};
const RESOURCES = oneOf('resource', RESOURCES_ALL);

/** The rules for the items of a list, or for the keys of a table. */
const NAME_RULES: Partial<Record<SettingName, NameRule>> = {
  allies: PLAYERS,
  neutrals: PLAYERS,
  embargo: PLAYERS,
  avoided: ROOMS,
  forcedRemotes: ROOMS,
  forbiddenRemotes: ROOMS,
  overlays: oneOf('overlay', Object.keys(OVERLAYS)),
  released: RESOURCES,
  stock: RESOURCES,
  allyResources: RESOURCES,
};

/** Why the setting cannot be given for a room, or for the empire. */
export function refuseScope(name: SettingName, isForRoom: boolean): string | undefined {
  const { byRoom } = SETTINGS[name];
  if (isForRoom && !byRoom) return `${name} is for the whole empire, and takes no room.`;
  if (!isForRoom && byRoom === 'must') return `${name} is for one room, which has to be given.`;
  return undefined;
}

/** A list or a table, with each name in the form that the game uses. */
function withNamesRead(value: unknown, rule: NameRule): unknown {
  if (!isTable(value)) return [...new Set((value as readonly string[]).map(each => rule.read(each)))];
  return Object.fromEntries(Object.entries(value).map(([key, amount]) => [String(rule.read(key)), amount]));
}

/** The setting as it is to be stored, or the reason why it is refused. */
export function checkSetting(
  name: unknown,
  value: unknown,
  isForRoom = false,
): { name: SettingName; value: unknown } | string {
  if (!isSettingName(name)) return noSuch('setting', name, Object.keys(SETTINGS));
  const refusal = refuseScope(name, isForRoom);
  if (refusal) return refusal;
  if (!SETTINGS[name].accepts(value)) return `${name} must be ${SETTINGS[name].expects}, not ${quote(value)}.`;
  const rule = NAME_RULES[name];
  if (!rule || typeof value !== 'object') return { name, value };
  const given = isTable(value) ? Object.keys(value) : (value as readonly string[]);
  const wrong = given.find(each => rule.read(each) === undefined);
  if (wrong !== undefined) return rule.refuse(wrong);
  return { name, value: withNamesRead(value, rule) };
}

type ValueOf = (name: SettingName) => unknown;

function refuseSharedSegment(valueOf: ValueOf): string | undefined {
  const segment = segmentFor(valueOf('simpleAllies'));
  if (segment === undefined || segment !== valueOf('stats')) return undefined;
  return `stats and simpleAllies cannot both have segment ${segment}.`;
}

function refuseSharedRemote(valueOf: ValueOf): string | undefined {
  const forced = (valueOf('forcedRemotes') ?? []) as string[];
  const forbidden = (valueOf('forbiddenRemotes') ?? []) as string[];
  const [both] = _.intersection(forced, forbidden) as (string | undefined)[];
  if (!both) return undefined;
  return `${both} cannot be both forced and forbidden.`;
}

/** Why a setting does not go with another, given the value that each is to have. */
export function refuseClash(valueOf: ValueOf, name: SettingName): string | undefined {
  if (name === 'stats' || name === 'simpleAllies') return refuseSharedSegment(valueOf);
  if (name.endsWith('Remotes')) return refuseSharedRemote(valueOf);
  return undefined;
}
