import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { ensureServer } from '../server/install';
import { isNatural, type RoomData, type ObjectData } from './room-data';

interface Database {
  collections: { name: string; data: unknown[] }[];
}

/** The rooms of the server's stock world that can be claimed, without its sample bots. */
export async function readStockRooms(): Promise<RoomData[]> {
  const { directory } = await ensureServer();
  const file = path.join(directory, 'node_modules/@screeps/launcher/init_dist/db.json');
  const { collections } = JSON.parse(await readFile(file, 'utf8')) as Database;
  const rows = <Row>(name: string): (Row & { room: string })[] =>
    (collections.find(collection => collection.name === name)?.data ?? []) as (Row & { room: string })[];
  const natural = rows<ObjectData>('rooms.objects').filter(isNatural);
  return rows<{ terrain: string }>('rooms.terrain')
    .map(({ room, terrain }) => ({
      name: room,
      terrain,
      objects: natural.filter(object => object.room === room).map(({ type, x, y }) => ({ type, x, y })),
    }))
    .filter(({ objects }) => objects.some(({ type }) => type === 'controller'));
}
