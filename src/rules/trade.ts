// Which shipment between colonies, and which deal on the market, is worth making.
import { maxBy, minBy } from '../util/lists';
import { levelOf } from './chains';
import { amountOf, listOf, type Resources } from './resources';
import { valueOfResource } from './worth';

/** A colony with a terminal. */
export interface Trader {
  room: string;
  stock: Resources;
  wanted: Resources;
  /** What the colony's terminal could send in this tick: nothing while it cools down. */
  ready: Resources;
  /** What the colony's factory needs for a chain, of which any amount is worth a shipment. */
  components?: Resources;
  /** How much the colony could receive. */
  space: number;
  isBesieged: boolean;
  /** Inherited energy, which goes only to a colony in need. */
  keptEnergy?: number;
  /** The colony is at RCL 8. */
  isGrown?: boolean;
  /** The growing colony that gets all the energy that this one has to spare. */
  feeds?: string;
}

export interface Shipment {
  from: string;
  to: string;
  resource: ResourceConstant;
  amount: number;
}

/** The energy that is paid for each unit sent. */
export type TransferCost = (from: string, to: string) => number;

/** A smaller difference in energy is soon made up at home, with no transfer cost. */
const ENERGY_GAP = 30_000;

/** The transfer cost over about ten rooms. Farther than that, energy is sent only to a colony in need. */
export const MOST_TRANSFER_COST = 0.3;

/** A colony that feeds another waits until it has this much to spare, so that its terminal is mostly free. */
const LEAST_FEED = 10_000;

/** A colony that feeds another keeps this much above its reserve, for its terminal, upgraders and wall repairers. */
const KEPT_FROM_FEED = 40_000;

/** A besieged colony is supplied as if it had this much less energy. */
const SIEGE_ENERGY = 150_000;

/** A colony gives no energy while it has less than this share of its own reserve. */
const KEPT_SHARE = 0.5;

/** A smaller shipment is not worth the terminal's cooldown. */
export const LEAST_SHIPMENT = 100;

/** A higher commodity is expensive, and comes a few at a time. */
export const leastDealOf = (resource: ResourceConstant): number => (levelOf(resource) > 0 ? 1 : LEAST_SHIPMENT);

/** The most units whose transfer a terminal has the energy for. The game rounds a transfer cost up. */
export const payableBy = (ready: Resources, transferCost: number): number =>
  Math.floor(Math.max(0, amountOf(ready, RESOURCE_ENERGY) - 1) / (transferCost || Number.MIN_VALUE));

/** The most of a resource that a terminal can send, with the energy that it has for the transfer cost. */
export function sendable(ready: Resources, resource: ResourceConstant, transferCost: number): number {
  return resource === RESOURCE_ENERGY
    ? payableBy(ready, 1 + transferCost)
    : Math.min(amountOf(ready, resource), payableBy(ready, transferCost));
}

export const isBoost = (resource: ResourceConstant): boolean =>
  Object.values(BOOSTS).some(boosts => resource in boosts);

export const isShortOfEnergy = ({ stock, wanted }: Trader): boolean =>
  amountOf(stock, RESOURCE_ENERGY) < amountOf(wanted, RESOURCE_ENERGY) * KEPT_SHARE;

/** A besieged colony gets its boosts before more energy, unless it is running out of that. */
function urgencyOf(to: Trader, resource: ResourceConstant): number {
  if (!to.isBesieged) return 0;
  if (resource === RESOURCE_ENERGY) return isShortOfEnergy(to) ? 3 : 1;
  return isBoost(resource) ? 2 : 0;
}

/** How much one colony should send to the other, if its terminal had it ready. */
function dueBetween(from: Trader, to: Trader, resource: ResourceConstant, transferCost: number): number {
  const spareOf = ({ stock, wanted }: Trader): number => amountOf(stock, resource) - amountOf(wanted, resource);
  if (from.isBesieged) return 0;
  if (resource !== RESOURCE_ENERGY)
    return Math.min(-spareOf(to), urgencyOf(to, resource) > 0 ? amountOf(from.stock, resource) : spareOf(from));
  const isInNeed = to.isBesieged || isShortOfEnergy(to);
  const unkept = isInNeed ? Infinity : amountOf(from.stock, resource) - (from.keptEnergy ?? 0);
  const feed = Math.min(unkept, spareOf(from) - KEPT_FROM_FEED);
  if (from.feeds === to.room && !isInNeed) return feed >= LEAST_FEED ? feed / (1 + transferCost) : 0;
  // Energy is not taken from a controller that can use it to one that cannot, nor to a colony that would send it on.
  if (!isInNeed && (to.feeds !== undefined || (to.isGrown && !from.isGrown))) return 0;
  const gap = spareOf(from) - spareOf(to) + (to.isBesieged ? SIEGE_ENERGY : 0);
  const isWorthSending = transferCost <= MOST_TRANSFER_COST || isInNeed;
  return gap > ENERGY_GAP && isWorthSending
    ? Math.min(gap / 2, unkept / (1 + transferCost), spareOf(from) + amountOf(from.wanted, resource) * (1 - KEPT_SHARE))
    : 0;
}

