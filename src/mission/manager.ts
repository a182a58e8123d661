// The missions' part of the tick.
import { allColonies } from '../colony/colony';
import { canAfford } from '../runtime/cpu/budget';
import { safely } from '../runtime/errors';
import { storedMemory } from '../runtime/state/memory';
import { perTick } from '../runtime/tick';
import { allUnits, type Unit } from '../world/units';
import { measured } from './cpu';
import { type Mission, type MissionType, wake } from './mission';
import { isSuspended } from './pausing';
import { planDueMissions, rankOf } from './planning';
import { allMissions, listMissions, missionById, sortMissions, takeRelist, takeTransfers } from './registry';
import { employ, makeRosters, placeCreep } from './roster';

/** Something that a creep has to do before it can work. It tells whether that takes up the creep's tick. */
export type Preparation = (unit: Unit, mission: Mission) => boolean;

/** Each type is asked for its list this often, and at once when a colony's structures or mines change. */
const LIST_PERIOD = 10;

/** What the last tick left, to tell what has changed. */
const last = {
  memory: {},
  units: [] as readonly Unit[],
  colonies: 0,
  /** The creeps that have no mission, and the types whose `list` threw. */
  unplaced: [] as Unit[],
  unlisted: new Set<string>(),
};

function listAll(types: readonly MissionType[], isEveryTypeDue: boolean): void {
  let hasChanged = false;
  for (let i = 0; i < types.length; i++) {
    const type = types[i];
    if (!isEveryTypeDue && (!type.list || (Game.time + i) % LIST_PERIOD !== 0)) continue;
    const isChanged = safely(`list of ${type.name}`, () => listMissions(type));
    if (isChanged === undefined) last.unlisted.add(type.name);
    else last.unlisted.delete(type.name);
    hasChanged ||= !!isChanged;
  }
  if (hasChanged) sortMissions(types);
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

function runMission(mission: Mission, state: unknown, preparations: readonly Preparation[]): void {
  const { type, id } = mission;
  const ready: Unit[] = [];
  for (const unit of mission.creeps) {
    if (unit.spawning) continue;
    const { memory } = unit;
    const mayNeedPreparing = memory.mails ?? memory.unloads ?? memory.boosts ?? unit.creep.hits < unit.hitsMax;
    if (!mayNeedPreparing || !safely(unit.name, () => preparations.some(prepare => prepare(unit, mission))))
      ready.push(unit);
  }
  if (type.run) safely(id, () => type.run?.(state, mission, ready));
  if (type.runCreep) for (const unit of ready) safely(unit.name, () => type.runCreep?.(unit, state, mission));
}

export function runMissions(preparations: readonly Preparation[]): void {
  for (const mission of allMissions()) {
    const { plan, creeps, type, isPaused } = mission;
    if (plan && !isPaused && (creeps.length > 0 || type.run) && canAfford(rankOf(mission)))
      measured(mission, () => runMission(mission, plan.state, preparations));
  }
}

/** What a creep is doing and why. */
export function explain(unit: Unit): string {
  const mission = missionById(unit.memory.mission);
  if (unit.spawning) return 'being spawned';
  if (unit.memory.isManual) return 'left to you';
  if (!mission?.plan) return 'waiting, because it has no mission';
  if (isSuspended(mission)) return 'waiting, because you have paused its colony';
  if (mission.isPaused) return 'waiting, because its mission is paused to save CPU';
  return unit.memory.boosts
    ? 'getting its boosts at the labs'
    : mission.type.explain(unit, mission.plan.state, mission);
}
