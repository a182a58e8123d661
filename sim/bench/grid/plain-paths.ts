// Simple versions of the path algorithms, to compare with the bot's.
import type { Costs } from '../../../src/grid/costs';
import { pick, type Random } from '../../../src/grid/random';
import { rangeBetween, square, tileOf, type Position } from '../../geometry/terrain';
import { keyOf, openAround, type PlainMap, plainWeighted } from './plain-search';

// The same values as in the bot's random paths, so that both versions do the same work.
const RANDOM_STEP_CHANCE = 0.35;
const STRIDE = 10;

const at = (map: PlainMap, position: Position): number => map.get(keyOf(position)) ?? Infinity;

export function plainShortest(costs: Costs, starts: Position[], goal: Position): Position[] {
  const map = plainWeighted(costs, [goal]);
  const queue = starts.filter(start => at(map, start) < Infinity);
  const marked = new Set(queue.map(keyOf));
  for (const here of queue) {
    for (const next of openAround(costs, here)) {
      const isOnShortestPath = at(map, next) === at(map, here) - costs[tileOf(here)];
      if (!isOnShortestPath || marked.has(keyOf(next))) continue;
      marked.add(keyOf(next));
      queue.push(next);
    }
  }
  return queue;
}

/** The path from the start to each of the stops in turn. */
export function plainRoute(costs: Costs, start: Position, stops: Position[][]): Position[] {
  const path = [start];
  for (const stop of stops) {
    const map = plainWeighted(costs, stop);
    let here = path[path.length - 1];
    while (at(map, here) > 0 && at(map, here) < Infinity) {
      here = openAround(costs, here).reduce((best, next) => (at(map, next) < at(map, best) ? next : best));
      path.push(here);
    }
  }
  return path;
}

export function plainRandomPath(costs: Costs, start: Position, goal: Position, random: Random): Position[] {
  const map = plainWeighted(costs, [goal]);
  const path = [start];
  let here = start;
  while (at(map, here) > 0) {
    const ceiling = random() < RANDOM_STEP_CHANCE ? Infinity : at(map, here);
    const steps = openAround(costs, here).filter(next => at(map, next) < ceiling);
    here = pick(steps, random);
    path.push(here);
  }
  return path;
}

export function plainMultiScalePath(costs: Costs, start: Position, goal: Position, random: Random): Position[] {
  const map = plainWeighted(costs, [goal]);
  const stops: Position[][] = [];
  let here = start;
  for (;;) {
    const stride = STRIDE / 2 + Math.floor(random() * (STRIDE + 1));
    const ring = square(here, stride).filter(next => rangeBetween(next, here) === stride);
    const ahead = ring.filter(next => at(map, next) < at(map, here));
    if (ahead.length === 0) return plainRoute(costs, start, [...stops, [goal]]);
    here = pick(ahead, random);
    stops.push([here]);
  }
}