/** The best shipment: to a besieged colony first, and then the largest. */
export function chooseShipment(traders: readonly Trader[], transferCostOf: TransferCost): Shipment | undefined {
  const options = traders.flatMap(from =>
    traders.flatMap(to => {
      if (to === from) return [];
      const transferCost = transferCostOf(from.room, to.room);
      return listOf(to.wanted).map(([resource]) => {
        const amount = Math.floor(
          Math.min(
            dueBetween(from, to, resource, transferCost),
            sendable(from.ready, resource, transferCost),
            to.space,
          ),
        );
        // No amount is as large as a terminal, so urgency always comes first.
        const worth = amount * (1 - transferCost) + urgencyOf(to, resource) * TERMINAL_CAPACITY;
        const least = to.components?.[resource] ? 1 : LEAST_SHIPMENT;
        return {
          shipment: { from: from.room, to: to.room, resource, amount },
          worth: amount >= least ? worth : -Infinity,
        };
      });
    }),
  );
  return maxBy(options, ({ worth }) => worth)?.shipment;
}

/** Another player's order, as one of our terminals sees it. */
export interface Offer {
  id: string;
  price: number;
  amount: number;
  transferCost: number;
}

/** The usual prices, where there is a history: of the resource, and of the energy for the transfer cost. */
export interface Prices {
  usual: number | undefined;
  energy: number | undefined;
}

/** A deal may be this much worse than the usual price, transfer cost included. */
export const MARGIN = 0.2;

/**
 * The fewest credits that goods are sold for, for each energy that they are worth. It is about a hundredth of what energy
 * fetches on the official shards, and lets a mineral go to a private server's own traders, who pay 1.
 */
const FLOOR_PRICE = 0.1;

/** The least that a unit is sold for. A rival can lower the usual price, but not the floor. */
export const leastPriceOf = (resource: ResourceConstant, usual = 0): number =>
  Math.max(FLOOR_PRICE * valueOfResource(resource), usual * (1 - MARGIN));

/** What a bid pays for each unit that leaves the terminal, less the transfer cost. */
export function netOf({ price, transferCost }: Offer, resource: ResourceConstant, energyPrice = 0): number {
  if (resource === RESOURCE_ENERGY) return price / (1 + transferCost);
  return price - transferCost * Math.max(FLOOR_PRICE, energyPrice);
}

/** What an ask costs for each unit, with the transfer cost. */
export const grossOf = ({ price, transferCost }: Offer, energyPrice = 0): number => price + transferCost * energyPrice;

/**
 * The bid that pays most after the transfer cost, if that is enough. With no usual price, only energy and raw minerals
 * are sold. For goods that would otherwise be dropped, any gain will do.
 */
export function bestBid(
  bids: readonly Offer[],
  resource: ResourceConstant,
  { usual, energy }: Prices,
  wouldBeDropped = false,
): Offer | undefined {
  if (!usual && resource !== RESOURCE_ENERGY && !(resource in MINERAL_MIN_AMOUNT)) return undefined;
  const best = maxBy(bids, bid => netOf(bid, resource, energy));
  const least = wouldBeDropped ? 0 : leastPriceOf(resource, usual);
  return best && netOf(best, resource, energy) > least ? best : undefined;
}

/** The cheapest ask, transfer cost included, if that is near the usual price. With no history, none is taken. */
export function bestAsk(asks: readonly Offer[], { usual = 0, energy = 0 }: Prices): Offer | undefined {
  const best = minBy(asks, ask => grossOf(ask, energy));
  return best && grossOf(best, energy) <= usual * (1 + MARGIN) ? best : undefined;
}
