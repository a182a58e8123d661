// Sells what a colony has too much of and buys what it lacks: by its own order where that pays, or else by a deal.
import { type Colony, colonyIn, isStorageFull, terminalOf } from '../colony/colony';
import { isEvacuating } from '../colony/evacuation';
import { boughtByHand } from '../colony/inherited';
import { accountTask } from '../mission/mission';
import { isPausedByPlayer } from '../mission/pausing';
import { reagentsOf } from '../rules/chemistry';
import type { Book } from '../rules/quotes';
import { amountOf, listOf, type Resources, without } from '../rules/resources';
import { bestAsk, bestBid, leastDealOf, payableBy, sendable } from '../rules/trade';
import { setting } from '../runtime/settings/settings';
import { stockSetFor } from '../stock/budget';
import { bulkIn, TERMINAL_SPACE } from '../stock/holdings';
import { type PlacedOrder, placedOrders, remainingIn, type Side } from '../stock/placed-orders';
import { isTerminalReady, wouldDrop } from '../stock/terminals';
import { allTraders, lackingIn, shortIn, type TradingColony } from '../stock/traders';
import { hasMarket } from '../world/market';
import { bookDeals, tryDeal } from './deals';
import { cancelOrder, freeCredits, isStale, keepOrder, orderOf } from './market-orders';
import { bookFor } from './order-book';

/** One colony visits the market in each such period. */
const MARKET_PERIOD = 60;

function sell(trader: TradingColony, book: Book, spare: number, replaces?: PlacedOrder): boolean {
  const { resource } = book;
  const bid = bestBid(book.bids, resource, book, wouldDrop(trader.colony, resource));
  if (!bid) return false;
  const amount = Math.min(spare, bid.amount, sendable(trader.ready, resource, bid.transferCost));
  if (amount < leastDealOf(resource)) return false;
  if (replaces && spare - amount < replaces.remaining) cancelOrder(replaces);
  return tryDeal(trader.terminal, bid, amount, 0);
}

const spaceToBuy = ({ space, terminal }: TradingColony): number =>
  Math.min(space, terminal.store.getFreeCapacity() - TERMINAL_SPACE);

/** An order that the deal `replaces` is cancelled first, which frees its credits. */
function buy(trader: TradingColony, book: Book, short: number, replaces?: PlacedOrder): boolean {
  const { resource } = book;
  const ask = bestAsk(book.asks, book);
  if (!ask || short <= 0) return false;
  const least = leastDealOf(resource);
  const most = Math.min(
    Math.max(short, least),
    ask.amount,
    payableBy(trader.ready, ask.transferCost),
    spaceToBuy(trader),
  );
  if (replaces && most >= least) cancelOrder(replaces);
  const amount = Math.floor(Math.min(most, freeCredits() / ask.price));
  return amount >= least && tryDeal(trader.terminal, ask, amount, amount * ask.price);
}

/** What a colony sells. Compounds are kept, since every one leads to a boost, unless the player has set their stock. */
export function surplusOf(colony: Colony): Resources {
  const room = colony.name;
  if (!setting('sell', room)) return {};
  const isForSale = (resource: ResourceConstant): boolean =>
    reagentsOf(resource).length === 0 || resource in stockSetFor(colony);
  const bulk = without(bulkIn(colony, remainingIn(room, ORDER_SELL)), boughtByHand());
  return Object.fromEntries(
    listOf(bulk).filter(([resource, spare]) => isForSale(resource) && spare >= leastDealOf(resource)),
  );
}

/** An order for far more than is now spare or short is given up, fee and all. */
function cancelNeedless({ room }: TradingColony, side: Side, amounts: Resources): void {
  for (const own of placedOrders()) {
    if (own.room !== room || own.type !== side) continue;
    if (amountOf(amounts, own.resource) <= own.remaining / 2) cancelOrder(own);
  }
}

/** Whether the colony cannot wait for an order to fill, or has no space for what one would bring. */
function isPressedOn(side: Side, trader: TradingColony): boolean {
  if (side === ORDER_SELL) return isStorageFull(trader.colony);
  return trader.isBesieged || spaceToBuy(trader) <= 0;
}

/** Keeps the colony's order for the resource, and tells whether the trade is left to that order. */
function leaveToOrder(side: Side, room: string, book: Book, amount: number, isPressed: boolean): boolean {
  if (!setting('marketOrders')) return false;
  if (!isPressed) return keepOrder(side, room, book, amount);
  keepOrder(side, room, book, 0);
  return false;
}

/** Deals for what the colony's own order leaves, or in place of an order that is too slow. Tells whether it did. */
function makeDeal(trader: TradingColony, side: Side, book: Book, amount: number, isPressed: boolean): boolean {
  const deal = side === ORDER_SELL ? sell : buy;
  const own = orderOf(side, book.resource, trader.room);
  if (!own) return deal(trader, book, amount);
  if (isPressed || isStale(own)) return deal(trader, book, amount, own);
  return deal(trader, book, amount - own.remaining);
}

/** Keeps the colony's orders on one side of the market, and makes one deal at most. Tells whether it made one. */
function trade(trader: TradingColony, side: Side, amounts: Resources, mayDeal: boolean): boolean {
  const { room, terminal } = trader;
  const isPressed = isPressedOn(side, trader);
  let hasDealt = false;
  for (const [resource, amount] of listOf(amounts)) {
    const canDeal: boolean = mayDeal && !hasDealt && isTerminalReady(terminal);
    if (!canDeal && !setting('marketOrders')) break;
    const book = bookFor(room, resource);
    if (leaveToOrder(side, room, book, amount, isPressed)) continue;
    if (canDeal) hasDealt = makeDeal(trader, side, book, amount, isPressed);
  }
  return hasDealt;
}

const mayTrade = (colony: Colony): boolean => !isPausedByPlayer(colony) && !isEvacuating(colony);

function isAllowed({ room, type }: PlacedOrder): boolean {
  const colony = colonyIn(room);
  if (!colony || !terminalOf(colony)) return false;
  if (!setting('marketOrders') || !setting(type, room)) return false;
  if (!mayTrade(colony)) return false;
  return type === ORDER_SELL || freeCredits() >= 0;
}

/** Gives one colony its turn, for one deal at most, so that no two use the same order or the same credits. */
function visitMarket(): void {
  if (!hasMarket()) return;
  bookDeals();
  for (const own of placedOrders()) {
    if (!isAllowed(own)) cancelOrder(own);
  }
  const traders = allTraders();
  const trader = traders[Math.floor(Game.time / MARKET_PERIOD) % traders.length] as TradingColony | undefined;
  if (!trader || !mayTrade(trader.colony)) return;
  const surplus = surplusOf(trader.colony);
  cancelNeedless(trader, ORDER_SELL, surplus);
  let hasBought = false;
  if (setting('buy', trader.room)) {
    cancelNeedless(trader, ORDER_BUY, shortIn(trader));
    hasBought = trade(trader, ORDER_BUY, lackingIn(trader, traders), true);
  }
  if (!trader.isBesieged) trade(trader, ORDER_SELL, surplus, !hasBought);
}

export const trading = accountTask('trading', MARKET_PERIOD, visitMarket);
