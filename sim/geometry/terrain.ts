// Terrain as the server stores it: 2,500 digits, row by row. The bot's own tile code is left out of the simulator on
// purpose, so that a fault in it cannot shape the world that tests it.

export interface Position {
  x: number;
  y: number;
}

export const ROOM_SIZE = 50;
export const TERRAIN_DIGIT = { plain: '0', wall: '1', swamp: '2' };
export type Ground = keyof typeof TERRAIN_DIGIT;

export const POSITIONS: readonly Position[] = Array.from({ length: ROOM_SIZE ** 2 }, (_, tile) => ({
  x: tile % ROOM_SIZE,
  y: Math.floor(tile / ROOM_SIZE),
}));

export function tileOf({ x, y }: Position): number {
  return y * ROOM_SIZE + x;
}

export function isInRoom({ x, y }: Position): boolean {
  const isInRange = (value: number): boolean => value >= 0 && value < ROOM_SIZE;
  return [x, y].every(value => Number.isInteger(value) && isInRange(value));
}

export function distanceToEdge({ x, y }: Position): number {
  return Math.min(x, y, ROOM_SIZE - 1 - x, ROOM_SIZE - 1 - y);
}

export function rangeBetween(a: Position, b: Position): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

export function groundAt(terrain: string, position: Position): Ground {
  const mask = Number(terrain[tileOf(position)]);
  if (mask & 1) return 'wall';
  if (mask & 2) return 'swamp';
  return 'plain';
}

/** The tiles within `range`, the centre among them. */
export function square({ x, y }: Position, range: number): Position[] {
  const offsets = Array.from({ length: 2 * range + 1 }, (_, index) => index - range);
  return offsets.flatMap(dy => offsets.map(dx => ({ x: x + dx, y: y + dy }))).filter(isInRoom);
}

/** Steps from `start` to every tile that can be reached. */
export function walkFrom(terrain: string, start: Position): Map<number, number> {
  const steps = new Map([[tileOf(start), 0]]);
  for (const [tile, distance] of steps) {
    for (const next of square(POSITIONS[tile], 1)) {
      if (!steps.has(tileOf(next)) && groundAt(terrain, next) !== 'wall') steps.set(tileOf(next), distance + 1);
    }
  }
  return steps;
}
