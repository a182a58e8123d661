// What a room would be worth as a colony, in energy a tick.
import { allColonies } from '../colony/colony';
import { REMOTE_DEPTH } from '../economy/mining/territory';
import { figuresOf } from '../planner/layout/figures';
import type { PlannerInput } from '../planner/layout/plan';
import { scoreOf } from '../planner/layout/score';
import { layOut } from '../planner/layout/search';
import type { Job } from '../runtime/jobs';
import { sumBy } from '../util/lists';
import { intelOf, knownRooms } from '../world/intel';
import { isRival } from '../world/players';
import { terrainOf } from '../world/terrain';
import { roomsApart, roomsAround, roomsNextTo } from '../world/world-map';

const WORTH = {
  source: 10,
  /** What is left of a remote source after its creeps, by the exits between; half if a colony of ours could work it. */
  remote: [0, 5, 2],
  /** Each mineral opens reactions that would otherwise need the market. */
  newMineral: 3,
  /** Help takes a hundred ticks longer for each room beyond the nearest that shares no remotes. */
  farRoom: -1,
  /** A rival's base within two rooms costs remotes and walls. */
  rival: -10,
  /** A point of the planner's score is a tile of wall, which takes about this to raise and keep. */
  planPoint: -0.1,
};

/** The best distance from a colony, in exits: near enough for help, and too far to share an adjacent remote. */
const UNSHARED_DISTANCE = 3;

/** The planner's score of a base that cannot be closed or worked is at least this. */
export const UNFIT = 1000;

export function isVacant(room: string): boolean {
  const intel = intelOf(room);
  if (intel?.controller === undefined || Game.rooms[room]?.controller?.my) return false;
  return !intel.owner && !intel.reserver && !intel.core && !intel.sealed;
}

/** A room's worth from intel alone. `distance` is in exits from the nearest colony. */
export function promiseOf(room: string, distance: number): number {
  const { sources = [], mineral } = intelOf(room) ?? {};
  const isShared = (remote: string): boolean => allColonies().some(({ name }) => roomsNextTo(name).includes(remote));
  const remotes = sumBy(roomsAround(room, REMOTE_DEPTH), ([remote, depth]) =>
    isVacant(remote) ? (WORTH.remote[depth] * (intelOf(remote)?.sources.length ?? 0)) / (isShared(remote) ? 2 : 1) : 0,
  );
  const isNew = !!mineral && allColonies().every(({ name }) => intelOf(name)?.mineral?.[0] !== mineral[0]);
  const rivals = knownRooms().filter(
    other => isRival(intelOf(other)?.owner) && roomsApart(other, room) <= REMOTE_DEPTH,
  );
  return (
    WORTH.source * sources.length +
    // One spawn can work remotes worth about twice a room's own sources.
    Math.min(remotes, 2 * WORTH.source * sources.length) +
    WORTH.newMineral * Number(isNew) +
    WORTH.farRoom * Math.abs(distance - UNSHARED_DISTANCE) +
    WORTH.rival * rivals.length
  );
}

export const worthOf = (promise: number, planScore: number): number =>
  planScore < UNFIT ? promise + WORTH.planPoint * planScore : -Infinity;

/** Plans the whole base, and tells the planner's score of it. */
export function* tryPlan(room: string): Job<number> {
  const { sources = [], controller, mineral } = intelOf(room) ?? {};
  if (controller === undefined) return UNFIT;
  const input: PlannerInput = { terrain: terrainOf(room), sources, controller, mineral: mineral?.[1], standing: [] };
  const plan = yield* layOut(input);
  return plan ? Math.round(scoreOf(figuresOf(input, plan.placements))) : UNFIT;
}
