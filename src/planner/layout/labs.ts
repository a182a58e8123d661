import { range, type Tile, tilesInRange } from '../../grid/tile';
import { REACTION_RANGE } from '../../rules/ranges';
import { minBy, sumBy } from '../../util/lists';

/** More than any plots cost, so that the cluster with the most working labs always wins. */
const WORKING_LAB_WORTH = 1000;

interface Cluster {
  /** The plots that get a new lab. */
  added: Tile[];
  cost: number;
}

/**
 * Plots for `count` more labs, such that two labs reach all the others; the two come first, unless they stand already.
 * Where no such cluster fits, the largest that does.
 */
export function chooseLabs(
  plots: readonly Tile[],
  standing: readonly Tile[],
  count: number,
  cost: (plot: Tile) => number,
): Tile[] {
  if (count === 0) return [];
  const costs = new Map<Tile, number>();
  for (const plot of plots) costs.set(plot, cost(plot));
  for (const lab of standing) costs.set(lab, 0);
  const costOf = (tile: Tile): number => costs.get(tile) ?? Infinity;

  /** Two new reagent labs stand side by side, and each such pair is tried once. A lab that stands takes any partner. */
  function canPair(first: Tile, second: Tile): boolean {
    if (standing.length > 0) return second !== first;
    return second > first && range(first, second) === 1;
  }

  /** `around` holds the tiles that the first reagent lab reaches, the cheapest first. */
  function clusterOf(first: Tile, second: Tile, around: readonly Tile[]): Cluster {
    const reachedByBoth = around.filter(tile => range(tile, second) <= REACTION_RANGE);
    const labs = [...new Set([first, second, ...reachedByBoth])];
    const added = labs.filter(tile => !standing.includes(tile)).slice(0, count);
    const working = added.length + labs.filter(tile => standing.includes(tile)).length;
    return { added, cost: sumBy(added, costOf) - working * WORKING_LAB_WORTH };
  }

  const firsts = standing.length > 0 ? standing : plots;
  const clusters = firsts.flatMap(first => {
    const around = tilesInRange(first, REACTION_RANGE)
      .filter(tile => costs.has(tile))
      .sort((a, b) => costOf(a) - costOf(b));
    return around.filter(second => canPair(first, second)).map(second => clusterOf(first, second, around));
  });
  return minBy(clusters, cluster => cluster.cost)?.added ?? [];
}
