import { addHistory } from '../../../sim/npc/market';
import { randomFor } from '../../../sim/util/random';
import type { Modules } from '../../../sim/world/modules';
import type { World } from '../../../sim/world/world';
import { IDLE, script } from './scripts';
import { each, heldIn, MINERALS, stock } from './works';

/** A trader with no script, whose terminal stands in a far room. Prices are in credits. Call it before the first tick, which caches the history. */
export function openMarket(
  world: World,
  prices: Record<string, number>,
  orders: { type: string; resourceType: string; price: number }[],
) {
  const { storage } = world.engine;
  const trader = world.join('Trader', { main: '' });
  const room = trader.settle('W2N2');
  room.setLevel(6);
  const [{ x, y }] = room.find({ type: 'spawn' });
  room.addStructure(
    'terminal',
    { x: x + 1, y },
    {
      store: { ...each(MINERALS, 30_000), energy: 10_000 },
    },
  );
  storage.update('users', trader.id, { money: 1e12 });
  for (const [resourceType, avgPrice] of Object.entries(prices)) addHistory(world, resourceType, avgPrice);
  for (const { price, ...order } of orders)
    storage.insert('market.orders', {
      ...order,
      price: price * 1000,
      active: true,
      user: trader.id,
      roomName: room.name,
      amount: 30_000,
      remainingAmount: 30_000,
      totalAmount: 30_000,
    });
}

/** An order that the player placed by hand. */
export function placeOrder(
  world: World,
  user: string,
  roomName: string,
  type: string,
  resourceType: string,
  amount: number,
) {
  const order = { type, resourceType, price: 50_000, active: true, user, roomName, created: world.time };
  world.engine.storage.update('users', user, { money: 1e10 });
  return world.engine.storage.insert<{ _id: string }>('market.orders', {
    ...order,
    createdTimestamp: Date.now(),
    amount,
    remainingAmount: amount,
    totalAmount: amount,
  });
}

/** Another player at RCL 6, with a terminal and no safe mode. */
export function addTerminalOwner(world: World, name: string, roomName: string, modules: Modules = IDLE) {
  const player = world.join(name, modules);
  const room = player.settle(roomName);
  room.setLevel(6);
  world.update(room.controller, { safeMode: null });
  const [{ x, y }] = room.find({ type: 'spawn' });
  room.addStructure('terminal', { x: x + 1, y });
  return Object.assign(player, { room, held: (resource: string) => heldIn(room, resource, 'terminal') });
}

export interface StoredOrder {
  _id: string;
  type: string;
  resourceType: string;
  /** In thousandths of a credit. */
  price: number;
  amount: number;
  remainingAmount: number;
}

export const ordersOf = (world: World, user: string) =>
  world.engine.storage.find<StoredOrder>('market.orders', { user });

export const creditsOf = (world: World, _id: string) =>
  world.engine.storage.find<{ money: number }>('users', { _id })[0].money / 1000;

export const setCredits = (world: World, user: string, credits: number) =>
  world.engine.storage.update('users', user, { money: credits * 1000 });

/**
 * A market for one resource, whose price wanders round `usual`. A trader bids and asks a tenth either side of it. Every
 * 100 ticks a customer takes up to 1,500 from the best order on the side that `customers` names.
 */
export function simulateMarket(world: World, resource: string, usual: number, customers: 'buy' | 'sell', seed = 1) {
  const { storage } = world.engine;
  openMarket(
    world,
    { [resource]: usual, energy: usual / 5 },
    ['buy', 'sell'].map(type => ({ type, resourceType: resource, price: usual })),
  );
  const [side, sign] = customers === 'buy' ? ['sell', 1] : ['buy', -1];
  const customer = addTerminalOwner(
    world,
    'Customer',
    'W3N7',
    script(`if (Game.time % 100 === 0) {
      const orders = Game.market.getAllOrders({ type: '${side}', resourceType: '${resource}' }).filter(order => order.amount > 0);
      const best = _.min(orders, order => ${sign} * order.price);
      Game.market.deal(best.id, Math.min(1500, best.amount), 'W3N7');
    }`),
  );
  setCredits(world, customer.id, 1e9);
  const random = randomFor(seed, 'market');
  let drift = 0;
  function move() {
    drift = 0.97 * drift + 0.06 * (random() - 0.5);
    for (const room of [customer.room, world.room('W2N2')])
      stock(world, room, 'terminal', { energy: 50_000, [resource]: 50_000 });
    for (const { _id, type } of ordersOf(world, 'Trader')) {
      const price = Math.round(1000 * usual * Math.exp(drift) * (type === 'buy' ? 0.9 : 1.1));
      storage.update('market.orders', _id, { price, amount: 30_000, remainingAmount: 30_000 });
    }
  }
  move();
  world.watchers.push({ after: () => world.time % 50 === 25 && move() });
}
