// Where rooms lie on the map, and which tiles join them.
import { groundAt, ROOM_SIZE, type Position } from './terrain';

export const SIDES = ['top', 'right', 'bottom', 'left'] as const;
export type Side = (typeof SIDES)[number];

export const OPPOSITE: Record<Side, Side> = { top: 'bottom', right: 'left', bottom: 'top', left: 'right' };
const STEP: Record<Side, Position> = {
  top: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  bottom: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
};

/** E0S0 is at 0,0 and W0N0 at -1,-1. */
export function coordinatesOf(room: string): Position {
  const match = /^([WE])(\d+)([NS])(\d+)$/.exec(room);
  if (!match) throw new Error(`"${room}" has no place on the map`);
  const [, eastWest, x, northSouth, y] = match;
  return { x: eastWest === 'E' ? Number(x) : -1 - Number(x), y: northSouth === 'S' ? Number(y) : -1 - Number(y) };
}

export function roomAt({ x, y }: Position): string {
  return `${x < 0 ? `W${-1 - x}` : `E${x}`}${y < 0 ? `N${-1 - y}` : `S${y}`}`;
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

/** The position `along` tiles from the top or left end of a side, and `depth` tiles in from the edge. */
export function onSide(side: Side, along: number, depth = 0): Position {
  const across = side === 'top' || side === 'left' ? depth : ROOM_SIZE - 1 - depth;
  return side === 'top' || side === 'bottom' ? { x: along, y: across } : { x: across, y: along };
}

/** How far along the side each of its exit tiles is. */
export function exitsOn(terrain: string, side: Side): number[] {
  const edge = Array.from({ length: ROOM_SIZE }, (_, along) => along);
  return edge.filter(along => groundAt(terrain, onSide(side, along)) !== 'wall');
}
