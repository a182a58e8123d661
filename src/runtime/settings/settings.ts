// Every setting, and where its value comes from: the console first, then picket.json, then the default.
// A list is the file's and the console's together, less what the console has taken off.
import * as v from 'valibot';
import { stateFor } from '../state/heap';
import type { Table } from '../state/memory';
import { tableOf, TEXTS } from '../state/shapes';
import { table } from '../state/tables';
import {
  amounts,
  byRoom,
  credits,
  FIRST_PUBLIC_SEGMENT,
  flag,
  flagOrResources,
  flagOrSegment,
  foreignSegment,
  layout,
  names,
  position,
  rectangles,
  roomOnly,
  text,
  wholeNumber,
} from './kinds';
import { pushedSettings } from './pushed';

/** The lowest cap that a player may set. It leaves room above the hits that every barrier is given at any cost. */
const LEAST_BARRIER_HITS = 100_000;

/** The game's own limits: for a barrier, for a sign, and more rooms than any GCL has allowed. */
const MOST = { barrierHits: 300_000_000, signLength: 100, colonies: 100 };

export const SETTINGS = {
  allies: names('Players whose creeps are never shot'),
  allyList: foreignSegment("Another player's public segment that lists more allies"),
  neutrals: names('Players whose creeps may pass, and are shot once they do harm'),
  embargo: names('Players with whom nothing is traded'),
  simpleAllies: flagOrSegment(
    FIRST_PUBLIC_SEGMENT,
    'Publish and answer requests by the simpleAllies protocol: true for segment 90',
  ),
  allyResources: amounts('The most of each resource that allies get on request in any 10,000 ticks'),
  allyDefence: wholeNumber(0, 0, "The most allies' rooms that get a squad on request at one time"),
  paused: byRoom(flag(false, 'Do nothing but defend; see bot.pause')),
  barrierHits: byRoom(wholeNumber(MOST.barrierHits, LEAST_BARRIER_HITS, 'The most hits that a barrier is raised to')),
  stock: byRoom(amounts('What a colony wants to hold, in place of the usual amount; more than that is sold')),
  sign: byRoom(text(MOST.signLength, 'The text with which controllers are signed')),
  anchor: roomOnly(position('Where the next plan puts the storage, and the base round it')),
  keepFree: roomOnly(rectangles('Tiles on which the next plan puts no building')),
  layout: roomOnly(layout('Your own layout, which the next plan takes and completes')),
  safeMode: byRoom(flag(true, 'Make safe modes, and activate one when an attack is about to cost more than it does')),
  remotes: byRoom(flag(true, 'Scout the neighbouring rooms, and mine them')),
  forcedRemotes: names('Rooms that are mined whether or not they pay; see bot.remote'),
  forbiddenRemotes: names('Rooms that are not mined, though creeps may cross them; see bot.remote'),
  maxColonies: wholeNumber(MOST.colonies, 1, 'No room is claimed unasked beyond this many'),
  expand: flag(true, 'Claim the best room in reach when there is a free GCL and CPU to spare'),
  temple: roomOnly(flag(false, 'Unclaim this room at RCL 8 and claim it again, so that it keeps earning GCL')),
  retaliate: flag(false, 'Attack the rooms of a player who attacks a colony'),
  seize: flag(false, 'Take remotes that another player reserves, where their income pays for the fight'),
  released: flagOrResources('Which of the resources that Picket found it may sell or use up; see bot.release'),
  hub: byRoom(
    flag(true, 'Keep the terminal, labs, factory, power spawn and nuker stocked; all industry depends on it'),
  ),
  minerals: byRoom(flag(true, "Mine each colony's mineral")),
  labs: byRoom(flag(true, 'Make boosts, and ghodium for the nuker')),
  boosts: byRoom(flag(true, 'Boost defenders and squads that need it, and workers when there is some to spare')),
  share: byRoom(flag(true, 'Even out energy and minerals, and supply colonies that are growing or under siege')),
  sell: byRoom(flag(true, 'Sell what there is too much of')),
  buy: byRoom(flag(false, 'Buy the minerals that the labs lack, and what `stock` asks for')),
  marketOrders: flag(false, 'Place orders where they beat a deal; their fees spend credits'),
  spendingCap: credits(100_000, 'The most credits spent in any 10,000 ticks'),
  creditFloor: credits(50_000, 'Credits that are never spent'),
  factory: byRoom(
    flag(true, 'Compress what there is too much of, and make commodities that sell above their components'),
  ),
  factoryLevels: byRoom(flag(false, 'Let operators give factories a level, for good, and make the higher commodities')),
  deposits: flag(true, 'Mine deposits on the highways'),
  banks: flag(true, 'Break power banks on the highways'),
  power: byRoom(flag(true, 'Process power')),
  operate: flag(true, 'Spawn and run the operators that the account has'),
  createOperators: flag(false, 'Spend free power levels on operators and their powers'),
  enablePower: byRoom(flag(false, 'Let an operator enable power in its room, for good, and for hostile operators too')),
  observe: byRoom(flag(true, 'Look at other rooms with observers')),
  nuker: byRoom(flag(true, 'Fill the nuker; only bot.nuke fires it')),
  pixels: flag(false, 'Turn a full bucket into a pixel while nothing threatens'),
  avoided: names('Rooms that no creep enters; see bot.avoid'),
  dashboard: flag(false, "Draw each colony's state in its room, and the empire on the map"),
  stats: flagOrSegment(0, 'Write figures for Grafana: true to Memory.stats, or a number to that segment'),
  profile: flag(false, 'Measure CPU by step and mission; see bot.profile'),
  overlays: names('Overlays drawn in our rooms; see bot.show'),
};

