// Where a first spawn is best: each likely tile is tried with a whole plan.
import _ from 'lodash';
import { tilesOf } from '../../src/planner/layout/plan';
import { POSITIONS } from '../geometry/terrain';
import { isNatural, type RoomData, withFirstSpawn } from './room-data';
import { planFor, type ScoredPlan } from './score';

/** The best plan of the empty room with a first spawn: on a spawn's tile of the free plan, or near the sources. */
export function planWithBestSpawn(roomData: RoomData): ScoredPlan | undefined {
  const empty = { ...roomData, objects: roomData.objects.filter(isNatural) };
  const tiles = tilesOf(planFor(empty)?.plan.placements ?? [], STRUCTURE_SPAWN);
  const trials = tiles.map(tile => ({ ...empty, objects: [...empty.objects, { type: 'spawn', ...POSITIONS[tile] }] }));
  const plans = [...trials, withFirstSpawn(empty)].map(planFor).filter(plan => plan !== undefined);
  const withSpawn = plans.filter(({ input }) => input.standing.length > 0);
  return _.sortBy(withSpawn, 'score')[0];
}
