// Moves a team in the open: its members close on the hostiles together, and keep beside those that step back.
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
  const isAtExit = isEdge(hostile.tile) || isEdge(unit.tile);
  if (isAtExit || !canMove(unit)) return;
  accepted('move', unit.creep, unit.creep.move(directionTo(unit.tile, hostile.tile) as DirectionConstant));
}

/** The steps that take a healer forward, keep it beside its patient, and do not put it in front. */
function stepsWith(healer: Unit, patient: Unit, ahead: Distances, costs: Costs): Tile[] {
  // The patient's tile is taken only if the patient leaves it, or the two would change places.
  const isPatientLeaving = !!stepsWished(patient)?.length;
  const patientsWalk = distanceFrom(ahead, patient.tile);
  return neighbours(healer.tile)
    .filter(tile => range(tile, patient.tile) <= 1 && costs[tile] !== BLOCKED)
    .filter(tile => tile !== patient.tile || isPatientLeaving)
    .filter(tile => ahead[tile] < ahead[healer.tile] && ahead[tile] >= patientsWalk)
    .sort((a, b) => ahead[a] - ahead[b]);
}

/** Healers keep beside the worst hurt member, or else beside the one in front. */
function escort(healer: Unit, armed: readonly Unit[], ahead: Distances, costs: Costs): void {
  const patient = maxBy(armed, ({ creep, tile }) => creep.hitsMax - creep.hits - distanceFrom(ahead, tile));
  if (!patient) return;
  const isBeside = range(healer.tile, patient.tile) <= 1;
  if (!isBeside || isEdge(healer.tile)) {
    stepTo(healer, stepsTowards(healer, weightedDistanceMap(costs, [patient.tile])));
    return;
  }
  const steps = stepsWith(healer, patient, ahead, costs);
  if (steps.length > 0) stepTo(healer, steps);
  else hold(healer, { tile: patient.tile, range: 1 });
}

/** A melee hostile that is this near could strike after its next step. */
const MELEE_DANGER_RANGE = 2;

const rangeToNearest = (hostiles: readonly Hostile[], tile: Tile): number =>
  Math.min(...hostiles.map(hostile => range(hostile.tile, tile)));

/** Steps a member that only shoots away from melee, and tells whether it had to. */
function kite(unit: Unit, hostiles: readonly Hostile[]): boolean {
  if (unit.parts.attack > 0) return false;
  const melee = hostiles.filter(({ body }) => meleePower(body) > 0);
  const gap = rangeToNearest(melee, unit.tile);
  if (gap > MELEE_DANGER_RANGE) return false;
  const { indoors } = groundOf(unit.room, 'laden');
  const steps = neighbours(unit.tile)
    .filter(tile => indoors[tile] !== BLOCKED && rangeToNearest(melee, tile) > gap)
    .sort((a, b) => indoors[a] - indoors[b]);
  if (steps.length === 0) return false;
  stepTo(unit, steps);
  return true;
}

/** What the members of one charge share in a tick. */
interface Charge {
  focus: Hostile;
  hostiles: readonly Hostile[];
  /** From afar the goal is the whole group, because the path to one hostile changes with each step of the others. */
  toGroup: Distances;
  toFocus: () => Distances;
  /** The walk of the member that is farthest behind. */
  longestWalk: number;
  /** Some member is within shooting range of a hostile. */
  isJoined: boolean;
  /** The hostiles that a member keeps beside already. */
  followed: Set<Hostile>;
}

function planCharge(present: readonly Unit[], focus: Hostile, hostiles: readonly Hostile[], costs: Costs): Charge {
  const group = hostiles.map(({ tile }) => tile).filter(tile => range(tile, focus.tile) <= RANGED_REACH);
  const toGroup = weightedDistanceMap(costs, group);
  const walks = present.map(({ tile }) => distanceFrom(toGroup, tile));
  return {
    focus,
    hostiles,
    toGroup,
    toFocus: _.once(() => weightedDistanceMap(costs, [focus.tile])),
    longestWalk: Math.max(...walks.filter(cost => cost !== UNREACHED)),
    isJoined: present.some(({ tile }) => rangeToNearest(hostiles, tile) <= RANGED_REACH),
    followed: new Set(),
  };
}

/** Of the adjacent hostiles, one that no other member follows comes first, and then the focus. */
function hostileToFollow(unit: Unit, { focus, hostiles, followed }: Charge): Hostile | undefined {
  const adjacent = hostiles.filter(({ tile }) => range(tile, unit.tile) <= 1);
  return minBy(adjacent, hostile => Number(hostile !== focus) + 2 * Number(followed.has(hostile)));
}

function isShortWalkFromFocus({ tile }: Unit, { hostiles, toFocus }: Charge): boolean {
  if (rangeToNearest(hostiles, tile) > RANGED_REACH) return false;
  return distanceFrom(toFocus(), tile) <= DETOUR * STEP_COSTS.laden.plain;
}

function waitsForOthers({ tile }: Unit, { hostiles, toGroup, longestWalk, isJoined }: Charge): boolean {
  if (isJoined) return false;
  const isAhead = longestWalk - distanceFrom(toGroup, tile) > SPREAD * STEP_COSTS.laden.plain;
  return isAhead && rangeToNearest(hostiles, tile) <= WAITING_RANGE;
}

function closeIn(unit: Unit, plan: Charge): void {
  const { focus, hostiles, followed } = plan;
  if (kite(unit, hostiles)) return;

  // A member that shoots stays a step inside its range, so that a kiter cannot slip out of it.
  const gap = range(unit.tile, focus.tile);
  const hasFocusInRange = reachOfUnit(unit) > 1 && gap < RANGED_REACH;
  if (hasFocusInRange && !isEdge(unit.tile)) return hold(unit, { tile: focus.tile, range: RANGED_REACH - 1 });

  const isClose = isShortWalkFromFocus(unit, plan);
  const walksRoundToFocus = isClose && gap > 1;
  const beside = hostileToFollow(unit, plan);
  if (beside && !walksRoundToFocus) {
    followed.add(beside);
    keepBeside(unit, beside);
    return;
  }

  if (waitsForOthers(unit, plan)) return hold(unit, { tile: unit.tile, range: 1 });
  const steps = stepsTowards(unit, isClose ? plan.toFocus() : plan.toGroup);
  if (steps.length > 0) stepTo(unit, steps);
}

/** One step for each member towards `focus`, one of the `hostiles` in `room`. */
export function charge(members: readonly Unit[], room: string, focus: Hostile, hostiles: readonly Hostile[]): void {
  const [present, away] = _.partition([...members], unit => unit.room === room);
  for (const unit of away) travel(unit, near({ room, tile: focus.tile }));
  if (present.length === 0) return;

  const quad = closeInAsQuad(present, focus, hostiles);
  const loose = _.difference(present, quad);
  if (loose.length === 0) return;

  const hostileTiles = hostiles.map(({ tile }) => tile);
  const costs = blocking(groundOf(room, 'laden').indoors, hostileTiles);
  const plan = planCharge(present, focus, hostiles, costs);
  const armed = present.filter(unit => !isHealer(unit));
  for (const unit of _.intersection(armed, loose)) closeIn(unit, plan);
  for (const healer of loose.filter(isHealer)) escort(healer, armed, plan.toGroup, costs);
}
