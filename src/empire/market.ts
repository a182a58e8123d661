// Deals on other players' orders. Picket places none of its own, so it pays no fee and leaves no order open.
import { bulkIn, compoundsWanted, TERMINAL_SPACE } from '../industry/stock';
import { reagentsOf, shortagesOf } from '../rules/chemistry';
import { amountOf, listOf } from '../rules/resources';
import { bestAsk, bestBid, LEAST_SHIPMENT, type Offer, sendable } from '../rules/trade';
import { act } from '../runtime/intents';
import { log } from '../runtime/log';
import { prune, section } from '../runtime/memory';
import { setting } from '../runtime/settings';
import { sumBy } from '../util/lists';
import { hasMarket, ordersFor, priceOf, transferCostBetween } from '../world/market';
import { allTraders, type TradingColony } from './terminals';

export const MARKET_PERIOD = 60;

/** The stretch of time that `spendingCap` is for. */
const CAP_TICKS = 10_000;

/** Credits spent, by tick. */
const purchases = section<number>('purchases');

function spentLately(): number {
  prune(purchases(), (_credits, tick) => Game.time - Number(tick) < CAP_TICKS);
  return sumBy(Object.values(purchases()), credits => credits ?? 0);
}

function offersTo(
  { room }: TradingColony,
  type: ORDER_BUY | ORDER_SELL,
  resource: ResourceConstant,
  least: number,
): Offer[] {
  return ordersFor(resource).flatMap(({ id, price, amount, roomName, type: kind }) =>
    kind === type && roomName && amount >= least
      ? { id, price, amount, transferCost: transferCostBetween(room, roomName) }
      : [],
  );
}

const pricesOf = (resource: ResourceConstant): Parameters<typeof bestAsk>[1] => ({
  usual: priceOf(resource),
  energy: priceOf(RESOURCE_ENERGY),
});

/** Tells whether the game took the deal. Each is logged, since it cannot be undone. */
function deal(
  { room }: TradingColony,
  verb: 'sells' | 'buys',
  { id, price, transferCost }: Offer,
  resource: ResourceConstant,
  amount: number,
): boolean {
  if (!act(Game.market, 'deal', id, amount, room)) return false;
  const credits = Math.round(amount * price);
  log(
    `${room} ${verb} ${amount} ${resource} at ${price}, for ${credits} credits. Sending it takes ${Math.ceil(amount * transferCost)} energy.`,
  );
  return true;
}

/** Compounds are kept, since every one leads to a boost. */
function sell(trader: TradingColony): boolean {
  const resources = listOf(bulkIn(trader.colony)).filter(
    ([resource]) => reagentsOf(resource).length === 0 && amountOf(trader.ready, resource) >= LEAST_SHIPMENT,
  );
  return resources.some(([resource, spare]) => {
    const bid =
      spare >= LEAST_SHIPMENT &&
      bestBid(offersTo(trader, ORDER_BUY, resource, LEAST_SHIPMENT), resource, pricesOf(resource));
    const amount = bid ? Math.min(spare, bid.amount, sendable(trader.ready, resource, bid.transferCost)) : 0;
    return bid && amount >= LEAST_SHIPMENT && deal(trader, 'sells', bid, resource, amount);
  });
}

/** Buys a mineral that the labs lack and that no other colony can spare. */
function buy(trader: TradingColony, traders: readonly TradingColony[]): boolean {
  const budget = Math.min(setting('spendingCap') - spentLately(), Game.market.credits - setting('creditFloor'));
  const space = Math.min(trader.space, trader.terminal.store.getFreeCapacity() - TERMINAL_SPACE);
  const isSpareSomewhere = (resource: ResourceConstant): boolean =>
    setting('share') &&
    traders.some(({ stock, wanted }) => amountOf(stock, resource) >= amountOf(wanted, resource) + LEAST_SHIPMENT);
  const lacking = new Map(shortagesOf(compoundsWanted(trader.colony), trader.stock).flatMap(listOf));
  return [...lacking].some(([resource, short]) => {
    const ask =
      budget > 0 &&
      !isSpareSomewhere(resource) &&
      bestAsk(offersTo(trader, ORDER_SELL, resource, LEAST_SHIPMENT), pricesOf(resource));
    if (!ask) return false;
    const carried = sendable({ ...trader.ready, [resource]: ask.amount }, resource, ask.transferCost);
    const amount = Math.floor(Math.min(Math.max(short, LEAST_SHIPMENT), carried, space, budget / ask.price));
    if (amount < LEAST_SHIPMENT || !deal(trader, 'buys', ask, resource, amount)) return false;
    purchases()[Game.time] = amount * ask.price;
    return true;
  });
}

/** Gives one colony its turn, for one deal at most, so that no two use the same order or the same credits. */
export function visitMarket(): void {
  if (!hasMarket() || !(setting('sell') || setting('buy'))) return;
  const traders = allTraders();
  const trader = traders[Math.floor(Game.time / MARKET_PERIOD) % traders.length] as TradingColony | undefined;
  if (!trader || trader.terminal.cooldown > 0) return;
  const hasBought = setting('buy') && setting('labs') && buy(trader, traders);
  if (!hasBought && setting('sell') && !trader.isBesieged) sell(trader);
}
