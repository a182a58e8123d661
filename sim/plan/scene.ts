// What the overlays draw, worked out with no game and no cache.
import { OPEN_DEPTH } from '../../src/grid/chokes';
import { blocking, indoors, terrainCosts } from '../../src/grid/costs';
import { weightedDistanceMap } from '../../src/grid/distance';
import { partition } from '../../src/grid/regions';
import { distanceTransform } from '../../src/grid/transform';
import { fortOf, type PlannerInput, obstaclesOf, type Plan, tilesOf } from '../../src/planner/layout/plan';
import { approachesFor, coverageFor, graphFor } from '../../src/rules/fort';
import type { Scene } from '../../src/ui/visuals/scene';
import { STEP_COSTS } from '../../src/world/ground/walking';

export function sceneOf({ terrain, controller }: PlannerInput, plan: Plan | undefined): Scene {
  const fort = fortOf(plan, controller);
  const transform = (): Uint16Array => distanceTransform(terrainCosts(terrain));
  return {
    plan,
    transform,
    regions: () => partition(transform(), OPEN_DEPTH),
    graph: () => graphFor(terrain),
    distances() {
      const { road, plain, swamp } = STEP_COSTS.laden;
      const placements = plan?.placements ?? [];
      const costs = indoors(terrainCosts(terrain, plain, swamp));
      for (const tile of tilesOf(placements, STRUCTURE_ROAD)) costs[tile] = road;
      const obstacles = obstaclesOf(placements);
      return weightedDistanceMap(blocking(costs, obstacles), [fort.anchor]);
    },
    approaches: () => approachesFor(terrain, fort),
    coverage: () => coverageFor(terrain, fort, approachesFor(terrain, fort)),
    threats: () => [],
    danger: () => new Float32Array(),
  };
}
