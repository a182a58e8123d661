// Distance maps, and the paths down them.
import { BLOCKED, type Costs } from './costs';
import { NEIGHBOURS, type Tile, TILE_COUNT } from './tile';

/** For each tile, how far it is from the nearest start, or UNREACHED. */
export type Distances = Uint16Array;

export const UNREACHED = 0xffff;

/** The ring has a bucket for each possible cost, and a distance's bucket is its low eight bits. */
const BUCKET_MASK = 0xff;

const NONE = -1;
const queue = new Uint16Array(TILE_COUNT);
const bucketHeads = new Int16Array(BUCKET_MASK + 1);
const nextInBucket = new Int16Array(TILE_COUNT);

/** Steps from the nearest start, over every tile that is not blocked. A start may itself be blocked. */
export function distanceMap(costs: Costs, starts: Iterable<Tile>): Distances {
  const distances = new Uint16Array(TILE_COUNT).fill(UNREACHED);
  let tail = 0;
  for (const start of starts) {
    if (distances[start] !== 0) queue[tail++] = start;
    distances[start] = 0;
  }
  for (let head = 0; head < tail; head++) {
    const tile = queue[head];
    const distance = distances[tile] + 1;
    for (let i = tile * 8, end = i + 8; i < end; i++) {
      const next = NEIGHBOURS[i];
      if (distances[next] !== UNREACHED || costs[next] === BLOCKED) continue;
      distances[next] = distance;
      queue[tail++] = next;
    }
  }
  return distances;
}

/** The cheapest walk from any start, paying for each tile entered. With `until`, it stops once that tile is known. */
export function weightedDistanceMap(costs: Costs, starts: Iterable<Tile>, until?: Tile): Distances {
  const distances = new Uint16Array(TILE_COUNT).fill(UNREACHED);
  const distinct: Tile[] = [];
  for (const start of starts) {
    if (distances[start] !== 0) distinct.push(start);
    distances[start] = 0;
  }
  spread(costs, distances, distinct, until);
  return distances;
}

/**
 * Lowers each distance that a walk from one of the starts improves on. A start sets out with the distance that it has.
 * The starts come in the order of those, and any that is not at 0 must be a blocked tile, such as an exit.
 *
 * A tile costs the same from every side, so the first price found for it is final, and a ring of buckets, one for
 * each possible cost, takes the place of a heap. Prices that would not fit in 16 bits count as unreached.
 */
export function spread(costs: Costs, distances: Distances, starts: readonly Tile[], until?: Tile): void {
  bucketHeads.fill(NONE);
  let started = 0;
  let waiting = starts.length;
  for (let distance = distances[starts[0] ?? 0]; waiting > 0 && distance < UNREACHED - BLOCKED; distance++) {
    if (until !== undefined && distances[until] !== UNREACHED) break;
    const bucket = distance & BUCKET_MASK;
    while (started < starts.length && distances[starts[started]] === distance) {
      const start = starts[started];
      nextInBucket[start] = bucketHeads[bucket];
      bucketHeads[bucket] = start;
      started++;
    }
    for (let tile = bucketHeads[bucket]; tile !== NONE; tile = nextInBucket[tile]) {
      waiting--;
      for (let i = tile * 8, end = i + 8; i < end; i++) {
        const next = NEIGHBOURS[i];
        const cost = costs[next];
        const price = distance + cost;
        if (price >= distances[next] || cost === BLOCKED) continue;
        distances[next] = price;
        nextInBucket[next] = bucketHeads[price & BUCKET_MASK];
        bucketHeads[price & BUCKET_MASK] = next;
        waiting++;
      }
    }
    bucketHeads[bucket] = NONE;
  }
}

/** The eight directions, the straight ones first. */
const STRAIGHT_FIRST = Uint8Array.of(0, 2, 4, 6, 1, 3, 5, 7);

/** The lowest of a tile and its neighbours; on a tie the tile itself, then a straight step before a diagonal one. */
export function lowestAround(distances: Distances, tile: Tile): Tile {
  let lowest = tile;
  for (let turn = 0; turn < 8; turn++) {
    const next = NEIGHBOURS[tile * 8 + STRAIGHT_FIRST[turn]];
    if (distances[next] < distances[lowest]) lowest = next;
  }
  return lowest;
}

/** The distance from a tile that may itself be blocked, such as an exit. */
export const distanceFrom = (distances: Distances, tile: Tile): number => distances[lowestAround(distances, tile)];

/** The path down a distance map, from the tile after `from` to a start. Empty where there is no path down. */
export function descend(distances: Distances, from: Tile): Tile[] {
  const path: Tile[] = [];
  let tile = from;
  let next = lowestAround(distances, tile);
  while (next !== tile) {
    path.push(next);
    tile = next;
    next = lowestAround(distances, tile);
  }
  return path;
}
