import { distanceToEdge, POSITIONS, ROOM_SIZE, tileOf, walkFrom, type Position } from '../geometry/terrain';
import { onSide, OPPOSITE, exitsOn, roomBeyond, type Side, SIDES } from '../geometry/world-map';
import type { Room } from '../world/room';
import type { World } from '../world/world';

const MIDDLE = ROOM_SIZE / 2;
/** A caravan appears and vanishes this far inside its first and last room, clear of the exit tiles. */
const END_DEPTH = 3;

export interface CaravanRoute {
  start: Position;
  /** The target in each room: an exit tile, or the end of the route in the last room. */
  waypoints: Record<string, Position>;
}

/** A route through the rooms in order, using the exit tile nearest to the middle of each side. */
export function planCaravanRoute(world: World, rooms: readonly string[]): CaravanRoute {
  if (rooms.length < 2 || new Set(rooms).size < rooms.length) {
    throw new Error('A caravan needs two rooms or more, and passes through each once');
  }
  const sides = rooms.slice(1).map((next, index) => sideTowards(rooms[index], next));
  const waypoints: CaravanRoute['waypoints'] = {};
  let entry: Position | undefined;
  for (const [index, side] of sides.entries()) {
    const { terrain } = world.room(rooms[index]);
    const along = middleExit(terrain, side, entry);
    if (along === undefined) throw new Error(`There is no way through ${rooms[index]} to ${rooms[index + 1]}`);
    waypoints[rooms[index]] = onSide(side, along);
    entry = onSide(OPPOSITE[side], along);
  }
  const first = rooms[0];
  const last = rooms[rooms.length - 1];
  waypoints[last] = endOfRoute(world.room(last), entry!, sides[sides.length - 1]);
  return { start: endOfRoute(world.room(first), waypoints[first], OPPOSITE[sides[0]]), waypoints };
}

/** The exit nearest to the middle of a side. With an `entry`, only exits that can be walked to from it count. */
function middleExit(terrain: string, side: Side, entry: Position | undefined): number | undefined {
  const exits = exitsOn(terrain, side).sort((a, b) => Math.abs(a - MIDDLE) - Math.abs(b - MIDDLE));
  if (!entry) return exits[0];
  const reach = walkFrom(terrain, entry);
  return exits.find(exit => reach.has(tileOf(onSide(side, exit))));
}

function sideTowards(room: string, next: string): Side {
  const side = SIDES.find(other => roomBeyond(room, other) === next);
  if (!side) throw new Error(`${next} is not next to ${room}`);
  return side;
}

/** Of the tiles that can be walked to from an exit, the nearest to the middle of a side. */
function endOfRoute({ name, terrain }: Room, exit: Position, side: Side): Position {
  const goal = onSide(side, MIDDLE, END_DEPTH);
  const away = ({ x, y }: Position): number => Math.hypot(x - goal.x, y - goal.y);
  const tiles = [...walkFrom(terrain, exit).keys()].map(tile => POSITIONS[tile]);
  const end = tiles
    .filter(at => distanceToEdge(at) > 0)
    .sort((a, b) => away(a) - away(b))
    .at(0);
  if (!end) throw new Error(`There is no way through ${name}`);
  return end;
}
