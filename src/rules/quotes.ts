// The price for an order of our own. Whoever deals on it pays the transfer, and we pay the fee.
import { grossOf, leastPriceOf, MARGIN, netOf, type Offer, type Prices } from './trade';

/** Other players' orders for one resource. */
export interface Book extends Prices {
  resource: ResourceConstant;
  bids: readonly Offer[];
  asks: readonly Offer[];
}

/** The game's smallest step of price. */
const PRICE_STEP = 0.001;

/** With no other order to go by, ours starts this far on the good side of the usual price. */
const OPENING_PREMIUM = 0.1;

/** A book may have run ahead of the history, but one that is farther than this is taken to be rigged. */
const MOST_PREMIUM = 0.5;

/** An order that nobody takes gets worse for us by this share of its price for each idle period. */
const CONCESSION = 0.03;

/** Each raise of a price costs a fee, so a price does not go back and forth for less than this share. */
const LEAST_GAIN = 0.04;

const rounded = (price: number): number => Math.max(PRICE_STEP, Math.round(price / PRICE_STEP) / (1 / PRICE_STEP));

/** Just under the lowest ask, and never less than a deal would bring. An ask below that is not followed. */
function askFor({ resource, bids, asks, energy }: Book, usual: number, idlePeriods: number): number | undefined {
  const deal = Math.max(0, ...bids.map(bid => netOf(bid, resource, energy)));
  const least = Math.max(leastPriceOf(resource, usual), deal) / (1 - MARKET_FEE);
  const rivals = asks.map(({ price }) => price - PRICE_STEP).filter(price => price >= least);
  const premium = rivals.length > 0 ? MOST_PREMIUM : OPENING_PREMIUM;
  const best = Math.min(usual * (1 + premium), ...rivals);
  if (best < least) return undefined;
  const conceded = best * (1 - CONCESSION * idlePeriods);
  return rounded(Math.max(least, conceded));
}

/** Just over the highest bid, and never more than a deal would cost. A bid above that is not followed. */
function bidFor({ bids, asks, energy }: Book, usual: number, idlePeriods: number): number | undefined {
  const most = Math.min(usual * (1 + MARGIN), ...asks.map(ask => grossOf(ask, energy))) / (1 + MARKET_FEE);
  const rivals = bids.map(({ price }) => price + PRICE_STEP).filter(price => price <= most);
  const premium = rivals.length > 0 ? MOST_PREMIUM : OPENING_PREMIUM;
  const best = Math.max(usual * (1 - premium), ...rivals);
  if (best > most) return undefined;
  const conceded = best * (1 + CONCESSION * idlePeriods);
  return rounded(Math.min(most, conceded));
}

/** Undefined where a deal is better than an order, and where there is no history to judge the book by. */
export function quoteFor(type: ORDER_BUY | ORDER_SELL, book: Book, idlePeriods = 0): number | undefined {
  if (!book.usual) return undefined;
  if (type === ORDER_SELL) return askFor(book, book.usual, idlePeriods);
  return bidFor(book, book.usual, idlePeriods);
}

/** The best price at which another player would deal now, within what a deal of ours may get or cost. */
export function priceOfDeal(type: ORDER_BUY | ORDER_SELL, { resource, bids, asks, usual }: Book): number | undefined {
  if (!usual) return undefined;
  const pricesOf = (offers: readonly Offer[]): number[] => offers.map(({ price }) => price);
  if (type === ORDER_SELL) return rounded(Math.max(leastPriceOf(resource, usual), ...pricesOf(bids)));
  return rounded(Math.min(usual * (1 + MARGIN), ...pricesOf(asks)));
}

/** An order that has been outbid gets no deals, so a worse price is always taken. A better one needs a clear gain. */
export function isWorthRepricing(type: ORDER_BUY | ORDER_SELL, price: number, quote: number): boolean {
  const raise = quote - price;
  const gain = type === ORDER_SELL ? raise : -raise;
  const isOutbid = gain < -PRICE_STEP / 2;
  return isOutbid || gain >= price * LEAST_GAIN;
}

/** The highest price that a buy order may be raised to. */
export const highestBid = ({ usual = 0 }: Book): number => usual * (1 + MARGIN);
