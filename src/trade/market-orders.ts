// Places and keeps up Picket's own market orders. No other order is ever changed.
import * as v from 'valibot';
import { type Book, highestBid, isWorthRepricing, priceOfDeal, quoteFor } from '../rules/quotes';
import { leastDealOf } from '../rules/trade';
import { act } from '../runtime/intents';
import { log } from '../runtime/journal';
import { prune } from '../runtime/state/memory';
import { saveBeforeActing } from '../runtime/state/parsed-memory';
import { NUMBER, TEXT } from '../runtime/state/shapes';
import { table } from '../runtime/state/tables';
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

const matches = ({ type, resource, room, created }: PlacedOrder, order: Order): boolean =>
  order.created === created && order.type === type && order.resourceType === resource && order.roomName === room;

const onMarket = (own: PlacedOrder): Order | undefined => ownOrders().find(order => matches(own, order));

export const playersOrders = (): Order[] =>
  ownOrders().filter(order => !placedOrders().some(own => matches(own, order)));

/** The credits that buy orders, new orders' fees and deals may yet take. */
export const creditsSetAside = (): number =>
  sumBy(placedOrders(), ({ type, price, remaining, fee = 0 }) => fee + (type === ORDER_BUY ? price * remaining : 0)) +
  sumBy(Object.values(triedDeals()), deal => deal?.credits ?? 0);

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
    if (order) Object.assign(own, { remaining: order.remainingAmount, price: order.price });
    else if (own.id) log('deal', `The order of ${own.room} to ${own.type} ${own.resource} is gone from the market.`);
    return !!order;
  });
}

export function cancelOrder(own: PlacedOrder): void {
  const order = onMarket(own);
  if (order && !act(Game.market, 'cancelOrder', order.id)) return;
  if (own.remaining > 0) log('deal', `${own.room} cancels its order to ${own.type} ${own.remaining} ${own.resource}.`);
  delete orderTable()[keyOf(own.type, own.resource, own.room)];
}

/** As much of the amount as there are credits for: for the fee, and for what a buy order brings. */
const affordable = (type: Side, price: number, amount: number): number =>
  Math.floor(Math.min(amount, freeCredits() / (price * (MARKET_FEE + Number(type === ORDER_BUY)))));

/** The price that credits are set aside for. A buy order needs enough to follow the market up. */
const budgetedPrice = (type: Side, book: Book, price: number): number =>
  type === ORDER_BUY ? highestBid(book) : price;

function placeOrder(type: Side, room: string, book: Book, wanted: number): boolean {
  const { resource } = book;
  const price = quoteFor(type, book);
  const amount = price ? affordable(type, budgetedPrice(type, book, price), Math.min(LOT, wanted)) : 0;
  // Picket does not bid against the player.
  const isTaken = playersOrders().some(
    order => order.type === type && order.resourceType === resource && order.remainingAmount > 0,
  );
  if (!price || amount < leastDealOf(resource) || isTaken || ownOrders().length >= MARKET_MAX_ORDERS) return false;
  const [{ time }, fee] = [Game, price * amount * MARKET_FEE];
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
  const isBetter = own.type === ORDER_SELL ? price > own.price : price < own.price;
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
  const order = own && onMarket(own);
  if (!own || !order) return !own && placeOrder(type, room, book, wanted);
  const idle = Game.time - own.filledAt;
  const price = quoteFor(type, book, Math.floor(idle / IDLE_TICKS));
  // Where a deal has become better, the order goes to that price, since its fee is paid already.
  const next = price ?? priceOfDeal(type, book);
  if (next) reprice(own, order, next);
  if (price) extend(own, order, book, wanted);
  if (own.remaining === 0) cancelOrder(own);
  return price !== undefined && own.remaining > 0 && !isStale(own);
}
