// Terrain as a player's script dumps it: a JSON list of rows, or of all the tiles, from the top left.
import { POSITIONS, ROOM_SIZE, TERRAIN_DIGIT } from '../geometry/terrain';

const DIGIT_OF = new Map([...Object.entries(TERRAIN_DIGIT), ...[...'0123'].map(digit => [digit, digit] as const)]);

/** An error quotes this many characters of a wrong value, which is enough to find it. */
const QUOTED_LENGTH = 30;

/** The 2,500 digits of a list of 50 rows or 2,500 tiles. */
export function digitsOfGrid(list: readonly unknown[], file: string): string {
  const hasRows = list.length === ROOM_SIZE;
  if (!hasRows && list.length !== ROOM_SIZE ** 2) {
    throw new Error(`${file} lists ${list.length} entries, and a room has 50 rows or 2,500 tiles.`);
  }
  let tiles = list;
  if (hasRows) tiles = list.flatMap((row, y) => tilesOfRow(row, y, file));
  return tiles.map((tile, i) => digitOf(tile, i, file)).join('');
}

function tilesOfRow(row: unknown, y: number, file: string): unknown[] {
  let tiles = row;
  // A row in quotes is words or single digits, with or without commas and spaces.
  if (typeof row === 'string') tiles = row.match(/[a-z]+|[^\s,]/giu) ?? [];
  if (!Array.isArray(tiles)) throw new Error(`${file}: row ${y + 1} must be a list of tiles, or digits in quotes.`);
  if (tiles.length !== ROOM_SIZE) throw new Error(`${file}: row ${y + 1} has ${tiles.length} tiles, and a row has 50.`);
  return tiles;
}

function digitOf(tile: unknown, index: number, file: string): string {
  if (typeof tile === 'string' || typeof tile === 'number') {
    const digit = DIGIT_OF.get(`${tile}`.trim().toLowerCase());
    if (digit) return digit;
  }
  const quoted = JSON.stringify(tile).slice(0, QUOTED_LENGTH);
  const { x, y } = POSITIONS[index];
  throw new Error(`${file} has ${quoted} at ${x},${y}. A tile is 0 or "plain", 1, 3 or "wall", 2 or "swamp".`);
}
