import _ from 'lodash';
import { BLOCKED } from '../grid/costs';
import type { DangerField } from '../grid/danger';
import { UNREACHED } from '../grid/distance';
import { NEIGHBOURS, type Tile, isEdge, neighbours, range, xOf, yOf } from '../grid/tile';
import { dropExpired } from '../runtime/tick';
import { dangerIn } from '../threat/field';
import { distancesTo } from '../world/analysis';
import { cargoOf } from '../world/energy';
import type { Place } from '../world/place';
import type { Unit } from '../world/units';
import { type Gait, groundOf } from '../world/walking';
import { detourStep } from './detour';
import { cameFrom, hold, isUnderOrders, stepTo, ticksWaited } from './traffic';
import { type Goal, type Trail, blazeTrail, knownTrail } from './trails';
import { safeWayTo } from './wary';

type Remaining = (tile: Tile) => number;

/** A step may cost this much more than the best one, if that is taken: one tile of plain. */
const SLACK = 2;

/** A goal that could not be reached is searched for again after this long. */
const RETRY_AFTER = 50;

const retryAt = new Map<string, number>();

export function gaitOf(unit: Unit): Gait {
  const { work, attack, ranged_attack, heal, claim, tough } = unit.parts;
  return work + attack + ranged_attack + heal + claim + tough === 0 && cargoOf(unit) === 0 ? 'light' : 'laden';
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
function stepsPast(unit: Unit, gait: Gait, remaining: Remaining, blocked: Tile): Tile[] {
  const [after] = stepsDown(blocked, remaining) as (Tile | undefined)[];
  if (after === undefined) return [];
  const { indoors } = groundOf(unit.room, gait);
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

function follow(unit: Unit, gait: Gait, remaining: Remaining): boolean {
  const steps = stepsDown(unit.tile, remaining);
  if (steps.length > 0) {
    const detour = detourStep(unit, gait, remaining, steps[0]);
    if (ticksWaited(unit) > 0) steps.push(...stepsPast(unit, gait, remaining, steps[0]));
    else if (steps.length > 1) _.pull(steps, cameFrom(unit));
    stepTo(unit, detour === undefined ? steps : [detour]);
    return true;
  }
  const crossing = isEdge(unit.tile) && remaining(unit.tile) !== UNREACHED;
  if (crossing) stepTo(unit, []);
  return crossing;
}

function followMap(unit: Unit, goal: Goal, gait: Gait): boolean {
  if (!goal.busy || unit.room !== goal.room) return false;
  const distances = distancesTo(goal, goal.range, gait);
  return follow(unit, gait, tile => distances[tile]);
}

function followTrail(unit: Unit, gait: Gait, trail: Trail | undefined): boolean {
  return trail !== undefined && follow(unit, gait, tile => trail.get(tile) ?? UNREACHED);
}

const attemptOf = (unit: Unit, goal: Goal): string => `${unit.room} ${goal.room} ${goal.tile}`;

/** Whether the last search from the creep's room for this goal found no way. */
export const isOutOfReach = (unit: Unit, goal: Goal): boolean => retryAt.has(attemptOf(unit, goal));

function newTrail(unit: Unit, goal: Goal, gait: Gait, follows: (trail: Trail | undefined) => boolean): void {
  const attempt = attemptOf(unit, goal);
  dropExpired(retryAt);
  if (!retryAt.has(attempt) && !follows(blazeTrail(unit, goal, gait))) retryAt.set(attempt, Game.time + RETRY_AFTER);
}

/** With no safe way, the creep waits where it is. */
function followWarily(unit: Unit, goal: Goal, gait: Gait, field: DangerField): void {
  const follows = (trail: Trail | undefined): boolean => {
    if (!trail && goal.room !== unit.room) return false;
    const distances = safeWayTo(unit, goal, gait, field, trail);
    follow(unit, gait, tile => distances[tile]);
    return true;
  };
  if (!follows(goal.room === unit.room ? undefined : knownTrail(unit.room, goal, gait)))
    newTrail(unit, goal, gait, follows);
}

export function isWithin(unit: Place, place: Place, distance: number): boolean {
  return unit.room === place.room && range(unit.tile, place.tile) <= distance;
}

/**
 * Like `isWithin`, but it stays true, for a creep that picks its exact spot once it is near. The way there may lead away
 * again, round a wall, and the creep would go to and fro between the two goals for ever.
 */
export function hasReached(unit: Unit, place: Place, distance: number): boolean {
  if (isWithin(unit, place, distance)) unit.memory.reached = place.tile;
  return unit.memory.reached === place.tile;
}

/** Takes the creep a step towards the goal. True once it is in range, and then it keeps there. */
export function travel(unit: Unit, goal: Goal, knownGait?: Gait): boolean {
  if (isWithin(unit, goal, goal.range)) {
    hold(unit, goal);
    return true;
  }
  const gait = knownGait ?? gaitOf(unit);
  const field = isUnderOrders(unit) ? null : dangerIn(unit.room);
  if (field) followWarily(unit, goal, gait, field);
  else if (!followMap(unit, goal, gait) && !followTrail(unit, gait, knownTrail(unit.room, goal, gait)))
    newTrail(unit, goal, gait, trail => followTrail(unit, gait, trail));
  return false;
}

export const near = ({ room, tile }: Place, distance = 1): Goal => ({ room, tile, range: distance });
