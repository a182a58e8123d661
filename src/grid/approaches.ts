// Where an attacker will come: shortest paths, routes and random walks, summed into a weight for each tile.
import { clusters, exitsOf } from './area';
import { roomGraph } from './chokes';
import { blocking, type Costs } from './costs';
import { UNREACHED, weightedDistanceMap } from './distance';
import { pick, seeded } from './random';
import { enumerateRoutes, routeRefiner } from './routes';
import { shortestPathTiles } from './shortest';
import { type Tile, TILE_COUNT } from './tile';
import { multiScalePath, randomPath } from './wander';

/** Most attackers follow the game's pathfinder, so a shortest path counts as much as several walks. */
const SHORTEST_WEIGHT = 3;

/** The random walks of each kind: enough that the busiest approach stands out from chance. */
const WALKS = 12;

/** The routes from each exit to each part of the goal: the obvious one, and the next best. */
const ROUTES = 2;

/** An attacker this near takes the shortest path from there, whichever route it came by. */
const CLOSE_IN = 5;

/** One path for each route through the chokes, so that a door that is on no shortest path still counts. */
function routePaths(costs: Costs, exits: readonly Tile[], goal: readonly Tile[]): Tile[][] {
  const entrances = clusters(exits);
  const doors = clusters(goal);
  const graph = roomGraph(costs, [...entrances, ...doors]);
  const refine = routeRefiner(costs);
  const paths: Tile[][] = [];
  for (const [doorIndex, door] of doors.entries()) {
    const toDoor = weightedDistanceMap(costs, door);
    // The graph's first regions are the entrances, and then come the doors.
    const doorRegion = entrances.length + doorIndex;
    for (const [entranceRegion, entrance] of entrances.entries()) {
      const routes = enumerateRoutes(graph, entranceRegion, doorRegion, ROUTES);
      paths.push(...routes.map(route => refine(entrance[0], route, toDoor)));
    }
  }
  return paths;
}

/** For each tile, how likely it is that a hostile crosses it between the exits and the goal; 0 where none would. */
export function approachWeights(
  costs: Costs,
  goal: readonly Tile[],
  held: readonly Tile[],
  seed: number,
  portals: readonly Tile[] = [],
): Uint16Array {
  const weights = new Uint16Array(TILE_COUNT);
  const add = (tiles: readonly Tile[], weight = 1): void => {
    for (const tile of new Set(tiles)) weights[tile] += weight;
  };
  const open = blocking(costs, held);
  const toGoal = weightedDistanceMap(open, goal);
  const exits = [...exitsOf(open), ...portals].filter(tile => toGoal[tile] !== UNREACHED && toGoal[tile] > 0);
  if (exits.length === 0) return weights;

  add(shortestPathTiles(costs, { from: exits, goal, held }), SHORTEST_WEIGHT);
  add(shortestPathTiles(costs, { from: CLOSE_IN, goal, held }));
  for (const path of routePaths(open, exits, goal)) add(path);
  const random = seeded(seed);
  for (let walk = 0; walk < WALKS; walk++) {
    add(randomPath(toGoal, pick(exits, random), random));
    add(multiScalePath(open, toGoal, pick(exits, random), random));
  }
  return weights;
}
