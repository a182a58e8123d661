import { section } from './memory';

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

export const SETTINGS = {
  allies: names('Players whose creeps are never shot'),
  safeMode: flag(true, 'Activate safe mode when a spawn, tower, storage or terminal is about to fall'),
  remotes: flag(true, 'Scout the neighbouring rooms, and mine them'),
  expand: flag(true, 'Claim the best room in reach when there is a free GCL and CPU to spare'),
  retaliate: flag(false, 'Attack the rooms of a player who attacks a colony'),
  avoided: names('Rooms that no creep enters; see bot.avoid'),
  dashboard: flag(false, "Draw each colony's state in its room, and the empire on the map"),
  stats: flagOrSegment('Write figures for Grafana: true to Memory.stats, or a number to that segment'),
  profile: flag(false, 'Measure CPU by step and role; see bot.profile'),
  overlays: names('Overlays drawn in our rooms; see bot.show'),
};

export type SettingName = keyof typeof SETTINGS;
type ValueOf<Name extends SettingName> = (typeof SETTINGS)[Name]['initial'];

const changed = section<unknown>('settings');

export const isSettingName = (name: unknown): name is SettingName => Object.keys(SETTINGS).includes(name as string);

export function setting<Name extends SettingName>(name: Name): ValueOf<Name> {
  const value = changed()[name];
  return SETTINGS[name].accepts(value) ? value : SETTINGS[name].initial;
}

/** With `undefined`, goes back to the default. */
export function changeSetting<Name extends SettingName>(name: Name, value: ValueOf<Name> | undefined): void {
  changed()[name] = value;
}
