// Walls and guns, written the plain way.
import { BLOCKED } from '../../src/grid/costs';
import type { Falloff } from '../../src/grid/coverage';
import type { Prices } from '../../src/grid/cut';
import type { Position } from '../world/objects';
import { POSITIONS, tileOf } from '../world/terrain';
import { keyOf, openAround, type PlainMap } from './plain-search';

/** The price of the cheapest cut, by Edmonds and Karp's algorithm on a graph of named nodes. */
export function plainCutPrice(prices: Prices, inside: Position[], outside: Position[]): number {
  const graph = new Map<string, PlainMap>();
  const spare = (from: string, to: string): number => graph.get(from)?.get(to) ?? 0;
  const widen = (from: string, to: string, by: number): void => {
    graph.set(from, (graph.get(from) ?? new Map<string, number>()).set(to, spare(from, to) + by));
  };
  const isGround = (at: Position): boolean => prices[tileOf(at)] !== BLOCKED;
  for (const here of POSITIONS.filter(isGround)) {
    widen(`${keyOf(here)} in`, `${keyOf(here)} out`, prices[tileOf(here)] || Infinity);
    for (const next of openAround(prices, here)) widen(`${keyOf(here)} out`, `${keyOf(next)} in`, Infinity);
  }
  for (const at of inside.filter(isGround)) widen('source', `${keyOf(at)} in`, Infinity);
  for (const at of outside.filter(isGround)) widen(`${keyOf(at)} in`, 'sink', Infinity);

  for (let total = 0; total < Infinity;) {
    const parents = new Map([['source', '']]);
    for (const node of parents.keys()) {
      if (parents.has('sink')) break;
      for (const [next, room] of graph.get(node) ?? []) if (room > 0 && !parents.has(next)) parents.set(next, node);
    }
    if (!parents.has('sink')) return total;
    const edges: [string, string][] = [];
    for (let to = 'sink', from = parents.get(to); from; to = from, from = parents.get(to)) edges.push([from, to]);
    const flow = Math.min(...edges.map(([from, to]) => spare(from, to)));
    for (const [from, to] of edges) {
      widen(from, to, -flow);
      widen(to, from, flow);
    }
    total += flow;
  }
  return Infinity;
}

/** Moves one gun at a time to the spot that is best for the weakest point, until none moves. */
export function plainGuns(spots: Position[], count: number, front: Position[], falloff: Falloff): Position[] {
  const damage = (gun: Position, { x, y }: Position): number =>
    falloff(Math.max(Math.abs(gun.x - x), Math.abs(gun.y - y)));
  const weakest = (guns: Position[]): number =>
    Math.min(...front.map(at => guns.reduce((sum, gun) => sum + damage(gun, at), 0)));
  let guns = spots.slice(0, count);
  let best = weakest(guns);
  for (let before = -1; best > before;) {
    before = best;
    for (let gun = 0; gun < count; gun++) {
      for (const spot of spots.filter(other => !guns.includes(other))) {
        const moved = guns.with(gun, spot);
        const value = weakest(moved);
        if (value > best) [guns, best] = [moved, value];
      }
    }
  }
  return guns;
}
