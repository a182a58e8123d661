import type { World } from '../../../sim/world/world';
import { each, MINERALS } from './works';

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
  for (const [resourceType, avgPrice] of Object.entries(prices))
    storage.insert('market.stats', {
      resourceType,
      avgPrice,
      date: '2026-01-01',
      volume: 1e6,
      transactions: 100,
      stddevPrice: 0,
    });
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
