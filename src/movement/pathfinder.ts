import type { Costs } from '../grid/costs';
import { TILE_COUNT, xOf, yOf } from '../grid/tile';
import { isCrossable, isOffLimits } from '../world/atlas';
import { type Place, placeOf, positionOf } from '../world/place';
import { type Gait, STEP_COSTS, groundOf } from '../world/walking';

/** Enough for a dozen rooms of swamp, and about 10 CPU at the worst. */
const MAX_OPS = 30_000;

const matrices = new WeakMap<Costs, CostMatrix>();

function matrixOf(costs: Costs): CostMatrix {
  let matrix = matrices.get(costs);
  if (!matrix) {
    matrix = new PathFinder.CostMatrix();
    for (let tile = 0; tile < TILE_COUNT; tile++) matrix.set(xOf(tile), yOf(tile), costs[tile]);
    matrices.set(costs, matrix);
  }
  return matrix;
}

/** The game's own search, for ways that cross rooms. It keeps out of harmful ones, and is empty if it cannot. */
export function findPath(
  from: Place,
  goal: Place & { range: number },
  gait: Gait,
  instead: Partial<Record<string, Costs>> = {},
): Place[] {
  const isOpen = (room: string): boolean =>
    room === from.room || (room === goal.room ? !isOffLimits(room, from.room) : isCrossable(room, from.room));
  const { path, incomplete } = PathFinder.search(
    positionOf(from),
    { pos: positionOf(goal), range: goal.range },
    {
      maxOps: MAX_OPS,
      heuristicWeight: STEP_COSTS[gait].road,
      roomCallback: room => isOpen(room) && matrixOf(instead[room] ?? groundOf(room, gait).costs),
    },
  );
  return incomplete ? [] : path.map(pos => placeOf({ pos }));
}
