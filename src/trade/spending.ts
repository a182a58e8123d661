// The credits that Picket may still spend.
import { setting } from '../runtime/settings/settings';
import { otherShards } from '../runtime/shards';
import { NUMBER } from '../runtime/state/shapes';
import { entriesOf, table } from '../runtime/state/tables';
import { sumBy } from '../util/lists';
import { isWithinCap } from '../world/deliveries';

/** Credits spent, by tick. */
const purchases = table('purchases', { keyedBy: 'name', shape: NUMBER, isLive: isWithinCap, outlastsRespawn: true });

export function noteSpending(credits: number, time = Game.time): void {
  if (credits > 0) purchases()[time] = (purchases()[time] ?? 0) + credits;
}

/** What this shard has spent of the cap. */
export function creditsSpent(): number {
  const recent = entriesOf(purchases()).filter(([tick, credits]) => isWithinCap(credits, tick));
  return sumBy(recent, ([, credits]) => credits);
}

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
