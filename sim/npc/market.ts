import type { World } from '../world/world';

/** By default the two weeks of a busy market. Call it before the first tick, which caches the history. */
export function addHistory(
  world: World,
  resourceType: string,
  avgPrice: number,
  { days = 14, volume = 1e6 } = {},
): void {
  for (let day = 1; day <= days; day++) {
    const date = `2026-01-${String(day).padStart(2, '0')}`;
    const entry = { resourceType, avgPrice, date, volume, transactions: 100, stddevPrice: 0 };
    world.engine.storage.insert('market.stats', entry);
  }
}
