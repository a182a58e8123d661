// A room's shape as a graph: open regions, joined by the chokes where they meet.
import { clusters } from './area';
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
  for (const [owner, core] of cores.entries()) {
    for (const tile of core) owners[tile] = owner;
  }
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

function regionsOf(owners: Int16Array, regionCount: number): Region[] {
  const regions = Array.from({ length: regionCount }, (): Region => []);
  for (let tile = 0; tile < TILE_COUNT; tile++) if (owners[tile] !== NOBODY) regions[owners[tile]].push(tile);
  return regions;
}

function chokesOf(owners: Int16Array, regionCount: number): Choke[] {
  // The key is a pair of regions as one number.
  const borders = new Map<number, Tile[]>();
  for (let tile = 0; tile < TILE_COUNT; tile++) {
    const owner = owners[tile];
    if (owner === NOBODY) continue;
    for (let i = tile * 8, end = i + 8; i < end; i++) {
      const otherOwner = owners[NEIGHBOURS[i]];
      if (otherOwner <= owner) continue;
      const pair = owner * regionCount + otherOwner;
      const border = borders.get(pair);
      if (border) border.push(tile);
      else borders.set(pair, [tile]);
    }
  }
  const chokes: Choke[] = [];
  for (const [pair, border] of borders) {
    for (const tiles of clusters(border))
      chokes.push({ between: [Math.floor(pair / regionCount), pair % regionCount], tiles });
  }
  return chokes;
}

/** Each of the `seeds`, such as an exit, is the core of a region however narrow it is; they come first, in order. */
export function roomGraph(costs: Costs, seeds: readonly Region[]): RoomGraph {
  const depth = distanceTransform(costs);
  // A seed's tile must not be in an open core too.
  for (const tile of seeds.flat()) depth[tile] = 0;
  const cores = [...seeds, ...partition(depth, OPEN_DEPTH)];
  const owners = grow(costs, cores);
  return { regions: regionsOf(owners, cores.length), chokes: chokesOf(owners, cores.length) };
}
