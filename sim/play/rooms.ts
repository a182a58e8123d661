import { POSITIONS, distanceToEdge, tileOf, walkFrom } from '../world/terrain';
import type { Room } from '../world/room';
import type { World } from '../world/world';

export function checkRoom(world: World, name: string): void {
  const rooms = world.find({ type: 'controller' }).map(({ room }) => room);
  if (rooms.includes(name)) return;
  throw new Error(`The world has no room ${name} with a controller. Choose from: ${rooms.sort().join(' ')}`);
}

/** Of the free rooms that an exit leads to, the one with the most sources. The stock world is all west and north. */
export function roomNextDoor(world: World, room: Room): Room {
  const [west, north] = (room.name.match(/\d+/g) ?? []).map(Number);
  const reach = walkFrom(room.terrain, room.controller);
  const exits = POSITIONS.filter(at => distanceToEdge(at) === 0 && reach.has(tileOf(at)));
  const shift = (at: number): number => (at === 0 ? 1 : at === 49 ? -1 : 0);
  const names = new Set(exits.map(({ x, y }) => `W${west + shift(x)}N${north + shift(y)}`));
  const free = world.find({ type: 'controller' }).filter(other => names.has(other.room) && !other.user);
  const sources = (other: Room): number => other.find({ type: 'source' }).length;
  const best = free
    .map(other => world.room(other.room))
    .sort((a, b) => sources(b) - sources(a))
    .at(0);
  if (!best) throw new Error(`${room.name} has no free room with a controller next door. Choose another with --room.`);
  return best;
}
