// The missions' part of the tick.
import { allColonies, type Colony } from '../colony/colony';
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
import { isPausedByPlayer, isSuspended } from './pausing';
import { planDueMissions, rankOf } from './planning';
import { allMissions, listMissions, missionById, sortMissions, takeTransfers } from './registry';
import { dropDead, employ, makeRosters, placeCreep } from './roster';

/** Something that a creep has to do before it can work. It tells whether that takes up the creep's tick. */
export type Preparation = (unit: Unit, mission: Mission) => boolean;

/** Each type is asked for its list this often, and at once when a colony's structures or mines change. */
const LIST_PERIOD = 10;

/** What the last tick left, to tell what has changed. */
const last = accountState(() => ({
  memory: {},
  units: [] as readonly Unit[],
  colonies: 0,
  wasAnyPaused: false,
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

/** A type with no list and no records has a mission for each colony, and is listed whenever the colonies change. */
function isListDue(type: MissionType, index: number): boolean {
  if ((Game.time + index) % LIST_PERIOD !== 0) return false;
  return type.list !== undefined || type.lasting !== undefined;
}

function listAll(types: readonly MissionType[], isEveryTypeDue: boolean): void {
  let due = types;
  if (!isEveryTypeDue) due = types.filter(isListDue);
  const changed = due.filter(listType);
  if (changed.length > 0) sortMissions(types);
}

/** Whether Memory is not the copy that the last tick left, as after a console command that changed something. */
export const wasMemoryEdited = perTick((): boolean => {
  const isEdited = last.memory !== storedMemory();
  last.memory = storedMemory();
  return isEdited;
});

const hasNews = ({ events }: Colony): boolean => events.has('structures') || events.has('mines');

const haveColoniesChanged = (colonies: readonly Colony[]): boolean =>
  colonies.length !== last.colonies || colonies.some(hasNews);

function haveCreepsChanged(units: readonly Unit[]): boolean {
  if (units.length !== last.units.length) return true;
  for (let i = 0; i < units.length; i++) {
    if (units[i] !== last.units[i]) return true;
  }
  return false;
}

/** Call it before any step reads a list of creeps: the game throws an error when a dead creep is read. */
export function noticeDeaths(): void {
  if (haveCreepsChanged(allUnits())) dropDead();
}

function areRostersDue(units: readonly Unit[]): boolean {
  if (takeTransfers() || wasMemoryEdited()) return true;
  return last.unplaced.length > 0 || haveCreepsChanged(units);
}

/** A task that only reviews keeps to its period, or each console command would be one more visit to the market. */
const followsMemory = ({ type }: Mission): boolean => type.plan !== undefined || type.lasting !== undefined;

/** Starts and ends missions, and gives each its creeps. */
export function updateMissions(types: readonly MissionType[]): void {
  const units = allUnits();
  const colonies = allColonies();
  const isEveryTypeDue = takeRelist() || wasMemoryEdited() || haveColoniesChanged(colonies);
  listAll(types, isEveryTypeDue);
  if (wasMemoryEdited()) allMissions().filter(followsMemory).forEach(wake);
  if (areRostersDue(units)) last.unplaced = makeRosters(types, last.unlisted);
  last.units = units;
  last.colonies = colonies.length;
}

export function planMissions(): void {
  planDueMissions();
  if (last.unplaced.length === 0) return;
  // With a low bucket some missions have no plan yet, and could not say whether they want a creep.
  const isDecided = allMissions().every(({ plannedAt }) => plannedAt >= 0);
  for (const unit of last.unplaced) {
    if (isDecided) placeCreep(unit);
    else employ(unit);
  }
}

function mayNeedPreparing(unit: Unit): boolean {
  const memory = unit.memory;
  if (unit.creep.hits < unit.hitsMax) return true;
  return memory.mails === true || memory.unloads === true || memory.boosts !== undefined;
}

/** Runs the preparations until one takes up the creep's tick, and tells whether one did. */
function isPreparing(unit: Unit, mission: Mission, preparations: readonly Preparation[]): boolean {
  return safely(unit.name, () => preparations.some(prepare => prepare(unit, mission))) === true;
}

/** Whether the creep is free for its mission's work in this tick. */
function isReady(unit: Unit, mission: Mission, preparations: readonly Preparation[]): boolean {
  if (unit.spawning || unit.errand) return false;
  if (!mayNeedPreparing(unit)) return true;
  return !isPreparing(unit, mission, preparations);
}

function runMission(mission: Mission, preparations: readonly Preparation[]): void {
  const { type, id, plan } = mission;
  const ready: Unit[] = [];
  for (const unit of mission.creeps) {
    if (isReady(unit, mission, preparations)) ready.push(unit);
  }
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

  return mission.type.explain?.(unit, mission.plan.state, mission) ?? `working for ${mission.id}`;
}

/** Tells each mission whether the player has paused it. Call it once the missions have planned. */
export function applyPauses(): void {
  const isAnyPaused = allColonies().some(isPausedByPlayer);
  if (!isAnyPaused && !last.wasAnyPaused) return;
  last.wasAnyPaused = isAnyPaused;
  for (const mission of allMissions()) {
    const isPaused = isSuspended(mission);
    if (mission.isPaused === isPaused) continue;
    mission.isPaused = isPaused;
    mission.colony.events.add('mines');
  }
}
