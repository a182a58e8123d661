// Commands that show and change the settings, for the empire or for one room.
import _ from 'lodash';
import { allColonies } from '../../colony/colony';
import {
  changeSetting,
  isSettingName,
  setting,
  type SettingName,
  SETTINGS,
  sourcesOf,
} from '../../runtime/settings/settings';
import { isOnMap } from '../../world/intel/world-map';
import { isOwn, noSuchRoom, readRoom } from '../input/arguments';
import { type Command, noSuch, quote } from '../input/command';
import { OVERLAYS } from '../visuals/overlays';
import { checkSetting, refuseClash, refuseScope } from './setting-rules';

const NAMES = Object.keys(SETTINGS).filter(isSettingName);

/** A whole layout would fill the console. */
const LAYOUT_SHOWN = 80;

function describe(name: SettingName, room?: string): string {
  const where = room ? ` in ${room}` : '';
  const value = quote(setting(name, room));
  if (name === 'layout') return `${name} = ${_.trunc(value, LAYOUT_SHOWN)}${where}`;
  return `${name} = ${value}${where}`;
}

function describeSource(name: SettingName, room?: string): string {
  const sources = sourcesOf(name, room);
  if (sources.length === 0) {
    const isEmpires = !!room && sourcesOf(name).length > 0;
    return isEmpires ? "the empire's" : 'default';
  }
  const [source] = sources[0];
  const origin = source === 'console' ? 'from the console' : `from ${source}`;
  if (sources.length === 1) return origin;
  const [, pushed] = sources[1];
  if (Array.isArray(pushed) && !room) return 'from picket.json and the console';
  return `${origin}, over ${quote(pushed)} from picket.json`;
}

/** A line for each colony that has a value of its own. */
function colonyLines(name: SettingName): string[] {
  const rooms = allColonies()
    .map(colony => colony.name)
    .filter(room => sourcesOf(name, room).length > 0);
  return rooms.map(room => `  ${describe(name, room)} (${describeSource(name, room)})`);
}

function listSettings(room: string | undefined): string {
  const lines: string[] = [];
  for (const name of NAMES) {
    if (room && !SETTINGS[name].byRoom) continue;
    lines.push(`${describe(name, room)}: ${SETTINGS[name].description} (${describeSource(name, room)})`);
    if (!room) lines.push(...colonyLines(name));
  }
  return lines.join('\n');
}

const LISTS_OF_ROOMS = ['avoided', 'forcedRemotes', 'forbiddenRemotes'] as const;

const isListOfRooms = (name: SettingName): name is (typeof LISTS_OF_ROOMS)[number] =>
  LISTS_OF_ROOMS.some(list => list === name);

/** What only the game can tell: a room's name may be well formed and still have no effect. */
function refuseRooms(name: SettingName, value: unknown): string | undefined {
  if (!isListOfRooms(name)) return undefined;
  const added = _.difference((value ?? []) as string[], setting(name));
  const own = added.find(isOwn);
  if (own && name === 'avoided') return `${own} is yours, so it cannot be avoided.`;
  if (own) return `${own} is yours, so it cannot be a remote.`;
  const unknown = added.find(room => !isOnMap(room));
  if (unknown) return `There is no room ${quote(unknown)} in this world.`;
  return undefined;
}

const isEmbargoLeaky = (): boolean => setting('marketOrders') && setting('embargo').length > 0;

/** What the player should know of a setting that has just been changed. */
function remarkOn(name: SettingName, room: string | undefined): string | undefined {
  if (room && !isOwn(room)) return `That counts once ${room} is yours.`;
  if (['anchor', 'keepFree', 'layout'].includes(name)) return `To see the plan that follows: bot.preview('${room}')`;
  if (name === 'stock' && setting('sell', room))
    return 'What is beyond these amounts is sold, even a boost; energy is spent.';
  if (name === 'factoryLevels' && setting(name, room)) return 'bot.status() says what each factory waits for.';
  const concernsEmbargo = name === 'embargo' || name === 'marketOrders';
  if (concernsEmbargo && isEmbargoLeaky()) return 'The game lets anyone deal on an order, a player under embargo too.';
  return undefined;
}

/** Like `checkSetting`, but with no value a setting is reset, which any setting can be. */
function checkChange(name: unknown, value: unknown, isForRoom: boolean): ReturnType<typeof checkSetting> {
  if (value !== undefined || !isSettingName(name)) return checkSetting(name, value, isForRoom);
  return refuseScope(name, isForRoom) ?? { name, value };
}

function set(name: unknown, value: unknown, room?: string): string {
  const checked = checkChange(name, value, !!room);
  if (typeof checked === 'string') return checked;
  const valueAfter = (other: SettingName): unknown => (other === name ? checked.value : setting(other));
  const refusal = refuseRooms(checked.name, checked.value) ?? refuseClash(valueAfter, checked.name);
  if (refusal) return refusal;
  changeSetting(checked.name, checked.value as never, room);
  const remark = remarkOn(checked.name, room);
  if (!remark) return describe(checked.name, room);
  return `${describe(checked.name, room)}. ${remark}`;
}

function get(name: unknown, room?: string): string {
  if (!isSettingName(name)) return noSuch('setting', name, NAMES);
  return refuseScope(name, !!room) ?? describe(name, room);
}

function inRoom(given: unknown, work: (room: string | undefined) => string): string {
  if (given === undefined) return work(undefined);
  const room = readRoom(given);
  if (!room) return noSuchRoom(given);
  return work(room);
}

export const SETTING_COMMANDS: Record<string, Command> = {
  settings: {
    usage: 'settings([room])',
    takes: 1,
    description: 'Lists the settings, with their values and where each comes from',
    run: room => inRoom(room, listSettings),
  },
  get: {
    usage: 'get(name, [room])',
    takes: 2,
    description: 'Shows one setting',
    run: (name, given) => inRoom(given, room => get(name, room)),
  },
  set: {
    usage: 'set(name, value, [room])',
    takes: 3,
    description: "Changes a setting; with no value, back to that of picket.json, the empire's, or the default",
    run: (name, value, given) => inRoom(given, room => set(name, value, room)),
  },
  show: {
    usage: 'show(...overlays)',
    takes: Infinity,
    description: `Draws overlays in our rooms (${Object.keys(OVERLAYS).join(', ')}); with none, hides them`,
    run: (...names) => set('overlays', names),
  },
};
