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
import { isOnMap } from '../../world/ground/world-map';
import { isOwn, noSuchRoom, readRoom } from './arguments';
import { type Command, noSuch, quote } from './command';
import { OVERLAYS } from '../visuals/overlays';
import { checkSetting, refuseClash, refuseScope } from './setting-rules';

const NAMES = Object.keys(SETTINGS).filter(isSettingName);

const describe = (name: SettingName, room?: string): string =>
  `${name} = ${quote(setting(name, room))}${room ? ` in ${room}` : ''}`;

function describeSource(name: SettingName, room?: string): string {
  const [first, second] = sourcesOf(name, room) as (ReturnType<typeof sourcesOf>[number] | undefined)[];
  if (!first) return room && sourcesOf(name).length > 0 ? "the empire's" : 'default';
  if (second && Array.isArray(second[1]) && !room) return 'from picket.json and the console';
  return `from ${first[0] === 'console' ? 'the console' : first[0]}${second ? `, over ${quote(second[1])} from picket.json` : ''}`;
}

function listSettings(room: string | undefined): string {
  const own = (name: SettingName): string[] =>
    allColonies().flatMap(colony =>
      !room && sourcesOf(name, colony.name).length > 0
        ? `  ${describe(name, colony.name)} (${describeSource(name, colony.name)})`
        : [],
    );
  return NAMES.filter(name => !room || SETTINGS[name].byRoom)
    .flatMap(name => [
      `${describe(name, room)}: ${SETTINGS[name].description} (${describeSource(name, room)})`,
      ...own(name),
    ])
    .join('\n');
}

/** What only the game can tell: a room's name may be well formed and still have no effect. */
function refuseRooms(name: SettingName, value: unknown): string | undefined {
  if (name !== 'avoided' && name !== 'forcedRemotes' && name !== 'forbiddenRemotes') return undefined;
  const added = _.difference((value ?? []) as string[], setting(name));
  const own = added.find(isOwn);
  if (own) return `${own} is yours, so it cannot be ${name === 'avoided' ? name : 'a remote'}.`;
  const unknown = added.find(room => !isOnMap(room));
  return unknown && `There is no room ${quote(unknown)} in this world.`;
}

/** What the player should know of a setting that has just been changed. */
function remarkOn(name: SettingName, room: string | undefined): string | false {
  if (room && !isOwn(room)) return `That counts once ${room} is yours.`;
  if (name === 'anchor' || name === 'keepFree') return `To see the plan that follows: bot.preview('${room}')`;
  if (name === 'stock')
    return setting('sell', room) && 'What is beyond these amounts is sold, even a boost; energy is spent.';
  if (name === 'factoryLevels') return setting(name, room) && 'bot.status() says what each factory waits for.';
  const isLeaky =
    (name === 'embargo' || name === 'marketOrders') && setting('marketOrders') && setting('embargo').length > 0;
  return isLeaky && 'The game lets anyone deal on an order, a player under embargo too.';
}

function set(name: unknown, value: unknown, room?: string): string {
  const isReset = value === undefined && isSettingName(name);
  const checked = isReset ? (refuseScope(name, !!room) ?? { name, value }) : checkSetting(name, value, !!room);
  if (typeof checked === 'string') return checked;
  const refusal =
    refuseRooms(checked.name, checked.value) ??
    refuseClash(other => (other === name ? checked.value : setting(other)), checked.name);
  if (refusal) return refusal;
  changeSetting(checked.name, checked.value as never, room);
  const remark = remarkOn(checked.name, room);
  return `${describe(checked.name, room)}${remark ? `. ${remark}` : ''}`;
}

const get = (name: unknown, room?: string): string =>
  isSettingName(name) ? (refuseScope(name, !!room) ?? describe(name, room)) : noSuch('setting', name, NAMES);

function inRoom(given: unknown, work: (room: string | undefined) => string): string {
  const room = readRoom(given);
  return given === undefined || room ? work(room) : noSuchRoom(given);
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
