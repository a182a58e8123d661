// The official server gives the terrain of 360 rooms in an hour. A pull that fails keeps what it got for the next.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { type Account, terrainOf } from '../api/account';
import { cacheFolder } from '../server/cache';
import { writeWhole } from '../util/files';
import type { Pace } from './pace';

type Terrains = Record<string, string>;

function fileFor({ api, shard }: Account): string {
  const { hostname, port } = api.destination;
  return cacheFolder(`terrain-${encodeURIComponent([hostname, port, shard].join('-'))}.json`);
}

export async function terrainsOf(account: Account, rooms: readonly string[], pace: Pace): Promise<Terrains> {
  const file = fileFor(account);
  const terrains = existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Terrains) : {};
  try {
    for (const room of rooms) terrains[room] ??= await pace.of(() => terrainOf(account, room));
  } catch (error) {
    if (account.api.hasRateLimits) writeWhole(file, JSON.stringify(terrains));
    throw error;
  }
  rmSync(file, { force: true });
  return terrains;
}
