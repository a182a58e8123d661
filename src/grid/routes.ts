// The routes through a room's chokes, and the tiles that each takes.
import type { Choke, RoomGraph } from './chokes';
import type { Costs } from './costs';
import { descend, type Distances, weightedDistanceMap } from './distance';
import type { Tile } from './tile';

/** The chokes that a path passes, in order. */
export type Route = Choke[];

/** A maze has more routes than anyone could walk, so the search gives up after this many partial ones. */
const MOST_PARTIAL_ROUTES = 2000;

/** The region on the other side of a choke; undefined if the choke does not touch this region. */
function regionBeyond({ between }: Choke, region: number): number | undefined {
  if (between[0] === region) return between[1];
  if (between[1] === region) return between[0];
  return undefined;
}

/** Up to `limit` routes that enter no region twice, those with the fewest chokes first. */
export function enumerateRoutes({ chokes }: RoomGraph, from: number, to: number, limit: number): Route[] {
  const routes: Route[] = [];
  const queue = [{ visited: [from], route: [] as Route }];
  for (const { visited, route } of queue) {
    const here = visited[visited.length - 1];
    if (here === to) {
      routes.push(route);
      if (routes.length >= limit) break;
      continue;
    }
    for (const choke of chokes) {
      if (queue.length >= MOST_PARTIAL_ROUTES) break;
      const next = regionBeyond(choke, here);
      if (next === undefined || visited.includes(next)) continue;
      queue.push({ visited: [...visited, next], route: [...route, choke] });
    }
  }
  return routes;
}

/** Makes a function that turns a route into tiles, from `start` through each choke and down `toGoal`. */
export function routeRefiner(costs: Costs): (start: Tile, route: Route, toGoal: Distances) => Tile[] {
  const maps = new Map<Choke, Distances>();
  const mapOf = (choke: Choke): Distances => {
    const map = maps.get(choke) ?? weightedDistanceMap(costs, choke.tiles);
    maps.set(choke, map);
    return map;
  };
  return (start, route, toGoal) => {
    const path = [start];
    for (const map of [...route.map(mapOf), toGoal]) path.push(...descend(map, path[path.length - 1]));
    return path;
  };
}
