// A room's terrain and objects, from files as the game's API answers them.
import { z } from 'zod';
import { ROOM_SIZE, TERRAIN_DIGIT, tileOf } from '../geometry/terrain';
import { isObject } from '../util/json-file';
import { printable } from '../util/printable';
import { readText } from '../util/text-file';
import { digitsOfGrid } from './grid';
import type { ObjectData, RoomData } from './room-data';

/** What a file holds, and the room that it says it is from. */
export interface Named<Content> {
  room?: string;
  content: Content;
}

const TILE_COUNT = ROOM_SIZE ** 2;
/** The objects of a room that is built on every tile come to a few MiB. */
const LIMIT_IN_MIB = 16;

const coordinate = z
  .int()
  .min(0)
  .max(ROOM_SIZE - 1);
const room = z.string().optional();
/**
 * A type name must be spelled as in the API. Unknown types are ignored, so "Source" would otherwise be lost silently.
 */
const typeName = z.string().regex(/^[a-z]\w*$/, 'expected a name as the API spells it, such as "source"');
const ENCODED = z.array(z.object({ room, terrain: z.string() })).length(1, 'expected one room');
const TILES = z.array(z.object({ room, x: coordinate, y: coordinate, type: z.enum(['plain', 'swamp', 'wall']) }));
const OBJECTS = z.array(
  z.object({
    room,
    x: coordinate,
    y: coordinate,
    type: typeName,
    structureType: typeName.optional(),
    user: z.string().nullish(),
    level: z.number().optional(),
  }),
);

const hasSerial = (value: unknown): value is { serial: string; objects?: unknown } =>
  isObject(value) && typeof value.serial === 'string';

function parse(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error(`${file} is not valid JSON: ${(cause as Error).message.replace(/\s+/g, ' ')}`, { cause });
  }
}

/**
 * The value under `key` in an API response, or else the file's whole content. Also the room's name, if the file gives
 * one.
 */
function unwrap(text: string, key: 'terrain' | 'objects', file: string): Named<unknown> {
  const answer = parse(text, file);
  if (isObject(answer) && Object.values(answer).some(hasSerial))
    throw new Error(`${file} holds rooms in the form of screeps-server-mockup. Give it with --rooms.`);
  const { error, room: name, [key]: content = answer } = (answer ?? {}) as Record<string, unknown>;
  if (typeof error === 'string' && !Array.isArray(content)) {
    throw new Error(`${file} holds the API's refusal, "${error}", and no ${key}.`);
  }
  if (typeof name !== 'string') return { content };
  return { room: name, content };
}

function asList(content: unknown, key: 'terrain' | 'objects', file: string): unknown[] {
  if (Array.isArray(content)) return content;
  throw new Error(`${file} has no "${key}" list. Give what /api/game/room-${key} answers.`);
}

function checked<Shape>(schema: z.ZodType<Shape>, list: unknown[], file: string): Shape {
  const { data, error } = schema.safeParse(list);
  if (!error) return data;
  const [{ path, message }] = error.issues;
  if (path.length === 0) throw new Error(`${file}: ${message}`);
  const [index, field = 'value'] = path;
  throw new Error(`${file}: ${String(field)} of entry ${Number(index) + 1}: ${message}`);
}

function roomOf(entries: readonly { room?: string }[], file: string): string | undefined {
  const rooms = [...new Set(entries.map(entry => entry.room))].filter(name => name !== undefined);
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
  const text = (await readText(file, LIMIT_IN_MIB)).trim();
  const isJson = /^[[{"]/.test(text);
  if (!isJson) return { content: digitsIn(text, file) };
  const { room, content } = unwrap(text, 'terrain', file);
  if (typeof content === 'string') return { room, content: digitsIn(content, file) };
  const list = asList(content, 'terrain', file);
  const [first] = list;
  if (list.length === 0) throw new Error(`${file} lists no terrain.`);
  if (!isObject(first)) return { room, content: digitsOfGrid(list, file) };
  if (Object.hasOwn(first, 'terrain')) {
    const [encoded] = checked(ENCODED, list, file);
    return { room: encoded.room, content: digitsIn(encoded.terrain, file) };
  }
  const tiles = checked(TILES, list, file);
  const digits = new Array<number>(TILE_COUNT).fill(0);
  // A wall on swamp is listed twice.
  for (const tile of tiles) digits[tileOf(tile)] |= Number(TERRAIN_DIGIT[tile.type]);
  return { room: roomOf(tiles, file), content: digits.join('') };
}

export async function readObjects(file: string): Promise<Named<ObjectData[]>> {
  const { content } = unwrap((await readText(file, LIMIT_IN_MIB)).trim(), 'objects', file);
  const objects = checked(OBJECTS, asList(content, 'objects', file), file);
  return { room: roomOf(objects, file), content: objects };
}

/** The mockup keeps an object's other fields under `attributes`. */
function withAttributes(object: unknown): unknown {
  if (!isObject(object) || !isObject(object.attributes)) return object;
  return { ...object.attributes, ...object };
}

/** Many rooms by name, each with its `serial` and its `objects`, as screeps-server-mockup keeps them. */
export async function readRooms(file: string): Promise<RoomData[]> {
  const content = parse(await readText(file, LIMIT_IN_MIB), file);
  // The mockup's files have comments under this key.
  const entries = Object.entries(isObject(content) ? content : {}).filter(([name]) => name !== '//');
  const form = 'Give rooms as screeps-server-mockup has them: { "W1N1": { "serial": "0011…", "objects": [] } }';
  if (entries.length === 0) throw new Error(`${file} has no rooms. ${form}`);
  return entries.map(([key, entry]) => {
    const name = printable(key);
    const place = `${name} in ${file}`;
    if (!hasSerial(entry) || !Array.isArray(entry.objects)) throw new Error(`${place} is no room. ${form}`);
    return {
      name,
      terrain: digitsIn(entry.serial, place),
      objects: checked(OBJECTS, entry.objects.map(withAttributes), place),
    };
  });
}
