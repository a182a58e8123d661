// Places and keeps up Picket's own market orders. No other order is ever changed.
import * as v from 'valibot';
import { type Book, highestBid, isWorthRepricing, priceOfDeal, quoteFor } from '../rules/quotes';
import { leastDealOf } from '../rules/trade';
import { act } from '../runtime/intents';
import { log } from '../runtime/journal';
import { prune } from '../runtime/state/memory';
import { saveBeforeActing } from '../runtime/state/parsed-memory';
import { NUMBER, TEXT } from '../runtime/state/shapes';
import { table, valuesOf } from '../runtime/state/tables';
import { orderTable, type PlacedOrder, placedOrders, type Side } from '../stock/placed-orders';
import { sumBy } from '../util/lists';
import { ownOrders } from '../world/market';
import { creditsLeft, noteSpending } from './spending';

/** The fee is paid in advance and is lost with a cancelled order, so an order is small, and is extended as it fills. */
const LOT = 6000;

/** An order gives way in price after each such time with no deal on it. */
const IDLE_TICKS = 500;

/** After this long with no deal on its order, a colony deals on other players' orders again. */
const STALE_TICKS = 6 * IDLE_TICKS;

/** By tick, the deals that have been tried and are not booked yet, with the credits that each may cost. */
export const triedDeals = table('deals', {
  keyedBy: 'name',
  shape: v.object({ orderId: TEXT, credits: NUMBER }),
  outlastsRespawn: true,
});

const keyOf = (type: Side, resource: ResourceConstant, room: string): string => `${type} ${resource} ${room}`;

export const isStale = ({ filledAt }: PlacedOrder): boolean => Game.time - filledAt >= STALE_TICKS;

function matches({ type, resource, room, created }: PlacedOrder, order: Order): boolean {
  if (order.created !== created || order.roomName !== room) return false;
  return order.type === type && order.resourceType === resource;
}

const onMarket = (own: PlacedOrder): Order | undefined => ownOrders().find(order => matches(own, order));

export const playersOrders = (): Order[] =>
  ownOrders().filter(order => !placedOrders().some(own => matches(own, order)));

/** The credits that an order may yet take: its fee until that is booked, and the price of what it is to buy. */
function creditsFor({ type, price, remaining, fee = 0 }: PlacedOrder): number {
  if (type === ORDER_SELL) return fee;
  return fee + price * remaining;
}

/** The credits that buy orders, new orders' fees and deals may yet take. */
export const creditsSetAside = (): number =>
  sumBy(placedOrders(), creditsFor) + sumBy(valuesOf(triedDeals()), ({ credits }) => credits);

/** What is left for more deals and fees. */
export const freeCredits = (): number => creditsLeft() - creditsSetAside();

/** Learns the ids of the orders that have come onto the market, and books their fees. */
export function identifyOrders(): void {
  for (const own of placedOrders()) {
    const { room, type, remaining, resource, price, fee, created } = own;
    own.id ??= onMarket(own)?.id;
    if (own.id === undefined || fee === undefined) continue;
    delete own.fee;
    noteSpending(fee, created);
    log(
      'deal',
      `${room} places an order to ${type} ${remaining} ${resource} at ${price}, for a fee of ${Math.ceil(fee)}.`,
    );
  }
}

export function noteFill(own: PlacedOrder, amount: number): void {
  if (amount >= leastDealOf(own.resource)) own.filledAt = Game.time;
}

/** Reads what is left of the orders, and forgets those that are gone. Call it once their deals are booked. */
export function followOrders(): void {
  prune(orderTable(), own => {
    const order = onMarket(own);
    if (!order) {
      if (own.id) log('deal', `The order of ${own.room} to ${own.type} ${own.resource} is gone from the market.`);
      return false;
    }
    own.remaining = order.remainingAmount;
    own.price = order.price;
    return true;
  });
}

export function cancelOrder(own: PlacedOrder): void {
  const order = onMarket(own);
  if (order && !act(Game.market, 'cancelOrder', order.id)) return;
  if (own.remaining > 0) log('deal', `${own.room} cancels its order to ${own.type} ${own.remaining} ${own.resource}.`);
  delete orderTable()[keyOf(own.type, own.resource, own.room)];
}

