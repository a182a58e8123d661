import { ROOM_SIZE } from '../geometry/terrain';

/** The index offsets of a tile's eight neighbours. They are not valid on the room's edge. */
export const AROUND = [-ROOM_SIZE, -1, 1, ROOM_SIZE, -ROOM_SIZE - 1, -ROOM_SIZE + 1, ROOM_SIZE - 1, ROOM_SIZE + 1];

/** A smaller cave with no exit is filled in, since it is not worth a tunnel. */
const SMALLEST_CAVE = 40;

/** Digs tunnels through `walls` to connect the caves. It never digs `fixedWalls`, which include the room's edge. */
export function joinCaves(walls: Uint8Array, fixedWalls: Uint8Array, entrances: readonly number[]): void {
  const isEntrance = new Set(entrances);
  let caves: number[][] = [];
  for (const cave of findCaves(walls, fixedWalls)) {
    const isWorthTunnel = cave.length >= SMALLEST_CAVE || cave.some(tile => isEntrance.has(tile));
    if (isWorthTunnel) caves.push(cave);
    else for (const tile of cave) walls[tile] = 1;
  }
  caves.sort((a, b) => b.length - a.length);
  while (caves.length > 1) {
    const [largest, ...others] = caves;
    const { steps, previous } = spread(largest, fixedWalls);
    for (const cave of others.filter(([tile]) => steps[tile] > 0)) {
      const nearest = cave.reduce((best, tile) => (steps[tile] < steps[best] ? tile : best));
      for (let tile = nearest; steps[tile] > 0; tile = previous[tile]) dig(tile, walls, fixedWalls);
    }
    caves = others.filter(([tile]) => steps[tile] < 0);
  }
}

/** Digs the tile and those to its right and below it, so that a tunnel is wider than one creep. */
function dig(tile: number, walls: Uint8Array, fixedWalls: Uint8Array): void {
  for (const dug of [tile, tile + 1, tile + ROOM_SIZE]) {
    if (!fixedWalls[dug]) walls[dug] = 0;
  }
}

function findCaves(walls: Uint8Array, fixedWalls: Uint8Array): number[][] {
  const isDone = walls.map((isWall, tile) => isWall | fixedWalls[tile]);
  const caves: number[][] = [];
  for (let start = isDone.indexOf(0); start >= 0; start = isDone.indexOf(0, start)) {
    const cave = [start];
    isDone[start] = 1;
    for (const tile of cave) {
      for (const offset of AROUND) {
        if (isDone[tile + offset]) continue;
        isDone[tile + offset] = 1;
        cave.push(tile + offset);
      }
    }
    caves.push(cave);
  }
  return caves;
}

/** The shortest paths from a cave through anything but `fixedWalls`. An unreachable tile has -1 steps. */
function spread(cave: readonly number[], fixedWalls: Uint8Array): { steps: Int16Array; previous: Int16Array } {
  const steps = new Int16Array(fixedWalls.length).fill(-1);
  const previous = new Int16Array(fixedWalls.length);
  const queue = [...cave];
  for (const tile of cave) steps[tile] = 0;
  for (const tile of queue) {
    for (const offset of AROUND) {
      const next = tile + offset;
      if (fixedWalls[next] || steps[next] >= 0) continue;
      steps[next] = steps[tile] + 1;
      previous[next] = tile;
      queue.push(next);
    }
  }
  return { steps, previous };
}
