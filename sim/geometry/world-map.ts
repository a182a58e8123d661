// Where rooms lie on the map, and which tiles join them.
import { groundAt, rangeBetween, ROOM_SIZE, type Position } from './terrain';

export const SIDES = ['top', 'right', 'bottom', 'left'] as const;
export type Side = (typeof SIDES)[number];

export const OPPOSITE: Record<Side, Side> = { top: 'bottom', right: 'left', bottom: 'top', left: 'right' };
const STEP: Record<Side, Position> = {
  top: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  bottom: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
};

export interface RoomPlace extends Position {
  room: string;
}

/** Whether a creep has gone away from where it stood. One that only moves back and forth within `range` has not. */
export function hasLeft(stood: RoomPlace, now: RoomPlace, range: number): boolean {
  return stood.room !== now.room || rangeBetween(stood, now) > range;
}

function coordinateOf(letter: string, digits: string): number {
  if (letter === 'E' || letter === 'S') return Number(digits);
  return -1 - Number(digits);
}

function nameOf(coordinate: number, negativeLetter: string, positiveLetter: string): string {
  if (coordinate < 0) return `${negativeLetter}${-1 - coordinate}`;
  return `${positiveLetter}${coordinate}`;
}

/** E0S0 is at 0,0 and W0N0 at -1,-1. */
export function coordinatesOf(room: string): Position {
  const match = /^([WE])(\d+)([NS])(\d+)$/.exec(room);
  if (!match) throw new Error(`"${room}" has no place on the map`);
  const [, eastWest, x, northSouth, y] = match;
  return { x: coordinateOf(eastWest, x), y: coordinateOf(northSouth, y) };
}

export function roomAt({ x, y }: Position): string {
  return nameOf(x, 'W', 'E') + nameOf(y, 'N', 'S');
}

export function roomBeyond(room: string, side: Side): string {
  const { x, y } = coordinatesOf(room);
  return roomAt({ x: x + STEP[side].x, y: y + STEP[side].y });
}

/** The rectangle of rooms with these corners, row by row from the first. */
export function roomsBetween(first: string, last: string): string[] {
  const [from, to] = [first, last].map(coordinatesOf);
  const span = (a: number, b: number): number[] =>
    Array.from({ length: Math.abs(b - a) + 1 }, (_, step) => a + step * Math.sign(b - a));
  return span(from.y, to.y).flatMap(y => span(from.x, to.x).map(x => roomAt({ x, y })));
}

/** The square of rooms within this range, the room itself among them. */
export function roomsAround(room: string, range: number): string[] {
  const { x, y } = coordinatesOf(room);
  return roomsBetween(roomAt({ x: x - range, y: y - range }), roomAt({ x: x + range, y: y + range }));
}

/** The sides of its room that a position is within `depth` tiles of. */
export function sidesNear({ x, y }: Position, depth: number): Side[] {
  const depths = { top: y, right: ROOM_SIZE - 1 - x, bottom: ROOM_SIZE - 1 - y, left: x };
  return SIDES.filter(side => depths[side] <= depth);
}

/** The position `along` tiles from the top or left end of a side, and `depth` tiles in from the edge. */
export function onSide(side: Side, along: number, depth = 0): Position {
  const farDepth = ROOM_SIZE - 1 - depth;
  if (side === 'top') return { x: along, y: depth };
  if (side === 'bottom') return { x: along, y: farDepth };
  if (side === 'left') return { x: depth, y: along };
  return { x: farDepth, y: along };
}

/** How far along the side each of its exit tiles is. */
export function exitsOn(terrain: string, side: Side): number[] {
  const edge = Array.from({ length: ROOM_SIZE }, (_, along) => along);
  return edge.filter(along => groundAt(terrain, onSide(side, along)) !== 'wall');
}
