// A corner of a sector, made afresh from a seed: nine rooms to claim, and the highways on two sides of them.
import _ from 'lodash';
import { replaceMap } from '../engine/map';
import { exitsOn, roomBeyond, roomsBetween, SIDES } from '../geometry/world-map';
import { randomFor, shuffled } from '../util/random';
import { World } from '../world/world';
import { outlineRooms } from './exits';
import { roomRange, suitsBase } from './homes';
import { kindOf } from './layout';
import { type GeneratedRoom, generateRoom } from './rooms';

const REGION = roomsBetween('W3N3', 'W0N0');

/** Colonies are at least this many rooms apart, so that each has remotes of its own. */
const HOME_SPACING = 2;

export interface Region {
  world: World;
  /** Rooms with two sources and ground for a base. The first has the most rooms to mine next door. */
  homes: string[];
  rooms: string[];
}

const remotesOf = ({ name, terrain }: GeneratedRoom): number =>
  SIDES.filter(side => kindOf(roomBeyond(name, side)) === 'claimable' && exitsOn(terrain, side).length > 0).length;

function chooseHomes(rooms: readonly GeneratedRoom[], count: number, seed: number): string[] {
  const homes: string[] = [];
  const candidates = shuffled(rooms, randomFor(seed, 'homes'));
  for (const room of _.sortBy(candidates, each => -Math.min(2, remotesOf(each)))) {
    if (homes.length >= count) break;
    const isApart = homes.every(home => roomRange(home, room.name) >= HOME_SPACING);
    if (isApart && suitsBase(room)) homes.push(room.name);
  }
  return homes;
}

/** Opens a region with this many homes, and none of the backend's jobs. Each seed has other terrain. */
export async function openRegion(seed: number, colonies: number, realClock = false): Promise<Region> {
  const world = await World.open({ raids: false, seed, realClock });
  const random = randomFor(seed, 'maps');
  for (;;) {
    const mapSeed = random();
    const outlines = [...outlineRooms(mapSeed, REGION)];
    const rooms = outlines.map(([name, outline]) => generateRoom(name, outline, mapSeed, world.engine.constants));
    const whole = rooms.filter((_room, index) => !outlines[index][1].split);
    const homes = chooseHomes(whole, colonies, mapSeed);
    if (homes.length < colonies) continue;
    replaceMap(
      world.engine,
      rooms.map(room => ({ ...room, isClosed: false, fields: {} })),
    );
    return { world, homes, rooms: REGION };
  }
}
