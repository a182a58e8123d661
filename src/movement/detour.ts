// Detours around what traffic cannot move: other players' creeps, and our own that cannot walk.
import { BLOCKED, blocking } from '../grid/costs';
import { descend, weightedDistanceMap } from '../grid/distance';
import { isEdge, range, type Tile, tileOf, tilesInRange } from '../grid/tile';
import { stateFor } from '../runtime/state/heap';
import { isStanding } from '../threat/tracker';
import { blockersIn, hostileCreepsIn } from '../world/hostiles';
import { moversByRoom } from '../world/operators';
import { tilesUnder } from '../world/place';
import type { Mover } from '../world/units';
import { groundOf, type MoveProfile } from '../world/ground/walking';
import type { Goal } from './cached-paths';
import { canMove, ticksWaited } from './moves';

/** Longer than pushing takes, and than most creeps take to shed their fatigue. */
const STUCK_AFTER = 5;

/** A detour that has not ended by then was for a trip that is over. */
const DETOUR_LIFETIME = 30;

/** A detour meets the path again within this range, however far round it has to go. */
const REJOINING_RANGE = 10;

const detourOf = stateFor<Mover, { path: Tile[]; expiry: number }>(() => ({ path: [], expiry: 0 }));

function findDetour(
  unit: Mover,
  moveProfile: MoveProfile,
  remaining: (tile: Tile) => number,
  blockedStep: Tile,
  goal: Goal | undefined,
): Tile[] {
  const stuck = (moversByRoom().get(unit.room) ?? []).filter(other => other !== unit && !canMove(other));
  const foreignCreeps = tilesUnder(blockersIn(unit.creep.room));
  const ground = groundOf(unit.room, moveProfile);
  const inTheWay = [...foreignCreeps, ...stuck.map(({ tile }) => tile)];
  const open = blocking(isEdge(blockedStep) ? ground.costs : ground.indoors, inTheWay);
  const blockedAt = remaining(blockedStep);
  const beyond = tilesInRange(unit.tile, REJOINING_RANGE).filter(
    tile => open[tile] !== BLOCKED && remaining(tile) < blockedAt,
  );
  // The blocked step may be the last of the path, and the goal may have other sides.
  const isNear = goal?.room === unit.room && range(goal.tile, unit.tile) <= REJOINING_RANGE;
  const sides = isNear ? tilesInRange(goal.tile, goal.range).filter(tile => open[tile] !== BLOCKED) : [];
  return descend(weightedDistanceMap(open, [...beyond, ...sides], unit.tile), unit.tile);
}

/** A hostile that stands still in a room of ours will not make way, however long a creep waits. */
const isParkedOn = (room: Room, tile: Tile): boolean =>
  hostileCreepsIn(room).some(({ id, pos }) => tileOf(pos) === tile && isStanding(id)) && !!room.controller?.my;

/** The next step of the creep's detour, if it is on one or has been stuck for long enough to need one. */
export function detourStep(
  unit: Mover,
  moveProfile: MoveProfile,
  remaining: (tile: Tile) => number,
  step: Tile,
  goal: Goal | undefined,
): Tile | undefined {
  const waited = ticksWaited(unit);
  const detour = detourOf(unit);
  // Each search that does not help doubles the wait for the next.
  const isStuck = waited >= STUCK_AFTER && Number.isInteger(Math.log2(waited / STUCK_AFTER));
  if (isStuck || (waited === 1 && isParkedOn(unit.creep.room, step)))
    Object.assign(detour, {
      path: findDetour(unit, moveProfile, remaining, step, goal),
      expiry: Game.time + DETOUR_LIFETIME,
    });
  if (detour.expiry < Game.time) return undefined;
  const next = detour.path[detour.path.indexOf(unit.tile) + 1] as Tile | undefined;
  if (next !== undefined && range(next, unit.tile) === 1) return next;
  detour.expiry = 0;
  return undefined;
}

export const isOnDetour = (unit: Mover): boolean => detourOf(unit).expiry >= Game.time;
