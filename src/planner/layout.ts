import { BLOCKED, blocking, indoors, terrainCosts } from '../grid/costs';
import { UNREACHED, descend, distanceMap, lowestAround } from '../grid/distance';
import { partition } from '../grid/regions';
import { type Tile, neighbours, range, rangeToEdge, tilesWhere, xOf, yOf } from '../grid/tile';
import { distanceTransform } from '../grid/transform';
import type { Job } from '../runtime/jobs';
import { minBy } from '../util/lists';
import { isObstacle } from '../world/structures';
import { chooseDepot } from './depot';
import { type Buildable, type Lot, type Placement, type Plan, levelAllowing, tilesOf } from './plan';

const OPEN_DEPTHS = [3, 2, 1];
/** Five extensions cost a third of the way to level 3, and pay nothing back before it. */
const FIRST_BUILDING_LEVEL = 3;
const ROAD_LEVEL = 4;
const CONTAINER_LEVEL = 3;

export function* layOut(lot: Lot): Job<Plan | undefined> {
  const [spawn = lot.controller] = tilesOf(lot.standing, STRUCTURE_SPAWN);
  const taken = lot.standing.filter(({ type }) => isObstacle(type)).map(({ tile }) => tile);
  const costs = blocking(indoors(terrainCosts(lot.terrain)), [...taken, ...lot.sources, lot.controller]);
  const fromSpawn = distanceMap(costs, [spawn]);
  const depth = distanceTransform(costs).map((value, tile) => (fromSpawn[tile] === UNREACHED ? 0 : value));
  const [region] = OPEN_DEPTHS.flatMap(threshold => partition(depth, threshold));
  const heart = minBy(region ?? [], tile => fromSpawn[tile]);
  if (heart === undefined) return undefined;
  yield;

  const steps = distanceMap(costs, [heart]);
  const depot = chooseDepot(costs, lot.controller, steps);
  if (depot === undefined) return undefined;
  const containers = [...lot.sources.map(source => lowestAround(steps, source)), depot];
  const roads = new Set([...containers, spawn].flatMap(tile => descend(steps, tile)));
  const onLattice = (tile: Tile): boolean =>
    (xOf(tile) + yOf(tile) - xOf(heart) - yOf(heart)) % 4 === 0 ||
    (xOf(tile) - yOf(tile) - xOf(heart) + yOf(heart)) % 4 === 0;
  const lanes = distanceMap(
    blocking(
      costs,
      tilesWhere(tile => !onLattice(tile) && !roads.has(tile)),
    ),
    [heart],
  );
  const plots = tilesWhere(
    tile =>
      costs[tile] !== BLOCKED &&
      lanes[tile] === UNREACHED &&
      lowestAround(lanes, tile) !== tile &&
      rangeToEdge(tile) > 1 &&
      [...containers, ...lot.sources, spawn].every(spot => range(tile, spot) > 1) &&
      neighbours(tile).length === 8,
  ).sort((a, b) => lanes[lowestAround(lanes, a)] - lanes[lowestAround(lanes, b)]);
  yield;

  const placements: Placement[] = [
    ...containers.map(tile => ({ type: STRUCTURE_CONTAINER, tile, level: CONTAINER_LEVEL })),
    ...[...roads].map(tile => ({ type: STRUCTURE_ROAD, tile, level: ROAD_LEVEL })),
  ];
  for (const type of [STRUCTURE_TOWER, STRUCTURE_EXTENSION] as Buildable[]) {
    const tiles = tilesOf(lot.standing, type);
    tiles.push(...plots.splice(0, CONTROLLER_STRUCTURES[type][4] - tiles.length));
    placements.push(
      ...tiles.map((tile, i) => ({ type, tile, level: Math.max(FIRST_BUILDING_LEVEL, levelAllowing(type, i)) })),
    );
  }
  return { placements, depot };
}
