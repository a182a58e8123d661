// Makes deals, and books them from the game's transactions. The game's OK is no deal yet: a nearer player may win it.
import { noteBoughtByHand } from '../colony/inherited';
import type { Offer } from '../rules/trade';
import { act } from '../runtime/intents';
import { log } from '../runtime/journal';
import { prune } from '../runtime/state/memory';
import { saveBeforeActing } from '../runtime/state/parsed-memory';
import { NUMBER } from '../runtime/state/shapes';
import { table } from '../runtime/state/tables';
import { every } from '../runtime/tick';
import { placedOrders } from '../stock/placed-orders';
import { noteTerminalUsed } from '../stock/terminals';
import { hasMarket } from '../world/market';
import { followOrders, identifyOrders, noteFill, triedDeals } from './market-orders';
import { noteSpending } from './spending';

/** The game keeps the last hundred transactions, and even many terminals together make fewer in this time. */
const BOOKING_PERIOD = 15;

/** `until` is the first tick whose transactions have not been booked. */
const booked = table('booked', { keyedBy: 'name', shape: NUMBER, outlastsRespawn: true });

/** Tells whether the game took the deal. `credits` is what it costs, if it is a purchase. */
export function tryDeal(terminal: StructureTerminal, { id }: Offer, amount: number, credits: number): boolean {
  triedDeals()[Game.time] = { orderId: id, credits };
  saveBeforeActing();
  noteTerminalUsed(terminal);
  return act(Game.market, 'deal', id, amount, terminal.room.name);
}

type Side = 'buys' | 'sells';

function book(side: Side, transaction: Transaction): void {
  const { time, amount, from, to, order, sender, recipient } = transaction;
  const resource = transaction.resourceType as ResourceConstant;
  if (!order) return;
  const room = side === 'buys' ? to : from;
  const credits = amount * order.price;
  const own = placedOrders().find(({ id }) => id === order.id);
  const isByHand = !own && triedDeals()[time]?.orderId !== order.id;
  if (isByHand) {
    if (side === 'buys' && sender?.username !== recipient?.username) noteBoughtByHand(resource, amount);
    return;
  }
  if (side === 'buys') noteSpending(credits, time);
  if (own) noteFill(own, amount);
  const deal = `${room} ${side} ${amount} ${resource} at ${order.price}, for ${Math.round(credits)} credits.`;
  if (own) log('deal', `${deal} It is on its own order.`);
  else log('deal', `${deal} Sending it takes ${Game.market.calcTransactionCost(amount, from, to)} energy.`);
}

/** Books all that has been dealt up to the last tick. */
export function bookDeals(): void {
  const since = booked().until ?? Game.time;
  const isNew = ({ time }: Transaction): boolean => time >= since;
  identifyOrders();
  for (const transaction of Game.market.incomingTransactions.filter(isNew).reverse()) book('buys', transaction);
  for (const transaction of Game.market.outgoingTransactions.filter(isNew).reverse()) book('sells', transaction);
  followOrders();
  booked().until = Game.time;
  prune(triedDeals(), (_deal, time) => Number(time) >= Game.time);
}

export function reviewDeals(): void {
  if (!hasMarket()) return;
  const isAwaited = Object.keys(triedDeals()).length > 0 || placedOrders().some(({ id }) => id === undefined);
  if (isAwaited || every(BOOKING_PERIOD)) bookDeals();
}
