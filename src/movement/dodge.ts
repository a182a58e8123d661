// Dodging overrules what a creep's work asked of it, unless it is under orders.
import { exitsOf } from '../grid/area';
import { BLOCKED, type Costs } from '../grid/costs';
import type { DangerField } from '../grid/danger';
import { type Distances, weightedDistanceMap } from '../grid/distance';
import { type Tile, isEdge, range, tileOf, tilesInRange, tilesWhere } from '../grid/tile';
import { RANGED_REACH } from '../rules/ranges';
import { towerHealing } from '../rules/tower';
import { guard } from '../runtime/errors';
import { isTarget } from '../threat/events';
import { dangerIn } from '../threat/field';
import { isDoomed } from '../threat/nukes';
import { HORIZON } from '../threat/threat';
import { closestThreatTo } from '../threat/tracker';
import { sumBy } from '../util/lists';
import { across } from '../world/atlas';
import { energyOf } from '../world/energy';
import { isHarmful } from '../world/intel';
import { tilesUnder } from '../world/place';
import { ownStructures } from '../world/structures';
import { type Unit, allUnits } from '../world/units';
import { groundOf } from '../world/walking';
import { evacuate } from './evacuate';
import { hold, isUnderOrders, stay, stepTo, stepsWished } from './traffic';
import { gaitOf, stepsDown } from './travel';
import { costsUnderFire, derive, marginOf } from './wary';

/** A target holds its ground while it could do so for this long and keep half of its hits: time for the rest to get clear. */
const STAND_TICKS = 10;

/** What a tile within an attacker's reach of a friend costs one who is being chased: a detour of ten steps. */
const NEAR_FRIEND = 20;

function isSafeExit(unit: Unit, tile: Tile): boolean {
  const arrival = across({ room: unit.room, tile });
  if (!arrival) return false;
  const field = arrival.room in Game.rooms ? dangerIn(arrival.room) : null;
  return !isDoomed(arrival.room) && (!field || field.warning[arrival.tile] > marginOf(unit));
}

/** Distances to the tiles where the creep could stop, and to the exits that lead to such tiles. */
function refugeMap(unit: Unit, field: DangerField, costs: Costs, isCrowded: (tile: Tile) => boolean): Distances {
  const margin = marginOf(unit);
  const leadsOut = (tile: Tile): boolean =>
    isSafeExit(unit, tile) && !isHarmful(across({ room: unit.room, tile })?.room ?? '');
  const refuges = tilesWhere(tile => costs[tile] !== BLOCKED && field.warning[tile] > margin && !isCrowded(tile));
  return weightedDistanceMap(costs, [...refuges, ...exitsOf(groundOf(unit.room, 'light').costs).filter(leadsOut)]);
}

function canBear({ creep, tile }: Unit, { danger }: DangerField): boolean {
  const towers = ownStructures(creep.room, STRUCTURE_TOWER).filter(tower => energyOf(tower) > 0);
  const healing = sumBy(towers, ({ pos }) => towerHealing(range(tileOf(pos), tile)));
  return creep.hits - STAND_TICKS * Math.max(0, danger[tile] - healing) > creep.hitsMax / 2;
}

const friendsOf = (unit: Unit): Unit[] =>
  allUnits().filter(other => other !== unit && other.room === unit.room && !other.spawning && !isUnderOrders(other));

function leadAway(unit: Unit, field: DangerField, costs: Costs): Distances {
  const crowded = new Set(friendsOf(unit).flatMap(({ tile }) => tilesInRange(tile, RANGED_REACH)));
  const cover = new Set(tilesUnder(ownStructures(unit.creep.room, STRUCTURE_RAMPART)));
  const lonely = costs.map((cost, tile) =>
    crowded.has(tile) && cost !== BLOCKED ? Math.min(BLOCKED - 1, cost + NEAR_FRIEND) : cost,
  );
  return refugeMap(unit, field, lonely, tile => crowded.has(tile) && !cover.has(tile));
}

function flee(unit: Unit, field: DangerField): void {
  const isChased = closestThreatTo(unit) !== undefined && isTarget(unit);
  const isFleeingToo = (friend: Unit): boolean =>
    range(friend.tile, unit.tile) <= HORIZON && field.warning[friend.tile] <= marginOf(friend);
  if (isChased && canBear(unit, field) && friendsOf(unit).some(isFleeingToo))
    return hold(unit, { tile: unit.tile, range: 0 });
  const gait = gaitOf(unit);
  const costs = costsUnderFire(unit.room, gait, field);
  const distances = isChased
    ? leadAway(unit, field, costs)
    : derive(field, `refuge ${gait} ${marginOf(unit)}`, () => refugeMap(unit, field, costs, () => false));
  stepTo(
    unit,
    stepsDown(unit.tile, tile => distances[tile]),
  );
}

function dodge(unit: Unit): void {
  if (evacuate(unit)) return;
  const field = isUnderOrders(unit) ? null : dangerIn(unit.room);
  if (field && field.warning[unit.tile] <= marginOf(unit)) return flee(unit, field);
  const steps = stepsWished(unit);
  if (!steps || (!field && steps.length > 0 && !steps.some(isEdge))) return;
  const isSafe = (tile: Tile): boolean => {
    if (field && field.warning[tile] <= marginOf(unit)) return false;
    if (!isEdge(tile)) return true;
    return isUnderOrders(unit) ? !isDoomed(across({ room: unit.room, tile })?.room ?? '') : isSafeExit(unit, tile);
  };
  const safe = steps.filter(isSafe);
  // With no steps, it is waiting on an exit to be carried across.
  if (steps.length === 0 ? isSafe(unit.tile) : safe.length > 0) stepTo(unit, safe);
  else stay(unit);
}

/** Call it once every creep has said where it would like to go. */
export function dodgeThreats(): void {
  for (const unit of allUnits()) if (!unit.spawning) guard(unit.name, () => dodge(unit));
}
