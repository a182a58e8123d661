// The kinds of value that a setting can have.
import { ROOM_SIZE } from '../../grid/tile';
import { faultOfLayout, type LayoutJson } from '../../rules/layout-json';
import type { Resources } from '../../rules/resources';
import { isTable } from '../state/memory';

export interface Setting<T> {
  description: string;
  initial: T;
  /** What a valid value looks like, for the message that refuses another. */
  expects: string;
  accepts(value: unknown): value is T;
  /** A colony may have a value of its own, or only a colony may. Otherwise there is one value for the empire. */
  byRoom?: 'may' | 'must';
}

export function flag(initial: boolean, description: string): Setting<boolean> {
  return { description, initial, expects: 'true or false', accepts: value => typeof value === 'boolean' };
}

export function names(description: string): Setting<readonly string[]> {
  return {
    description,
    initial: [],
    expects: 'a list of names, such as ["Ada", "Bo"]',
    accepts: (value): value is string[] => Array.isArray(value) && value.every(name => typeof name === 'string'),
  };
}

export function credits(initial: number, description: string): Setting<number> {
  return {
    description,
    initial,
    expects: 'a number of credits, 0 or more',
    accepts: (value): value is number => Number.isFinite(value) && Number(value) >= 0,
  };
}

function isWhole(value: unknown, least: number, most = Infinity): value is number {
  if (typeof value !== 'number' || !Number.isInteger(value)) return false;
  return value >= least && value <= most;
}

export function wholeNumber(initial: number, least: number, description: string): Setting<number> {
  return { description, initial, expects: `a whole number, ${least} or more`, accepts: value => isWhole(value, least) };
}

export function text(longest: number, description: string): Setting<string> {
  return {
    description,
    initial: '',
    expects: `a text of at most ${longest} characters`,
    accepts: (value): value is string => typeof value === 'string' && value.length <= longest,
  };
}

export function amounts(description: string): Setting<Resources> {
  return {
    description,
    initial: {},
    expects: 'a whole amount for each resource, such as { "energy": 50000, "XGH2O": 0 }',
    accepts: (value): value is Resources => isTable(value) && Object.values(value).every(amount => isWhole(amount, 0)),
  };
}

function isCoordinates(value: unknown, lengths: readonly number[]): value is number[] {
  if (!Array.isArray(value) || !lengths.includes(value.length)) return false;
  return value.every(each => isWhole(each, 0, ROOM_SIZE - 1));
}

export function position(description: string): Setting<readonly number[] | false> {
  return {
    description,
    initial: false,
    expects: `false, or [x, y] with each from 0 to ${ROOM_SIZE - 1}`,
    accepts: (value): value is number[] | false => value === false || isCoordinates(value, [2]),
  };
}

export function rectangles(description: string): Setting<readonly (readonly number[])[]> {
  return {
    description,
    initial: [],
    expects: 'a list of tiles and rectangles, such as [[10, 12], [20, 20, 23, 22]]',
    accepts: (value): value is number[][] => Array.isArray(value) && value.every(each => isCoordinates(each, [2, 4])),
  };
}

export function layout(description: string): Setting<LayoutJson | false> {
  return {
    description,
    initial: false,
    expects:
      'false, or the JSON of a building planner, such as { "buildings": { "spawn": { "pos": [{ "x": 9, "y": 9 }] } } }',
    accepts: (value): value is LayoutJson | false => value === false || faultOfLayout(value) === undefined,
  };
}

const LAST_SEGMENT = 99;

/** The game never shows another player's segment 0. */
export const FIRST_PUBLIC_SEGMENT = 1;

export interface ForeignSegment {
  player: string;
  segment: number;
  /** Where the segment holds an object: the property that is meant. */
  key?: string;
}

function isForeignSegment(value: unknown): boolean {
  if (!isTable(value)) return false;
  const { player, segment, key = '', ...others } = value;
  if (typeof player !== 'string' || player === '') return false;
  if (typeof key !== 'string') return false;
  if (Object.keys(others).length > 0) return false;
  return isWhole(segment, FIRST_PUBLIC_SEGMENT, LAST_SEGMENT);
}

export function foreignSegment(description: string): Setting<ForeignSegment | false> {
  return {
    description,
    initial: false,
    expects: `false, or a player and a segment from ${FIRST_PUBLIC_SEGMENT} to ${LAST_SEGMENT}, such as { "player": "Ada", "segment": 99 }, with a "key" if need be`,
    accepts: (value): value is ForeignSegment | false => value === false || isForeignSegment(value),
  };
}

export function flagOrSegment(first: number, description: string): Setting<boolean | number> {
  return {
    description,
    initial: false,
    expects: `true, false, or a segment's number from ${first} to ${LAST_SEGMENT}`,
    accepts: (value): value is boolean | number => typeof value === 'boolean' || isWhole(value, first, LAST_SEGMENT),
  };
}

export function flagOrResources(description: string): Setting<boolean | readonly string[]> {
  const list = names(description);
  return {
    description,
    initial: false,
    expects: 'true, false, or a list of resources, such as ["H", "power"]',
    accepts: (value): value is boolean | string[] => typeof value === 'boolean' || list.accepts(value),
  };
}

export const byRoom = <T>(setting: Setting<T>): Setting<T> => ({ ...setting, byRoom: 'may' });

export const roomOnly = <T>(setting: Setting<T>): Setting<T> => ({ ...setting, byRoom: 'must' });
