// The credits that Picket may still spend.
import { prune, section } from '../runtime/state/memory';
import { setting } from '../runtime/settings/settings';
import { otherShards } from '../runtime/shards';
import { sumBy } from '../util/lists';

/** The stretch of time that `spendingCap` and `allyResources` are for. */
export const CAP_TICKS = 10_000;

/** Credits spent, by tick. */
const purchases = section<number>('purchases');

export function noteSpending(credits: number, time = Game.time): void {
  prune(purchases(), (_credits, tick) => Game.time - Number(tick) < CAP_TICKS);
  if (credits > 0) purchases()[time] = (purchases()[time] ?? 0) + credits;
}

/** What this shard has spent of the cap. */
export const creditsSpent = (): number =>
  sumBy(Object.entries(purchases()), ([tick, credits = 0]) => (Game.time - Number(tick) < CAP_TICKS ? credits : 0));

/**
 * The credits that `spendingCap` and `creditFloor` leave. Shards hear of each other's spending too late to take turns,
 * so each that spends has an equal share of both.
 */
export function creditsLeft(): number {
  const others = otherShards();
  const shares = 1 + others.filter(({ isSpending }) => isSpending).length;
  const cap = Math.min(
    setting('spendingCap') / shares,
    setting('spendingCap') - sumBy(others, each => each.spent + each.setAside),
  );
  // This tick's spending has not left the account yet.
  const balance = (Game.market.credits - setting('creditFloor')) / shares - (purchases()[Game.time] ?? 0);
  return Math.min(cap - creditsSpent(), balance);
}
