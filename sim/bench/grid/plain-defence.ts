// Simple versions of the wall and tower algorithms, to compare with the bot's.
import { BLOCKED } from '../../../src/grid/costs';
import type { Falloff } from '../../../src/grid/coverage';
import { type Prices, UNCUTTABLE } from '../../../src/grid/cut';
import { POSITIONS, tileOf, type Position } from '../../geometry/terrain';
import { keyOf, openAround, type PlainMap } from './plain-search';

type Edge = [from: string, to: string];

/** The shortest path from the source to the sink whose edges all have room for more flow. */
function openPath(graph: ReadonlyMap<string, PlainMap>): Edge[] | undefined {
  const parents = new Map([['source', '']]);
  for (const node of parents.keys()) {
    if (parents.has('sink')) break;
    for (const [next, room] of graph.get(node) ?? []) {
      if (room > 0 && !parents.has(next)) parents.set(next, node);
    }
  }
  if (!parents.has('sink')) return undefined;
  const edges: Edge[] = [];
  let to = 'sink';
  while (to !== 'source') {
    const from = parents.get(to)!;
    edges.push([from, to]);
    to = from;
  }
  return edges;
}

/** The price of the cheapest cut, by Edmonds and Karp's algorithm on a graph of named nodes. */
export function plainCutPrice(prices: Prices, inside: Position[], outside: Position[]): number {
  const graph = new Map<string, PlainMap>();
  const spare = (from: string, to: string): number => graph.get(from)?.get(to) ?? 0;
  const widen = (from: string, to: string, by: number): void => {
    graph.set(from, (graph.get(from) ?? new Map<string, number>()).set(to, spare(from, to) + by));
  };
  const isGround = (at: Position): boolean => prices[tileOf(at)] !== BLOCKED;
  for (const here of POSITIONS.filter(isGround)) {
    const price = prices[tileOf(here)];
    widen(`${keyOf(here)} in`, `${keyOf(here)} out`, price === UNCUTTABLE ? Infinity : price);
    for (const next of openAround(prices, here)) widen(`${keyOf(here)} out`, `${keyOf(next)} in`, Infinity);
  }
  for (const at of inside.filter(isGround)) widen('source', `${keyOf(at)} in`, Infinity);
  for (const at of outside.filter(isGround)) widen(`${keyOf(at)} in`, 'sink', Infinity);

  let total = 0;
  while (total < Infinity) {
    const edges = openPath(graph);
    if (!edges) return total;
    const flow = Math.min(...edges.map(([from, to]) => spare(from, to)));
    for (const [from, to] of edges) {
      widen(from, to, -flow);
      widen(to, from, flow);
    }
    total += flow;
  }
  return Infinity;
}

/** Moves one tower at a time to the spot that is best for the weakest point, until no move helps. */
export function plainTowers(spots: Position[], count: number, front: Position[], falloff: Falloff): Position[] {
  const damage = (tower: Position, { x, y }: Position): number =>
    falloff(Math.max(Math.abs(tower.x - x), Math.abs(tower.y - y)));
  const weakest = (towers: Position[]): number =>
    Math.min(...front.map(at => towers.reduce((sum, tower) => sum + damage(tower, at), 0)));
  let towers = spots.slice(0, count);
  let best = weakest(towers);
  let before = -1;
  while (best > before) {
    before = best;
    for (let tower = 0; tower < count; tower++) {
      for (const spot of spots.filter(other => !towers.includes(other))) {
        const moved = towers.with(tower, spot);
        const value = weakest(moved);
        if (value <= best) continue;
        towers = moved;
        best = value;
      }
    }
  }
  return towers;
}