/** As much of the amount as there are credits for: for the fee, and for what a buy order brings. */
function affordable(type: Side, price: number, amount: number): number {
  const paidShare = type === ORDER_BUY ? MARKET_FEE + 1 : MARKET_FEE;
  return Math.floor(Math.min(amount, freeCredits() / (price * paidShare)));
}

/** The price that credits are set aside for. A buy order needs enough to follow the market up. */
function budgetedPrice(type: Side, book: Book, price: number): number {
  if (type === ORDER_BUY) return highestBid(book);
  return price;
}

function hasPlayersOrder(type: Side, resource: ResourceConstant): boolean {
  const open = playersOrders().filter(({ remainingAmount }) => remainingAmount > 0);
  return open.some(order => order.type === type && order.resourceType === resource);
}

/** Whether a price would be more in our favour than the order's own. */
function isBetterFor(own: PlacedOrder, price: number): boolean {
  if (own.type === ORDER_SELL) return price > own.price;
  return price < own.price;
}

function placeOrder(type: Side, room: string, book: Book, wanted: number): boolean {
  const { resource } = book;
  const price = quoteFor(type, book);
  if (!price) return false;
  const amount = affordable(type, budgetedPrice(type, book, price), Math.min(LOT, wanted));
  if (amount < leastDealOf(resource)) return false;
  // Picket does not bid against the player.
  if (hasPlayersOrder(type, resource)) return false;
  if (ownOrders().length >= MARKET_MAX_ORDERS) return false;
  const { time } = Game;
  const fee = price * amount * MARKET_FEE;
  orderTable()[keyOf(type, resource, room)] = {
    type,
    resource,
    room,
    created: time,
    price,
    remaining: amount,
    filledAt: time,
    fee,
  };
  saveBeforeActing();
  return act(Game.market, 'createOrder', { type, resourceType: resource, price, totalAmount: amount, roomName: room });
}

/** A fee is no transaction, so it is booked before it is paid. */
function bookFee(credits: number): void {
  noteSpending(credits);
  if (credits > 0) saveBeforeActing();
}

function reprice(own: PlacedOrder, { id }: Order, price: number): void {
  const raise = Math.max(0, price - own.price);
  if (!isWorthRepricing(own.type, own.price, price)) return;
  if (raise > 0 && affordable(own.type, raise, own.remaining) < own.remaining) return;
  // A rival who moves its price back and forth would otherwise cost a fee each time.
  const isBetter = isBetterFor(own, price);
  if (isBetter && Game.time - (own.improvedAt ?? -Infinity) < IDLE_TICKS) return;
  bookFee(raise * own.remaining * MARKET_FEE);
  if (!act(Game.market, 'changeOrderPrice', id, price)) return;
  if (isBetter) own.improvedAt = Game.time;
  own.price = price;
}

function extend(own: PlacedOrder, { id }: Order, book: Book, wanted: number): void {
  const amount = affordable(own.type, budgetedPrice(own.type, book, own.price), Math.min(LOT, wanted) - own.remaining);
  if (amount < Math.max(own.remaining, leastDealOf(own.resource))) return;
  bookFee(own.price * amount * MARKET_FEE);
  if (act(Game.market, 'extendOrder', id, amount)) own.remaining += amount;
}

export const orderOf = (type: Side, resource: ResourceConstant, room: string): PlacedOrder | undefined =>
  orderTable()[keyOf(type, resource, room)];

/** Keeps an order for what is wanted, its own remainder included. Tells whether that is better than a deal. */
export function keepOrder(type: Side, room: string, book: Book, wanted: number): boolean {
  const own = orderOf(type, book.resource, room);
  if (!own) return placeOrder(type, room, book, wanted);
  const order = onMarket(own);
  if (!order) return false;
  const idle = Game.time - own.filledAt;
  const price = quoteFor(type, book, Math.floor(idle / IDLE_TICKS));
  // Where a deal has become better, the order goes to that price, since its fee is paid already.
  const next = price ?? priceOfDeal(type, book);
  if (next) reprice(own, order, next);
  if (price) extend(own, order, book, wanted);
  if (own.remaining === 0) cancelOrder(own);
  if (price === undefined) return false;
  return own.remaining > 0 && !isStale(own);
}
