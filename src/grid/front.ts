// Of all that a squad could get at from where it stands, what to break next.
import { minBy } from '../util/lists';
import type { Blocks } from './breach';
import { BLOCKED, blocking, type Costs } from './costs';
import { distanceMap, lowestAround, UNREACHED, weightedDistanceMap } from './distance';
import { anchorOf, anchorsOver, blockAt, fits, quadCosts, unbrokenCosts } from './formation';
import { neighbours, type Tile, tilesInRange } from './tile';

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

/** A tile with fewer hits than this is a building, or a second line that has hardly been begun. */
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
  return Math.max(HITS_PER_STEP, (thick[thick.length >> 2] ?? 0) / BARRIER_COST);
}

function costsThrough({ ground, blocks, isWide }: Assault, hitsPerUnit: number): Costs {
  const costs = isWide
    ? quadCosts(ground).map((cost, tile) => (cost === BLOCKED || fits(ground, tile) ? cost : cost + NATURAL_GAP))
    : ground.slice();
  // A quad covers a tile for two of its steps, and pays half at each.
  for (const [tile, hits] of blocks)
    for (const node of isWide ? anchorsOver(tile) : [tile])
      if (costs[node] !== BLOCKED)
        costs[node] = Math.min(BLOCKED - 1, costs[node] + Math.ceil(hits / hitsPerUnit / (isWide ? 2 : 1)));
  return costs;
}

/** Each built-on tile that the squad can strike, with what the whole path to a goal costs by it, in steps. */
export function frontOf(assault: Assault): Map<Tile, number> {
  const { ground, blocks, goals, tiles, closed, isWide, reach, power } = assault;
  // A node is a position of the squad: a tile, or for a quad the top left tile of its four.
  const nodesOver = (tile: Tile): Tile[] => (isWide ? anchorsOver(tile) : [tile]);
  const hitsPerUnit = hitsPerCost(blocks);
  const remaining = weightedDistanceMap(costsThrough(assault, hitsPerUnit), goals.flatMap(nodesOver));
  const walkable = (shut: readonly Tile[]): Costs =>
    isWide ? unbrokenCosts(ground, [...blocks.keys(), ...shut]) : blocking(ground, [...blocks.keys(), ...shut]);
  const open = walkable(closed);
  const anchor = isWide ? anchorOf(tiles) : tiles[0];
  const starts = anchor === undefined ? nodesOver(tiles[0]).filter(node => open[node] !== BLOCKED) : [anchor];
  const walk = weightedDistanceMap(open, starts);
  // A shooter could strike what lies behind the wall too, which opens no way.
  const outside = reach > 1 ? distanceMap(walkable([]), starts) : walk;
  // A step takes a tick, however many hits one unit of cost stands for.
  const stepCost = Math.min(1, power / hitsPerUnit);

  const front = new Map<Tile, number>();
  for (const node of new Set([...blocks.keys()].flatMap(nodesOver))) {
    const stance = minBy(tilesInRange(node, reach), tile =>
      walk[tile] === UNREACHED || (isWide && !fits(ground, tile)) ? Infinity : walk[tile],
    );
    if (stance === undefined || remaining[node] === UNREACHED) continue;
    const isOnRim = neighbours(node).some(tile => outside[tile] !== UNREACHED);
    // What the squad can walk round opens nothing.
    const leadsOn = walk[lowestAround(remaining, node)] === UNREACHED;
    if (remaining[node] > 0 && !(isOnRim && leadsOn)) continue;
    const standing = (isWide ? blockAt(node) : [node]).filter(tile => blocks.has(tile));
    const inTheWay =
      remaining[node] === 0 && standing.some(tile => goals.includes(tile))
        ? standing.filter(tile => goals.includes(tile))
        : standing;
    const thinnest = Math.min(...inTheWay.map(tile => blocks.get(tile) ?? 0));
    for (const tile of inTheWay) {
      const cost = walk[stance] * stepCost + remaining[node] + ((blocks.get(tile) ?? 0) - thinnest) / hitsPerUnit;
      front.set(tile, Math.min(cost, front.get(tile) ?? Infinity));
    }
  }
  return front;
}
