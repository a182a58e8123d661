// The missions' part of the tick.
import { allColonies } from '../colony/colony';
import { diversionOf } from '../movement/moves';
import { canAfford } from '../runtime/cpu/budget';
import { reportError, safely } from '../runtime/errors';
import { takeRelist } from '../runtime/records';
import { accountState } from '../runtime/state/heap';
import { storedMemory } from '../runtime/state/memory';
import { perTick } from '../runtime/tick';
import { allUnits, type Unit } from '../world/units';
import { measured } from './cpu';
import { type Mission, type MissionType, wake } from './mission';
import { isSuspended } from './pausing';
import { planDueMissions, rankOf } from './planning';
import { allMissions, listMissions, missionById, sortMissions, takeTransfers } from './registry';
import { employ, makeRosters, placeCreep } from './roster';

/** Something that a creep has to do before it can work. It tells whether that takes up the creep's tick. */
export type Preparation = (unit: Unit, mission: Mission) => boolean;

/** Each type is asked for its list this often, and at once when a colony's structures or mines change. */
const LIST_PERIOD = 10;

/** What the last tick left, to tell what has changed. */
const last = accountState(() => ({
  memory: {},
  units: [] as readonly Unit[],
  colonies: 0,
  /** The creeps that have no mission, and the types whose `list` threw. */
  unplaced: [] as Unit[],
  unlisted: new Set<string>(),
}));

/** Tells whether the type's missions have changed. */
function listType(type: MissionType): boolean {
  const hasChanged = safely(`list of ${type.name}`, listMissions, type);
  if (hasChanged === undefined) last.unlisted.add(type.name);
  else last.unlisted.delete(type.name);
  return hasChanged === true;
}

/** A type with no list of its own has a mission for each colony, and colonies are news in any case. */
const isListDue = (type: MissionType, index: number): boolean =>
  (Game.time + index) % LIST_PERIOD === 0 && (type.list !== undefined || type.lasting !== undefined);

function listAll(types: readonly MissionType[], isEveryTypeDue: boolean): void {
  const due = isEveryTypeDue ? types : types.filter(isListDue);
  const changed = due.filter(listType);
  if (changed.length > 0) sortMissions(types);
}

/** Whether Memory is not the copy that the last tick left, as after a console command that changed something. */
export const wasMemoryEdited = perTick((): boolean => {
  const isEdited = last.memory !== storedMemory();
  last.memory = storedMemory();
  return isEdited;
});

/** Starts and ends missions, and gives each its creeps. */
export function updateMissions(types: readonly MissionType[]): void {
  const [units, colonies] = [allUnits(), allColonies()];
  const hasNews =
    colonies.length !== last.colonies || colonies.some(({ events }) => events.has('structures') || events.has('mines'));
  listAll(types, takeRelist() || wasMemoryEdited() || hasNews);
  if (wasMemoryEdited()) allMissions().forEach(wake);
  const hasSameCreeps = units.length === last.units.length && units.every((unit, i) => unit === last.units[i]);
  if (takeTransfers() || wasMemoryEdited() || !hasSameCreeps || last.unplaced.length > 0)
    last.unplaced = makeRosters(types, last.unlisted);
  last.units = units;
  last.colonies = colonies.length;
}

export function planMissions(): void {
  planDueMissions();
  // With a low bucket some missions have no plan yet, and could not say whether they want a creep.
  const isDecided = last.unplaced.length > 0 && allMissions().every(({ plannedAt }) => plannedAt >= 0);
  for (const unit of last.unplaced)
    if (isDecided) placeCreep(unit);
    else employ(unit);
}

function mayNeedPreparing({ memory, creep, hitsMax, errand }: Unit): boolean {
  if (errand !== undefined || creep.hits < hitsMax) return true;
  return memory.mails === true || memory.unloads === true || memory.boosts !== undefined;
}

/** Whether the creep is free for its mission's work in this tick. */
function isReady(unit: Unit, mission: Mission, preparations: readonly Preparation[]): boolean {
  if (unit.spawning) return false;
  if (!mayNeedPreparing(unit)) return true;
  return !safely(unit.name, () => preparations.some(prepare => prepare(unit, mission)));
}

function runMission(mission: Mission, preparations: readonly Preparation[]): void {
  const { type, id, plan } = mission;
  const ready: Unit[] = [];
  for (const unit of mission.creeps) if (isReady(unit, mission, preparations)) ready.push(unit);
  // These boundaries are written out, because `safely` would make a closure for each creep in each tick.
  try {
    type.run?.(plan?.state, mission, ready);
  } catch (error) {
    reportError(id, error);
  }
  if (!type.runCreep) return;
  for (const unit of ready) {
    try {
      type.runCreep(unit, plan?.state, mission);
    } catch (error) {
      reportError(unit.name, error);
    }
  }
}

function hasWork({ plan, isPaused, creeps, type }: Mission): boolean {
  if (!plan || isPaused) return false;
  return creeps.length > 0 || type.run !== undefined;
}

export function runMissions(preparations: readonly Preparation[]): void {
  const run = (mission: Mission): void => runMission(mission, preparations);
  for (const mission of allMissions()) {
    if (hasWork(mission) && canAfford(rankOf(mission))) measured(mission, run);
  }
}

/** What a creep is doing and why. Whatever has moved or held it in this tick comes before what its mission wanted. */
export function explain(unit: Unit): string {
  const mission = missionById(unit.memory.mission);
  if (unit.spawning) return 'being spawned';
  if (unit.memory.isManual) return 'left to you';
  const diversion = diversionOf(unit);
  if (diversion) return diversion;
  if (!mission?.plan) return 'waiting, because it has no mission';
  if (isSuspended(mission)) return 'waiting, because you have paused its colony';
  if (mission.isPaused) return 'waiting, because its mission is paused to save CPU';
  return mission.type.explain?.(unit, mission.plan.state, mission) ?? `working for ${mission.id}`;
}
