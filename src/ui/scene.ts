// What the overlays are drawn from: the cache in the game, and the same functions called directly outside it.
import type { RoomGraph } from '../grid/chokes';
import { indoors, terrainCosts, blocking } from '../grid/costs';
import { type Distances, weightedDistanceMap } from '../grid/distance';
import { type Region, partition } from '../grid/regions';
import { distanceTransform } from '../grid/transform';
import { barriersOf, heartOf } from '../planner/figures';
import { type Lot, type Plan, tilesOf } from '../planner/plan';
import { isObstacle } from '../rules/structures';
import { dangerIn } from '../threat/field';
import type { Threat } from '../threat/threat';
import { threatsIn } from '../threat/tracker';
import { distancesTo, regionsOf, transformOf } from '../world/analysis';
import type { Place } from '../world/place';
import {
  type Fort,
  type FrontCoverage,
  approachesFor,
  approachesIn,
  coverageFor,
  coverageIn,
  graphFor,
  graphIn,
} from '../world/siege';
import { STEP_COSTS } from '../world/walking';

export interface Scene {
  plan: Plan | undefined;
  transform(): Uint16Array;
  regions(): Region[];
  graph(): RoomGraph;
  /** From the heart of the base, in half ticks of a laden creep. */
  distances(): Distances;
  approaches(): Uint16Array;
  coverage(): FrontCoverage;
  threats(): readonly Threat[];
  /** For each tile; empty where there is none. */
  danger(): Float32Array;
}

/** Regions are drawn where a 5×5 square fits. */
const REGION_DEPTH = 3;

function fortOf(plan: Plan | undefined, fallback: number): Fort {
  const placements = plan?.placements ?? [];
  return {
    heart: heartOf(placements) ?? fallback,
    barriers: barriersOf(placements),
    towers: tilesOf(placements, 'tower'),
  };
}

export function sceneInGame(heart: Place, plan: Plan | undefined): Scene {
  const { room } = heart;
  return {
    plan,
    transform: () => transformOf(room),
    regions: () => regionsOf(room, REGION_DEPTH),
    graph: () => graphIn(room),
    distances: () => distancesTo(heart, 1, 'laden'),
    approaches: () => approachesIn(room, fortOf(plan, heart.tile)),
    coverage: () => coverageIn(room, fortOf(plan, heart.tile)),
    threats: () => threatsIn(room),
    danger: () => dangerIn(room)?.danger ?? new Float32Array(),
  };
}

export function sceneOfLot({ terrain, controller }: Lot, plan: Plan | undefined): Scene {
  const fort = fortOf(plan, controller);
  const transform = (): Uint16Array => distanceTransform(terrainCosts(terrain));
  return {
    plan,
    transform,
    regions: () => partition(transform(), REGION_DEPTH),
    graph: () => graphFor(terrain),
    distances() {
      const { road, plain, swamp } = STEP_COSTS.laden;
      const placements = plan?.placements ?? [];
      const costs = indoors(terrainCosts(terrain, plain, swamp));
      for (const tile of tilesOf(placements, STRUCTURE_ROAD)) costs[tile] = road;
      const obstacles = placements.filter(({ type }) => isObstacle(type)).map(({ tile }) => tile);
      return weightedDistanceMap(blocking(costs, obstacles), [fort.heart]);
    },
    approaches: () => approachesFor(terrain, fort),
    coverage: () => coverageFor(terrain, fort, approachesFor(terrain, fort)),
    threats: () => [],
    danger: () => new Float32Array(),
  };
}
