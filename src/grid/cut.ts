// Minimum vertex cut by Dinic's algorithm. Each tile is two nodes, its entry (2t) and its exit (2t + 1), with its
// price as the capacity between them. The graph is never built: edges 0 to 7 lead to the neighbours, and 8 to the twin.
import { BLOCKED } from './costs';
import { NEIGHBOURS, type Tile, TILE_COUNT, tilesWhere } from './tile';

/** For each tile, what a barrier there costs: 1 to 254, BLOCKED where terrain is wall already, or UNCUTTABLE. */
export type Prices = Uint8Array;

export const UNCUTTABLE = 0;

const TWIN = 8;
const ENDLESS = 1 << 28;

/** The flow through each tile, and across each of its eight edges. */
const through = new Int32Array(TILE_COUNT);
const across = new Int32Array(TILE_COUNT * 8);
const levels = new Int16Array(TILE_COUNT * 2);
const nextEdge = new Uint8Array(TILE_COUNT * 2);
const queue = new Uint16Array(TILE_COUNT * 2);
const isSink = new Uint8Array(TILE_COUNT * 2);

// In the functions below, `node >> 1` is the node's tile, and `node & 1` is 1 for an exit. They are written out,
// because these are the planner's innermost loops.

/** The node that an edge leads to: a neighbour's entry from an exit, and a neighbour's exit from an entry. */
function headOf(node: number, edge: number): number {
  if (edge === TWIN) return node ^ 1;
  const neighbour = NEIGHBOURS[(node >> 1) * 8 + edge];
  return neighbour * 2 + 1 - (node & 1);
}

/** The capacity that is left on an edge. `edge ^ 4` is the opposite direction. */
function spare(prices: Prices, node: number, edge: number): number {
  const tile = node >> 1;
  const isExit = (node & 1) === 1;
  if (edge === TWIN) {
    if (isExit) return through[tile];
    if (prices[tile] === UNCUTTABLE) return ENDLESS - through[tile];
    return prices[tile] - through[tile];
  }
  const next = NEIGHBOURS[tile * 8 + edge];
  if (next === tile || prices[next] === BLOCKED) return 0;
  if (isExit) return ENDLESS;
  return across[next * 8 + (edge ^ 4)];
}

/** Flow that runs backwards, from an exit to its entry or from an entry to a neighbour, takes back earlier flow. */
function send(node: number, edge: number, flow: number): void {
  const tile = node >> 1;
  const isExit = (node & 1) === 1;
  if (edge === TWIN) {
    if (isExit) through[tile] -= flow;
    else through[tile] += flow;
    return;
  }
  if (isExit) across[tile * 8 + edge] += flow;
  else across[NEIGHBOURS[tile * 8 + edge] * 8 + (edge ^ 4)] -= flow;
}

/** Numbers the nodes by their distance from the sources, from 1, and tells whether a sink is still in reach. */
function layer(prices: Prices, sources: readonly number[]): boolean {
  levels.fill(0);
  let tail = 0;
  let isOpen = false;
  for (const source of sources) {
    levels[source] = 1;
    queue[tail++] = source;
  }
  for (let head = 0; head < tail; head++) {
    const node = queue[head];
    if (isSink[node]) {
      isOpen = true;
      continue;
    }
    for (let edge = 0; edge <= TWIN; edge++) {
      const next = headOf(node, edge);
      if (levels[next] !== 0 || spare(prices, node, edge) <= 0) continue;
      levels[next] = levels[node] + 1;
      queue[tail++] = next;
    }
  }
  return isOpen;
}

/** Sends up to `offered` from a node to the sinks, one level at a time, and returns how much got there. */
function push(prices: Prices, node: number, offered: number): number {
  if (isSink[node]) return offered;
  let sent = 0;
  for (; nextEdge[node] <= TWIN; nextEdge[node]++) {
    const edge = nextEdge[node];
    const next = headOf(node, edge);
    if (levels[next] !== levels[node] + 1) continue;
    const capacity = spare(prices, node, edge);
    if (capacity === 0) continue;
    const flow = push(prices, next, Math.min(offered - sent, capacity));
    send(node, edge, flow);
    sent += flow;
    if (sent === offered) break;
  }
  return sent;
}

/**
 * The cheapest tiles that leave no path from `outside` to any of `inside`, which may themselves be chosen. Of equally
 * cheap cuts, the one nearest the inside. Undefined if there is none for `budget` or less.
 */
export function minimumCut(
  prices: Prices,
  inside: readonly Tile[],
  outside: readonly Tile[],
  budget = TILE_COUNT * BLOCKED,
): Tile[] | undefined {
  const isGround = (tile: Tile): boolean => prices[tile] !== BLOCKED;
  const sources = [...new Set(inside)].filter(isGround).map(tile => tile * 2);
  for (const state of [through, across, isSink]) state.fill(0);
  for (const tile of outside.filter(isGround)) isSink[tile * 2] = 1;
  let left = budget + 1;
  while (layer(prices, sources)) {
    nextEdge.fill(0);
    for (const source of sources) {
      left -= push(prices, source, left);
      if (left === 0) return undefined;
    }
  }
  // The cut is the tiles whose entry the last search reached, but not their exit.
  return tilesWhere(tile => levels[tile * 2] > 0 && levels[tile * 2 + 1] === 0);
}
