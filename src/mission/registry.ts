// The missions that are running, and which creeps are whose.
import _ from 'lodash';
import { allColonies, type Colony } from '../colony/colony';
import { type Poster, setPosters } from '../logistics/board';
import type { Entry, Zone } from '../logistics/entries';
import { meritOf } from '../rules/prices';
import { backOff } from '../runtime/back-off';
import { safely } from '../runtime/errors';
import { accountState } from '../runtime/state/heap';
import { saveNow } from '../runtime/state/memory';
import type { Unit } from '../world/units';
import type { Mission, MissionType, SpawnRequest } from './mission';

const registry = accountState(() => ({
  byId: new Map<string, Mission>(),
  /** In the order of their types, which is the order in which they act. */
  all: [] as Mission[],
  byColony: new Map<Colony, Mission[]>(),
  /** Whether the rosters have to be made again. */
  hasTransfers: true,
  /** The spawn requests by the colony that is asked, until a plan changes them. */
  requests: undefined as Map<Colony, Queued[]> | undefined,
}));

export const allMissions = (): readonly Mission[] => registry.all;

export const missionsOf = (colony: Colony): readonly Mission[] => registry.byColony.get(colony) ?? [];

export const missionId = (type: string, target: string): string => `${type} ${target}`;

export const missionById = (id: string | undefined): Mission | undefined => registry.byId.get(id ?? '');

type Listed = [target: string, colony: Colony | undefined][];

function targetsOf(type: MissionType): Listed {
  const { lasting } = type;
  if (type.list) return type.list();
  if (!lasting) return allColonies().map(colony => [colony.name, colony]);
  return lasting.records.targets().map(target => [target, lasting.homeOf(target) ?? allColonies()[0]]);
}

function newMission(type: MissionType, target: string, colony: Colony): Mission {
  const id = missionId(type.name, target);
  return {
    id,
    type,
    target,
    colony,
    creeps: [],
    plan: undefined,
    plannedAt: -1,
    dueAt: 0,
    index: 0,
    isPaused: false,
    cpu: 0,
  };
}

/** Starts and ends the missions of one type, and tells whether anything changed. */
export function listMissions(type: MissionType): boolean {
  const { byId } = registry;
  const ids = new Set<string>();
  let hasChanged = false;
  for (const [target, colony] of targetsOf(type)) {
    if (!colony) continue;
    const id = missionId(type.name, target);
    const mission = byId.get(id);
    ids.add(id);
    if (mission?.colony === colony) continue;
    hasChanged = true;
    if (mission) Object.assign(mission, { colony, dueAt: 0 });
    else byId.set(id, newMission(type, target, colony));
  }
  for (const mission of registry.all) {
    if (mission.type !== type || ids.has(mission.id)) continue;
    byId.delete(mission.id);
    hasChanged = true;
  }
  return hasChanged;
}

function postersOf(mission: Mission): Poster[] {
  return Object.entries(mission.type.logistics ?? {}).map(([zone, entriesOf]) => {
    const entries = (): Entry[] => entriesOf(mission.plan?.state, mission);
    function post(): Entry[] {
      if (!mission.plan || mission.isPaused) return [];
      return safely(mission.id, entries) ?? [];
    }
    return { zone: zone as Zone, post };
  });
}

/** Call it after missions have begun or ended. */
export function sortMissions(types: readonly MissionType[]): void {
  registry.all = _.sortBy([...registry.byId.values()], ({ type }) => types.indexOf(type));
  registry.byColony = new Map(
    allColonies().map(colony => [colony, registry.all.filter(mission => mission.colony === colony)]),
  );
  for (const [index, mission] of registry.all.entries()) mission.index = index;
  noteRequestsChanged();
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
    due: undefined,
  });
  registry.hasTransfers = true;
  saveNow();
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

/** Adds up one figure of the plans of a colony's missions, or of those of one type. Paused missions are left out. */
function totalPlanned(colony: Colony, figure: 'earns' | 'spawnLoad' | 'spends', typeName?: string): number {
  let total = 0;
  for (const mission of missionsOf(colony)) {
    const isOtherType = typeName !== undefined && mission.type.name !== typeName;
    if (mission.isPaused || isOtherType) continue;
    total += mission.plan?.[figure] ?? 0;
  }
  return total;
}

/** What a colony's sources give, in energy a tick. */
export const incomeOf = (colony: Colony): number => totalPlanned(colony, 'earns');

/** The body parts that a colony's missions keep alive before any remote gets spawn time. */
export const spawnLoadOf = (colony: Colony): number => totalPlanned(colony, 'spawnLoad');

/** What a colony's missions, or those of one type, plan to spend in a tick before the upgraders get any. */
export const spendingOf = (colony: Colony, name?: string): number => totalPlanned(colony, 'spends', name);

export interface Queued {
  mission: Mission;
  request: SpawnRequest;
}

export function noteRequestsChanged(): void {
  registry.requests = undefined;
}

function gatherRequests(): Map<Colony, Queued[]> {
  const byColony = new Map(allColonies().map((colony): [Colony, Queued[]] => [colony, []]));
  for (const mission of registry.all) {
    for (const request of mission.plan?.spawns ?? []) {
      if (request) byColony.get(request.colony ?? mission.colony)?.push({ mission, request });
    }
  }
  return byColony;
}

/** The creeps that any mission's plan asks of a colony. */
export function requestsTo(colony: Colony): readonly Queued[] {
  registry.requests ??= gatherRequests();
  return registry.requests.get(colony) ?? [];
}

/** After a creep has stalled, its mission gets no other for a while, because the next would meet the same trouble. */
export const stalledMissions = backOff('mission', { first: 50, longest: 200 });

/** Whether the mission's work is essential, or yields more than it uses. */
export function pays({ plan, colony, creeps }: Mission): boolean {
  if (!plan?.account) return true;
  return meritOf(plan.account, colony.prices, creeps.length > 0) > 0;
}

/** Whether the mission may get a creep. */
export function isOpenForCreeps(mission: Mission): boolean {
  if (mission.isPaused || stalledMissions.isHeld(mission.id)) return false;
  return pays(mission);
}
