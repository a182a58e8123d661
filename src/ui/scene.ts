// What the overlays are drawn from.
import { OPEN_DEPTH, type RoomGraph } from '../grid/chokes';
import type { Distances } from '../grid/distance';
import type { Region } from '../grid/regions';
import { fortOf, type Plan } from '../planner/plan';
import { dangerIn } from '../threat/field';
import type { Threat } from '../threat/threat';
import { threatsIn } from '../threat/tracker';
import { distancesTo, regionsOf, transformOf } from '../world/analysis';
import type { Place } from '../world/place';
import { type FrontCoverage, approachesIn, coverageIn, graphIn } from '../world/fort';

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

export function sceneInGame(heart: Place, plan: Plan | undefined): Scene {
  const { room } = heart;
  return {
    plan,
    transform: () => transformOf(room),
    regions: () => regionsOf(room, OPEN_DEPTH),
    graph: () => graphIn(room),
    distances: () => distancesTo(heart, 1, 'laden'),
    approaches: () => approachesIn(room, fortOf(plan, heart.tile)),
    coverage: () => coverageIn(room, fortOf(plan, heart.tile)),
    threats: () => threatsIn(room),
    danger: () => dangerIn(room)?.danger ?? new Float32Array(),
  };
}
