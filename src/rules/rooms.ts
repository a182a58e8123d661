// What a room's name tells of its place on the map.

const known = new Map<string, readonly [x: number, y: number]>();

/** Rooms east and south of the map's centre, where E0S0 is 0,0 and W0N0 is -1,-1. The tutorial's room is at 0,0. */
export function coordinatesOf(room: string): readonly [x: number, y: number] {
  let coordinates = known.get(room);
  if (!coordinates) {
    const [, side = 'E', x = 0, half = 'S', y = 0] = /^([WE])(\d+)([NS])(\d+)$/.exec(room) ?? [];
    coordinates = [side === 'W' ? -1 - Number(x) : Number(x), half === 'N' ? -1 - Number(y) : Number(y)];
    known.set(room, coordinates);
  }
  return coordinates;
}

/** The exits between two rooms if no wall were in the way. */
export function fewestExits(a: string, b: string): number {
  const from = coordinatesOf(a);
  const to = coordinatesOf(b);
  return Math.abs(from[0] - to[0]) + Math.abs(from[1] - to[1]);
}
