// A room's connected parts, which tell which of its exits are joined.
import { BLOCKED, type Costs } from './costs';
import { EDGE_TILES, NEIGHBOURS, TILE_COUNT } from './tile';

/** For each tile, the number of the connected part of the room that it is in; 0 where no exit leads. */
export type RoomParts = Uint8Array;

const queue = new Uint16Array(TILE_COUNT);
const ON_EDGE = new Uint8Array(TILE_COUNT);
for (const tile of EDGE_TILES) ON_EDGE[tile] = 1;

/** A creep cannot walk along an exit, since it is carried out of the room after each step there. */
export function partsOf(costs: Costs): RoomParts {
  const parts = new Uint8Array(TILE_COUNT);
  let part = 0;
  for (const exit of EDGE_TILES) {
    if (parts[exit] !== 0 || costs[exit] === BLOCKED) continue;
    part++;
    parts[exit] = part;
    queue[0] = exit;
    for (let head = 0, tail = 1; head < tail; head++) {
      const tile = queue[head];
      for (let i = tile * 8, end = i + 8; i < end; i++) {
        const next = NEIGHBOURS[i];
        if (parts[next] !== 0 || costs[next] === BLOCKED) continue;
        const isAlongExit = (ON_EDGE[tile] & ON_EDGE[next]) === 1;
        if (isAlongExit) continue;
        parts[next] = part;
        queue[tail++] = next;
      }
    }
  }
  return parts;
}
