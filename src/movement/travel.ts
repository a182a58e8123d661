// Takes a creep towards its goal: down a distance map or a cached path, and round any danger.
import _ from 'lodash';
import { BLOCKED } from '../grid/costs';
import type { DangerField } from '../grid/danger';
import { type Distances, UNREACHED } from '../grid/distance';
import { isEdge, NEIGHBOURS, neighbours, range, type Tile, xOf, yOf } from '../grid/tile';
import { SWAMP_TICKS } from '../rules/ranges';
import { backOff } from '../runtime/back-off';
import { stateFor } from '../runtime/state/heap';
import { distancesTo } from '../world/ground/analysis';
import { groundOf, type MoveProfile } from '../world/ground/walking';
import { describePlace, type Place } from '../world/place';
import { cargoOf } from '../world/stocks';
import type { Mover } from '../world/units';
import { type CachedPath, cachePath, type Goal, knownCachedPath } from './cached-paths';
import { detourStep, isOnDetour } from './detour';
import { PATIENCE } from './jam';
import { cameFrom, divert, hold, moveOf, stepTo, ticksWaited } from './moves';
import { isSamePart } from './room-graph';
import { dangerHeededBy, safePathTo } from './wary';
import { leadsOut } from './ways';

/** What the rest of the path costs from a tile, or UNREACHED. */
type Remaining = (tile: Tile) => number;

/** A step may cost this much more than the best one, when that is occupied: one tile of plain. */
const SLACK = 2;

const NO_SAFE_STEP = 'waiting, because hostiles leave it no safe path';

/** The goals that could not be reached from a room. A search is cheap, and what shuts a path often goes soon. */
const lostPaths = backOff('path', { first: 50, longest: 100 });

/** Like `moveProfileFor`, for a living creep, whose cargo counts too. */
export function moveProfileOf(unit: Mover): MoveProfile {
  const { work, attack, ranged_attack, heal, claim, tough, move } = unit.parts;
  const weight = work + attack + ranged_attack + heal + claim + tough;
  const neverTires = weight * SWAMP_TICKS <= move && cargoOf(unit) === 0;
  return neverTires ? 'light' : 'laden';
}

/** The neighbours that lead down, the best first. */
export function stepsDown(from: Tile, remaining: Remaining): Tile[] {
  const here = remaining(from);
  const onExit = isEdge(from);
  const steps: Tile[] = [];
  for (let i = from * 8; i < from * 8 + 8; i++) {
    const next = NEIGHBOURS[i];
    if (onExit && isEdge(next)) continue;
    if (remaining(next) < here) steps.push(next);
  }
  if (steps.length < 2) return steps;
  steps.sort((a, b) => remaining(a) - remaining(b));
  const worstAllowed = remaining(steps[0]) + SLACK;
  return steps.filter(step => remaining(step) <= worstAllowed);
}

/** The tiles beside a blocked step that bring the creep nearer to the one after it, on ground that is no worse. */
function stepsPast(unit: Mover, moveProfile: MoveProfile, remaining: Remaining, blocked: Tile): Tile[] {
  const [after] = stepsDown(blocked, remaining) as (Tile | undefined)[];
  if (after === undefined) return [];
  const { indoors } = groundOf(unit.room, moveProfile);
  const gap = (tile: Tile): number => (xOf(tile) - xOf(after)) ** 2 + (yOf(tile) - yOf(after)) ** 2;
  const highestCost = Math.min(BLOCKED - 1, indoors[blocked] + SLACK);
  const leadsPast = (tile: Tile): boolean => indoors[tile] <= highestCost && gap(tile) < gap(unit.tile);
  return neighbours(unit.tile)
    .filter(tile => tile !== blocked && leadsPast(tile))
    .sort((a, b) => gap(a) - gap(b));
}

/** If the creep's path leads on from the exit or portal that it is on, it waits to be carried across. Tells whether so. */
function waitToCross(unit: Mover, remaining: Remaining): boolean {
  if (!leadsOut(unit.room, unit.tile) || remaining(unit.tile) === UNREACHED) return false;
  stepTo(unit, []);
  return true;
}

