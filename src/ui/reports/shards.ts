// What the other shards have last said of themselves.
import { cpuShares, everyOtherShard, type ShardNews } from '../../runtime/shards';
import { entriesOf } from '../../runtime/state/tables';

const MINUTE_MS = 60_000;

function describeAge(sentAt: number): string {
  const minutes = Math.max(0, Math.floor((Date.now() - sentAt) / MINUTE_MS));
  if (minutes < 120) return `${minutes} min ago`;
  return `${Math.floor(minutes / 60)} hours ago`;
}

function describeHoldings({ colonies, rooms, travellers }: ShardNews): string {
  const holdings = entriesOf(colonies).map(([name, { level }]) => `${name} at RCL ${level}`);
  // An older release tells only how many rooms it has.
  if (holdings.length === 0 && rooms > 0) holdings.push(`rooms: ${rooms}`);
  const settlers = Object.keys(travellers).length;
  if (settlers > 0) holdings.push(`creeps from other shards: ${settlers}`);
  return holdings.join(', ') || 'no colony';
}

function describeNews(news: ShardNews): string {
  if (news.sentAt === 0) return 'Picket has not run there';
  if (news.isStale) return `last heard ${describeAge(news.sentAt)}`;
  return `${describeHoldings(news)}; heard ${describeAge(news.sentAt)}`;
}

/** None where the server has one shard. */
export function shardLines(): string[] {
  if (everyOtherShard().length === 0) return [];
  const lineOf = (shard: string, text: string): string => `${shard}, ${cpuShares()[shard] ?? 0} CPU: ${text}`;
  const others = everyOtherShard().map(news => lineOf(news.shard, describeNews(news)));
  return [lineOf(Game.shard.name, 'this one'), ...others].sort();
}
