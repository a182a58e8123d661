// Detours around what traffic cannot move: other players' creeps, and our own that cannot walk.
import { BLOCKED, blocking } from '../grid/costs';
import { descend, weightedDistanceMap } from '../grid/distance';
import { isEdge, range, type Tile, tileOf, tilesInRange } from '../grid/tile';
import { stateFor } from '../runtime/state/heap';
import { isStanding } from '../threat/tracker';
import { groundOf, type MoveProfile } from '../world/ground/walking';
import { blockersIn, hostileCreepsIn } from '../world/hostiles';
import { moversByRoom } from '../world/operators';
import { tilesUnder } from '../world/place';
import type { Mover } from '../world/units';
import type { Goal } from './cached-paths';
import { canMove, ticksWaited } from './moves';

/** Longer than pushing takes, and than most creeps take to shed their fatigue. */
const STUCK_AFTER = 5;

/** A detour that has not ended by then was for a trip that is over. */
const DETOUR_LIFETIME = 30;

/** A detour meets the path again within this range, however far round it has to go. */
const REJOINING_RANGE = 10;

const detourOf = stateFor<Mover, { path: Tile[]; expiry: number }>(() => ({ path: [], expiry: 0 }));

/** The tiles of the other creeps that will not give way: foreign ones, and ours that cannot walk. */
function tilesHeldAgainst(unit: Mover): Tile[] {
  const stuck = (moversByRoom().get(unit.room) ?? []).filter(other => other !== unit && !canMove(other));
  return [...tilesUnder(blockersIn(unit.creep.room)), ...stuck.map(({ tile }) => tile)];
}

/** The tiles on which the creep would be at its goal, if that is near enough for a detour. */
function sidesOfNearGoal(unit: Mover, goal: Goal | undefined): Tile[] {
  if (goal?.room !== unit.room) return [];
  if (range(goal.tile, unit.tile) > REJOINING_RANGE) return [];
  return tilesInRange(goal.tile, goal.range);
}

function findDetour(
  unit: Mover,
  moveProfile: MoveProfile,
  remaining: (tile: Tile) => number,
  blockedStep: Tile,
  goal: Goal | undefined,
): Tile[] {
  const ground = groundOf(unit.room, moveProfile);
  const costs = isEdge(blockedStep) ? ground.costs : ground.indoors;
  const open = blocking(costs, tilesHeldAgainst(unit));
  const isOpen = (tile: Tile): boolean => open[tile] !== BLOCKED;
  const blockedAt = remaining(blockedStep);
  const beyond = tilesInRange(unit.tile, REJOINING_RANGE).filter(tile => isOpen(tile) && remaining(tile) < blockedAt);
  // The blocked step may be the last of the path, and the goal may have other sides.
  const sides = sidesOfNearGoal(unit, goal).filter(isOpen);
  return descend(weightedDistanceMap(open, [...beyond, ...sides], unit.tile), unit.tile);
}

/** A hostile that stands still in a room of ours will not make way, however long a creep waits. */
function isParkedOn(room: Room, tile: Tile): boolean {
  if (!room.controller?.my) return false;
  return hostileCreepsIn(room).some(({ id, pos }) => tileOf(pos) === tile && isStanding(id));
}

function needsDetour(unit: Mover, step: Tile): boolean {
  const waited = ticksWaited(unit);
  if (waited === 1) return isParkedOn(unit.creep.room, step);
  // Each search that does not help doubles the wait for the next.
  return waited >= STUCK_AFTER && Number.isInteger(Math.log2(waited / STUCK_AFTER));
}

/** The next step of the creep's detour, if it is on one or has been stuck for long enough to need one. */
export function detourStep(
  unit: Mover,
  moveProfile: MoveProfile,
  remaining: (tile: Tile) => number,
  step: Tile,
  goal: Goal | undefined,
): Tile | undefined {
  const detour = detourOf(unit);
  if (needsDetour(unit, step)) {
    detour.path = findDetour(unit, moveProfile, remaining, step, goal);
    detour.expiry = Game.time + DETOUR_LIFETIME;
  }
  if (detour.expiry < Game.time) return undefined;
  const next = detour.path[detour.path.indexOf(unit.tile) + 1] as Tile | undefined;
  if (next !== undefined && range(next, unit.tile) === 1) return next;
  detour.expiry = 0;
  return undefined;
}

export const isOnDetour = (unit: Mover): boolean => detourOf(unit).expiry >= Game.time;
