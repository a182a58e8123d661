// The one rule for all optional work: do what yields more than it uses. Worth is counted in energy that goes into a
// controller below RCL 8.
import { costOf, type Parts, sizeOf } from './body';

export interface Prices {
  /** What one more energy is worth to the colony. */
  energy: number;
  /** What it costs in each tick to keep one more body part alive, because the spawns could have made another. */
  part: number;
  /** What one CPU costs. */
  cpu: number;
}

/** The prices of a colony that is growing, and has spawn time and CPU to spare. */
export const PLENTY_OF_ALL: Prices = { energy: 1, part: 0, cpu: 0 };

/** What a piece of work gives and uses in a tick. */
export interface Account {
  /** The worth of whatever it makes that is not energy: hits, minerals, another colony's growth. */
  yields: number;
  /** The energy that it brings the colony, less what it spends and what its creeps cost. */
  net: number;
  /** The body parts that it keeps alive. */
  parts: number;
  cpu: number;
}

export const NO_WORK: Account = { yields: 0, net: 0, parts: 0, cpu: 0 };

/** An intent's 0.2 CPU with the code that decides it, and what a creep costs in a tick even if it does nothing. */
export const CPU_OF = { intent: 0.27, creep: 0.04 };

/** Work that is under way counts for this much more, because stopping it wastes what was spent on starting it. */
const CHANGE_MARGIN = 1.15;

export const profitOf = ({ yields, net, parts, cpu }: Account, prices: Prices): number =>
  yields + net * prices.energy - parts * prices.part - cpu * prices.cpu;

/** The profit by which work is compared with other work. */
export function meritOf(account: Account, prices: Prices, isUnderWay: boolean): number {
  if (!isUnderWay) return profitOf(account, prices);
  const gain = Math.max(0, account.yields + account.net * prices.energy);
  return profitOf(account, prices) + gain * (CHANGE_MARGIN - 1);
}

/** `a`, and `b` so many times. */
export const plus = (a: Account, b: Partial<Account>, times = 1): Account => ({
  yields: a.yields + (b.yields ?? 0) * times,
  net: a.net + (b.net ?? 0) * times,
  parts: a.parts + (b.parts ?? 0) * times,
  cpu: a.cpu + (b.cpu ?? 0) * times,
});

/** A new creep with this body every 1,500 ticks. `intents` is how many it gives in a tick, on average. */
export const creepAccount = (body: Parts, intents = 1): Account => ({
  yields: 0,
  net: -costOf(body) / CREEP_LIFE_TIME,
  parts: sizeOf(body),
  cpu: CPU_OF.creep + CPU_OF.intent * intents,
});

/** What it costs in a tick to keep these parts alive. */
export const priceOfParts = (parts: Parts, prices: Prices): number =>
  (costOf(parts) / CREEP_LIFE_TIME) * prices.energy + sizeOf(parts) * prices.part;

/** Energy that has no use still costs this much, so that no body is free. */
const LEAST_PRICE = 0.001;

/**
 * Some work takes `intents` a tick with one `unit` of parts, and half as many with two. This is the number of units at
 * which parts and CPU together cost least.
 */
export const unitsWorthBuying = (unit: Parts, intents: number, prices: Prices): number =>
  Math.round(Math.sqrt((intents * CPU_OF.intent * prices.cpu) / Math.max(LEAST_PRICE, priceOfParts(unit, prices))));

/** What a piece of work is worth before its CPU is paid for, and the CPU that it takes. */
export interface Bid {
  worth: number;
  cpu: number;
}

/** The price of CPU is at most this far above the best bid that does not fit. */
const OUTBIDDING = 1.5;

/** The price of CPU at which the work that still pays fits into `budget`. It is 0 if all fits. */
export function clearingPrice(bids: readonly Bid[], budget: number): number {
  const offered = ({ worth, cpu }: Bid): number => worth / cpu;
  const bestFirst = bids.filter(({ worth, cpu }) => worth > 0 && cpu > 0).sort((a, b) => offered(b) - offered(a));
  if (budget < 0 && bestFirst.length === 0) return Infinity;
  let left = budget;
  for (const [place, bid] of bestFirst.entries()) {
    left -= bid.cpu;
    if (left >= 0) continue;
    const most = offered(bid) * OUTBIDDING;
    if (place === 0) return most;
    return Math.min(most, (offered(bestFirst[place - 1]) + offered(bid)) / 2);
  }
  return 0;
}
