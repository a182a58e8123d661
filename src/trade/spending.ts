// The credits that Picket may still spend.
import { setting } from '../runtime/settings/settings';
import { otherShards } from '../runtime/shards';
import { NUMBER } from '../runtime/state/shapes';
import { table } from '../runtime/state/tables';
import { sumBy } from '../util/lists';
import { CAP_TICKS, isWithinCap } from '../world/deliveries';

/** Credits spent, by tick. */
const purchases = table('purchases', { keyedBy: 'name', shape: NUMBER, isLive: isWithinCap, outlastsRespawn: true });

export function noteSpending(credits: number, time = Game.time): void {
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
