import path from 'node:path';
import { buildingsIn } from '../../src/rules/layout-json';
import type { Position } from '../geometry/terrain';
import { readLayout } from '../util/layout-file';
import { commandLine } from '../util/package';
import { readObjects, readRooms, readTerrain } from './files';
import { isNatural, withFirstSpawn, type RoomData, type ObjectData } from './room-data';
import { readStockRooms } from './stock';

export interface Input {
  terrain?: string;
  objects?: string;
  /** A file of many rooms. */
  rooms?: string;
  layout?: string;
  source?: Position[];
  controller?: Position;
  mineral?: Position;
  spawn?: Position[];
  fresh?: boolean;
}

const FLAGGED = ['source', 'controller', 'mineral', 'spawn'] as const;

async function stockRoom(room: string | undefined): Promise<RoomData> {
  if (!room) throw new Error(`Give a stock room, as in "${commandLine('plan')} W7N3", or --terrain FILE.`);
  const rooms = await readStockRooms();
  const roomData = rooms.find(({ name }) => name === room);
  if (roomData) return roomData;
  const choices = rooms
    .map(({ name }) => name)
    .sort()
    .join(' ');
  throw new Error(
    `The stock world has no ${room} with a controller. For a room of a shard, give --terrain FILE. Or choose from: ${choices}`,
  );
}

/** Refuses a file that says that it is from another room. */
function checkSameRoom(file: string, named: string | undefined, expected: string | undefined): void {
  if (!named || !expected) return;
  if (named !== expected) throw new Error(`${file} is ${named}, not ${expected}.`);
}

/** Whether the user has left a stock room as it is, and so gets the first spawn of `npm start`. */
function wantsFirstSpawn({ terrain, objects, rooms, layout, spawn, fresh }: Input): boolean {
  if ([terrain, objects, rooms, layout].some(file => file !== undefined)) return false;
  return !spawn && !fresh;
}

async function roomAmong(file: string, room: string | undefined): Promise<RoomData> {
  const rooms = await readRooms(file);
  const roomData = rooms.find(({ name }) => name.toUpperCase() === room);
  if (roomData) return roomData;
  throw new Error(`Name one of the rooms in ${file}: ${rooms.map(({ name }) => name).join(' ')}`);
}

async function baseRoom(
  room: string | undefined,
  { terrain: file, rooms }: Input,
): Promise<RoomData & { known?: string }> {
  if (rooms !== undefined) return { ...(await roomAmong(rooms, room)), known: room };
  if (file === undefined) return { ...(await stockRoom(room)), known: room };
  const terrain = await readTerrain(file);
  checkSameRoom(file, terrain.room, room);
  const known = room ?? terrain.room;
  return { name: known ?? path.parse(file).name, terrain: terrain.content, objects: [], known };
}

/** The room that the command line describes. A flag such as --source replaces all objects of that type. */
export async function roomFromInput(room: string | undefined, input: Input): Promise<RoomData> {
  const { known, ...roomData } = await baseRoom(room, input);
  if (input.objects !== undefined) {
    const objects = await readObjects(input.objects);
    checkSameRoom(input.objects, objects.room, known);
    roomData.name = objects.room ?? roomData.name;
    roomData.objects = objects.content;
  }
  if (input.layout !== undefined) roomData.wished = buildingsIn(await readLayout(input.layout, known));
  if (input.fresh) roomData.objects = roomData.objects.filter(isNatural);
  for (const type of FLAGGED.filter(flag => input[flag])) {
    const replaced = roomData.objects.find(object => object.type === type);
    const flagged = [input[type] ?? []].flat().map((position): ObjectData => ({ ...replaced, type, ...position }));
    roomData.objects = [...roomData.objects.filter(object => object.type !== type), ...flagged];
  }
  if (wantsFirstSpawn(input)) return withFirstSpawn(roomData);
  return roomData;
}
