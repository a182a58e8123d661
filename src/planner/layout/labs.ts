import { range, type Tile, tilesInRange } from '../../grid/tile';
import { REACTION_RANGE } from '../../rules/ranges';
import { minBy, sumBy } from '../../util/lists';

/** More than any plots cost, so that the cluster with the most working labs always wins. */
const WORKING_LAB_WORTH = 1000;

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
  const costs = new Map([
    ...plots.map((plot): [Tile, number] => [plot, cost(plot)]),
    ...standing.map((lab): [Tile, number] => [lab, 0]),
  ]);
  const costOf = (tile: Tile): number => costs.get(tile) ?? Infinity;
  const clusters = (standing.length > 0 ? standing : plots).flatMap(first => {
    const around = tilesInRange(first, REACTION_RANGE)
      .filter(tile => costs.has(tile))
      .sort((a, b) => costOf(a) - costOf(b));
    const seconds = around.filter(second =>
      standing.length > 0 ? second !== first : second > first && range(first, second) === 1,
    );
    return seconds.map(second => {
      const reached = [...new Set([first, second, ...around.filter(tile => range(tile, second) <= REACTION_RANGE)])];
      const added = reached.filter(tile => !standing.includes(tile)).slice(0, count);
      const working = added.length + reached.filter(tile => standing.includes(tile)).length;
      return { added, cost: sumBy(added, costOf) - working * WORKING_LAB_WORTH };
    });
  });
  return minBy(clusters, cluster => cluster.cost)?.added ?? [];
}
