// Moves a team in the open: they close on the hostiles together, and keep beside those that step back.
import _ from 'lodash';
import { BLOCKED, blocking, type Costs } from '../grid/costs';
import { distanceFrom, type Distances, UNREACHED, weightedDistanceMap } from '../grid/distance';
import { directionTo, isEdge, neighbours, range, type Tile } from '../grid/tile';
import { canMove, hold, stepsWished, stepTo } from '../movement/moves';
import { near, travel } from '../movement/travel';
import { meleePower } from '../rules/damage';
import { RANGED_REACH } from '../rules/ranges';
import { accepted } from '../runtime/intents';
import { maxBy, minBy } from '../util/lists';
import { groundOf, STEP_COSTS } from '../world/ground/walking';
import type { Unit } from '../world/units';
import type { Hostile } from './fighters';
import { closeInAsQuad } from './quad';
import { isHealer, reachOfUnit } from './strike';

/** The first members wait this far from the hostiles, out of reach of a step and a shot, for the others. */
const WAITING_RANGE = RANGED_REACH + 3;

/** The members are together when the last is no more steps than this behind the first. */
const SPREAD = 3;

/** A member walks this many steps round a group to its focus, and otherwise takes whichever hostile is in front. */
const DETOUR = 4;

/** The tiles that are no farther from the goal, the nearest first, so that a member can step round another. */
function stepsTowards({ tile }: Unit, distances: Distances): Tile[] {
  return neighbours(tile)
    .filter(next => distances[next] !== UNREACHED && distances[next] <= distances[tile])
    .sort((a, b) => distances[a] - distances[b]);
}

/** Traffic never sends a creep to a hostile's tile. That move fails if the hostile stays, and keeps up if it leaves. */
function keepBeside(unit: Unit, hostile: Hostile): void {
  hold(unit, { tile: hostile.tile, range: 1 });
  if (canMove(unit) && !isEdge(hostile.tile) && !isEdge(unit.tile))
    accepted('move', unit.creep, unit.creep.move(directionTo(unit.tile, hostile.tile) as DirectionConstant));
}

/** Healers keep beside the worst hurt member, or else beside the one in front. */
function escort(healer: Unit, armed: readonly Unit[], ahead: Distances, costs: Costs): void {
  const patient = maxBy(armed, ({ creep, tile }) => creep.hitsMax - creep.hits - distanceFrom(ahead, tile));
  if (!patient) return;
  const isBeside = range(healer.tile, patient.tile) <= 1;
  if (isBeside && !isEdge(healer.tile)) {
    const steps = neighbours(healer.tile).filter(tile => range(tile, patient.tile) <= 1 && costs[tile] !== BLOCKED);
    // The patient's tile is taken only if the patient leaves it, or the two would change places.
    const next = (stepsWished(patient)?.length ? steps : steps.filter(tile => tile !== patient.tile))
      .filter(tile => ahead[tile] < ahead[healer.tile] && ahead[tile] >= distanceFrom(ahead, patient.tile))
      .sort((a, b) => ahead[a] - ahead[b]);
    return next.length > 0 ? stepTo(healer, next) : hold(healer, { tile: patient.tile, range: 1 });
  }
  stepTo(healer, stepsTowards(healer, weightedDistanceMap(costs, [patient.tile])));
}

/** A melee hostile that is this near could strike after its next step. */
const MELEE_DANGER_RANGE = 2;

/** Steps a member that only shoots away from melee, and tells whether it had to. */
function kite(unit: Unit, hostiles: readonly Hostile[]): boolean {
  const melee = unit.parts.attack > 0 ? [] : hostiles.filter(({ body }) => meleePower(body) > 0);
  const gapAt = (tile: Tile): number => Math.min(...melee.map(hostile => range(hostile.tile, tile)));
  if (gapAt(unit.tile) > MELEE_DANGER_RANGE) return false;
  const { indoors } = groundOf(unit.room, 'laden');
  const steps = neighbours(unit.tile).filter(tile => indoors[tile] !== BLOCKED && gapAt(tile) > gapAt(unit.tile));
  if (steps.length > 0)
    stepTo(
      unit,
      steps.sort((a, b) => indoors[a] - indoors[b]),
    );
  return steps.length > 0;
}

/** One step for each member towards `focus`, one of the `hostiles` in `room`. */
export function charge(members: readonly Unit[], room: string, focus: Hostile, hostiles: readonly Hostile[]): void {
  const present = members.filter(unit => unit.room === room);
  for (const unit of members) if (unit.room !== room) travel(unit, near({ room, tile: focus.tile }));
  if (present.length === 0) return;
  const costs = blocking(
    groundOf(room, 'laden').indoors,
    hostiles.map(({ tile }) => tile),
  );
  // From afar the goal is the whole group, because the path to one hostile changes with each step of the others.
  const group = hostiles.filter(({ tile }) => range(tile, focus.tile) <= RANGED_REACH).map(({ tile }) => tile);
  const distances = weightedDistanceMap(costs, group);
  const toFocus = _.once(() => weightedDistanceMap(costs, [focus.tile]));
  const gapOf = ({ tile }: Unit): number => Math.min(...hostiles.map(hostile => range(hostile.tile, tile)));
  const walks = present.map(({ tile }) => distanceFrom(distances, tile));
  const longestWalk = Math.max(...walks.filter(cost => cost !== UNREACHED));
  const isJoined = present.some(unit => gapOf(unit) <= RANGED_REACH);
  const followed = new Set<Hostile>();
  const armed = present.filter(unit => !isHealer(unit));
  const loose = _.difference(present, closeInAsQuad(present, focus, hostiles));
  for (const unit of _.intersection(armed, loose)) {
    if (kite(unit, hostiles)) continue;
    const isAhead = longestWalk - distanceFrom(distances, unit.tile) > SPREAD * STEP_COSTS.laden.plain;
    // Of the adjacent hostiles, one that no other member follows comes first, and then the focus.
    const beside = minBy(hostiles, hostile =>
      range(hostile.tile, unit.tile) > 1 ? Infinity : Number(hostile !== focus) + 2 * Number(followed.has(hostile)),
    );
    const gap = range(unit.tile, focus.tile);
    const isClose =
      gapOf(unit) <= RANGED_REACH && distanceFrom(toFocus(), unit.tile) <= DETOUR * STEP_COSTS.laden.plain;
    const steps = stepsTowards(unit, isClose ? toFocus() : distances);
    // A member that shoots stays a step inside its range, so that a kiter cannot slip out of it.
    if (reachOfUnit(unit) > 1 && gap < RANGED_REACH && !isEdge(unit.tile))
      hold(unit, { tile: focus.tile, range: RANGED_REACH - 1 });
    else if (beside && (gap <= 1 || !isClose)) {
      followed.add(beside);
      keepBeside(unit, beside);
    } else if (isAhead && !isJoined && gapOf(unit) <= WAITING_RANGE) hold(unit, { tile: unit.tile, range: 1 });
    else if (steps.length > 0) stepTo(unit, steps);
  }
  for (const healer of _.difference(loose, armed)) escort(healer, armed, distances, costs);
}
