// The stall detector. A creep that achieves nothing for long is given other work, and is counted in the stats.
import { moveOf, standBy } from '../movement/moves';
import { isWithin } from '../movement/travel';
import { canAfford } from '../runtime/cpu/budget';
import { count } from '../runtime/counters';
import { safely } from '../runtime/errors';
import { stateFor } from '../runtime/state/heap';
import type { Place } from '../world/place';
import { energyOf } from '../world/stocks';
import type { Unit } from '../world/units';
import { type Mission, type StallReason, wake } from './mission';
import { allMissions, releaseCreep } from './registry';

/** The checks are 11 and 12 ticks apart by turns, so that no round of work looks the same at each of them. */
const CHECK_PERIOD = 12;
const isCheckDue = (): boolean => [0, CHECK_PERIOD].includes(Game.time % (2 * CHECK_PERIOD - 1));

/** Longer than the usual waits: for a lab to be loaded, for a hauler to pass, for a jam to clear. */
const USUAL_PATIENCE = 150;

/** A creep that walks back and forth within this range counts as standing still. */
const PACING_RANGE = 3;

/** A mission gets no creep for this long after a stall, because the next would meet the same trouble. */
const HOLD_TICKS = 50;

interface Progress extends Place {
  /** The tick of the last check that found progress. */
  time: number;
  /** The creep's cargo plus `effectOf` its last intent. Any change in it is progress. */
  reading: number;
  mission?: Mission;
}

const progressOf = stateFor<Unit, Progress>(({ room, tile }) => ({ room, tile, time: Game.time, reading: 0 }));

const STORE_INTENTS = ['build', 'repair', 'upgradeController', 'transfer', 'withdraw'];

/** For an intent that leaves the creep's store as it is: what changes in its target if it works. */
function effectOf({ name, target }: Unit['lastIntent']): number {
  const object =
    target && Game.getObjectById(target as Id<Source | Mineral | Deposit | StructureController | Structure>);
  if (!object || STORE_INTENTS.includes(name)) return 0;
  if ('mineralAmount' in object) return object.mineralAmount;
  // The tick on which a reservation ends stays the same unless a reserver is at work.
  if ('ticksToDowngrade' in object) return object.reservation ? Game.time + object.reservation.ticksToEnd : 0;
  if ('lastCooldown' in object) return object.cooldown;
  return 'energy' in object ? object.energy : object.hits || 0;
}

function reasonFor(unit: Unit): StallReason {
  const { lostAt, triedAt } = moveOf(unit);
  const isRecent = (time: number): boolean => Game.time - time < CHECK_PERIOD;
  if (unit.memory.boosts) return 'noBoosts';
  if (isRecent(lostAt)) return 'noPath';
  if (isRecent(triedAt)) return 'blocked';
  if (isRecent(unit.lastIntent.time)) return 'noEffect';
  return unit.parts.work > 0 && unit.parts.carry > 0 && energyOf(unit.creep) === 0 ? 'noEnergy' : 'noWork';
}

function giveOtherWork(unit: Unit, mission: Mission): void {
  const { memory } = unit;
  const reason = reasonFor(unit);
  count(`stalled.${reason}`);
  // The creep goes to work without its boosts, or without unloading.
  if (memory.boosts ?? memory.unloads) {
    Object.assign(memory, { boosts: undefined, unloads: undefined });
    return;
  }
  wake(mission);
  if (mission.plan && mission.type.onStall?.(unit, reason, mission.plan.state, mission)) return;
  mission.heldUntil = Game.time + HOLD_TICKS;
  releaseCreep(unit);
}

function check(unit: Unit, mission: Mission): void {
  const last = progressOf(unit);
  const hasMoved = !isWithin(unit, last, PACING_RANGE);
  const reading = hasMoved ? NaN : (unit.creep.store.getUsedCapacity() ?? 0) + effectOf(unit.lastIntent);
  const isWaitingRightly = unit.spawning || mission.isPaused || Game.time - moveOf(unit).standbyAt < CHECK_PERIOD;
  // Memory keeps the clock through a global reset, after which the first check has no reading to compare with.
  const resumed = last.mission ? undefined : unit.memory.stalledSince;
  if (resumed !== undefined) return void Object.assign(last, { time: resumed, reading, mission });
  const hasProgressed = isWaitingRightly || reading !== last.reading || last.mission !== mission || hasMoved;
  const isStalled =
    !hasProgressed && Game.time - last.time >= (mission.type.patience?.(unit, mission) ?? USUAL_PATIENCE);
  if (isStalled) giveOtherWork(unit, mission);
  if (hasProgressed || isStalled)
    Object.assign(last, { room: unit.room, tile: unit.tile, time: Game.time, reading, mission });
  unit.memory.stalledSince = hasProgressed || isStalled ? undefined : last.time;
}

/** Call it after traffic. With a low bucket, creeps stand still because they are not run, and that is no stall. */
export function detectStalls(): void {
  if (!isCheckDue()) return;
  const isRun = canAfford('routine');
  for (const mission of allMissions())
    for (const unit of mission.creeps) {
      if (!isRun) standBy(unit);
      safely(unit.name, () => check(unit, mission));
    }
}
