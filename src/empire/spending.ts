// The credits that Picket may still spend.
import { prune, section } from '../runtime/memory';
import { setting } from '../runtime/settings';
import { sumBy } from '../util/lists';

/** The stretch of time that `spendingCap` and `allyResources` are for. */
export const CAP_TICKS = 10_000;

/** Credits spent, by tick. */
const purchases = section<number>('purchases');

export function noteSpending(credits: number, time = Game.time): void {
  prune(purchases(), (_credits, tick) => Game.time - Number(tick) < CAP_TICKS);
  if (credits > 0) purchases()[time] = (purchases()[time] ?? 0) + credits;
}

/** The credits that `spendingCap` and `creditFloor` leave. This tick's spending has not left the account yet. */
export function creditsLeft(): number {
  const spent = sumBy(Object.entries(purchases()), ([tick, credits = 0]) =>
    Game.time - Number(tick) < CAP_TICKS ? credits : 0,
  );
  const balance = Game.market.credits - (purchases()[Game.time] ?? 0);
  return Math.min(setting('spendingCap') - spent, balance - setting('creditFloor'));
}
