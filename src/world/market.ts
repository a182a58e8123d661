// What the market says. A private server may have no orders and no history.
import type { PriceList } from '../rules/commodities';
import { usualPrice } from '../rules/usual-price';
import { type Resources, totalResources } from '../rules/resources';
import { setting } from '../runtime/settings/settings';
import { HeapTable } from '../runtime/state/heap';
import type { Table } from '../runtime/state/memory';
import { TEXT } from '../runtime/state/shapes';
import { table } from '../runtime/state/tables';
import { perTick } from '../runtime/tick';
import { owedBy } from './deliveries';
import { isEmbargoed } from './intel/diplomacy';
import { intelOf } from './intel/intel';

/** A price is read again after this long. The history gains an entry a day, which is over ten thousand ticks. */
const HISTORY_TICKS = 2000;

/** The scale of the game's formula for a transfer cost. */
const TRANSFER_COST_ROOMS = 30;

const prices = new HeapTable<ResourceConstant, { price: number | undefined }>({ ticks: HISTORY_TICKS });

export const hasMarket = (): boolean => 'market' in Game;

// With no history, the server answers with an empty object.
const historyOf = (resource: ResourceConstant): PriceHistory[] => Object.values(Game.market.getHistory(resource));

export const priceOf: PriceList = resource => {
  if (!hasMarket()) return undefined;
  return prices.ensure(resource, () => ({ price: usualPrice(resource, historyOf(resource)) })).price;
};

/** Other players' orders for a resource. */
export const ordersFor = (resourceType: ResourceConstant): Order[] =>
  Game.market.getAllOrders({ resourceType }).filter(({ id, amount }) => amount > 0 && !(id in Game.market.orders));

/** The energy that a terminal pays for each unit sent between two rooms. */
export const transferCostBetween = (from: string, to: string): number =>
  1 - Math.exp(-Game.map.getRoomLinearDistance(from, to, true) / TRANSFER_COST_ROOMS);

/** The account's orders, whether the player or Picket placed them. Orders for pixels and the like have no room. */
export const ownOrders = perTick((): Order[] => {
  if (!hasMarket()) return [];
  return Object.values(Game.market.orders);
});

/** What the account's sell orders need in a room's terminal. */
export function onSaleIn(room: string): Resources {
  const sales = ownOrders().filter(({ type, roomName }) => type === ORDER_SELL && roomName === room);
  return totalResources(sales.map(({ resourceType, remainingAmount }) => ({ [resourceType]: remainingAmount })));
}

/** What is promised from a room: to buyers, and to the rooms that get a delivery. */
export const offeredIn = (room: string): Resources => totalResources([onSaleIn(room), owedBy(room)]);

/** The rooms of players under embargo, as past transfers have shown them. The game keeps only the last hundred. */
const embargoedRooms = table('embargoedRooms', {
  keyedBy: 'room',
  shape: TEXT,
  isLive: isEmbargoed,
  outlastsRespawn: true,
});

const updatedEmbargoedRooms = perTick((): Table<string> => {
  const rooms = embargoedRooms();
  if (!hasMarket() || setting('embargo').length === 0) return rooms;
  for (const { sender, from } of Game.market.incomingTransactions)
    if (isEmbargoed(sender?.username)) rooms[from] = sender?.username;
  for (const { recipient, to } of Game.market.outgoingTransactions)
    if (isEmbargoed(recipient?.username)) rooms[to] = recipient?.username;
  return rooms;
});

/** An order does not say whose it is. Its room's owner is known if the room has been seen or traded with. */
export const ownerOf = (room: string): string | undefined => intelOf(room)?.owner ?? updatedEmbargoedRooms()[room];
