// One branch runs on every shard, each with its own Memory. They tell each other what belongs to the whole account.
import _ from 'lodash';
import { alert } from './journal';
import type { ConsoleValue } from './settings/settings';
import { accountState, HeapTable } from './state/heap';
import { isTable, type Table } from './state/memory';
import { perTick } from './tick';

/** A setting's value from the console. The highest revision is the latest. */
export interface SharedSetting extends ConsoleValue {
  revision: number;
}

export interface ColonyNews {
  level: number;
  sources: number;
  hasSpawn: boolean;
  isYoung: boolean;
  /** Hostile fighters are in a young colony's room. */
  isRaided: boolean;
}

export interface TravellerNews {
  life: number;
  /** Why the creep cannot do what it was sent for. */
  trouble?: string;
}

export interface ShardNews {
  shard: string;
  /** By the wall clock, since each shard counts its own ticks. */
  sentAt: number;
  /** The news is too old to count, and only the settings are left of it. */
  isStale?: true;
  /** Another bot's data leaves the shard no room for its news. */
  isFull?: boolean;
  settings: Table<SharedSetting>;
  /** The allies from `allyList`, whose segment is on one shard only, and the neutrals who have done harm. */
  listedAllies: string[];
  offenders: string[];
  /** Colonies, and rooms that are being claimed. */
  rooms: number;
  /** Whether the shard may spend credits, what it has spent of the cap, and what it has set aside for buying. */
  isSpending: boolean;
  spent: number;
  setAside: number;
  /** The power creeps that the shard runs, and those that the player has taken there. */
  operators: string[];
  taken: string[];
  colonies: Table<ColonyNews>;
  /** Set by each release that knows the two tables below. */
  takesTravellers: boolean;
  /** The creeps that the shard has sent to others, each with its address, and the travellers that are on it. */
  sent: Table<string>;
  travellers: Table<TravellerNews>;
}

/** A shard with no CPU does not run, so what it last said is dropped after a day. */
const STALE_MS = 24 * 60 * 60 * 1000;

/** A shard with nothing new says so this often. */
const HEARTBEAT_MS = 5 * 60 * 1000;

/** The most characters that a shard's InterShardMemory holds. */
const SIZE_LIMIT = 100 * 1024;

/** About what the news of a shard with a few colonies and a claim takes. */
const USUAL_SIZE = 2000;

const NO_NEWS: Omit<ShardNews, 'shard'> = {
  sentAt: 0,
  settings: {},
  listedAllies: [],
  offenders: [],
  rooms: 0,
  isSpending: false,
  spent: 0,
  setAside: 0,
  operators: [],
  taken: [],
  colonies: {},
  takesTravellers: false,
  sent: {},
  travellers: {},
};

/** For a server that does not say where the account has CPU. */
const USUAL_SHARDS: Record<string, number> = { shard0: 1, shard1: 1, shard2: 1, shard3: 1 };

/** The account's CPU on each shard. A private server has no shards. */
export const cpuShares = perTick((): Record<string, number> => {
  if (typeof InterShardMemory === 'undefined') return {};
  const limits = (Game.cpu as Partial<CPU>).shardLimits ?? USUAL_SHARDS;
  // The game may leave out a shard that has never had CPU.
  const hasUsualShards = Game.shard.name in USUAL_SHARDS;
  return { ...(hasUsualShards && _.mapValues(USUAL_SHARDS, () => 0)), ...limits };
});

/** What another bot left in InterShardMemory is kept beside Picket's part, as in Memory. */
function parse(text: string | null): Table<unknown> {
  if (!text) return {};
  try {
    const all: unknown = JSON.parse(text);
    if (isTable(all)) return all;
    return { notJson: text };
  } catch {
    return { notJson: text };
  }
}

const lastRead = new HeapTable<string, { text: string | null; news: ShardNews }>({});

function readNews(shard: string, text: string | null): ShardNews {
  const { picket } = parse(text);
  const isFull = (text?.length ?? 0) > SIZE_LIMIT - USUAL_SIZE;
  if (!isTable(picket)) return { ...NO_NEWS, shard, isFull };
  return { ...NO_NEWS, ...picket, shard, isFull };
}

/** A shard's text is parsed again only when it has changed. */
function lastNewsFrom(shard: string): ShardNews {
  const text = InterShardMemory.getRemote(shard);
  const last = lastRead.get(shard);
  if (last && last.text === text) return last.news;
  const news = readNews(shard, text);
  lastRead.set(shard, { text, news });
  return news;
}

export function newsFrom(shard: string): ShardNews {
  if (!(shard in cpuShares())) return { ...NO_NEWS, shard };
  const news = lastNewsFrom(shard);
  if (Date.now() - news.sentAt < STALE_MS) return news;
  const { settings, sentAt, isFull } = news;
  return { ...NO_NEWS, shard, settings, sentAt, isFull, isStale: true };
}

export const everyOtherShard = perTick((): ShardNews[] =>
  Object.keys(cpuShares())
    .filter(name => name !== Game.shard.name)
    .map(newsFrom),
);

/** The other shards on which the account has CPU. */
export const otherShards = perTick((): ShardNews[] => everyOtherShard().filter(({ shard }) => cpuShares()[shard] > 0));

const lastSent = accountState(() => ({ json: '', at: 0, wasTooLong: false }));

export const isInterShardMemoryFull = (): boolean => lastSent.wasTooLong;

export function tellOtherShards(news: Omit<ShardNews, 'shard' | 'sentAt'>): void {
  const json = JSON.stringify(news);
  const now = Date.now();
  if (json === lastSent.json && now - lastSent.at < HEARTBEAT_MS) return;
  const all = parse(InterShardMemory.getLocal());
  const text = JSON.stringify({ ...all, picket: { ...news, sentAt: now } });
  const isTooLong = text.length > SIZE_LIMIT;
  if (!isTooLong) InterShardMemory.setLocal(text);
  else if (!lastSent.wasTooLong)
    alert('waiting', 'InterShardMemory is full, so the other shards hear nothing of this one.');
  Object.assign(lastSent, { json, at: now, wasTooLong: isTooLong });
}
