import _ from 'lodash';
import { isTable, section, type Table } from './memory';

interface Setting<T> {
  description: string;
  initial: T;
  /** What a valid value looks like, for the message that refuses another. */
  expects: string;
  accepts(value: unknown): value is T;
}

function flag(initial: boolean, description: string): Setting<boolean> {
  return { description, initial, expects: 'true or false', accepts: value => typeof value === 'boolean' };
}

function names(description: string): Setting<readonly string[]> {
  return {
    description,
    initial: [],
    expects: 'a list of names, such as ["Ada", "Bo"]',
    accepts: (value): value is string[] => Array.isArray(value) && value.every(name => typeof name === 'string'),
  };
}

function credits(initial: number, description: string): Setting<number> {
  return {
    description,
    initial,
    expects: 'a number of credits, 0 or more',
    accepts: (value): value is number => Number.isFinite(value) && Number(value) >= 0,
  };
}

const LAST_SEGMENT = 99;

function flagOrSegment(description: string): Setting<boolean | number> {
  return {
    description,
    initial: false,
    expects: `true, false, or a segment's number from 0 to ${LAST_SEGMENT}`,
    accepts: (value): value is boolean | number =>
      typeof value === 'boolean' || (Number.isInteger(value) && Number(value) >= 0 && Number(value) <= LAST_SEGMENT),
  };
}

function flagOrResources(description: string): Setting<boolean | readonly string[]> {
  const list = names(description);
  return {
    description,
    initial: false,
    expects: 'true, false, or a list of resources, such as ["H", "power"]',
    accepts: (value): value is boolean | string[] => typeof value === 'boolean' || list.accepts(value),
  };
}

export const SETTINGS = {
  allies: names('Players whose creeps are never shot'),
  safeMode: flag(true, 'Activate safe mode when an attack is about to cost more than a safe mode does'),
  remotes: flag(true, 'Scout the neighbouring rooms, and mine them'),
  expand: flag(true, 'Claim the best room in reach when there is a free GCL and CPU to spare'),
  retaliate: flag(false, 'Attack the rooms of a player who attacks a colony'),
  seize: flag(false, 'Take remotes that another player reserves, where their income pays for the fight'),
  released: flagOrResources('Which of the resources that Picket found it may sell or use up; see bot.release'),
  hub: flag(true, 'Keep the terminal, labs, factory, power spawn and nuker stocked; all industry depends on it'),
  minerals: flag(true, "Mine each colony's mineral"),
  labs: flag(true, 'Make boosts, and ghodium for the nuker'),
  boosts: flag(true, 'Boost defenders and squads that need it, and workers when there is some to spare'),
  share: flag(true, 'Even out energy and minerals between terminals, and supply a colony under siege'),
  sell: flag(true, 'Sell what there is too much of'),
  buy: flag(false, 'Buy the minerals that the labs lack'),
  spendingCap: credits(100_000, 'The most credits spent in any 10,000 ticks'),
  creditFloor: credits(50_000, 'Credits that are never spent'),
  factory: flag(true, 'Compress what there is too much of, and make commodities that sell above their components'),
  deposits: flag(true, 'Mine deposits on the highways'),
  banks: flag(true, 'Break power banks on the highways'),
  power: flag(true, 'Process power'),
  operate: flag(true, 'Spawn and run the operators that the account has'),
  createOperators: flag(false, 'Spend free power levels on operators and their powers'),
  enablePower: flag(false, 'Let an operator enable power in its room, for good, and for hostile operators too'),
  observe: flag(true, 'Look at other rooms with observers'),
  nuker: flag(true, 'Fill the nuker; only bot.nuke fires it'),
  pixels: flag(false, 'Turn a full bucket into a pixel while nothing threatens'),
  avoided: names('Rooms that no creep enters; see bot.avoid'),
  dashboard: flag(false, "Draw each colony's state in its room, and the empire on the map"),
  stats: flagOrSegment('Write figures for Grafana: true to Memory.stats, or a number to that segment'),
  profile: flag(false, 'Measure CPU by step and mission; see bot.profile'),
  overlays: names('Overlays drawn in our rooms; see bot.show'),
};

export type SettingName = keyof typeof SETTINGS;
type ValueOf<Name extends SettingName> = (typeof SETTINGS)[Name]['initial'];

const changed = section<unknown>('settings');

export const isSettingName = (name: unknown): name is SettingName => Object.keys(SETTINGS).includes(name as string);

/** What the push uploaded from the player's picket.json. There is no such module if there was no such file. */
const pushed = _.once((): Table<unknown> => {
  try {
    const settings = require('picket.json');
    return isTable(settings) ? settings : {};
  } catch {
    return {};
  }
});

export function setting<Name extends SettingName>(name: Name): ValueOf<Name> {
  const rule = SETTINGS[name];
  const typed = changed()[name];
  if (rule.accepts(typed)) return typed;
  const filed = pushed()[name];
  return rule.accepts(filed) ? filed : rule.initial;
}

/** The values that a setting has been given, the one that counts first. */
export function sourcesOf(name: SettingName): [source: 'console' | 'picket.json', value: unknown][] {
  const given: ReturnType<typeof sourcesOf> = [
    ['console', changed()[name]],
    ['picket.json', pushed()[name]],
  ];
  return given.filter(([, value]) => SETTINGS[name].accepts(value));
}

/** With `undefined`, goes back to what picket.json says, or else to the default. */
export function changeSetting<Name extends SettingName>(name: Name, value: ValueOf<Name> | undefined): void {
  changed()[name] = value;
}
