// The shard's market: two weeks of history, and traders who buy and sell energy, minerals and boosts near those prices.
import type { Job } from '../backend/jobs';
import { addHistory } from '../npc/market';
import type { World } from '../world/world';

/** In credits. A compound costs this many times its reagents. */
const PRICE = { energy: 2, power: 100, mineral: 10, compound: 1.2 };

/** The traders bid and ask this share below and above the usual price. */
const SPREAD = 0.1;

/** What the traders take or give of each resource between two renewals of their orders. */
const DEPTH = { energy: 100_000, goods: 10_000 };
const RENEWAL_TICKS = 500;

function usualPrices({ engine }: World): Map<string, number> {
  const { MINERAL_MIN_AMOUNT, REACTIONS } = engine.constants;
  const prices = new Map(Object.keys(MINERAL_MIN_AMOUNT).map(mineral => [mineral, PRICE.mineral]));
  // A map's iteration reaches the entries that are added on the way, so this goes through all the tiers.
  for (const [reagent, price] of prices) {
    for (const [other, product] of Object.entries(REACTIONS[reagent] ?? {})) {
      const otherPrice = prices.get(other);
      if (otherPrice !== undefined && !prices.has(product)) prices.set(product, (price + otherPrice) * PRICE.compound);
    }
  }
  return prices.set('energy', PRICE.energy).set('power', PRICE.power);
}

function renewOrders(world: World, prices: ReadonlyMap<string, number>, roomName: string): void {
  const { storage } = world.engine;
  storage.remove('market.orders', { isTraders: true });
  for (const [resourceType, usual] of prices) {
    const amount = resourceType === 'energy' ? DEPTH.energy : DEPTH.goods;
    const order = { resourceType, roomName, amount, remainingAmount: amount, active: true, isTraders: true };
    // The server holds prices in thousandths.
    storage.insert('market.orders', { ...order, type: 'buy', price: Math.round(1000 * usual * (1 - SPREAD)) });
    storage.insert('market.orders', { ...order, type: 'sell', price: Math.round(1000 * usual * (1 + SPREAD)) });
  }
}

/** Call it before the first tick. `room` has a terminal that nobody owns. Returns the job that renews the orders. */
export function openMarket(world: World, room: string): Job {
  const prices = usualPrices(world);
  for (const [resource, price] of prices) addHistory(world, resource, price);
  const run = (): void => renewOrders(world, prices, room);
  run();
  return { period: RENEWAL_TICKS, run };
}
