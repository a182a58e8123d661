// A room's shape as a graph: open regions, joined by the chokes where they meet.
import { areaOf, clusters } from './area';
import { BLOCKED, type Costs } from './costs';
import { partition, type Region } from './regions';
import { NEIGHBOURS, type Tile, TILE_COUNT } from './tile';
import { distanceTransform } from './transform';

export interface Choke {
  /** The two regions, the lower number first. The tiles are the first one's, where it touches the second. */
  between: [number, number];
  tiles: Tile[];
}

export interface RoomGraph {
  regions: Region[];
  chokes: Choke[];
}

/** Ground is open where a 5×5 square fits, so a gap of four tiles or fewer is a choke. */
export const OPEN_DEPTH = 3;

const NOBODY = -1;

/** Gives each tile to the core that is the fewest steps away. */
function grow(costs: Costs, cores: readonly Region[]): Int16Array {
  const owners = new Int16Array(TILE_COUNT).fill(NOBODY);
  cores.forEach((core, owner) => core.forEach(tile => (owners[tile] = owner)));
  const queue = cores.flat();
  for (const tile of queue) {
    for (let i = tile * 8, end = i + 8; i < end; i++) {
      const next = NEIGHBOURS[i];
      if (owners[next] !== NOBODY || costs[next] === BLOCKED) continue;
      owners[next] = owners[tile];
      queue.push(next);
    }
  }
  return owners;
}

/** Each of the `seeds`, such as an exit, is the core of a region however narrow it is; they come first, in order. */
export function roomGraph(costs: Costs, seeds: readonly Region[]): RoomGraph {
  const seeded = areaOf(seeds.flat());
  const depth = distanceTransform(costs).map((value, tile) => (seeded[tile] ? 0 : value));
  const cores = [...seeds, ...partition(depth, OPEN_DEPTH)];
  const owners = grow(costs, cores);

  const regions = cores.map((): Region => []);
  const borders = new Map<number, Tile[]>();
  owners.forEach((owner, tile) => {
    if (owner === NOBODY) return;
    regions[owner].push(tile);
    for (let i = tile * 8, end = i + 8; i < end; i++) {
      if (owners[NEIGHBOURS[i]] <= owner) continue;
      const pair = owner * cores.length + owners[NEIGHBOURS[i]];
      const border = borders.get(pair);
      if (border) border.push(tile);
      else borders.set(pair, [tile]);
    }
  });
  const chokes = [...borders].flatMap(([pair, border]) =>
    clusters(border).map((tiles): Choke => ({
      between: [Math.floor(pair / cores.length), pair % cores.length],
      tiles,
    })),
  );
  return { regions, chokes };
}
