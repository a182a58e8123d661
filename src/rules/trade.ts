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
export function payableBy(ready: Resources, transferCost: number): number {
  const energy = Math.max(0, amountOf(ready, RESOURCE_ENERGY) - 1);
  // A transfer may cost nothing, and 0 / 0 is not a number.
  return Math.floor(energy / Math.max(transferCost, Number.MIN_VALUE));
}

/** The most of a resource that a terminal can send, with the energy that it has for the transfer cost. */
export function sendable(ready: Resources, resource: ResourceConstant, transferCost: number): number {
  if (resource === RESOURCE_ENERGY) return payableBy(ready, 1 + transferCost);
  return Math.min(amountOf(ready, resource), payableBy(ready, transferCost));
}

export const isBoost = (resource: ResourceConstant): boolean =>
  Object.values(BOOSTS).some(boosts => resource in boosts);

export const isShortOfEnergy = ({ stock, wanted }: Trader): boolean =>
  amountOf(stock, RESOURCE_ENERGY) < amountOf(wanted, RESOURCE_ENERGY) * KEPT_SHARE;

const URGENCY = { none: 0, siegeEnergy: 1, siegeBoosts: 2, lastSiegeEnergy: 3 };

/** A besieged colony gets its boosts before more energy, unless it is running out of that. */
function urgencyOf(to: Trader, resource: ResourceConstant): number {
  if (!to.isBesieged) return URGENCY.none;
  if (isBoost(resource)) return URGENCY.siegeBoosts;
  if (resource !== RESOURCE_ENERGY) return URGENCY.none;
  if (isShortOfEnergy(to)) return URGENCY.lastSiegeEnergy;
  return URGENCY.siegeEnergy;
}

/** Below 0 if the colony lacks some. */
const spareOf = ({ stock, wanted }: Trader, resource: ResourceConstant): number =>
  amountOf(stock, resource) - amountOf(wanted, resource);

/** In an urgent case the sender gives even what it wants for itself. */
function goodsDue(from: Trader, to: Trader, resource: ResourceConstant): number {
  const lacking = -spareOf(to, resource);
  if (urgencyOf(to, resource) > URGENCY.none) return Math.min(lacking, amountOf(from.stock, resource));
  return Math.min(lacking, spareOf(from, resource));
}

/** The energy that makes two colonies even, as far as the sender can give it. */
function energyToEven(from: Trader, to: Trader): number {
  const spare = spareOf(from, RESOURCE_ENERGY);
  const siegeEnergy = to.isBesieged ? SIEGE_ENERGY : 0;
  const gap = spare - spareOf(to, RESOURCE_ENERGY) + siegeEnergy;
  if (gap <= ENERGY_GAP) return 0;
  const fromReserve = amountOf(from.wanted, RESOURCE_ENERGY) * (1 - KEPT_SHARE);
  return Math.min(gap / 2, spare + fromReserve);
}

function energyDue(from: Trader, to: Trader, transferCost: number): number {
  const isInNeed = to.isBesieged || isShortOfEnergy(to);
  if (isInNeed) return energyToEven(from, to);

  const unkept = amountOf(from.stock, RESOURCE_ENERGY) - (from.keptEnergy ?? 0);
  if (from.feeds === to.room) {
    const feed = Math.min(unkept, spareOf(from, RESOURCE_ENERGY) - KEPT_FROM_FEED);
    if (feed < LEAST_FEED) return 0;
    return feed / (1 + transferCost);
  }
  // A colony that feeds another would only send the energy on.
  if (to.feeds !== undefined) return 0;
  // Energy is not taken from a controller that can use it to one that cannot.
  if (to.isGrown && !from.isGrown) return 0;
  if (transferCost > MOST_TRANSFER_COST) return 0;
  return Math.min(energyToEven(from, to), unkept / (1 + transferCost));
}

/** How much one colony should send to the other, if its terminal had it ready. */
function dueBetween(from: Trader, to: Trader, resource: ResourceConstant, transferCost: number): number {
  if (from.isBesieged) return 0;
  if (resource === RESOURCE_ENERGY) return energyDue(from, to, transferCost);
  return goodsDue(from, to, resource);
}

interface RatedShipment {
  shipment: Shipment;
  worth: number;
}

/** The shipments from one colony to another that are large enough to be worth making. */
function shipmentsBetween(from: Trader, to: Trader, transferCost: number): RatedShipment[] {
  const options: RatedShipment[] = [];
  for (const [resource] of listOf(to.wanted)) {
    const due = dueBetween(from, to, resource, transferCost);
    const amount = Math.floor(Math.min(due, sendable(from.ready, resource, transferCost), to.space));
    const least = to.components?.[resource] ? 1 : LEAST_SHIPMENT;
    if (amount < least) continue;
    // No amount is as large as a terminal, so urgency always comes first.
    const worth = amount * (1 - transferCost) + urgencyOf(to, resource) * TERMINAL_CAPACITY;
    options.push({ shipment: { from: from.room, to: to.room, resource, amount }, worth });
  }
  return options;
}

/** The best shipment: to a besieged colony first, and then the largest. */
export function chooseShipment(traders: readonly Trader[], transferCostOf: TransferCost): Shipment | undefined {
  const options = traders.flatMap(from => {
    const others = traders.filter(to => to !== from);
    return others.flatMap(to => shipmentsBetween(from, to, transferCostOf(from.room, to.room)));
  });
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
 * The fewest credits that goods are sold for, for each energy that they are worth. It is about a hundredth of what
 * energy fetches on the official shards, and lets a mineral go to a private server's own traders, who pay 1.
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
  const isRaw = resource === RESOURCE_ENERGY || resource in MINERAL_MIN_AMOUNT;
  if (!usual && !isRaw) return undefined;
  const least = wouldBeDropped ? 0 : leastPriceOf(resource, usual);
  const goodBids = bids.filter(bid => netOf(bid, resource, energy) > least);
  return maxBy(goodBids, bid => netOf(bid, resource, energy));
}

/** The cheapest ask, transfer cost included, if that is near the usual price. With no history, none is taken. */
export function bestAsk(asks: readonly Offer[], { usual = 0, energy = 0 }: Prices): Offer | undefined {
  const fairAsks = asks.filter(ask => grossOf(ask, energy) <= usual * (1 + MARGIN));
  return minBy(fairAsks, ask => grossOf(ask, energy));
}
