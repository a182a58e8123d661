// The path into a walled place, treating a barrier as ground that takes long to cross.
import { BLOCKED, type Costs } from './costs';
import { distanceFrom, distanceMap, UNREACHED } from './distance';
import type { Tile } from './tile';

/** For each tile that is built on, the hits of all that stands there. */
export type Blocks = ReadonlyMap<Tile, number>;

/** The barrier that cannot be avoided costs this much, so that one up to three times as thick still fits a byte. */
const BOTTLENECK_COST = 80;

/** The fewest hits such that some path breaks nothing thicker: 0 if it breaks nothing, Infinity if there is no path. */
export function bottleneck(ground: Costs, blocks: Blocks, from: readonly Tile[], goal: readonly Tile[]): number {
  const thicknesses = [...new Set([0, ...blocks.values()])].sort((a, b) => a - b);
  const isOpen = (most: number): boolean => {
    const costs = ground.slice();
    for (const [tile, hits] of blocks) if (hits > most) costs[tile] = BLOCKED;
    const distances = distanceMap(costs, goal);
    return from.some(tile => distanceFrom(distances, tile) !== UNREACHED);
  };
  // A binary search for the first thickness that opens a path.
  let shut = -1;
  let open = thicknesses.length;
  while (open - shut > 1) {
    const middle = (shut + open) >> 1;
    if (isOpen(thicknesses[middle])) open = middle;
    else shut = middle;
  }
  return thicknesses[open] ?? Infinity;
}

/**
 * The ground, with each block costing more by its hits: one step for each `hitsPerStep`, or for more hits where the
 * wall is so thick that its cost would not fit. A block far thicker than the path needs is left blocked.
 */
export function breachCosts(
  ground: Costs,
  blocks: Blocks,
  from: readonly Tile[],
  goal: readonly Tile[],
  hitsPerStep: number,
): Costs {
  const unit = Math.max(hitsPerStep, bottleneck(ground, blocks, from, goal) / BOTTLENECK_COST);
  const costs = ground.slice();
  for (const [tile, hits] of blocks) costs[tile] = Math.min(BLOCKED, costs[tile] + Math.ceil(hits / unit));
  return costs;
}
