import { blocking, type Costs } from './costs';
import { type Distances, UNREACHED, weightedDistanceMap } from './distance';
import { NEIGHBOURS, type Tile, tilesWhere } from './tile';

export interface PathEnds {
  /** Where a path may begin: tiles such as the exits, or a number for the whole ring at that distance from the goal. */
  from: readonly Tile[] | number;
  goal: readonly Tile[];
  /** Ground that we hold, which no path crosses. */
  held?: readonly Tile[];
}

function startsOf(from: PathEnds['from'], costs: Costs, distances: Distances): readonly Tile[] {
  if (typeof from !== 'number') return from;
  // The ring is where the distance first comes to its radius, which a step into a swamp may overshoot.
  const radius = from;
  return tilesWhere(tile => distances[tile] >= radius && distances[tile] - costs[tile] < radius);
}

/** Every tile on any shortest path to the goal from any of the starts, both ends included. */
export function shortestPathTiles(costs: Costs, { from, goal, held = [] }: PathEnds): Tile[] {
  const open = blocking(costs, held);
  const distances = weightedDistanceMap(open, goal);
  const starts = startsOf(from, open, distances);
  const marked = new Set(starts.filter(tile => distances[tile] !== UNREACHED));
  for (const tile of marked) {
    if (distances[tile] === 0) continue;
    const nearer = distances[tile] - open[tile];
    for (let i = tile * 8, end = i + 8; i < end; i++)
      if (distances[NEIGHBOURS[i]] === nearer) marked.add(NEIGHBOURS[i]);
  }
  return [...marked];
}
