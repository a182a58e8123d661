// Which shipment between colonies, and which deal on the market, is worth making.
import { maxBy } from '../util/lists';
import { amountOf, listOf, type Resources } from './resources';

/** A colony with a terminal. */
export interface Trader {
  room: string;
  stock: Resources;
  wanted: Resources;
  /** What the colony's terminal could send in this tick: nothing while it cools down. */
  ready: Resources;
  /** How much the colony could receive. */
  space: number;
  isBesieged: boolean;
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

/** About ten rooms. Farther than that, energy is sent only to a colony in need. */
const MOST_TRANSFER_COST = 0.3;

/** A besieged colony is supplied as if it had this much less energy. */
const SIEGE_ENERGY = 150_000;

/** A colony gives no energy while it has less than this share of its own reserve. */
const KEPT_SHARE = 0.5;

/** Less is not worth the terminal's cooldown. */
export const LEAST_SHIPMENT = 100;

/** The most of a resource that a terminal can send, with the energy that it has for the transfer cost. */
export function sendable(ready: Resources, resource: ResourceConstant, transferCost: number): number {
  // The game rounds a transfer cost up.
  const energy = Math.max(0, amountOf(ready, RESOURCE_ENERGY) - 1);
  return Math.floor(
    resource === RESOURCE_ENERGY
      ? energy / (1 + transferCost)
      : Math.min(amountOf(ready, resource), energy / (transferCost || Number.MIN_VALUE)),
  );
}

const isShortOfEnergy = ({ stock, wanted }: Trader): boolean =>
  amountOf(stock, RESOURCE_ENERGY) < amountOf(wanted, RESOURCE_ENERGY) * KEPT_SHARE;

/** A besieged colony gets its boosts before more energy, unless it is running out of that. */
function urgencyOf(to: Trader, resource: ResourceConstant): number {
  if (!to.isBesieged) return 0;
  if (resource === RESOURCE_ENERGY) return isShortOfEnergy(to) ? 3 : 1;
  return Object.values(BOOSTS).some(boosts => resource in boosts) ? 2 : 0;
}

/** How much one colony should send to the other, if its terminal had it ready. */
function dueBetween(from: Trader, to: Trader, resource: ResourceConstant, transferCost: number): number {
  const spareOf = ({ stock, wanted }: Trader): number => amountOf(stock, resource) - amountOf(wanted, resource);
  if (from.isBesieged) return 0;
  if (resource !== RESOURCE_ENERGY)
    return Math.min(-spareOf(to), urgencyOf(to, resource) > 0 ? amountOf(from.stock, resource) : spareOf(from));
  const gap = spareOf(from) - spareOf(to) + (to.isBesieged ? SIEGE_ENERGY : 0);
  const isWorthSending = transferCost <= MOST_TRANSFER_COST || to.isBesieged || isShortOfEnergy(to);
  return gap > ENERGY_GAP && isWorthSending
    ? Math.min(gap / 2, spareOf(from) + amountOf(from.wanted, resource) * (1 - KEPT_SHARE))
    : 0;
}

/** The best shipment: to a besieged colony first, and then the largest. */
export function chooseShipment(traders: readonly Trader[], transferCostOf: TransferCost): Shipment | undefined {
  const offers = traders.flatMap(from =>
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
        const worth = amount * (1 - transferCost) + urgencyOf(to, resource) * TERMINAL_CAPACITY;
        return { shipment: { from: from.room, to: to.room, resource, amount }, worth };
      });
    }),
  );
  return maxBy(offers, ({ shipment, worth }) => (shipment.amount >= LEAST_SHIPMENT ? worth : -Infinity))?.shipment;
}

/** Another player's order, as one of our terminals sees it. */
export interface Offer {
  id: string;
  price: number;
  amount: number;
  transferCost: number;
}

/** The usual prices, where there is a history: of the resource, and of the energy for the transfer cost. */
interface Prices {
  usual: number | undefined;
  energy: number | undefined;
}

/** A deal may be this much worse than the usual price, transfer cost included. */
const MARGIN = 0.2;

/**
 * The bid that pays most after the transfer cost, if that is near the usual price. With no history, any gain will do
 * for energy and raw minerals.
 */
export function bestBid(
  bids: readonly Offer[],
  resource: ResourceConstant,
  { usual = 0, energy = 0 }: Prices,
): Offer | undefined {
  if (!usual && resource !== RESOURCE_ENERGY && !(resource in MINERAL_MIN_AMOUNT)) return undefined;
  const netOf = ({ price, transferCost }: Offer): number =>
    resource === RESOURCE_ENERGY ? price / (1 + transferCost) : price - transferCost * energy;
  return maxBy(bids, bid => (netOf(bid) > usual * (1 - MARGIN) ? netOf(bid) : -Infinity));
}

/** The cheapest offer, transfer cost included, if that is near the usual price. With no history, none is taken. */
export function bestAsk(asks: readonly Offer[], { usual = 0, energy = 0 }: Prices): Offer | undefined {
  const grossOf = ({ price, transferCost }: Offer): number => price + transferCost * energy;
  return maxBy(asks, ask => (grossOf(ask) <= usual * (1 + MARGIN) ? -grossOf(ask) : -Infinity));
}
