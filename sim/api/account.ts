// The player's account on a server, and on one of its shards if it has several.
import _ from 'lodash';
import { printable, quote } from '../util/printable';
import { Api } from './api';
import { addressOf, type Destination, readServer } from './destination';
import type { ServerOptions } from './options';

export interface User {
  _id: string;
  username: string;
  cpu?: number;
  cpuShard?: Record<string, number>;
  /** The points behind the GCL and the power level. */
  gcl?: number;
  power?: number;
  /** In credits. */
  money?: number;
}

export interface Account {
  api: Api;
  user: User;
  /** Undefined on a private server. */
  shard: string | undefined;
}

interface OwnRooms {
  rooms?: string[];
  shards?: Record<string, string[]>;
}

const askForRooms = (api: Api, { _id }: User): Promise<OwnRooms> => api.get('/api/user/rooms', { id: _id });

function chooseShard({ shards }: OwnRooms, chosen: string | undefined, server: string): string | undefined {
  if (!shards && chosen !== undefined) throw new Error(`${server} has no shards. Leave out --shard.`);
  if (!shards) return undefined;
  const names = Object.keys(shards);
  if (chosen === undefined) return _.sortBy(names, name => -shards[name].length)[0];
  if (names.includes(chosen)) return chosen;
  throw new Error(`${server} has no shard ${quote(chosen)}. Choose one of: ${printable(names.join(', '))}.`);
}

export async function openAccount(destination: Destination, options: ServerOptions = {}): Promise<Account> {
  const api = new Api(destination, options.timeout);
  await api.signIn();
  const user = await api.get<User>('/api/auth/me');
  return { api, user, shard: chooseShard(await askForRooms(api, user), options.shard, addressOf(destination)) };
}

export const accountNamed = async (name: string, options: ServerOptions): Promise<Account> =>
  openAccount(await readServer(name), options);

/** The rooms that the account owns on its shard. */
export async function coloniesOf({ api, user, shard }: Account): Promise<string[]> {
  const { rooms = [], shards = {} } = await askForRooms(api, user);
  if (shard === undefined) return rooms;
  return shards[shard] ?? [];
}

export function describeAccount({ api, user, shard }: Account): string {
  const where = shard === undefined ? '' : `, ${shard}`;
  return printable(`${user.username} on ${addressOf(api.destination)}${where}`);
}

/** 2,500 digits, row by row. */
export async function terrainOf({ api, shard }: Account, room: string): Promise<string> {
  type Encoded = { terrain: { terrain: string }[] };
  const { terrain } = await api.get<Encoded>('/api/game/room-terrain', { room, encoded: 1, shard });
  return terrain[0].terrain;
}
