// What a room's name tells of its place on the map.

const ROOM_NAME = /^([WE])(\d+)([NS])(\d+)$/;

const known = new Map<string, readonly [x: number, y: number]>();

/** West and north count down from -1, because W0 and E0 are different rooms. */
function coordinateOf(direction: string, number: number): number {
  if (direction === 'W' || direction === 'N') return -1 - number;
  return number;
}

function parse(room: string): readonly [x: number, y: number] {
  const match = ROOM_NAME.exec(room);
  if (!match) return [0, 0];
  const [, westOrEast, x, northOrSouth, y] = match;
  return [coordinateOf(westOrEast, Number(x)), coordinateOf(northOrSouth, Number(y))];
}

/** Rooms east and south of the map's centre, where E0S0 is 0,0 and W0N0 is -1,-1. The tutorial's room is at 0,0. */
export function coordinatesOf(room: string): readonly [x: number, y: number] {
  let coordinates = known.get(room);
  if (!coordinates) {
    coordinates = parse(room);
    known.set(room, coordinates);
  }
  return coordinates;
}

/** The exits between two rooms on a map with no walls. */
export function fewestExits(a: string, b: string): number {
  const from = coordinatesOf(a);
  const to = coordinatesOf(b);
  return Math.abs(from[0] - to[0]) + Math.abs(from[1] - to[1]);
}

/** A highway runs along every tenth row and column. */
const SECTOR_SIZE = 10;

/** The four rooms where the highways round a room's sector cross. */
export function crossroadsAround(room: string): string[] {
  const match = ROOM_NAME.exec(room);
  if (!match) return [];
  const [, westOrEast, x, northOrSouth, y] = match;
  const highwaysAround = (number: string): number[] =>
    [0, SECTOR_SIZE].map(more => Number(number) - (Number(number) % SECTOR_SIZE) + more);
  return highwaysAround(x).flatMap(column =>
    highwaysAround(y).map(row => `${westOrEast}${column}${northOrSouth}${row}`),
  );
}
