// Chooses the starting rooms of the bot and its rivals.
import { chooseFirstSpawn } from '../geometry/first-spawn';
import { rangeBetween, TERRAIN_DIGIT } from '../geometry/terrain';
import { coordinatesOf, exitsOn, roomBeyond, roomsBetween, SIDES } from '../geometry/world-map';
import { type Random, shuffled } from '../util/random';
import { kindOf, statusOf } from './layout';
import type { GeneratedRoom } from './rooms';

/** The corner of a sector at the zero axes, within reach of both double highways, the keepers and the novice zone. */
const HOME_AREA = new Set(roomsBetween('W1N1', 'W7N3').concat(roomsBetween('W1N4', 'W3N7')));
/** A rival's distance from home, in rooms: near enough to be on the bot's routes, but never adjacent. */
const RIVAL_RANGE = { least: 3, most: 8 };

const isFree = (room: string): boolean => kindOf(room) === 'claimable' && statusOf(room) === 'normal';
export const roomRange = (a: string, b: string): number => rangeBetween(coordinatesOf(a), coordinatesOf(b));

export function suitsBase({ name, terrain, objects }: GeneratedRoom): boolean {
  const sources = objects.filter(({ type }) => type === 'source');
  if (!isFree(name) || sources.length < 2) return false;
  return !!chooseFirstSpawn(terrain, [...sources, ...objects.filter(({ type }) => type === 'controller')]);
}

/**
 * Chooses a two-source room. It prefers one with two adjacent rooms to mine, and then the one with the most plain
 * ground.
 */
export function chooseHome(rooms: readonly GeneratedRoom[]): string {
  const remotes = ({ name, terrain }: GeneratedRoom): number =>
    Math.min(2, SIDES.filter(side => isFree(roomBeyond(name, side)) && exitsOn(terrain, side).length > 0).length);
  const plain = ({ terrain }: GeneratedRoom): number => terrain.split(TERRAIN_DIGIT.plain).length;
  const bestFirst = (a: GeneratedRoom, b: GeneratedRoom): number => {
    if (remotes(a) !== remotes(b)) return remotes(b) - remotes(a);
    return plain(b) - plain(a);
  };
  const home = rooms
    .filter(({ name }) => HOME_AREA.has(name))
    .sort(bestFirst)
    .find(suitsBase);
  if (!home) throw new Error('This seed gives no good home room: try another');
  return home.name;
}

/** Up to `count` rooms round the home, apart from it and from each other. */
export function chooseRivalRooms(
  rooms: readonly GeneratedRoom[],
  home: string,
  count: number,
  random: Random,
): string[] {
  const chosen: string[] = [];
  const near = rooms.filter(({ name }) => roomRange(name, home) <= RIVAL_RANGE.most);
  for (const room of shuffled(near, random)) {
    if (chosen.length >= count) break;
    const isApart = [home, ...chosen].every(other => roomRange(room.name, other) >= RIVAL_RANGE.least);
    if (isApart && suitsBase(room)) chosen.push(room.name);
  }
  return chosen;
}
