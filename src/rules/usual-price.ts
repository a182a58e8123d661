// Which prices can be trusted. A rival can write any price into the history by trading with himself.
import _ from 'lodash';
import { leastDealOf } from './trade';

/**
 * A day counts if this many of the smallest deals were traded, and a price if so many days count. The 5% fee on that
 * much trade is more than a rigged price would earn from one purchase.
 */
const LEAST_TRADE = { dealsADay: 20, days: 5 };

/** The median of the daily averages, if there is enough trade behind it. */
export function usualPrice(
  resource: ResourceConstant,
  history: readonly Pick<PriceHistory, 'avgPrice' | 'volume'>[],
): number | undefined {
  const days = history.filter(({ volume }) => volume >= LEAST_TRADE.dealsADay * leastDealOf(resource));
  if (days.length < LEAST_TRADE.days) return undefined;
  const prices = _.sortBy(days.map(({ avgPrice }) => avgPrice));
  return prices[Math.floor(prices.length / 2)];
}
