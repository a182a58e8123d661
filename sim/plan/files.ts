// A room's terrain and objects, from files as the game's API answers them.
import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import { ROOM_SIZE, TERRAIN_DIGIT, tileOf } from '../world/terrain';
import type { Thing } from './site';

/** What a file holds, and the room that it says it is from. */
export interface Named<Content> {
  room?: string;
  content: Content;
}

const TILE_COUNT = ROOM_SIZE ** 2;

const coordinate = z
  .int()
  .min(0)
  .max(ROOM_SIZE - 1);
const room = z.string().optional();
const ENCODED = z.array(z.object({ room, terrain: z.string() })).length(1, 'expected one room');
const TILES = z.array(z.object({ room, x: coordinate, y: coordinate, type: z.enum(['plain', 'swamp', 'wall']) }));
const OBJECTS = z.array(
  z.object({
    room,
    x: coordinate,
    y: coordinate,
    type: z.string(),
    structureType: z.string().optional(),
    user: z.string().nullish(),
    level: z.number().optional(),
  }),
);

async function readText(file: string): Promise<string> {
  const bytes = await readFile(file).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Error(code === 'ENOENT' ? `There is no file ${file}.` : `${file} cannot be read (${code}).`);
  });
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes).trim();
  } catch {
    throw new Error(`${file} is not UTF-8 text. Save it as UTF-8.`);
  }
}

/** The list under `key` in an answer of the API, or the list alone. */
function listIn(text: string, key: 'terrain' | 'objects', file: string): unknown[] {
  let answer: unknown;
  try {
    answer = JSON.parse(text);
  } catch (cause) {
    throw new Error(`${file} is not valid JSON: ${(cause as Error).message}`, { cause });
  }
  const { error, [key]: list = answer } = (answer ?? {}) as Record<string, unknown>;
  if (Array.isArray(list)) return list;
  if (typeof error === 'string') throw new Error(`${file} holds the API's refusal, "${error}", and no ${key}.`);
  throw new Error(`${file} has no "${key}" list. Give what /api/game/room-${key} answers.`);
}

function checked<Shape>(schema: z.ZodType<Shape>, list: unknown[], file: string): Shape {
  const { data, error } = schema.safeParse(list);
  if (!error) return data;
  const [{ path, message }] = error.issues;
  const [index, field = 'value'] = path;
  throw new Error(`${file}: ${path.length > 0 ? `${String(field)} of entry ${Number(index) + 1}: ` : ''}${message}`);
}

function roomOf(entries: readonly { room?: string }[], file: string): string | undefined {
  const rooms = [...new Set(entries.flatMap(entry => entry.room ?? []))];
  if (rooms.length > 1) throw new Error(`${file} mixes ${rooms.join(' and ')}. Give one room.`);
  return rooms.at(0);
}

function digitsIn(text: string, file: string): string {
  const lines = text.split(/\r\n|\r|\n/);
  for (const [i, line] of lines.entries()) {
    const stray = /[^0-3\s]/u.exec(line)?.[0];
    if (stray) throw new Error(`${file} has "${stray}" on line ${i + 1}. Terrain is 0 plain, 1 or 3 wall, 2 swamp.`);
  }
  const digits = text.replace(/\s/g, '');
  if (digits.length !== TILE_COUNT) throw new Error(`${file} has ${digits.length} digits, and a room has 2,500.`);
  return digits;
}

export async function readTerrain(file: string): Promise<Named<string>> {
  const text = await readText(file);
  if (!/^[[{]/.test(text)) return { content: digitsIn(text, file) };
  const list = listIn(text, 'terrain', file);
  if (list.length === 0) throw new Error(`${file} lists no terrain.`);
  if (Object.hasOwn(list[0] ?? {}, 'terrain')) {
    const [encoded] = checked(ENCODED, list, file);
    return { room: encoded.room, content: digitsIn(encoded.terrain, file) };
  }
  const tiles = checked(TILES, list, file);
  const digits = new Array<number>(TILE_COUNT).fill(0);
  // A wall on swamp is listed twice.
  for (const tile of tiles) digits[tileOf(tile)] |= Number(TERRAIN_DIGIT[tile.type]);
  return { room: roomOf(tiles, file), content: digits.join('') };
}

export async function readObjects(file: string): Promise<Named<Thing[]>> {
  const things = checked(OBJECTS, listIn(await readText(file), 'objects', file), file);
  return { room: roomOf(things, file), content: things };
}
