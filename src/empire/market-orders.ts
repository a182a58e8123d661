// Picket's own market orders: one at most for each colony, resource and side. No other order is ever changed.
import { type Book, highestBid, isWorthRepricing, priceOfDeal, quoteFor } from '../rules/quotes';
import { type Resources, totalResources } from '../rules/resources';
import { leastDealOf } from '../rules/trade';
import { act } from '../runtime/intents';
import { log } from '../runtime/log';
import { prune, section } from '../runtime/memory';
import { sumBy } from '../util/lists';
import { ownOrders } from '../world/market';
import { creditsLeft, noteSpending } from './spending';

export type Side = ORDER_BUY | ORDER_SELL;

export interface PlacedOrder {
  type: Side;
  resource: ResourceConstant;
  room: string;
  /** The game gives no id for a new order, so it is known by the tick on which it was placed. */
  created: number;
  price: number;
  /** What was left of the order at the last look, and when that last fell. */
  remaining: number;
  filledAt: number;
  /** When its price was last moved in our favour. */
  improvedAt?: number;
}

/** The fee is paid in advance and is lost with a cancelled order, so an order is small, and is extended as it fills. */
const LOT = 6000;

/** An order gives way in price after each such time with no deal on it. */
const IDLE_TICKS = 500;

/** After this long with no deal on its order, a colony deals on other players' orders again. */
const STALE_TICKS = 6 * IDLE_TICKS;

const placed = section<PlacedOrder>('marketOrders');

const keyOf = (type: Side, resource: ResourceConstant, room: string): string => `${type} ${resource} ${room}`;

export const placedOrders = (): PlacedOrder[] => Object.values(placed()).filter((each): each is PlacedOrder => !!each);

export const remainingIn = (room: string, side: Side): Resources =>
  totalResources(
    placedOrders().map(own => (own.room === room && own.type === side ? { [own.resource]: own.remaining } : {})),
  );

export const isStale = ({ filledAt }: PlacedOrder): boolean => Game.time - filledAt >= STALE_TICKS;

const matches = ({ type, resource, room, created }: PlacedOrder, order: Order): boolean =>
  order.created === created && order.type === type && order.resourceType === resource && order.roomName === room;

const onMarket = (own: PlacedOrder): Order | undefined => ownOrders().find(order => matches(own, order));

export const playersOrders = (): Order[] =>
  ownOrders().filter(order => !placedOrders().some(own => matches(own, order)));

/** What is left for deals and fees, once every buy order of Picket's has been paid for. */
export const freeCredits = (): number =>
  creditsLeft() - sumBy(placedOrders(), ({ type, price, remaining }) => (type === ORDER_BUY ? price * remaining : 0));

/** Notes what has been dealt on the orders since the last call, and forgets those that are gone. */
export function noteFills(): void {
  prune(placed(), own => {
    const order = onMarket(own);
    // An order that is gone may have been filled first.
    const filled = own.remaining - (order?.remainingAmount ?? 0);
    // These credits have left the account already, so they are not this tick's spending.
    if (own.type === ORDER_BUY) noteSpending(filled * own.price, Game.time - 1);
    if (!order) return false;
    if (filled > 0)
      log(`${own.room} has ${own.type === ORDER_BUY ? 'bought' : 'sold'} ${filled} ${own.resource} at ${order.price}.`);
    if (filled >= leastDealOf(own.resource)) own.filledAt = Game.time;
    Object.assign(own, { remaining: order.remainingAmount, price: order.price });
    return true;
  });
}

export function cancelOrder(own: PlacedOrder): void {
  const order = onMarket(own);
  if (order && !act(Game.market, 'cancelOrder', order.id)) return;
  if (own.remaining > 0) log(`${own.room} cancels its order to ${own.type} ${own.remaining} ${own.resource}.`);
  delete placed()[keyOf(own.type, own.resource, own.room)];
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
  if (!act(Game.market, 'createOrder', { type, resourceType: resource, price, totalAmount: amount, roomName: room }))
    return false;
  const { time } = Game;
  placed()[keyOf(type, resource, room)] = {
    type,
    resource,
    room,
    created: time,
    price,
    remaining: amount,
    filledAt: time,
  };
  const fee = price * amount * MARKET_FEE;
  noteSpending(fee);
  log(`${room} places an order to ${type} ${amount} ${resource} at ${price}, for a fee of ${Math.ceil(fee)}.`);
  return true;
}

function reprice(own: PlacedOrder, { id }: Order, price: number): void {
  const raise = Math.max(0, price - own.price);
  if (!isWorthRepricing(own.type, own.price, price)) return;
  if (raise > 0 && affordable(own.type, raise, own.remaining) < own.remaining) return;
  // A rival who moves its price back and forth would otherwise cost a fee each time.
  const isBetter = own.type === ORDER_SELL ? price > own.price : price < own.price;
  if (isBetter && Game.time - (own.improvedAt ?? -Infinity) < IDLE_TICKS) return;
  if (!act(Game.market, 'changeOrderPrice', id, price)) return;
  if (isBetter) own.improvedAt = Game.time;
  noteSpending(raise * own.remaining * MARKET_FEE);
  own.price = price;
}

function extend(own: PlacedOrder, { id }: Order, book: Book, wanted: number): void {
  const amount = affordable(own.type, budgetedPrice(own.type, book, own.price), Math.min(LOT, wanted) - own.remaining);
  if (amount < Math.max(own.remaining, leastDealOf(own.resource)) || !act(Game.market, 'extendOrder', id, amount))
    return;
  noteSpending(own.price * amount * MARKET_FEE);
  own.remaining += amount;
}

export const orderOf = (type: Side, resource: ResourceConstant, room: string): PlacedOrder | undefined =>
  placed()[keyOf(type, resource, room)];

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