/** Asks for a step down, and tells whether there was one. */
function follow(unit: Mover, moveProfile: MoveProfile, remaining: Remaining): boolean {
  const steps = stepsDown(unit.tile, remaining);
  if (steps.length === 0) return waitToCross(unit, remaining);
  const detour = detourStep(unit, moveProfile, remaining, steps[0], courseOf(unit).course);
  if (detour !== undefined) {
    stepTo(unit, [detour]);
    return true;
  }
  const waited = ticksWaited(unit);
  if (waited > 0) steps.push(...stepsPast(unit, moveProfile, remaining, steps[0]));
  // A step back would restart the creep's wait, so it would never get to push.
  if (steps.length > 1 && waited < PATIENCE) _.pull(steps, cameFrom(unit));
  stepTo(unit, steps);
  return true;
}

/** A creep looks up its distance map or cached path again after this long, in case something has been built on it. */
const COURSE_TICKS = 10;

/** What a creep is following towards its goal in its room. */
interface Course extends Goal {
  /** The room that the creep is in. */
  from: string;
  moveProfile: MoveProfile;
  until: number;
  /** The danger that the creep keeps out of. */
  field: DangerField | null;
  remaining: Remaining;
  /** The steps from each tile, as far as they have been needed. All creeps on one map or cached path share them. */
  steps: Map<Tile, Tile[]>;
}

const courseOf = stateFor<Mover, { course?: Course }>(() => ({}));
const stepsOn = stateFor<Distances | CachedPath, Course['steps']>(() => new Map());

function startCourse(
  unit: Mover,
  { room, tile, range: distance }: Goal,
  moveProfile: MoveProfile,
  map: Distances | CachedPath,
  remaining: Remaining,
  field: DangerField | null = null,
): boolean {
  courseOf(unit).course = {
    field,
    room,
    tile,
    range: distance,
    from: unit.room,
    moveProfile,
    until: Game.time + COURSE_TICKS,
    remaining,
    steps: stepsOn(map),
  };
  return follow(unit, moveProfile, remaining);
}

function leadsTo(course: Course, goal: Goal): boolean {
  if (course.tile !== goal.tile) return false;
  return course.room === goal.room && course.range === goal.range;
}

/** Whether the course was set lately, and for the room, the load and the danger that the creep has now. */
function isCurrent(course: Course, unit: Mover, moveProfile: MoveProfile, field: DangerField | null): boolean {
  if (course.until <= Game.time || course.from !== unit.room) return false;
  return course.moveProfile === moveProfile && course.field === field;
}

function stepsAlong(course: Course, from: Tile): Tile[] {
  const known = course.steps.get(from);
  if (known) return known;
  const steps = stepsDown(from, course.remaining);
  course.steps.set(from, steps);
  return steps;
}

/** The usual tick of a walking creep: nothing has held it up, and it takes the step that others took from this tile. */
function keepCourse(unit: Mover, goal: Goal, moveProfile: MoveProfile, field: DangerField | null): boolean {
  const { course } = courseOf(unit);
  if (!course || !leadsTo(course, goal)) return false;
  if (!isCurrent(course, unit, moveProfile, field)) return false;
  if (ticksWaited(unit) > 0 || isOnDetour(unit)) return follow(unit, moveProfile, course.remaining);
  const steps = stepsAlong(course, unit.tile);
  if (steps.length === 0) {
    if (field === null || leadsOut(unit.room, unit.tile)) return false;
    divert(unit, NO_SAFE_STEP);
    return true;
  }
  const mayStepBack = steps.length > 1 && steps.includes(cameFrom(unit) ?? -1);
  if (mayStepBack) return follow(unit, moveProfile, course.remaining);
  stepTo(unit, steps);
  return true;
}

function followMap(unit: Mover, goal: Goal, moveProfile: MoveProfile): boolean {
  if (!goal.busy || unit.room !== goal.room) return false;
  const distances = distancesTo(goal, goal.range, moveProfile);
  return startCourse(unit, goal, moveProfile, distances, tile => distances[tile]);
}

