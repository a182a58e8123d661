// Deals on other players' orders. Picket places none of its own, so it pays no fee and leaves nothing standing.
import { TERMINAL_SPACE, bulkIn, compoundsWanted } from '../colony/industry/stock';
import { reagentsOf, shortagesOf } from '../rules/chemistry';
import { amountOf, listOf } from '../rules/goods';
import { LEAST_LOT, type Offer, bestAsk, bestBid, sendable } from '../rules/trade';
import { prune, section } from '../runtime/memory';
import { setting } from '../runtime/settings';
import { sumBy } from '../util/lists';
import { hasMarket, ordersFor, priceOf, tollBetween } from '../world/market';
import { type Outlet, allOutlets } from './terminals';

export const MARKET_PERIOD = 60;

/** The stretch of time that `spendingCap` is for. */
const CAP_TICKS = 10_000;

/** Credits spent, by tick. */
const purchases = section<number>('purchases');

function spentLately(): number {
  prune(purchases(), (_credits, tick) => Game.time - Number(tick) < CAP_TICKS);
  return sumBy(Object.values(purchases()), credits => credits ?? 0);
}

function offersTo({ room }: Outlet, type: ORDER_BUY | ORDER_SELL, resource: ResourceConstant, least: number): Offer[] {
  return ordersFor(resource).flatMap(({ id, price, amount, roomName, type: kind }) =>
    kind === type && roomName && amount >= least ? { id, price, amount, toll: tollBetween(room, roomName) } : [],
  );
}

const pricesOf = (resource: ResourceConstant): Parameters<typeof bestAsk>[1] => ({
  usual: priceOf(resource),
  energy: priceOf(RESOURCE_ENERGY),
});

/** Compounds are kept, since every one leads to a boost. */
function sell(outlet: Outlet): boolean {
  const goods = listOf(bulkIn(outlet.colony)).filter(
    ([resource]) => reagentsOf(resource).length === 0 && amountOf(outlet.ready, resource) >= LEAST_LOT,
  );
  return goods.some(([resource, spare]) => {
    const bid =
      spare >= LEAST_LOT && bestBid(offersTo(outlet, ORDER_BUY, resource, LEAST_LOT), resource, pricesOf(resource));
    const amount = bid ? Math.min(spare, bid.amount, sendable(outlet.ready, resource, bid.toll)) : 0;
    return bid && amount >= LEAST_LOT && Game.market.deal(bid.id, amount, outlet.room) === OK;
  });
}

/** What no other colony can spare either. */
function buy(outlet: Outlet, outlets: readonly Outlet[]): boolean {
  const budget = Math.min(setting('spendingCap') - spentLately(), Game.market.credits - setting('creditFloor'));
  const space = Math.min(outlet.space, outlet.terminal.store.getFreeCapacity() - TERMINAL_SPACE);
  const isSpareSomewhere = (resource: ResourceConstant): boolean =>
    setting('share') &&
    outlets.some(({ stock, wanted }) => amountOf(stock, resource) >= amountOf(wanted, resource) + LEAST_LOT);
  const lacking = new Map(shortagesOf(compoundsWanted(outlet.colony), outlet.stock).flatMap(listOf));
  return [...lacking].some(([resource, short]) => {
    const ask =
      budget > 0 &&
      !isSpareSomewhere(resource) &&
      bestAsk(offersTo(outlet, ORDER_SELL, resource, LEAST_LOT), pricesOf(resource));
    if (!ask) return false;
    const carried = sendable({ ...outlet.ready, [resource]: ask.amount }, resource, ask.toll);
    const amount = Math.floor(Math.min(Math.max(short, LEAST_LOT), carried, space, budget / ask.price));
    if (amount < LEAST_LOT || Game.market.deal(ask.id, amount, outlet.room) !== OK) return false;
    purchases()[Game.time] = amount * ask.price;
    return true;
  });
}

/** One colony's turn, and one deal at most, so that no two go for the same order or the same credits. */
export function visitMarket(): void {
  const outlets = allOutlets();
  const outlet = outlets[Math.floor(Game.time / MARKET_PERIOD) % outlets.length] as Outlet | undefined;
  if (!outlet || !hasMarket() || outlet.terminal.cooldown > 0) return;
  const hasBought = setting('buy') && setting('labs') && buy(outlet, outlets);
  if (!hasBought && setting('sell') && !outlet.isBesieged) sell(outlet);
}
