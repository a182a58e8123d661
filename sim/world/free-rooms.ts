import { rangeBetween, tileOf, walkFrom } from '../geometry/terrain';
import { coordinatesOf, exitsOn, onSide, roomBeyond, SIDES } from '../geometry/world-map';
import type { Room } from './room';
import type { World } from './world';

/** An error lists this many free rooms: all of those in the stock world, but only a few lines for the shard. */
const MAX_ROOMS_LISTED = 80;

export function checkRoom(world: World, name: string): void {
  const rooms = freeRooms(world);
  if (rooms.includes(name)) return;
  const away = (room: string): number => rangeBetween(coordinatesOf(room), coordinatesOf(name));
  const nearest = rooms.sort((a, b) => away(a) - away(b)).slice(0, MAX_ROOMS_LISTED);
  throw new Error(`The world has no free room ${name} with a controller. Choose from: ${nearest.sort().join(' ')}`);
}

/** Of the free rooms that an exit leads to, the one with the most sources. */
export function roomNextDoor(world: World, room: Room): Room {
  const { terrain } = room;
  const reach = walkFrom(terrain, room.controller);
  const walled = new Set(room.find({ newbieWall: true }).map(tileOf));
  const isUsableExit = (tile: number): boolean => reach.has(tile) && !walled.has(tile);
  const sides = SIDES.filter(side => exitsOn(terrain, side).some(along => isUsableExit(tileOf(onSide(side, along)))));
  const names = sides.map(side => roomBeyond(room.name, side));
  const sources = (other: Room): number => other.find({ type: 'source' }).length;
  const best = freeRooms(world)
    .filter(name => names.includes(name))
    .map(name => world.room(name))
    .sort((a, b) => sources(b) - sources(a))
    .at(0);
  if (!best) throw new Error(`${room.name} has no free room with a controller next door. Choose another with --room.`);
  return best;
}

function freeRooms(world: World): string[] {
  const controllers = world.find({ type: 'controller' });
  return controllers.filter(({ user }) => !user).map(({ room }) => room);
}
