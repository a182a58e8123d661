import { BLOCKED, type Costs } from './costs';
import { NEIGHBOURS, type Tile, TILE_COUNT } from './tile';

/** The tile that suits and takes the fewest steps to reach, `start` itself included. */
export function closestTile(costs: Costs, start: Tile, suits: (tile: Tile) => boolean): Tile | undefined {
  // Not shared between calls, because `suits` may search too.
  const seen = new Uint8Array(TILE_COUNT);
  const queue = [start];
  seen[start] = 1;
  for (const tile of queue) {
    if (suits(tile)) return tile;
    for (let i = tile * 8, end = i + 8; i < end; i++) {
      const next = NEIGHBOURS[i];
      if (seen[next] || costs[next] === BLOCKED) continue;
      seen[next] = 1;
      queue.push(next);
    }
  }
  return undefined;
}
