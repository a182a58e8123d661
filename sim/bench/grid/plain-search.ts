// The grid's searches as they are commonly written: a queue of position objects, and a Set or Map of strings.
import { BLOCKED, type Costs } from '../../../src/grid/costs';
import { POSITIONS, ROOM_SIZE, tileOf, type Position } from '../../geometry/terrain';

export type PlainMap = Map<string, number>;

export const keyOf = ({ x, y }: Position): string => `${x},${y}`;

export function openAround(costs: Costs, { x, y }: Position): Position[] {
  const found: Position[] = [];
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++) {
      if (dx === 0 && dy === 0) continue;
      const next = { x: x + dx, y: y + dy };
      if (next.x < 0 || next.x >= ROOM_SIZE) continue;
      if (next.y < 0 || next.y >= ROOM_SIZE) continue;
      if (costs[tileOf(next)] !== BLOCKED) found.push(next);
    }
  }
  return found;
}

/** Calls `visit` for each position in order of steps, until it answers true. */
function flood(costs: Costs, starts: Position[], visit: (at: Position, steps: number) => boolean | void): void {
  const seen = new Set(starts.map(keyOf));
  const queue = starts.map(({ x, y }) => ({ x, y, steps: 0 }));
  for (const here of queue) {
    if (visit(here, here.steps)) return;
    for (const next of openAround(costs, here)) {
      const key = keyOf(next);
      if (seen.has(key)) continue;
      seen.add(key);
      queue.push({ x: next.x, y: next.y, steps: here.steps + 1 });
    }
  }
}

export function plainDistances(costs: Costs, starts: Position[]): number[] {
  const distances = new Array<number>(POSITIONS.length).fill(-1);
  flood(costs, starts, (at, steps) => {
    distances[tileOf(at)] = steps;
  });
  return distances;
}

export function plainWeighted(costs: Costs, starts: Position[]): PlainMap {
  const distances: PlainMap = new Map(starts.map(start => [keyOf(start), 0]));
  const queue = [...starts];
  for (const here of queue) {
    const soFar = distances.get(keyOf(here)) ?? 0;
    for (const next of openAround(costs, here)) {
      const key = keyOf(next);
      const price = soFar + costs[tileOf(next)];
      if (price >= (distances.get(key) ?? Infinity)) continue;
      distances.set(key, price);
      queue.push(next);
    }
  }
  return distances;
}

export function plainTransform(costs: Costs): number[] {
  const besideWalls = POSITIONS.filter((at, tile) => costs[tile] !== BLOCKED && openAround(costs, at).length < 8);
  return plainDistances(costs, besideWalls).map(steps => steps + 1);
}

export function plainRegions(values: ArrayLike<number>, threshold: number): Position[][] {
  const costs = Uint8Array.from(values, value => (value >= threshold ? 1 : BLOCKED));
  const taken = new Set<string>();
  const regions: Position[][] = [];
  for (const seed of POSITIONS) {
    if (costs[tileOf(seed)] === BLOCKED || taken.has(keyOf(seed))) continue;
    const region: Position[] = [];
    flood(costs, [seed], at => {
      region.push(at);
    });
    for (const at of region) taken.add(keyOf(at));
    regions.push(region);
  }
  return regions;
}

export function plainClosest(costs: Costs, start: Position, suits: (at: Position) => boolean): Position | undefined {
  let found: Position | undefined;
  flood(costs, [start], at => {
    if (!suits(at)) return false;
    found = at;
    return true;
  });
  return found;
}

/** The tiles at which a region touches a later one, once every open core has grown to meet the others. */
export function plainChokes(costs: Costs, depth: number): Position[] {
  const cores = plainRegions(plainTransform(costs), depth).sort((a, b) => b.length - a.length);
  const owners: PlainMap = new Map(cores.flatMap((core, owner) => core.map(at => [keyOf(at), owner] as const)));
  const queue = cores.flat();
  const ownerOf = (at: Position): number => owners.get(keyOf(at)) ?? -1;
  for (const here of queue) {
    for (const next of openAround(costs, here)) {
      if (ownerOf(next) >= 0) continue;
      owners.set(keyOf(next), ownerOf(here));
      queue.push(next);
    }
  }
  return queue.filter(here => openAround(costs, here).some(next => ownerOf(next) > ownerOf(here)));
}
