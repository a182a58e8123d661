// Which shipment between colonies, and which deal on the market, is worth making.
import { maxBy } from '../util/lists';
import { type Goods, amountOf, listOf } from './goods';

/** A colony with a terminal. */
export interface Trader {
  room: string;
  stock: Goods;
  wanted: Goods;
  /** What its terminal could send in this tick: nothing while it cools down. */
  ready: Goods;
  /** What it could take in. */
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
export type Toll = (from: string, to: string) => number;

/** A smaller difference in energy is soon made up at home, with no toll. */
const ENERGY_GAP = 30_000;

/** About ten rooms. Farther than that, energy is sent only to a colony in need. */
const MOST_TOLL = 0.3;

/** A besieged colony is supplied as if it had this much less energy. */
const SIEGE_ENERGY = 150_000;

/** Nobody gives energy with less than this share of its own reserve. */
const KEPT_SHARE = 0.5;

/** Less is not worth the terminal's cooldown. */
export const LEAST_LOT = 100;

/** The most of a resource that a terminal can send, with the energy that it has for the toll. */
export function sendable(ready: Goods, resource: ResourceConstant, toll: number): number {
  // The game rounds a toll up.
  const energy = Math.max(0, amountOf(ready, RESOURCE_ENERGY) - 1);
  return Math.floor(
    resource === RESOURCE_ENERGY
      ? energy / (1 + toll)
      : Math.min(amountOf(ready, resource), energy / (toll || Number.MIN_VALUE)),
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

/** What one should give the other, if it had it ready. */
function dueBetween(from: Trader, to: Trader, resource: ResourceConstant, toll: number): number {
  const spareOf = ({ stock, wanted }: Trader): number => amountOf(stock, resource) - amountOf(wanted, resource);
  if (from.isBesieged) return 0;
  if (resource !== RESOURCE_ENERGY)
    return Math.min(-spareOf(to), urgencyOf(to, resource) > 0 ? amountOf(from.stock, resource) : spareOf(from));
  const gap = spareOf(from) - spareOf(to) + (to.isBesieged ? SIEGE_ENERGY : 0);
  const isWorthToll = toll <= MOST_TOLL || to.isBesieged || isShortOfEnergy(to);
  return gap > ENERGY_GAP && isWorthToll
    ? Math.min(gap / 2, spareOf(from) + amountOf(from.wanted, resource) * (1 - KEPT_SHARE))
    : 0;
}

/** The besieged first, and then the largest. */
export function chooseShipment(traders: readonly Trader[], tollOf: Toll): Shipment | undefined {
  const offers = traders.flatMap(from =>
    traders.flatMap(to => {
      if (to === from) return [];
      const toll = tollOf(from.room, to.room);
      return listOf(to.wanted).map(([resource]) => {
        const amount = Math.floor(
          Math.min(dueBetween(from, to, resource, toll), sendable(from.ready, resource, toll), to.space),
        );
        const worth = amount * (1 - toll) + urgencyOf(to, resource) * TERMINAL_CAPACITY;
        return { shipment: { from: from.room, to: to.room, resource, amount }, worth };
      });
    }),
  );
  return maxBy(offers, ({ shipment, worth }) => (shipment.amount >= LEAST_LOT ? worth : -Infinity))?.shipment;
}

/** Another player's order, as one of our terminals sees it. */
export interface Offer {
  id: string;
  price: number;
  amount: number;
  toll: number;
}

/** The usual prices, where there is a history: of the resource, and of the energy for the toll. */
interface Prices {
  usual: number | undefined;
  energy: number | undefined;
}

/** A deal may be this much worse than the usual price, toll included. */
const MARGIN = 0.2;

/** The bid that leaves most after the toll, if that is near the usual price. With no history, any gain will do for what only takes up room. */
export function bestBid(
  bids: readonly Offer[],
  resource: ResourceConstant,
  { usual = 0, energy = 0 }: Prices,
): Offer | undefined {
  if (!usual && resource !== RESOURCE_ENERGY && !(resource in MINERAL_MIN_AMOUNT)) return undefined;
  const netOf = ({ price, toll }: Offer): number =>
    resource === RESOURCE_ENERGY ? price / (1 + toll) : price - toll * energy;
  return maxBy(bids, bid => (netOf(bid) > usual * (1 - MARGIN) ? netOf(bid) : -Infinity));
}

/** The offer that costs least with the toll, if that is near the usual price. With no history, none can be judged. */
export function bestAsk(asks: readonly Offer[], { usual = 0, energy = 0 }: Prices): Offer | undefined {
  const grossOf = ({ price, toll }: Offer): number => price + toll * energy;
  return maxBy(asks, ask => (grossOf(ask) <= usual * (1 + MARGIN) ? -grossOf(ask) : -Infinity));
}
