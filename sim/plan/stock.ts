import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { ensureServer } from '../server/install';
import { isNatural, type Site, type Thing } from './site';

interface Database {
  collections: { name: string; data: unknown[] }[];
}

/** The rooms of the server's stock world that can be claimed, without its sample bots. */
export async function stockSites(): Promise<Site[]> {
  const { directory } = await ensureServer();
  const file = path.join(directory, 'node_modules/@screeps/launcher/init_dist/db.json');
  const { collections } = JSON.parse(await readFile(file, 'utf8')) as Database;
  const rows = <Row>(name: string): (Row & { room: string })[] =>
    (collections.find(collection => collection.name === name)?.data ?? []) as (Row & { room: string })[];
  const natural = rows<Thing>('rooms.objects').filter(isNatural);
  return rows<{ terrain: string }>('rooms.terrain')
    .map(({ room, terrain }) => ({
      name: room,
      terrain,
      things: natural.filter(thing => thing.room === room).map(({ type, x, y }) => ({ type, x, y })),
    }))
    .filter(({ things }) => things.some(({ type }) => type === 'controller'));
}
