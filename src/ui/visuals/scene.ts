// What the overlays are drawn from.
import { OPEN_DEPTH, type RoomGraph } from '../../grid/chokes';
import type { Distances } from '../../grid/distance';
import type { Region } from '../../grid/regions';
import { fortOf, type Plan } from '../../planner/layout/plan';
import type { FrontCoverage } from '../../rules/fort';
import { dangerIn } from '../../threat/field';
import type { Threat } from '../../threat/threat';
import { threatsIn } from '../../threat/tracker';
import { distancesTo, regionsOf, transformOf } from '../../world/ground/analysis';
import { approachesIn, coverageIn, graphIn } from '../../world/ground/fort';
import type { Place } from '../../world/place';

export interface Scene {
  plan: Plan | undefined;
  transform(): Uint16Array;
  regions(): Region[];
  graph(): RoomGraph;
  /** Distances from the colony's anchor, in half ticks of a laden creep. */
  distances(): Distances;
  approaches(): Uint16Array;
  coverage(): FrontCoverage;
  threats(): readonly Threat[];
  /** The danger on each tile; empty if the room has no danger field. */
  danger(): Float32Array;
}

export function sceneInGame(anchor: Place, plan: Plan | undefined): Scene {
  const { room } = anchor;
  return {
    plan,
    transform: () => transformOf(room),
    regions: () => regionsOf(room, OPEN_DEPTH),
    graph: () => graphIn(room),
    distances: () => distancesTo(anchor, 1, 'laden'),
    approaches: () => approachesIn(room, fortOf(plan, anchor.tile)),
    coverage: () => coverageIn(room, fortOf(plan, anchor.tile)),
    threats: () => threatsIn(room),
    danger: () => dangerIn(room)?.danger ?? new Float32Array(),
  };
}
