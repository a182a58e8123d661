// What the market says. A private server may have no orders and no history.
import _ from 'lodash';
import type { PriceList } from '../rules/commodities';

/** The history gains an entry a day, which is over ten thousand ticks. */
const HISTORY_TICKS = 2000;

/** The scale of the game's formula for a toll. */
const TOLL_ROOMS = 30;

const known = new Map<ResourceConstant, { time: number; price: number | undefined }>();

export const hasMarket = (): boolean => 'market' in Game;

/** The middle one of the daily averages, which a day of rigged deals does not move. */
function usualPrice(resource: ResourceConstant): number | undefined {
  // With no history, the server answers with an empty object.
  const prices = _.sortBy(Object.values(Game.market.getHistory(resource)).map(({ avgPrice }) => avgPrice));
  return prices[prices.length >> 1];
}

export const priceOf: PriceList = resource => {
  const last = known.get(resource);
  if (last && Game.time - last.time < HISTORY_TICKS) return last.price;
  const price = hasMarket() ? usualPrice(resource) : undefined;
  known.set(resource, { time: Game.time, price });
  return price;
};

/** Other players' orders for a resource. */
export const ordersFor = (resourceType: ResourceConstant): Order[] =>
  Game.market.getAllOrders({ resourceType }).filter(({ id, amount }) => amount > 0 && !(id in Game.market.orders));

/** The energy that a terminal pays for each unit sent between two rooms. */
export const tollBetween = (from: string, to: string): number =>
  1 - Math.exp(-Game.map.getRoomLinearDistance(from, to, true) / TOLL_ROOMS);
