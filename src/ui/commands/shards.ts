// The orders that concern other shards: a claim there, and the account's shares of CPU.
import _ from 'lodash';
import { allColonies } from '../../colony/colony';
import { freeLevels } from '../../expansion/claims';
import { objectionToDeparture } from '../../expansion/departures';
import { describeShardClaim } from '../../expansion/sending';
import { colonyAt, shardClaims } from '../../expansion/shard-claims';
import { cpuShares, newsFrom } from '../../runtime/shards';
import { isTable } from '../../runtime/state/memory';
import { sumBy } from '../../util/lists';
import { noSuchRoom, orUndo } from '../input/arguments';
import { type Command, noSuch, quote } from '../input/command';
import { readName, readRoomName } from '../input/names';

const ONE_SHARD = 'This server has one shard.';

const shardNames = (): string[] => Object.keys(cpuShares());

function claim(address: string): string {
  if (shardClaims.has(address)) return `${address} is being claimed already, and ${describeShardClaim(address)}.`;
  const colony = colonyAt(address);
  if (colony && !colony.isYoung) return `${address} is yours already.`;
  if (!colony && freeLevels() <= 0) return `${address} cannot be claimed: GCL ${Game.gcl.level} allows no more rooms.`;
  const objection = objectionToDeparture(address);
  if (objection) return `${address} cannot be claimed: ${objection}.`;
  shardClaims.start(address, { sent: {}, claimers: 0 });
  if (colony) return `${address} is yours, and cannot stand alone. It ${describeShardClaim(address)}.`;
  return `${address} will be claimed. It ${describeShardClaim(address)}.`;
}

function withdrawClaim(address: string): string {
  if (!shardClaims.has(address)) return `${address} is not being claimed from this shard.`;
  shardClaims.discard(address);
  if (colonyAt(address)) return `${address} gets no more pioneers. bot.abandon on its own shard gives it up.`;
  return `${address} will not be claimed.`;
}

function claimByAddress(given: string, word: unknown, here: Command): string {
  const [shardName, ...rest] = given.split('/');
  const roomName = rest.join('/');
  if (readName(shardName, [Game.shard.name])) return here.run(roomName, word);
  if (shardNames().length === 0) return `${ONE_SHARD} Write a name such as "W7N3". Nothing was changed.`;
  const shard = readName(shardName, shardNames());
  const room = readRoomName(roomName);
  if (!shard) return noSuch('shard', shardName, shardNames());
  if (!room) return noSuchRoom(roomName);
  const address = `${shard}/${room}`;
  return orUndo(word, { give: () => claim(address), undo: () => withdrawClaim(address) });
}

/** Lets `bot.claim` take a room's name with its shard too. */
export function onAnyShard(here: Command): Command {
  function run(given: unknown, word: unknown): string {
    if (typeof given === 'string' && given.includes('/')) return claimByAddress(given, word, here);
    return here.run(given, word);
  }
  return { ...here, run };
}

const describeShares = (shares: Record<string, number>): string =>
  Object.entries(shares)
    .map(([shard, cpu]) => `${cpu} on ${shard}`)
    .join(', ');

function hasColonies(shard: string): boolean {
  if (shard === Game.shard.name) return allColonies().length > 0;
  return newsFrom(shard).rooms > 0;
}

function objectionToShares(shares: Record<string, number>): string | undefined {
  const [had, asked] = [cpuShares(), shares].map(each => sumBy(Object.values(each), cpu => cpu));
  if (asked !== had) return `they add up to ${asked}, and the account has ${had}`;
  const starved = shardNames().find(shard => shares[shard] === 0 && cpuShares()[shard] > 0 && hasColonies(shard));
  if (starved) return `the colonies on ${starved} would stand still`;
  if (_.isEqual(shares, { ...cpuShares() })) return 'those are the shares already';
  return undefined;
}

function shareCpu(given: unknown): string {
  if (shardNames().length === 0) return ONE_SHARD;
  const now = `The account's CPU is ${describeShares(cpuShares())}.`;
  if (given === undefined) return now;
  if (!isTable(given)) return `Give each shard's CPU, as in { shard2: 5, shard3: 15 }, not ${quote(given)}.`;
  const shares = { ...cpuShares() };
  for (const [name, cpu] of Object.entries(given)) {
    const shard = readName(name, shardNames());
    if (!shard) return noSuch('shard', name, shardNames());
    if (!Number.isInteger(cpu) || Number(cpu) < 0) return `CPU is a whole number, 0 or more, not ${quote(cpu)}.`;
    shares[shard] = Number(cpu);
  }
  const objection = objectionToShares(shares);
  if (objection) return `The shares are not changed: ${objection}. ${now}`;
  const code = Game.cpu.setShardLimits(shares);
  if (code === ERR_BUSY) return `The game allows one change in 12 hours, and the last was too recent. ${now}`;
  if (code !== OK) return `The game refuses these shares. ${now}`;
  return `The account's CPU will be ${describeShares(shares)}. The game allows the next change in 12 hours.`;
}

export const SHARD_COMMANDS: Record<string, Command> = {
  cpu: {
    usage: 'cpu([shares])',
    description: "Shows each shard's CPU, or changes it, as with { shard2: 5, shard3: 15 }; once in 12 hours",
    takes: 1,
    run: shareCpu,
  },
};
