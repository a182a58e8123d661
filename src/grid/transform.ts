import { BLOCKED, type Costs } from './costs';
import { isEdge, ROOM_SIZE, TILE_COUNT } from './tile';

/**
 * For each tile, the range to the nearest blocked one, counting all beyond the room as blocked. A value of n means
 * that a square with sides of 2n - 1 fits round the tile.
 */
export function distanceTransform(costs: Costs): Uint16Array {
  const depth = new Uint16Array(TILE_COUNT);
  // The lowest of the four neighbours that come before a tile (sign -1), or after it (sign 1).
  const least = (tile: number, sign: number): number => {
    const row = tile + sign * ROOM_SIZE;
    return Math.min(depth[tile + sign], depth[row - 1], depth[row], depth[row + 1]);
  };
  for (let tile = 0; tile < TILE_COUNT; tile++) {
    if (costs[tile] === BLOCKED) continue;
    if (isEdge(tile)) depth[tile] = 1;
    else depth[tile] = least(tile, -1) + 1;
  }
  for (let tile = TILE_COUNT - 1; tile >= 0; tile--)
    if (depth[tile] > 1) depth[tile] = Math.min(depth[tile], least(tile, 1) + 1);
  return depth;
}
