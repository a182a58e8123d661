// The way round what traffic cannot shift: other players' creeps, and our own that have no legs.
import { BLOCKED, blocking } from '../grid/costs';
import { descend, weightedDistanceMap } from '../grid/distance';
import { type Tile, isEdge, range, tilesWhere } from '../grid/tile';
import { strangersIn } from '../world/hostiles';
import { tilesUnder } from '../world/place';
import { type Unit, allUnits } from '../world/units';
import { type Gait, groundOf } from '../world/walking';
import { canMove, ticksWaited } from './traffic';

/** Longer than pushing takes, and than most creeps take to shed their fatigue. */
const STUCK_AFTER = 5;

/** A detour that has not ended by then was for an errand that is over. */
const DETOUR_LIFETIME = 30;

const detours = new Map<string, { path: Tile[]; expiry: number }>();

function findDetour(unit: Unit, gait: Gait, remaining: (tile: Tile) => number, blockedStep: Tile): Tile[] {
  const stuck = allUnits().filter(other => other.room === unit.room && other !== unit && !canMove(other));
  const strangers = tilesUnder(strangersIn(unit.creep.room));
  const ground = groundOf(unit.room, gait);
  const inTheWay = [...strangers, ...stuck.map(({ tile }) => tile)];
  const open = blocking(isEdge(blockedStep) ? ground.costs : ground.indoors, inTheWay);
  const beyond = tilesWhere(tile => open[tile] !== BLOCKED && remaining(tile) < remaining(blockedStep));
  return descend(weightedDistanceMap(open, beyond, unit.tile), unit.tile);
}

/** The next step of the creep's detour, if it is on one or has been stuck for long enough to need one. */
export function detourStep(unit: Unit, gait: Gait, remaining: (tile: Tile) => number, step: Tile): Tile | undefined {
  const waited = ticksWaited(unit);
  if (waited > 0 && waited % STUCK_AFTER === 0)
    detours.set(unit.name, { path: findDetour(unit, gait, remaining, step), expiry: Game.time + DETOUR_LIFETIME });
  if (detours.size === 0) return undefined;

  for (const [name, { expiry }] of detours) if (expiry < Game.time) detours.delete(name);
  const path = detours.get(unit.name)?.path ?? [];
  const next = path[path.indexOf(unit.tile) + 1] as Tile | undefined;
  if (next !== undefined && range(next, unit.tile) === 1) return next;
  detours.delete(unit.name);
  return undefined;
}
