// The missions that are running, and which creeps are whose.
import _ from 'lodash';
import { allColonies, type Colony } from '../colony/colony';
import { type Poster, setPosters } from '../logistics/board';
import type { Zone } from '../logistics/entries';
import { safely } from '../runtime/errors';
import { sumBy } from '../util/lists';
import { saveUnitsNow, type Unit } from '../world/units';
import type { Mission, MissionType } from './mission';

const registry = {
  byId: new Map<string, Mission>(),
  /** In the order of their types, which is the order in which they act. */
  all: [] as Mission[],
  byColony: new Map<Colony, Mission[]>(),
  /** Whether the rosters, and the lists of missions, have to be made again. */
  hasTransfers: true,
  isListDue: true,
};

export const allMissions = (): readonly Mission[] => registry.all;

export const missionsOf = (colony: Colony): readonly Mission[] => registry.byColony.get(colony) ?? [];

export const missionId = (type: string, target: string): string => `${type} ${target}`;

export const missionById = (id: string | undefined): Mission | undefined => registry.byId.get(id ?? '');

/** Lists the missions again at the next chance. Without this, they begin and end within a few ticks. */
export function relist(): void {
  registry.isListDue = true;
}

/** Tells whether `relist` has been called since the last call of this function. */
export function takeRelist(): boolean {
  const { isListDue } = registry;
  registry.isListDue = false;
  return isListDue;
}

/** Starts and ends the missions of one type, and tells whether anything changed. */
export function listMissions(type: MissionType): boolean {
  const { byId } = registry;
  const listed = type.list?.() ?? allColonies().map((colony): [string, Colony] => [colony.name, colony]);
  const ids = new Set<string>();
  let hasChanged = false;
  for (const [target, colony] of listed) {
    if (!colony) continue;
    const id = missionId(type.name, target);
    const mission = byId.get(id);
    ids.add(id);
    if (mission?.colony === colony) continue;
    hasChanged = true;
    if (mission) Object.assign(mission, { colony, dueAt: 0 });
    else
      byId.set(id, {
        id,
        type,
        target,
        colony,
        creeps: [],
        plan: undefined,
        plannedAt: -1,
        dueAt: 0,
        heldUntil: 0,
        isPaused: false,
        cpu: 0,
      });
  }
  for (const mission of registry.all)
    if (mission.type === type && !ids.has(mission.id)) hasChanged = byId.delete(mission.id);
  return hasChanged;
}

function postersOf(mission: Mission): Poster[] {
  return Object.entries(mission.type.logistics ?? {}).map(([zone, post]) => ({
    zone: zone as Zone,
    post: () =>
      (mission.plan && !mission.isPaused && safely(mission.id, () => post(mission.plan?.state, mission))) || [],
  }));
}

/** Call it after missions have begun or ended. */
export function sortMissions(types: readonly MissionType[]): void {
  registry.all = _.sortBy([...registry.byId.values()], ({ type }) => types.indexOf(type));
  registry.byColony = new Map(
    allColonies().map(colony => [colony, registry.all.filter(mission => mission.colony === colony)]),
  );
  for (const [colony, missions] of registry.byColony) setPosters(colony, missions.flatMap(postersOf));
  registry.hasTransfers = true;
}

export const IDLE = 'idle';

/** Hands a creep to a mission. The rosters follow at the start of the next tick. */
export function transfer({ memory }: Unit, id: string): void {
  Object.assign(memory, {
    mission: id,
    trip: undefined,
    target: undefined,
    slot: undefined,
    reached: undefined,
    stalledSince: undefined,
    idleSince: undefined,
  });
  registry.hasTransfers = true;
  saveUnitsNow();
}

/** Tells whether a creep has changed its mission since the last call of this function. */
export function takeTransfers(): boolean {
  const { hasTransfers } = registry;
  registry.hasTransfers = false;
  return hasTransfers;
}

/** The creep waits for other work, and is recycled if there is none. */
export const releaseCreep = (unit: Unit): void => transfer(unit, missionId(IDLE, unit.memory.home));

/** The creep goes home to unload and be recycled. */
export function retire(unit: Unit): void {
  releaseCreep(unit);
  unit.memory.retired = true;
}

/** What a colony's sources give, in energy a tick. */
export const incomeOf = (colony: Colony): number =>
  sumBy(missionsOf(colony), ({ plan, isPaused }) => (isPaused ? 0 : (plan?.earns ?? 0)));

/** The body parts that a colony's missions keep alive before any remote gets spawn time. */
export const spawnLoadOf = (colony: Colony): number =>
  sumBy(missionsOf(colony), ({ plan, isPaused }) => (isPaused ? 0 : (plan?.spawnLoad ?? 0)));

/** What a colony's missions, or those of one type, plan to spend in a tick before the upgraders get any. */
export const spendingOf = (colony: Colony, name?: string): number =>
  sumBy(missionsOf(colony), ({ plan, isPaused, type }) =>
    isPaused || (name !== undefined && type.name !== name) ? 0 : (plan?.spends ?? 0),
  );
