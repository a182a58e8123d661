// Likely paths that are not the shortest. Each begins with its start, and ends on the goal if that is in reach.
import type { Costs } from './costs';
import { descend, type Distances, UNREACHED, weightedDistanceMap } from './distance';
import { pick, type Random } from './random';
import { neighbours, range, type Tile, tilesInRange } from './tile';

/** The share of steps that go anywhere at all. The rest go nearer, so the walk approaches on average. */
const STRAY_SHARE = 0.35;

/** Waypoints are this far apart, give or take the spread. */
const STRIDE = 10;
const STRIDE_SPREAD = 5;

export function randomPath(toGoal: Distances, start: Tile, random: Random): Tile[] {
  const path = [start];
  for (let tile = start; toGoal[tile] > 0 && toGoal[tile] !== UNREACHED; path.push(tile)) {
    const ceiling = random() < STRAY_SHARE ? UNREACHED : toGoal[tile];
    const steps = neighbours(tile).filter(next => toGoal[next] < ceiling);
    tile = pick(steps, random);
  }
  return path;
}

/** Strays on a larger scale than `randomPath`, so it may pass on the other side of a wall. */
export function multiScalePath(costs: Costs, toGoal: Distances, start: Tile, random: Random): Tile[] {
  const path = [start];
  for (let tile = start; toGoal[tile] !== UNREACHED; tile = path[path.length - 1]) {
    const stride = STRIDE - STRIDE_SPREAD + Math.floor(random() * (2 * STRIDE_SPREAD + 1));
    const ahead = tilesInRange(tile, stride).filter(
      next => toGoal[next] < toGoal[tile] && range(next, tile) === stride,
    );
    if (ahead.length === 0) break;
    const leg = descend(weightedDistanceMap(costs, [pick(ahead, random)], tile), tile);
    const arrival = leg.findIndex(step => toGoal[step] === 0);
    path.push(...(arrival < 0 ? leg : leg.slice(0, arrival + 1)));
    if (leg.length === 0) break;
  }
  return [...path, ...descend(toGoal, path[path.length - 1])];
}
