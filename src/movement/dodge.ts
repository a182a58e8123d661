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
import { isHarmful } from '../world/intel/intel';
import { across } from '../world/intel/world-map';
import { moversByRoom } from '../world/operators';
import { describePlace, tilesUnder } from '../world/place';
import { loadedTowersIn, ownStructures } from '../world/structures';
import type { Mover } from '../world/units';
import { evacuate } from './evacuate';
import { divert, hold, isUnderOrders, MOVE_PRIORITY, stay, stepsWished, stepTo } from './moves';
import { moveProfileOf, stepsDown } from './travel';
import { costsUnderFire, dangerHeededBy, derive, marginOf } from './wary';

/** A creep under attack stands still, to let others get clear, if it would keep half its hits for this long. */
const STAND_TICKS = 10;

/** For a creep that is being chased, the extra cost of a tile near another creep of ours: a detour of ten steps. */
const NEAR_FRIEND = 20;

/** Whether a threat could strike the tile before the creep would get away from it. */
const isThreatened = (unit: Mover, tile: Tile, field: DangerField): boolean => field.warning[tile] <= marginOf(unit);

/** The name of the room to which an exit leads. It is empty at the edge of the map. */
const roomBeyond = (room: string, exit: Tile): string => across({ room, tile: exit })?.room ?? '';

function isSafeExit(unit: Mover, tile: Tile): boolean {
  const arrival = across({ room: unit.room, tile });
  if (!arrival) return false;
  if (isDoomed(arrival.room)) return false;
  // The far side of a nuked room's border is kept clear for the very creeps that leave it.
  if (isDoomed(unit.room) && !isHarmful(arrival.room)) return true;
  if (!(arrival.room in Game.rooms)) return true;
  const field = dangerIn(arrival.room);
  return !field || !isThreatened(unit, arrival.tile, field);
}

/** Distances to the tiles where the creep could stop, and to the exits that lead to such tiles. */
function refugeMap(unit: Mover, field: DangerField, costs: Costs, isCrowded: (tile: Tile) => boolean): Distances {
  const margin = marginOf(unit);
  const canStopOn = (tile: Tile): boolean => costs[tile] !== BLOCKED && field.warning[tile] > margin;
  const refuges = tilesWhere(tile => canStopOn(tile) && !isCrowded(tile));
  const leadsOut = (tile: Tile): boolean => isSafeExit(unit, tile) && !isHarmful(roomBeyond(unit.room, tile));
  const exits = exitsOf(groundOf(unit.room, 'light').costs).filter(leadsOut);
  return weightedDistanceMap(costs, [...refuges, ...exits]);
}

function canBear({ creep, tile }: Mover, { danger }: DangerField): boolean {
  const towers = loadedTowersIn(creep.room);
  const healing = sumBy(towers, ({ pos }) => towerHealing(range(tileOf(pos), tile)));
  const netDamage = Math.max(0, danger[tile] - healing);
  return creep.hits - STAND_TICKS * netDamage > creep.hitsMax / 2;
}

const friendsOf = (unit: Mover): Mover[] =>
  (moversByRoom().get(unit.room) ?? []).filter(other => other !== unit && !isUnderOrders(other));

/** Distances to a refuge for a creep that is being chased, by paths that keep the chaser off our other creeps. */
function leadAway(unit: Mover, field: DangerField, costs: Costs): Distances {
  const crowded = new Set(friendsOf(unit).flatMap(({ tile }) => tilesInRange(tile, RANGED_REACH)));
  const cover = new Set(tilesUnder(ownStructures(unit.creep.room, STRUCTURE_RAMPART)));
  const awayFromFriends = costs.map((cost, tile) => {
    if (cost === BLOCKED || !crowded.has(tile)) return cost;
    return Math.min(BLOCKED - 1, cost + NEAR_FRIEND);
  });
  return refugeMap(unit, field, awayFromFriends, tile => crowded.has(tile) && !cover.has(tile));
}

function describeFlight(unit: Mover): string {
  const threat = closestThreatTo(unit);
  if (isInLockdown(unit.room)) return `sheltering behind the wall, because hostiles roam ${unit.room}`;
  if (!threat) return 'keeping the border clear, because a nuke lands next door';
  return `dodging the threat at ${describePlace({ room: unit.room, tile: threat.tile })}`;
}

/** A creep that is being chased stands still if it can bear that, so that its friends know which way to flee. */
function shouldStand(unit: Mover, field: DangerField): boolean {
  if (!canBear(unit, field)) return false;
  const nearby = friendsOf(unit).filter(friend => range(friend.tile, unit.tile) <= HORIZON);
  return nearby.some(friend => isThreatened(friend, friend.tile, field));
}

function distancesToRefuge(unit: Mover, field: DangerField, isChased: boolean): Distances {
  const moveProfile = moveProfileOf(unit);
  const costs = costsUnderFire(unit.room, moveProfile, field);
  if (isChased) return leadAway(unit, field, costs);
  return derive(field, `refuge ${moveProfile} ${marginOf(unit)}`, () => refugeMap(unit, field, costs, () => false));
}

function flee(unit: Mover, field: DangerField): void {
  divert(unit, describeFlight(unit));
  const isChased = closestThreatTo(unit) !== undefined && isTarget(unit);
  if (isChased && shouldStand(unit, field)) return hold(unit, { tile: unit.tile, range: 0 }, MOVE_PRIORITY.dodge);
  const distances = distancesToRefuge(unit, field, isChased);
  const steps = stepsDown(unit.tile, tile => distances[tile]);
  stepTo(unit, steps, MOVE_PRIORITY.dodge);
}

function isSafeStep(unit: Mover, tile: Tile, field: DangerField | null): boolean {
  if (field && isThreatened(unit, tile, field)) return false;
  if (!isEdge(tile)) return true;
  // Nothing overrules an order but a room that is about to be nuked.
  if (isUnderOrders(unit)) return !isDoomed(roomBeyond(unit.room, tile));
  return isSafeExit(unit, tile);
}

/** Leaves the creep only those of its steps that are safe. */
function keepToSafeSteps(unit: Mover, steps: readonly Tile[], field: DangerField | null): void {
  const priority = isUnderOrders(unit) ? MOVE_PRIORITY.evacuate : MOVE_PRIORITY.dodge;
  const safe = steps.filter(tile => isSafeStep(unit, tile, field));
  if (safe.length > 0) return stepTo(unit, safe, priority);
  // A creep with no steps is waiting on an exit to be carried across.
  if (steps.length === 0 && isSafeStep(unit, unit.tile, field)) return stepTo(unit, safe, priority);
  stay(unit, priority);
  divert(unit, 'waiting, because its next step leads into danger');
}

const mayLeaveRoom = (steps: readonly Tile[]): boolean => steps.length === 0 || steps.some(isEdge);

function dodge(unit: Mover): void {
  if (evacuate(unit)) return;
  const field = dangerHeededBy(unit);
  if (field && isThreatened(unit, unit.tile, field)) return flee(unit, field);
  const steps = stepsWished(unit);
  if (!steps) return;
  if (field || mayLeaveRoom(steps)) keepToSafeSteps(unit, steps, field);
}

/** Call it after all creeps have asked for their moves. In a safe room, only a creep at an exit is in danger. */
export function dodgeThreats(): void {
  for (const [room, units] of moversByRoom()) {
    const isSafe = !dangerIn(room) && ticksToLanding(room) === Infinity;
    for (const unit of units) if (!isSafe || rangeToEdge(unit.tile) <= 1) safely(unit.name, dodge, unit);
  }
}
