// Other players' orders, as one of our terminals sees them.
import type { Book } from '../rules/quotes';
import { leastDealOf, type Offer } from '../rules/trade';
import { setting } from '../runtime/settings/settings';
import { isEmbargoed } from '../world/intel/diplomacy';
import { intelOf } from '../world/intel/intel';
import { ordersFor, ownerOf, priceOf, transferCostBetween } from '../world/market';
import { askToSee, isObservable } from '../world/intel/sight';

/** With an embargo, a room that an observer can reach is looked at before the first deal with it. */
function mayTradeWith(room: string): boolean {
  if (setting('embargo').length === 0) return true;
  if (intelOf(room) || !isObservable(room)) return !isEmbargoed(ownerOf(room));
  askToSee(room);
  return false;
}

export function bookFor(room: string, resource: ResourceConstant): Book {
  const orders = ordersFor(resource).filter(({ amount }) => amount >= leastDealOf(resource));
  function offers(side: ORDER_BUY | ORDER_SELL): Offer[] {
    const found: Offer[] = [];
    for (const { id, price, amount, roomName, type } of orders) {
      if (type !== side || !roomName) continue;
      if (mayTradeWith(roomName)) found.push({ id, price, amount, transferCost: transferCostBetween(room, roomName) });
    }
    return found;
  }
  const usual = priceOf(resource);
  const energy = priceOf(RESOURCE_ENERGY);
  return { resource, bids: offers(ORDER_BUY), asks: offers(ORDER_SELL), usual, energy };
}
