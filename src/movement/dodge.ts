// Dodging overrules what a creep's work asked of it, unless it is under orders.
import { exitsOf } from '../grid/area';
import { BLOCKED, type Costs } from '../grid/costs';
import type { DangerField } from '../grid/danger';
import { type Distances, weightedDistanceMap } from '../grid/distance';
import { isEdge, range, rangeToEdge, type Tile, tileOf, tilesInRange, tilesWhere } from '../grid/tile';
import { RANGED_REACH } from '../rules/ranges';
import { towerHealing } from '../rules/tower';
import { safely } from '../runtime/errors';
import { isTarget } from '../threat/events';
import { dangerIn } from '../threat/field';
import { isInLockdown } from '../threat/lockdown';
import { isDoomed, ticksToLanding } from '../threat/nukes';
import { HORIZON } from '../threat/threat';
import { closestThreatTo } from '../threat/tracker';
import { sumBy } from '../util/lists';
import { groundOf } from '../world/ground/walking';
import { across } from '../world/ground/world-map';
import { isHarmful } from '../world/intel/intel';
import { moversByRoom } from '../world/operators';
import { describePlace, tilesUnder } from '../world/place';
import { energyOf } from '../world/stocks';
import { ownStructures } from '../world/structures';
import type { Mover } from '../world/units';
import { evacuate } from './evacuate';
import { divert, hold, isUnderOrders, MOVE_PRIORITY, stay, stepsWished, stepTo } from './moves';
import { moveProfileOf, stepsDown } from './travel';
import { costsUnderFire, derive, marginOf } from './wary';

/** A creep under attack stands still, to let others get clear, if it would keep half its hits for this long. */
const STAND_TICKS = 10;

/** For a creep that is being chased, the extra cost of a tile near another creep of ours: a detour of ten steps. */
const NEAR_FRIEND = 20;

function isSafeExit(unit: Mover, tile: Tile): boolean {
  const arrival = across({ room: unit.room, tile });
  if (!arrival) return false;
  if (isDoomed(arrival.room)) return false;
  // The far side of a nuked room's border is kept clear for the very creeps that leave it.
  if (isDoomed(unit.room) && !isHarmful(arrival.room)) return true;
  const field = arrival.room in Game.rooms ? dangerIn(arrival.room) : null;
  return !field || field.warning[arrival.tile] > marginOf(unit);
}

/** Distances to the tiles where the creep could stop, and to the exits that lead to such tiles. */
function refugeMap(unit: Mover, field: DangerField, costs: Costs, isCrowded: (tile: Tile) => boolean): Distances {
  const margin = marginOf(unit);
  const leadsOut = (tile: Tile): boolean =>
    isSafeExit(unit, tile) && !isHarmful(across({ room: unit.room, tile })?.room ?? '');
  const refuges = tilesWhere(tile => costs[tile] !== BLOCKED && field.warning[tile] > margin && !isCrowded(tile));
  return weightedDistanceMap(costs, [...refuges, ...exitsOf(groundOf(unit.room, 'light').costs).filter(leadsOut)]);
}

function canBear({ creep, tile }: Mover, { danger }: DangerField): boolean {
  const towers = ownStructures(creep.room, STRUCTURE_TOWER).filter(tower => energyOf(tower) > 0);
  const healing = sumBy(towers, ({ pos }) => towerHealing(range(tileOf(pos), tile)));
  return creep.hits - STAND_TICKS * Math.max(0, danger[tile] - healing) > creep.hitsMax / 2;
}

const friendsOf = (unit: Mover): Mover[] =>
  (moversByRoom().get(unit.room) ?? []).filter(other => other !== unit && !isUnderOrders(other));

/** Distances to a refuge for a creep that is being chased, by paths that keep the chaser off our other creeps. */
function leadAway(unit: Mover, field: DangerField, costs: Costs): Distances {
  const crowded = new Set(friendsOf(unit).flatMap(({ tile }) => tilesInRange(tile, RANGED_REACH)));
  const cover = new Set(tilesUnder(ownStructures(unit.creep.room, STRUCTURE_RAMPART)));
  const awayFromFriends = costs.map((cost, tile) =>
    crowded.has(tile) && cost !== BLOCKED ? Math.min(BLOCKED - 1, cost + NEAR_FRIEND) : cost,
  );
  return refugeMap(unit, field, awayFromFriends, tile => crowded.has(tile) && !cover.has(tile));
}

function describeFlight(unit: Mover): string {
  const threat = closestThreatTo(unit);
  if (isInLockdown(unit.room)) return `sheltering behind the wall, because hostiles roam ${unit.room}`;
  if (!threat) return 'keeping the border clear, because a nuke lands next door';
  return `dodging the threat at ${describePlace({ room: unit.room, tile: threat.tile })}`;
}

function flee(unit: Mover, field: DangerField): void {
  divert(unit, describeFlight(unit));
  const isChased = closestThreatTo(unit) !== undefined && isTarget(unit);
  const isFleeingToo = (friend: Mover): boolean =>
    range(friend.tile, unit.tile) <= HORIZON && field.warning[friend.tile] <= marginOf(friend);
  if (isChased && canBear(unit, field) && friendsOf(unit).some(isFleeingToo))
    return hold(unit, { tile: unit.tile, range: 0 }, MOVE_PRIORITY.dodge);
  const moveProfile = moveProfileOf(unit);
  const costs = costsUnderFire(unit.room, moveProfile, field);
  const distances = isChased
    ? leadAway(unit, field, costs)
    : derive(field, `refuge ${moveProfile} ${marginOf(unit)}`, () => refugeMap(unit, field, costs, () => false));
  const steps = stepsDown(unit.tile, tile => distances[tile]);
  stepTo(unit, steps, MOVE_PRIORITY.dodge);
}

function dodge(unit: Mover): void {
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
  // Nothing overrules an order but a room that is about to be nuked.
  const priority = MOVE_PRIORITY[isUnderOrders(unit) ? 'evacuate' : 'dodge'];
  // A creep with no steps is waiting on an exit to be carried across.
  const mayGoOn = steps.length === 0 ? isSafe(unit.tile) : safe.length > 0;
  if (mayGoOn) return stepTo(unit, safe, priority);
  stay(unit, priority);
  divert(unit, 'waiting, because its next step leads into danger');
}

/** Call it after all creeps have asked for their moves. In a safe room, only a creep at an exit is in danger. */
export function dodgeThreats(): void {
  for (const [room, units] of moversByRoom()) {
    const isSafe = !dangerIn(room) && ticksToLanding(room) === Infinity;
    for (const unit of units) if (!isSafe || rangeToEdge(unit.tile) <= 1) safely(unit.name, dodge, unit);
  }
}
