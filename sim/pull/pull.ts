// Reads all that a bot's next tick depends on from a live server. It only reads.
import _ from 'lodash';
import { type Account, coloniesOf, describeAccount } from '../api/account';
import { noteNames, type RoomMessage } from '../api/rooms';
import { roomsAround } from '../geometry/world-map';
import { type Pulled, PULLED_FORMAT, type PulledRoom } from '../world/pulled';
import { DEFAULT_CPU } from '../world/world';
import { crawl, type Seen } from './crawl';
import { Pace } from './pace';
import { Renaming } from './renaming';
import { terrainsOf } from './terrain';

/** The farthest remotes are three rooms from their colony, and their neighbours one more. */
const FARTHEST = 4;

const SEGMENTS = 100;

/** The server stores credits in thousandths, and its API gives whole ones. */
const MILLICREDITS = 1000;

type Document = Pulled['orders'][number];

interface MapStats extends Pick<RoomMessage, 'users'> {
  stats: Record<string, PulledRoom['status']>;
}

class Puller {
  private readonly pace: Pace;

  constructor(
    private readonly account: Account,
    private readonly say: (line: string) => void,
  ) {
    this.pace = new Pace(account.api, say);
  }

  async pull(): Promise<Pulled> {
    const { account } = this;
    const colonies = await this.pace.of(() => coloniesOf(account));
    if (colonies.length === 0) throw new Error(`There is nothing to pull: ${describeAccount(account)} has no room.`);
    const map = await this.mapAround(colonies);
    const names = new Map([[account.user._id, account.user.username]]);
    noteNames(names, map);

    // What changes in each tick is read first, and together.
    const seen = await crawl({ account, colonies, known: new Set(Object.keys(map.stats)), names }, this.say);
    const { time } = await this.get<{ time: number }>('/api/game/time');
    const memory = await this.memory();
    const segments = await this.segments();

    const renaming = new Renaming(names);
    const rooms = await this.rooms(seen, map, renaming);
    const orders = (await this.orders()).map(renaming.of);
    const powerCreeps = (await this.get<{ list: Document[] }>('/api/game/power-creeps/list')).list.map(renaming.of);
    const others = _.without(renaming.players, account.user.username);
    return {
      pulled: PULLED_FORMAT,
      time,
      player: playerOf(account),
      others,
      rooms,
      memory,
      segments,
      orders,
      powerCreeps,
    };
  }

  private get<Result>(route: string, query: object = {}): Promise<Result> {
    const { api, shard } = this.account;
    return this.pace.of(() => api.get(route, { ...query, shard }));
  }

  private mapAround(colonies: readonly string[]): Promise<MapStats> {
    const { api, shard } = this.account;
    const rooms = _.uniq(colonies.flatMap(room => roomsAround(room, FARTHEST)));
    return this.pace.of(() => api.post('/api/game/map-stats', { rooms, statName: 'owner0', shard }));
  }

  private async memory(): Promise<string> {
    const { data = {} } = await this.get<{ data?: unknown }>('/api/user/memory');
    if (typeof data !== 'string') return JSON.stringify(data);
    this.say('Memory is left empty: the server gives it only if it is JSON.');
    return '';
  }

  private async rooms(seen: ReadonlyMap<string, Seen>, { stats }: MapStats, renaming: Renaming): Promise<PulledRoom[]> {
    const rooms: PulledRoom[] = [];
    // A creep that crossed an exit between two reads was seen twice.
    const ids = new Set<string>();
    const terrains = await terrainsOf(this.account, [...seen.keys()], this.pace);
    for (const [name, { objects, flags }] of _.sortBy([...seen], 0)) {
      const { status, novice, respawnArea, openTime } = stats[name];
      const fresh = objects.filter(({ _id }) => !ids.has(_id));
      for (const { _id } of fresh) ids.add(_id);
      const record = { status, novice, respawnArea, openTime };
      rooms.push({ name, terrain: terrains[name], status: record, objects: fresh.map(renaming.of), flags });
    }
    return rooms;
  }

  private async orders(): Promise<Document[]> {
    type Orders = { list?: Document[]; shards?: Record<string, Document[] | undefined> };
    const { list, shards = {} } = await this.get<Orders>('/api/game/market/my-orders');
    const orders = list ?? shards[this.account.shard ?? ''] ?? [];
    return orders.map(order => ({ ...order, price: Math.round(Number(order.price) * MILLICREDITS) }));
  }

  private async segments(): Promise<Pulled['segments']> {
    const segments: Pulled['segments'] = {};
    for (let segment = 0; segment < SEGMENTS; segment++) {
      const { data } = await this.get<{ data?: unknown }>('/api/user/memory-segment', { segment });
      if (data) segments[segment] = typeof data === 'string' ? data : JSON.stringify(data);
    }
    return segments;
  }
}

function playerOf({ user, shard = '' }: Account): Pulled['player'] {
  const { username: name, cpuShard, cpu = DEFAULT_CPU, gcl = 0, power = 0, money = 0 } = user;
  return { name, cpu: cpuShard?.[shard] ?? cpu, gcl, power, money: Math.round(money * MILLICREDITS) };
}

export const pull = (account: Account, say: (line: string) => void): Promise<Pulled> => new Puller(account, say).pull();
