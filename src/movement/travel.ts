// Takes a creep towards its goal: down a distance map or a cached path, and round any danger.
import _ from 'lodash';
import { BLOCKED } from '../grid/costs';
import type { DangerField } from '../grid/danger';
import { type Distances, UNREACHED } from '../grid/distance';
import { isEdge, NEIGHBOURS, neighbours, range, type Tile, xOf, yOf } from '../grid/tile';
import { backOff } from '../runtime/back-off';
import { stateFor } from '../runtime/state/heap';
import { dangerIn } from '../threat/field';
import { distancesTo } from '../world/ground/analysis';
import { groundOf, type MoveProfile, SWAMP_TICKS } from '../world/ground/walking';
import { describePlace, type Place } from '../world/place';
import { cargoOf } from '../world/stocks';
import type { Mover } from '../world/units';
import { type CachedPath, cachePath, type Goal, knownCachedPath } from './cached-paths';
import { detourStep, isOnDetour } from './detour';
import { PATIENCE } from './jam';
import { cameFrom, divert, hold, isUnderOrders, moveOf, stepTo, ticksWaited } from './moves';
import { isSamePart } from './room-graph';
import { safePathTo } from './wary';

/** What the rest of the path costs from a tile, or UNREACHED. */
type Remaining = (tile: Tile) => number;

/** A step may cost this much more than the best one, when that is occupied: one tile of plain. */
const SLACK = 2;

/** The goals that could not be reached from a room. A search is cheap, and what shuts a path often goes soon. */
const lostPaths = backOff('path', { first: 50, longest: 100 });

/** Like `moveProfileFor`, for a living creep, whose cargo counts too. */
export function moveProfileOf(unit: Mover): MoveProfile {
  const { work, attack, ranged_attack, heal, claim, tough, move } = unit.parts;
  const weight = work + attack + ranged_attack + heal + claim + tough;
  return weight * SWAMP_TICKS <= move && cargoOf(unit) === 0 ? 'light' : 'laden';
}

/** The neighbours that lead down, the best first. */
export function stepsDown(from: Tile, remaining: Remaining): Tile[] {
  const here = remaining(from);
  const onExit = isEdge(from);
  const steps: Tile[] = [];
  for (let i = from * 8; i < from * 8 + 8; i++) {
    const next = NEIGHBOURS[i];
    if (remaining(next) < here && !(onExit && isEdge(next))) steps.push(next);
  }
  if (steps.length < 2) return steps;
  steps.sort((a, b) => remaining(a) - remaining(b));
  return steps.filter(step => remaining(step) <= remaining(steps[0]) + SLACK);
}

/** The tiles beside a blocked step that bring the creep nearer to the one after it, on ground that is no worse. */
function stepsPast(unit: Mover, moveProfile: MoveProfile, remaining: Remaining, blocked: Tile): Tile[] {
  const [after] = stepsDown(blocked, remaining) as (Tile | undefined)[];
  if (after === undefined) return [];
  const { indoors } = groundOf(unit.room, moveProfile);
  const gap = (tile: Tile): number => (xOf(tile) - xOf(after)) ** 2 + (yOf(tile) - yOf(after)) ** 2;
  return neighbours(unit.tile)
    .filter(
      tile =>
        tile !== blocked &&
        indoors[tile] <= Math.min(BLOCKED - 1, indoors[blocked] + SLACK) &&
        gap(tile) < gap(unit.tile),
    )
    .sort((a, b) => gap(a) - gap(b));
}

/** Asks for a step down, and tells whether there was one. */
function follow(unit: Mover, moveProfile: MoveProfile, remaining: Remaining): boolean {
  const steps = stepsDown(unit.tile, remaining);
  if (steps.length > 0) {
    const detour = detourStep(unit, moveProfile, remaining, steps[0], courseOf(unit).course);
    if (ticksWaited(unit) > 0) steps.push(...stepsPast(unit, moveProfile, remaining, steps[0]));
    // A step back would restart the creep's wait, so it would never get to push.
    if (steps.length > 1 && ticksWaited(unit) < PATIENCE) _.pull(steps, cameFrom(unit));
    stepTo(unit, detour === undefined ? steps : [detour]);
    return true;
  }
  const crossing = isEdge(unit.tile) && remaining(unit.tile) !== UNREACHED;
  if (crossing) stepTo(unit, []);
  return crossing;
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

/** The usual tick of a creep on its way: nothing has held it up, and it takes the step that others took from this tile. */
function keepCourse(unit: Mover, goal: Goal, moveProfile: MoveProfile, field: DangerField | null): boolean {
  const { course } = courseOf(unit);
  if (course?.tile !== goal.tile || course.from !== unit.room || course.field !== field || course.until <= Game.time)
    return false;
  if (course.room !== goal.room || course.range !== goal.range || course.moveProfile !== moveProfile) return false;
  if (ticksWaited(unit) > 0 || isOnDetour(unit)) return follow(unit, moveProfile, course.remaining);
  let steps = course.steps.get(unit.tile);
  if (!steps) course.steps.set(unit.tile, (steps = stepsDown(unit.tile, course.remaining)));
  if (steps.length === 0) {
    if (field === null || isEdge(unit.tile)) return false;
    divert(unit, NO_SAFE_STEP);
    return true;
  }
  if (steps.length > 1 && steps.includes(cameFrom(unit) ?? -1)) return follow(unit, moveProfile, course.remaining);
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
  return (
    cachedPath !== undefined &&
    startCourse(unit, goal, moveProfile, cachedPath, tile => cachedPath.get(tile) ?? UNREACHED)
  );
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
  if (lostPaths.isHeld(attempt)) {
    moveOf(unit).lostAt = Game.time;
    return divert(unit, `waiting, because it finds no path to ${describePlace(goal)}`);
  }
  const cachedPath = cachePath(unit, goal, moveProfile);
  if (cachedPath !== 'searching' && !follows(cachedPath)) lostPaths.fail(attempt);
}

function followFreely(unit: Mover, goal: Goal, moveProfile: MoveProfile): void {
  if (followMap(unit, goal, moveProfile)) return;
  if (followCachedPath(unit, goal, moveProfile, knownCachedPath(unit.room, goal, moveProfile))) return;
  newCachedPath(unit, goal, moveProfile, cachedPath => followCachedPath(unit, goal, moveProfile, cachedPath));
}

const NO_SAFE_STEP = 'waiting, because hostiles leave it no safe path';

/** With no safe path, the creep waits where it is. */
function followWarily(unit: Mover, goal: Goal, moveProfile: MoveProfile, field: DangerField): void {
  const isIndoors = goal.room === unit.room && isSamePart(unit, goal, moveProfile);
  const follows = (cachedPath: CachedPath | undefined): boolean => {
    if (!cachedPath && !isIndoors) return false;
    const distances = safePathTo(unit, goal, moveProfile, field, cachedPath);
    if (!startCourse(unit, goal, moveProfile, distances, tile => distances[tile], field)) divert(unit, NO_SAFE_STEP);
    return true;
  };
  if (!follows(isIndoors ? undefined : knownCachedPath(unit.room, goal, moveProfile)))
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
  const field = isUnderOrders(unit) ? null : dangerIn(unit.room);
  if (keepCourse(unit, goal, moveProfile, field)) return false;
  if (field) followWarily(unit, goal, moveProfile, field);
  else followFreely(unit, goal, moveProfile);
  return false;
}

export const near = ({ room, tile }: Place, distance = 1): Goal => ({ room, tile, range: distance });
