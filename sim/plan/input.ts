import path from 'node:path';
import type { Position } from '../geometry/terrain';
import { commandLine } from '../util/package';
import { readObjects, readTerrain } from './files';
import { isNatural, withFirstSpawn, type RoomData, type ObjectData } from './room-data';
import { readStockRooms } from './stock';

export interface Input {
  terrain?: string;
  objects?: string;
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

async function baseRoom(room: string | undefined, file: string | undefined): Promise<RoomData & { known?: string }> {
  if (file === undefined) return { ...(await stockRoom(room)), known: room };
  const terrain = await readTerrain(file);
  if (room && terrain.room && room !== terrain.room) throw new Error(`${file} is ${terrain.room}, not ${room}.`);
  const known = room ?? terrain.room;
  return { name: known ?? path.parse(file).name, terrain: terrain.content, objects: [], known };
}

/** The room that the command line describes. A flag such as --source replaces all objects of that type. */
export async function roomFromInput(room: string | undefined, input: Input): Promise<RoomData> {
  const { known, ...roomData } = await baseRoom(room, input.terrain);
  if (input.objects !== undefined) {
    const objects = await readObjects(input.objects);
    if (known && objects.room && known !== objects.room)
      throw new Error(`${input.objects} is ${objects.room}, not ${known}.`);
    roomData.name = objects.room ?? roomData.name;
    roomData.objects = objects.content;
  }
  if (input.fresh) roomData.objects = roomData.objects.filter(isNatural);
  for (const type of FLAGGED.filter(flag => input[flag])) {
    const replaced = roomData.objects.find(object => object.type === type);
    const flagged = [input[type] ?? []].flat().map((position): ObjectData => ({ ...replaced, type, ...position }));
    roomData.objects = [...roomData.objects.filter(object => object.type !== type), ...flagged];
  }
  const isBareStock = input.terrain === undefined && input.objects === undefined && !input.spawn && !input.fresh;
  return isBareStock ? withFirstSpawn(roomData) : roomData;
}
