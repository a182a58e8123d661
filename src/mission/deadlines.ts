// Notices what is overdue, and tells its owner: a creep that achieves nothing, or a lasting mission with no progress.
import { type Colony, isStorageFull } from '../colony/colony';
import { exitsOf } from '../grid/area';
import { distanceMap, UNREACHED } from '../grid/distance';
import { readOtherCargo } from '../logistics/next-trip';
import { moveOf, standBy } from '../movement/moves';
import { isWithin } from '../movement/travel';
import { count } from '../runtime/counters';
import { canAfford } from '../runtime/cpu/budget';
import { expectWithin, isOverdue } from '../runtime/deadline';
import { safely } from '../runtime/errors';
import { stateFor } from '../runtime/state/heap';
import { groundOf } from '../world/ground/walking';
import type { Place } from '../world/place';
import { energyOf } from '../world/stocks';
import type { Unit } from '../world/units';
import { type Mission, type StallReason, wake } from './mission';
import { allMissions, releaseCreep, retire, stalledMissions } from './registry';

/** The checks are 11 and 12 ticks apart by turns, so that no round of work looks the same at each of them. */
const CHECK_PERIOD = 12;

function isCheckDue(): boolean {
  const phase = Game.time % (2 * CHECK_PERIOD - 1);
  return phase === 0 || phase === CHECK_PERIOD;
}

const wasLately = (time: number): boolean => Game.time - time < CHECK_PERIOD;

/** Longer than the usual waits: for a lab to be loaded, for a hauler to pass, for a jam to clear. */
export const USUAL_PATIENCE = 150;

/** A creep that walks back and forth within this range counts as standing still. */
const PACING_RANGE = 3;

interface Progress extends Place {
  /** The creep's cargo plus `effectOf` its last intent. Any change in it is progress. */
  reading: number;
  mission?: Mission;
}

const progressOf = stateFor<Unit, Progress>(({ room, tile }) => ({ room, tile, reading: 0 }));

const STORE_INTENTS = ['build', 'repair', 'upgradeController', 'transfer', 'withdraw'];

/** The tick on which a reservation ends stays the same unless a reserver is at work. */
function reservationEndOf({ reservation }: StructureController): number {
  if (!reservation) return 0;
  return Game.time + reservation.ticksToEnd;
}

/** For an intent that leaves the creep's store as it is: what changes in its target if it works. */
function effectOf({ name, target, time }: Unit['lastIntent']): number {
  if (!target || STORE_INTENTS.includes(name)) return 0;
  // What changes long after the intent is the work of other creeps.
  if (!wasLately(time)) return 0;
  const object = Game.getObjectById(target as Id<Source | Mineral | Deposit | StructureController | Structure>);
  if (!object) return 0;
  if ('mineralAmount' in object) return object.mineralAmount;
  if ('ticksToDowngrade' in object) return reservationEndOf(object);
  if ('lastCooldown' in object) return object.cooldown;
  if ('energy' in object) return object.energy;
  return object.hits ?? 0;
}

function reasonFor(unit: Unit): StallReason {
  const { lostAt, triedAt } = moveOf(unit);

  if (unit.memory.boosts) return 'noBoosts';
  if (wasLately(lostAt)) return 'noPath';
  if (wasLately(triedAt)) return 'blocked';
  if (wasLately(unit.lastIntent.time)) return 'noEffect';
  const isWorker = unit.parts.work > 0 && unit.parts.carry > 0;
  if (isWorker && energyOf(unit.creep) === 0) return 'noEnergy';
  return 'noWork';
}

/** Whether no step leads from the creep to an exit or into its colony. */
function isShutIn({ room, tile }: Unit, colony: Colony): boolean {
  if (room === colony.name && colony.area[tile]) return false;
  const { costs } = groundOf(room, 'light');
  const distances = distanceMap(costs, [tile]);
  return exitsOf(costs).every(exit => distances[exit] === UNREACHED);
}

/** Goods in a worker take the place of its energy. */
function getRidOfGoods(unit: Unit, colony: Colony): void {
  if (colony.store && !isStorageFull(colony)) unit.memory.unloads = true;
  else retire(unit);
}

function giveOtherWork(unit: Unit, mission: Mission): void {
  const { memory } = unit;
  const reason = reasonFor(unit);
  count(`stalled.${reason}`);
  // The creep goes to work without its boosts, or without unloading.
  if (memory.boosts !== undefined || memory.unloads === true) {
    memory.boosts = undefined;
    memory.unloads = undefined;
    return;
  }
  if (reason === 'noEnergy' && readOtherCargo(unit)) return getRidOfGoods(unit, mission.colony);
  wake(mission);
  // The trouble is the creep's own, so no other work would go better, and the mission may have another creep at once.
  if (reason === 'noPath' && !memory.retired && isShutIn(unit, mission.colony)) return retire(unit);
  if (mission.plan && mission.type.onStall?.(unit, reason, mission.plan.state, mission)) return;
  stalledMissions.fail(mission.id);
  releaseCreep(unit);
}

/** The number that `Progress` keeps. A creep that has moved has NaN, which differs from any other reading. */
function readingOf(unit: Unit, last: Progress): number {
  if (!isWithin(unit, last, PACING_RANGE)) return NaN;
  return (unit.creep.store.getUsedCapacity() ?? 0) + effectOf(unit.lastIntent);
}

/** Compares the creep with how it was at the last check that found progress. */
function hasProgressed(unit: Unit, mission: Mission): boolean {
  const last = progressOf(unit);
  const reading = readingOf(unit, last);
  const hasChanged = reading !== last.reading || mission !== last.mission;
  // After a global reset there is no reading to compare with, and the deadline in Memory stands.
  const isResumed = last.mission === undefined && unit.memory.due !== undefined;
  if (hasChanged) Object.assign(last, { room: unit.room, tile: unit.tile, reading, mission });
  return hasChanged && !isResumed;
}

function checkCreep(unit: Unit, mission: Mission): void {
  const { memory } = unit;
  const { standbyAt, waitingAt } = moveOf(unit);
  const isExcused = unit.spawning || mission.isPaused || wasLately(standbyAt);
  const isGettingOn = hasProgressed(unit, mission) && !wasLately(waitingAt);
  if (isExcused || isGettingOn) {
    memory.due = undefined;
  } else if (memory.due === undefined) {
    const patience = mission.type.patience?.(unit, mission) ?? USUAL_PATIENCE;
    expectWithin(memory, patience - CHECK_PERIOD);
  } else if (isOverdue(memory)) {
    memory.due = undefined;
    giveOtherWork(unit, mission);
  }
}

/** Call it after traffic. With a low bucket, creeps stand still because they are not run, and that is no stall. */
export function detectStalls(): void {
  if (!isCheckDue()) return;
  const isRun = canAfford('routine');
  for (const mission of allMissions()) {
    const check = (unit: Unit): void => checkCreep(unit, mission);
    for (const unit of mission.creeps) {
      if (!isRun) standBy(unit);
      safely(unit.name, check, unit);
    }
  }
}

/** Reviews a mission, or tells its type that it is overdue. A pause does not count against its deadline. */
export function reviewMission(mission: Mission): void {
  const { type, target, isPaused } = mission;
  const { lasting } = type;
  if (!lasting) return type.review?.(mission);
  if (isPaused) lasting.records.noteProgress(target);
  const record = lasting.records.get(target);
  if (!record) return;
  if (isOverdue(record) && lasting.onOverdue) lasting.onOverdue(target);
  else type.review?.(mission);
}
