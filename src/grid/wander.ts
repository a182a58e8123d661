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
  let tile = start;
  while (toGoal[tile] > 0 && toGoal[tile] !== UNREACHED) {
    const strays = random() < STRAY_SHARE;
    const ceiling = strays ? UNREACHED : toGoal[tile];
    const steps = neighbours(tile).filter(next => toGoal[next] < ceiling);
    tile = pick(steps, random);
    path.push(tile);
  }
  return path;
}

/** The path to a random waypoint nearer to the goal; empty if there is none. It ends early if it meets the goal. */
function randomLeg(costs: Costs, toGoal: Distances, from: Tile, random: Random): Tile[] {
  const stride = STRIDE - STRIDE_SPREAD + Math.floor(random() * (2 * STRIDE_SPREAD + 1));
  const ahead = tilesInRange(from, stride).filter(next => toGoal[next] < toGoal[from] && range(next, from) === stride);
  if (ahead.length === 0) return [];
  const toWaypoint = weightedDistanceMap(costs, [pick(ahead, random)], from);
  const leg = descend(toWaypoint, from);
  const arrival = leg.findIndex(step => toGoal[step] === 0);
  if (arrival < 0) return leg;
  return leg.slice(0, arrival + 1);
}

/** Strays on a larger scale than `randomPath`, so it may pass on the other side of a wall. */
export function multiScalePath(costs: Costs, toGoal: Distances, start: Tile, random: Random): Tile[] {
  const path = [start];
  let tile = start;
  while (toGoal[tile] !== UNREACHED) {
    const leg = randomLeg(costs, toGoal, tile, random);
    if (leg.length === 0) break;
    path.push(...leg);
    tile = path[path.length - 1];
  }
  return [...path, ...descend(toGoal, tile)];
}