export type SettingName = keyof typeof SETTINGS;
type ValueOf<Name extends SettingName> = (typeof SETTINGS)[Name]['initial'];

/** A value is checked as it is read, so one that another release has stored stays for that release. */
const changed = table('settings', { keyedBy: 'name', shape: v.unknown(), outlastsRespawn: true });
/** For each list, the names in picket.json that the console has taken off it. */
const unlisted = table('unlisted', { keyedBy: 'name', shape: TEXTS, outlastsRespawn: true });
const changedByRoom = table('roomSettings', { keyedBy: 'room', shape: tableOf(v.unknown()), outlastsRespawn: true });

export const isSettingName = (name: unknown): name is SettingName => Object.keys(SETTINGS).includes(name as string);

const pushedFor = (room: string): Table<unknown> | undefined =>
  (pushedSettings().rooms as Table<Table<unknown>> | undefined)?.[room];

/** A setting's value may be anything, since the player or another release wrote it. */
function namesIn(value: unknown): string[] {
  if (!Array.isArray(value)) return [];
  return value.filter((name): name is string => typeof name === 'string');
}

const namesInFile = (list: SettingName): string[] => namesIn(pushedSettings()[list]);

const hasName = (list: readonly string[], name: string): boolean =>
  list.some(other => other.toLowerCase() === name.toLowerCase());

const except = (list: readonly string[], others: readonly string[]): string[] =>
  list.filter(name => !hasName(others, name));

/** The names in picket.json that the console has taken off a list. */
export function unlistedIn(name: SettingName): string[] {
  const takenOff = unlisted()[name] ?? [];
  return namesInFile(name).filter(each => hasName(takenOff, each));
}

/** Lists are read very often. A change in the console makes a new array, and a push a new heap. */
const merged = stateFor<readonly string[], { list?: string[] }>(() => ({}));

function withPushed(name: SettingName, fromConsole: readonly string[]): string[] {
  const known = merged(fromConsole);
  if (!known.list) {
    const onlyInFile = except(namesInFile(name), [...unlistedIn(name), ...fromConsole]);
    known.list = [...onlyInFile, ...fromConsole];
  }
  return known.list;
}

/** With a room, that colony's own value if it has one, and otherwise the empire's. */
export function setting<Name extends SettingName>(name: Name, room?: string): ValueOf<Name> {
  const rule = SETTINGS[name];
  if (room !== undefined) {
    const own = changedByRoom()[room]?.[name] ?? pushedFor(room)?.[name];
    if (own !== undefined && rule.accepts(own)) return own;
  }
  const fromConsole = changed()[name];
  if (fromConsole !== undefined && rule.accepts(fromConsole)) {
    if (Array.isArray(fromConsole)) return withPushed(name, fromConsole);
    return fromConsole;
  }
  const fromFile = pushedSettings()[name];
  if (fromFile !== undefined && rule.accepts(fromFile)) return fromFile;
  return rule.initial;
}

function consoleValuesFor(room: string | undefined): Table<unknown> | undefined {
  if (room === undefined) return changed();
  return changedByRoom()[room];
}

function fileValuesFor(room: string | undefined): Table<unknown> | undefined {
  if (room === undefined) return pushedSettings();
  return pushedFor(room);
}

/** The values that a setting has been given for the empire, or for one room, the one that counts first. */
export function sourcesOf(name: SettingName, room?: string): [source: 'console' | 'picket.json', value: unknown][] {
  const given: ReturnType<typeof sourcesOf> = [
    ['console', consoleValuesFor(room)?.[name]],
    ['picket.json', fileValuesFor(room)?.[name]],
  ];
  return given.filter(([, value]) => SETTINGS[name].accepts(value));
}

/** With `undefined`, goes back to what picket.json says, or else to the empire's value or the default. */
export function changeSetting<Name extends SettingName>(
  name: Name,
  value: ValueOf<Name> | undefined,
  room?: string,
): void {
  if (room !== undefined) {
    changedByRoom()[room] = { ...changedByRoom()[room], [name]: value };
    return;
  }
  changed()[name] = value;
  if (Array.isArray(value)) unlisted()[name] = except(namesInFile(name), namesIn(value));
  else unlisted()[name] = undefined;
}

/** Adds a name to a list, or takes it off. The other names stay the console's or the file's. */
export function changeList(
  list: 'allies' | 'avoided' | 'forcedRemotes' | 'forbiddenRemotes',
  name: string,
  isListed: boolean,
): void {
  if (!isListed && !hasName(setting(list), name)) return;
  const added = except(namesIn(changed()[list]), [name]);
  const takenOff = except(unlisted()[list] ?? [], [name]);
  if (isListed) added.push(name);
  else if (hasName(namesInFile(list), name)) takenOff.push(name);
  changed()[list] = added;
  unlisted()[list] = takenOff;
}

/** What the console has made of a setting, in the form in which it is stored. */
export interface ConsoleValue {
  value?: unknown;
  unlisted?: string[];
}

export const consoleValueOf = (name: SettingName): ConsoleValue => ({
  value: changed()[name],
  unlisted: unlisted()[name],
});

export function restoreConsoleValue(name: SettingName, stored: ConsoleValue): void {
  changed()[name] = stored.value;
  unlisted()[name] = stored.unlisted;
}

/** Once the file has dropped a name too, a later push may add it again. */
export function reviewUnlisted(name: SettingName): void {
  if (unlisted()[name]) unlisted()[name] = unlistedIn(name);
}
