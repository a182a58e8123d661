import './constants';
import { caveTerrain } from '../../../sim/bench/grid/cave';
import { type TrialScores, layOut } from '../../../src/planner/layout/search';
import type { PlannerInput } from '../../../src/planner/layout/plan';
import { at, dug } from './drawn';
import { ALL_TILES, column, row } from './properties';
import { AROUND, slowRegions } from './slow-grid';

/** A cave with its deposits set into the rock, as the game sets them. */
export function caveLot(seed: number): PlannerInput {
  const terrain = caveTerrain(seed);
  const mainland = new Set(slowRegions(tile => terrain[tile] !== 1).sort((a, b) => b.length - a.length)[0]);
  const faces = ALL_TILES.filter(
    tile =>
      terrain[tile] === 1 &&
      [column(tile), row(tile)].every(value => value >= 5 && value < 45) &&
      AROUND[tile].some(other => mainland.has(other)),
  );
  const [first, controller, mineral, second] = [0.1, 0.4, 0.6, 0.9].map(
    share => faces[Math.floor(share * faces.length)],
  );
  return { terrain, sources: [first, second], controller, mineral, standing: [] };
}

/** One hall with a door to the west, of a size that holds a whole base or, at 9, only part of one. */
export function hallLot(size = 22): PlannerInput {
  const far = 9 + size;
  return {
    terrain: dug([10, 10, far, far], [0, 13, 9, 15]),
    sources: [at(12, 9), at(far + 1, 12)],
    controller: at(14, far + 1),
    mineral: at(far + 1, far),
    standing: [],
  };
}

export function planFor(input: PlannerInput, trialScores?: TrialScores) {
  const job = layOut(input, trialScores);
  for (;;) {
    const { done, value } = job.next();
    if (done) return value!;
  }
}
