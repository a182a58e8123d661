// Of all that a squad could get at from where it stands, what to break next.
import { minBy } from '../util/lists';
import type { Blocks } from './breach';
import { BLOCKED, blocking, type Costs } from './costs';
import { distanceMap, type Distances, lowestAround, UNREACHED, weightedDistanceMap } from './distance';
import { anchorOf, anchorsOver, blockAt, fits, quadCosts, unbrokenCosts } from './formation';
import { neighbours, type Tile, TILE_COUNT, tilesInRange } from './tile';

export interface Assault {
  /** The room's costs, with all that can be broken taken away. */
  ground: Costs;
  blocks: Blocks;
  goals: readonly Tile[];
  /** The members' tiles, the leader's first. */
  tiles: readonly Tile[];
  /** The tiles that no member may be on. */
  closed: readonly Tile[];
  /** The quad keeps its formation, and so has to break a gap that is two tiles wide. */
  isWide: boolean;
  /** The range of the squad's weapons. */
  reach: number;
  /** The hits that the squad breaks in a tick. */
  power: number;
}

/** A tile with fewer hits than this is a building, or a second wall that is still very low. */
const THICK_HITS = 20_000;

/** A usual barrier costs this much, so that one up to three times as thick still fits a byte. */
export const BARRIER_COST = 80;

/** A step is worth what an attacker breaks in half a tick, because the fire is worst at the wall. */
export const HITS_PER_STEP = 500;

/** A gap between natural walls, which a quad would have to break formation for, costs as much as a barrier. */
const NATURAL_GAP = BARRIER_COST;

/** The hits that one unit of cost stands for. A usual barrier is one of the thinner quarter, since those get chosen. */
function hitsPerCost(blocks: Blocks): number {
  const thick = [...blocks.values()].filter(hits => hits >= THICK_HITS).sort((a, b) => a - b);
  const usualHits = thick[Math.floor(thick.length / 4)] ?? 0;
  return Math.max(HITS_PER_STEP, usualHits / BARRIER_COST);
}

/** A node is a position of the squad: a tile, or for a quad the top left tile of its four. */
function nodesOver({ isWide }: Assault, tile: Tile): Tile[] {
  if (isWide) return anchorsOver(tile);
  return [tile];
}

function tilesUnder({ isWide }: Assault, node: Tile): Tile[] {
  if (isWide) return blockAt(node);
  return [node];
}

/** What each node costs once all that is built has been broken. */
function groundCosts({ ground, isWide }: Assault): Costs {
  if (!isWide) return ground.slice();
  const costs = quadCosts(ground);
  for (let node = 0; node < TILE_COUNT; node++) {
    if (costs[node] !== BLOCKED && !fits(ground, node)) costs[node] += NATURAL_GAP;
  }
  return costs;
}

/** What each node costs a squad that breaks all that stands there. */
function costsThrough(assault: Assault, hitsPerUnit: number): Costs {
  const costs = groundCosts(assault);
  // A quad covers a tile for two of its steps, and pays half at each.
  const stepsOverTile = assault.isWide ? 2 : 1;
  for (const [tile, hits] of assault.blocks) {
    const extra = Math.ceil(hits / hitsPerUnit / stepsOverTile);
    for (const node of nodesOver(assault, tile)) {
      if (costs[node] !== BLOCKED) costs[node] = Math.min(BLOCKED - 1, costs[node] + extra);
    }
  }
  return costs;
}

/** What each node costs a squad that breaks nothing, and keeps off the `closed` tiles. */
function costsAround({ ground, blocks, isWide }: Assault, closed: readonly Tile[]): Costs {
  const obstacles = [...blocks.keys(), ...closed];
  if (isWide) return unbrokenCosts(ground, obstacles);
  return blocking(ground, obstacles);
}

/** The squad's node; for a quad that is out of formation, each open node over its leader. */
function startsOf({ tiles, isWide }: Assault, open: Costs): Tile[] {
  if (!isWide) return [tiles[0]];
  const anchor = anchorOf(tiles);
  if (anchor !== undefined) return [anchor];
  return anchorsOver(tiles[0]).filter(node => open[node] !== BLOCKED);
}

interface AssaultMaps {
  /** The cost from each node to a goal, through all that is built. */
  remaining: Distances;
  /** The cost of the squad's walk to each node, with nothing broken. */
  walk: Distances;
  /** Reached on the squad's side of the wall. For shooters that includes the closed tiles, which they shoot over. */
  outside: Distances;
}

function mapsOf(assault: Assault, hitsPerUnit: number): AssaultMaps {
  const goalNodes = assault.goals.flatMap(goal => nodesOver(assault, goal));
  const remaining = weightedDistanceMap(costsThrough(assault, hitsPerUnit), goalNodes);
  const open = costsAround(assault, assault.closed);
  const starts = startsOf(assault, open);
  const walk = weightedDistanceMap(open, starts);
  if (assault.reach <= 1) return { remaining, walk, outside: walk };
  return { remaining, walk, outside: distanceMap(costsAround(assault, []), starts) };
}

/** Whether breaking a node brings the squad nearer to a goal. */
function opensPath({ remaining, walk, outside }: AssaultMaps, node: Tile): boolean {
  if (remaining[node] === UNREACHED) return false;
  if (remaining[node] === 0) return true;
  // A shooter could strike what lies behind the wall too, which opens no path.
  const isOnRim = neighbours(node).some(tile => outside[tile] !== UNREACHED);
  if (!isOnRim) return false;
  // What the squad can walk round opens nothing.
  return walk[lowestAround(remaining, node)] === UNREACHED;
}

/** The nearest node from which the squad can strike this one. */
function stanceFor({ ground, isWide, reach }: Assault, walk: Distances, node: Tile): Tile | undefined {
  return minBy(tilesInRange(node, reach), stance => {
    if (walk[stance] === UNREACHED) return Infinity;
    if (isWide && !fits(ground, stance)) return Infinity;
    return walk[stance];
  });
}

/** The built-on tiles of a node. Where a goal is among them, only the goal has to be broken. */
function targetsAt(assault: Assault, node: Tile): Tile[] {
  const built = tilesUnder(assault, node).filter(tile => assault.blocks.has(tile));
  const goals = built.filter(tile => assault.goals.includes(tile));
  return goals.length > 0 ? goals : built;
}

/** Each built-on tile that the squad can strike, with what the whole path to a goal costs by it, in steps. */
export function frontOf(assault: Assault): Map<Tile, number> {
  const { blocks, power } = assault;
  const hitsAt = (tile: Tile): number => blocks.get(tile) ?? 0;
  const hitsPerUnit = hitsPerCost(blocks);
  const maps = mapsOf(assault, hitsPerUnit);
  // A step takes a tick, however many hits one unit of cost stands for.
  const stepCost = Math.min(1, power / hitsPerUnit);

  const front = new Map<Tile, number>();
  const builtNodes = new Set([...blocks.keys()].flatMap(tile => nodesOver(assault, tile)));
  for (const node of builtNodes) {
    const stance = stanceFor(assault, maps.walk, node);
    if (stance === undefined || !opensPath(maps, node)) continue;
    const pathCost = maps.walk[stance] * stepCost + maps.remaining[node];
    const targets = targetsAt(assault, node);
    const thinnest = Math.min(...targets.map(hitsAt));
    for (const tile of targets) {
      const cost = pathCost + (hitsAt(tile) - thinnest) / hitsPerUnit;
      front.set(tile, Math.min(cost, front.get(tile) ?? Infinity));
    }
  }
  return front;
}
