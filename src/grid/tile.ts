/** A position in a room as one integer, y * 50 + x: the order of the game's own terrain string. */
export type Tile = number;

export const ROOM_SIZE = 50;
export const TILE_COUNT = ROOM_SIZE * ROOM_SIZE;

export const tileAt = (x: number, y: number): Tile => y * ROOM_SIZE + x;
export const tileOf = (position: { x: number; y: number }): Tile => position.y * ROOM_SIZE + position.x;
export const xOf = (tile: Tile): number => tile % ROOM_SIZE;
export const yOf = (tile: Tile): number => (tile / ROOM_SIZE) | 0;

export function range(a: Tile, b: Tile): number {
  return Math.max(Math.abs(xOf(a) - xOf(b)), Math.abs(yOf(a) - yOf(b)));
}

/** 0 on the room's rim, where the exits are. */
export function rangeToEdge(tile: Tile): number {
  return Math.min(xOf(tile), yOf(tile), ROOM_SIZE - 1 - xOf(tile), ROOM_SIZE - 1 - yOf(tile));
}

export const isEdge = (tile: Tile): boolean => rangeToEdge(tile) === 0;

// In the order of the game's directions, TOP to TOP_LEFT.
const DX = [0, 1, 1, 1, 0, -1, -1, -1];
const DY = [-1, -1, 0, 1, 1, 1, 0, -1];
const OFFSETS = DX.map((dx, direction) => tileAt(dx, DY[direction]));

/**
 * A tile's eight neighbours start at `tile * 8`. One that would lie outside the room is the tile itself, which a
 * search has always visited already, so inner loops need no bounds check.
 */
export const NEIGHBOURS = new Uint16Array(TILE_COUNT * 8);
for (let direction = 0; direction < 8; direction++) {
  // This runs before anything is compiled, in the costliest tick after a global reset, so the inner loop is bare.
  const offset = OFFSETS[direction];
  for (let tile = 0, i = direction; tile < TILE_COUNT; tile++, i += 8) NEIGHBOURS[i] = tile + offset;

  // The column and the row from which this direction would leave the room.
  const rimX = DX[direction] > 0 ? ROOM_SIZE - 1 : 0;
  const rimY = DY[direction] > 0 ? ROOM_SIZE - 1 : 0;
  for (let along = 0; along < ROOM_SIZE; along++) {
    const inColumn = along * ROOM_SIZE + rimX;
    const inRow = rimY * ROOM_SIZE + along;
    if (DX[direction] !== 0) NEIGHBOURS[inColumn * 8 + direction] = inColumn;
    if (DY[direction] !== 0) NEIGHBOURS[inRow * 8 + direction] = inRow;
  }
}

/** The game's direction, 1 to 8, from a tile to its neighbour. */
export const directionTo = (from: Tile, neighbour: Tile): number => OFFSETS.indexOf(neighbour - from) + 1;

/** The square around a tile, the tile included, cut off at the room's rim. */
export function tilesInRange(centre: Tile, radius: number): Tile[] {
  const tiles: Tile[] = [];
  const right = Math.min(ROOM_SIZE - 1, xOf(centre) + radius);
  const bottom = Math.min(ROOM_SIZE - 1, yOf(centre) + radius);
  for (let y = Math.max(0, yOf(centre) - radius); y <= bottom; y++)
    for (let x = Math.max(0, xOf(centre) - radius); x <= right; x++) tiles.push(tileAt(x, y));
  return tiles;
}

export function neighbours(tile: Tile): Tile[] {
  const tiles: Tile[] = [];
  for (let i = tile * 8; i < tile * 8 + 8; i++) if (NEIGHBOURS[i] !== tile) tiles.push(NEIGHBOURS[i]);
  return tiles;
}

export function tilesWhere(suits: (tile: Tile) => boolean): Tile[] {
  const tiles: Tile[] = [];
  for (let tile = 0; tile < TILE_COUNT; tile++) if (suits(tile)) tiles.push(tile);
  return tiles;
}

export const EDGE_TILES: readonly Tile[] = tilesWhere(isEdge);
