// The rooms that this shard is claiming on other shards.
import * as v from 'valibot';
import { Records } from '../runtime/records';
import { type ColonyNews, newsFrom } from '../runtime/shards';
import { MAYBE_NUMBER, NUMBER, TEXT } from '../runtime/state/shapes';

/** A creep that has been sent, as it was last heard of. */
const SENT = v.object({ role: TEXT, work: NUMBER, life: NUMBER, heardAt: NUMBER });
export type Sent = v.InferOutput<typeof SENT>;

/** A claim lasts until the colony stands alone. */
const SHARD_CLAIM = v.object({
  sent: v.record(TEXT, SENT),
  /** How many claimers have been sent. */
  claimers: NUMBER,
  /** The farthest that the colony has come: its RCL, and one more for a spawn. */
  stage: MAYBE_NUMBER,
  /** The last tick on which a way to a portal was known. */
  pathAt: MAYBE_NUMBER,
  due: MAYBE_NUMBER,
});
export type ShardClaim = v.InferOutput<typeof SHARD_CLAIM>;

/** The other shard may tick at half of this one's pace, so a claim there has twice the time of one here. */
export const SHARD_CLAIM_TICKS = 15_000;

/** By address, as in "shard2/W5N5". */
export const shardClaims = new Records('shardClaims', {
  keyedBy: 'name',
  shape: SHARD_CLAIM,
  journal: 'claim',
  patience: SHARD_CLAIM_TICKS,
});

export function partsOfAddress(address: string): { shard: string; room: string } {
  const [shard, room] = address.split('/');
  return { shard, room };
}

export function colonyAt(address: string): ColonyNews | undefined {
  const { shard, room } = partsOfAddress(address);
  return newsFrom(shard).colonies[room];
}

/** Those that no shard counts against the GCL yet. */
export const unclaimedAddresses = (): string[] => shardClaims.targets().filter(address => !colonyAt(address));
