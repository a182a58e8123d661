import path from 'node:path';
import { commandLine } from '../package';
import type { Position } from '../world/objects';
import { readObjects, readTerrain } from './files';
import { isNatural, settled, type Site, type Thing } from './site';
import { stockSites } from './stock';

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

async function stockSite(room: string | undefined): Promise<Site> {
  if (!room) throw new Error(`Give a stock room, as in "${commandLine('plan')} W7N3", or --terrain FILE.`);
  const sites = await stockSites();
  const site = sites.find(({ name }) => name === room);
  if (site) return site;
  const choices = sites
    .map(({ name }) => name)
    .sort()
    .join(' ');
  throw new Error(
    `The stock world has no ${room} with a controller. For a room of a shard, give --terrain FILE. Or choose from: ${choices}`,
  );
}

async function baseSite(room: string | undefined, file: string | undefined): Promise<Site & { known?: string }> {
  if (file === undefined) return { ...(await stockSite(room)), known: room };
  const terrain = await readTerrain(file);
  if (room && terrain.room && room !== terrain.room) throw new Error(`${file} is ${terrain.room}, not ${room}.`);
  const known = room ?? terrain.room;
  return { name: known ?? path.parse(file).name, terrain: terrain.content, things: [], known };
}

/** The room that the command line describes. A flag replaces the things of its type that a file or the world has. */
export async function siteFrom(room: string | undefined, input: Input): Promise<Site> {
  const { known, ...site } = await baseSite(room, input.terrain);
  if (input.objects !== undefined) {
    const objects = await readObjects(input.objects);
    if (known && objects.room && known !== objects.room)
      throw new Error(`${input.objects} is ${objects.room}, not ${known}.`);
    site.name = objects.room ?? site.name;
    site.things = objects.content;
  }
  if (input.fresh) site.things = site.things.filter(isNatural);
  for (const type of FLAGGED.filter(flag => input[flag])) {
    const replaced = site.things.find(thing => thing.type === type);
    const flagged = [input[type] ?? []].flat().map((position): Thing => ({ ...replaced, type, ...position }));
    site.things = [...site.things.filter(thing => thing.type !== type), ...flagged];
  }
  const isBareStock = input.terrain === undefined && input.objects === undefined && !input.spawn && !input.fresh;
  return isBareStock ? settled(site) : site;
}