function followCachedPath(
  unit: Mover,
  goal: Goal,
  moveProfile: MoveProfile,
  cachedPath: CachedPath | undefined,
): boolean {
  if (!cachedPath) return false;
  return startCourse(unit, goal, moveProfile, cachedPath, tile => cachedPath.get(tile) ?? UNREACHED);
}

const attemptOf = (unit: Mover, goal: Goal): string => `${unit.room} ${goal.room} ${goal.tile}`;

/** Whether the last search from the creep's room for this goal found no path. */
export const isOutOfReach = (unit: Mover, goal: Goal): boolean => lostPaths.isHeld(attemptOf(unit, goal));

function newCachedPath(
  unit: Mover,
  goal: Goal,
  moveProfile: MoveProfile,
  follows: (cachedPath: CachedPath | undefined) => boolean,
): void {
  const attempt = attemptOf(unit, goal);
  if (!lostPaths.isHeld(attempt)) {
    const cachedPath = cachePath(unit, goal, moveProfile);
    if (cachedPath === 'searching' || follows(cachedPath)) return;
    lostPaths.fail(attempt);
  }
  moveOf(unit).lostAt = Game.time;
  divert(unit, `waiting, because it finds no path to ${describePlace(goal)}`);
}

function followFreely(unit: Mover, goal: Goal, moveProfile: MoveProfile): void {
  if (followMap(unit, goal, moveProfile)) return;
  if (followCachedPath(unit, goal, moveProfile, knownCachedPath(unit.room, goal, moveProfile))) return;
  newCachedPath(unit, goal, moveProfile, cachedPath => followCachedPath(unit, goal, moveProfile, cachedPath));
}

/** With no safe path, the creep waits where it is. */
function followWarily(unit: Mover, goal: Goal, moveProfile: MoveProfile, field: DangerField): void {
  function keepOutOfDanger(cachedPath?: CachedPath): void {
    const distances = safePathTo(unit, goal, moveProfile, field, cachedPath);
    const hasStep = startCourse(unit, goal, moveProfile, distances, tile => distances[tile], field);
    if (!hasStep) divert(unit, NO_SAFE_STEP);
  }

  function follows(cachedPath: CachedPath | undefined): boolean {
    if (!cachedPath) return false;
    keepOutOfDanger(cachedPath);
    return true;
  }

  const isIndoors = goal.room === unit.room && isSamePart(unit, goal, moveProfile);
  if (isIndoors) return keepOutOfDanger();
  if (follows(knownCachedPath(unit.room, goal, moveProfile))) return;
  newCachedPath(unit, goal, moveProfile, follows);
}

export function isWithin(unit: Place, place: Place, distance: number): boolean {
  return unit.room === place.room && range(unit.tile, place.tile) <= distance;
}

/**
 * Like `isWithin`, but it stays true, for a creep that picks its exact tile once it is near. The path to that tile may
 * lead away again, around a wall, and the creep would walk back and forth between the two goals for ever.
 */
export function hasReached(unit: Mover, place: Place, distance: number): boolean {
  if (isWithin(unit, place, distance)) unit.memory.reached = place.tile;
  return unit.memory.reached === place.tile;
}

/** Takes the creep a step towards the goal. True once it is in range, and then it keeps there. */
export function travel(unit: Mover, goal: Goal, knownMoveProfile?: MoveProfile): boolean {
  if (isWithin(unit, goal, goal.range)) {
    hold(unit, goal);
    return true;
  }
  const moveProfile = knownMoveProfile ?? moveProfileOf(unit);
  const field = dangerHeededBy(unit);
  if (keepCourse(unit, goal, moveProfile, field)) return false;
  if (field) followWarily(unit, goal, moveProfile, field);
  else followFreely(unit, goal, moveProfile);
  return false;
}

export const near = ({ room, tile }: Place, distance = 1): Goal => ({ room, tile, range: distance });
