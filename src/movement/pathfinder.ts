import type { Costs } from '../grid/costs';
import { TILE_COUNT, xOf, yOf } from '../grid/tile';
import { isOffLimits } from '../world/atlas';
import { hasOnlyKeepers, isHarmful } from '../world/intel';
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

interface Options {
  /** The rooms to keep out of, other than the first and the last. */
  isAvoided?: (room: string) => boolean;
  /** Costs to use in place of a room's own. */
  instead?: Partial<Record<string, Costs>>;
}

/** The game's own search, for ways that cross rooms. Empty if there is none. */
export function findPath(
  from: Place,
  goal: Place & { range: number },
  gait: Gait,
  { isAvoided = isHarmful, instead = {} }: Options = {},
): Place[] {
  const isOpen = (room: string): boolean =>
    room === from.room || (!isOffLimits(room, from.room) && (room === goal.room || !isAvoided(room)));
  const { path, incomplete } = PathFinder.search(
    positionOf(from),
    { pos: positionOf(goal), range: goal.range },
    {
      maxOps: MAX_OPS,
      heuristicWeight: STEP_COSTS[gait].road,
      roomCallback: room => isOpen(room) && matrixOf(instead[room] ?? groundOf(room, gait).costs),
    },
  );
  if (incomplete) return [];
  const places = path.map(pos => placeOf({ pos }));
  // The game's search counts range across a border, and no action does.
  const isShort = goal.range > 0 && (places[places.length - 1] ?? from).room !== goal.room;
  return isShort ? findPath(from, { ...goal, range: goal.range - 1 }, gait, { isAvoided, instead }) : places;
}

/** Keepers stay at their posts and can be walked round. */
export const isImpassable = (room: string): boolean => isHarmful(room) && !hasOnlyKeepers(room);

/** Through no harmful room if it can be, and otherwise past keepers. */
export function findWay(from: Place, goal: Place & { range: number }, gait: Gait): Place[] {
  const path = findPath(from, goal, gait);
  return path.length > 0 ? path : findPath(from, goal, gait, { isAvoided: isImpassable });
}
