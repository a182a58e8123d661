// Pairs each grid algorithm with a simple version of it. Both get the same input.
import '../../util/game-constants';
import { exitsOf, rangeMap } from '../../../src/grid/area';
import { roomGraph } from '../../../src/grid/chokes';
import { closestTile } from '../../../src/grid/closest';
import { BLOCKED, terrainCosts } from '../../../src/grid/costs';
import { placeGuns } from '../../../src/grid/coverage';
import { minimumCut, UNCUTTABLE } from '../../../src/grid/cut';
import { distanceMap, UNREACHED, weightedDistanceMap } from '../../../src/grid/distance';
import { defencesOf } from '../../../src/grid/enclosure';
import { seeded } from '../../../src/grid/random';
import { partition } from '../../../src/grid/regions';
import { enumerateRoutes, routeRefiner } from '../../../src/grid/routes';
import { shortestPathTiles } from '../../../src/grid/shortest';
import { isEdge, range, type Tile, tileAt, tilesInRange, tilesWhere } from '../../../src/grid/tile';
import { distanceTransform } from '../../../src/grid/transform';
import { multiScalePath, randomPath } from '../../../src/grid/wander';
import { towerDamage } from '../../../src/rules/tower';
import { maxBy } from '../../../src/util/lists';
import { distanceToEdge, POSITIONS, type Position } from '../../geometry/terrain';
import { plainCutPrice, plainTowers } from './plain-defence';
import { plainMultiScalePath, plainRandomPath, plainRoute, plainShortest } from './plain-paths';
import { plainChokes, plainClosest, plainDistances, plainRegions, plainTransform, plainWeighted } from './plain-search';

export type Comparison = [picket: () => unknown, plain: () => unknown];

const OPEN_DEPTH = 3;
/** About the size of a base with its margin. */
const BASE_RADIUS = 8;
const TOWERS = 6;

const positions = (tiles: readonly Tile[]): Position[] => tiles.map(tile => POSITIONS[tile]);

export function comparisonsIn(terrain: Uint8Array): Record<string, Comparison> {
  const costs = terrainCosts(terrain, 1, 5);
  const depth = distanceTransform(costs);
  const [largestRegion] = partition(depth, 1);
  const anchor = maxBy(largestRegion, tile => depth[tile] - range(tile, tileAt(25, 25))) ?? largestRegion[0];
  const toAnchor = weightedDistanceMap(costs, [anchor]);
  const exits = exitsOf(costs).filter(tile => toAnchor[tile] !== UNREACHED);
  const farthestExit = maxBy(exits, tile => toAnchor[tile]) ?? anchor;
  const graph = roomGraph(costs, [[farthestExit], [anchor]]);
  const [route] = enumerateRoutes(graph, 0, 1, 1);

  const exitRange = rangeMap(exits);
  const prices = costs.map((cost, tile) => {
    if (cost === BLOCKED) return BLOCKED;
    if (exitRange[tile] <= 1) return UNCUTTABLE;
    return 1;
  });
  const base = tilesInRange(anchor, BASE_RADIUS);
  const { front, outside } = defencesOf(costs, minimumCut(prices, base, exits) ?? [], anchor);
  const spots = tilesWhere(tile => costs[tile] !== BLOCKED && range(tile, anchor) <= BASE_RADIUS - OPEN_DEPTH);
  const [from, to] = positions([farthestExit, anchor]);

  return {
    'Distance map': [() => distanceMap(costs, [anchor]), () => plainDistances(costs, [to])],
    'Weighted distance map': [() => weightedDistanceMap(costs, [anchor]), () => plainWeighted(costs, [to])],
    'Distance transform': [() => distanceTransform(costs), () => plainTransform(costs)],
    Regions: [() => partition(depth, OPEN_DEPTH), () => plainRegions(depth, OPEN_DEPTH)],
    'Closest tile': [
      () => closestTile(costs, anchor, isEdge),
      () => plainClosest(costs, to, at => distanceToEdge(at) === 0),
    ],
    'Shortest-path tiles': [
      () => shortestPathTiles(costs, { from: exits, goal: [anchor] }),
      () => plainShortest(costs, positions(exits), to),
    ],
    Chokes: [() => roomGraph(costs, []), () => plainChokes(costs, OPEN_DEPTH)],
    'Refined route': [
      () => routeRefiner(costs)(farthestExit, route, weightedDistanceMap(costs, [anchor])),
      () => plainRoute(costs, from, [...route.map(({ tiles }) => positions(tiles)), [to]]),
    ],
    'Random path': [
      () => randomPath(weightedDistanceMap(costs, [anchor]), farthestExit, seeded(1)),
      () => plainRandomPath(costs, from, to, seeded(1)),
    ],
    'Multi-scale path': [
      () => multiScalePath(costs, weightedDistanceMap(costs, [anchor]), farthestExit, seeded(1)),
      () => plainMultiScalePath(costs, from, to, seeded(1)),
    ],
    'Minimum cut': [
      () => minimumCut(prices, base, exits),
      () => plainCutPrice(prices, positions(base), positions(exits)),
    ],
    'Tower coverage': [
      () => placeGuns(spots, TOWERS, [], { tiles: front, weights: outside }, towerDamage),
      () => plainTowers(positions(spots), TOWERS, positions(front), towerDamage),
    ],
  };
}
