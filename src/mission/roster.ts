// Sorts creeps into their missions, and finds work for those that have none.
import _ from 'lodash';
import { allColonies, type Colony, colonyIn } from '../colony/colony';
import { homeFor } from '../colony/nearest';
import { isWithin } from '../movement/travel';
import { isInHandover } from '../runtime/state/handover';
import { minBy } from '../util/lists';
import { obstaclesIn } from '../world/ground/obstacles';
import { allUnits, type Unit } from '../world/units';
import { type Mission, type MissionType, wake } from './mission';
import { planMission } from './planning';
import { allMissions, IDLE, isOpenForCreeps, missionById, missionId, missionsOf, transfer } from './registry';

function roleOfBody(unit: Unit): string | undefined {
  const { parts, room } = unit;
  const isAtSource = obstaclesIn(room).sources.some(tile => isWithin(unit, { room, tile }, 1));
  if (parts.work > 0) {
    if (parts.carry === 0 || isAtSource) return 'miner';
    return parts.work > parts.carry ? 'upgrader' : 'builder';
  }
  if (parts.carry > 0) return 'hauler';
  if (parts.claim > 0) return 'reserver';
  if (parts.attack + parts.ranged_attack > 0) return 'guard';
  return undefined;
}

const isRole = (role: string, types: readonly MissionType[]): boolean =>
  types.some(({ roles }) => roles.includes(role));

/** Memory may have been wiped or left by another bot. Our own names begin with the role; otherwise the body tells. */
function guessRole(unit: Unit, types: readonly MissionType[]): string | undefined {
  // A bunker's manager often has no MOVE, and would only hold a worker's place.
  if (unit.parts.move === 0) return undefined;
  const [prefix] = unit.name.split('-');
  if (unit.name.includes('-') && isRole(prefix, types)) return prefix;
  return roleOfBody(unit);
}

/** The colony that the creep's Memory names, or else its name, or else the nearest. */
function guessHome({ memory, name, room }: Unit): Colony | undefined {
  const remembered = colonyIn(memory.home);
  if (remembered) return remembered;
  const named = allColonies().find(colony => name.includes(`-${colony.name}-`));
  return named ?? homeFor(room);
}

/** Gives a creep with no colony the nearest colony, and a creep with no role the role that suits its body. */
function adopt(unit: Unit, types: readonly MissionType[]): void {
  const { memory } = unit;
  if (isInHandover(memory.home)) return;
  const isKnown = isRole(memory.role, types);
  let role: string | undefined = memory.role;
  if (!isKnown) role = guessRole(unit, types);
  const colony = guessHome(unit);
  if (!role || !colony) return;
  if (!isKnown) Object.assign(memory, { mission: undefined, mails: true, unloads: true });
  Object.assign(memory, { role, home: colony.name });
}

function addTo<Key>(lists: Map<Key, Unit[]>, key: Key, unit: Unit): void {
  const list = lists.get(key);
  if (list) list.push(unit);
  else lists.set(key, [unit]);
}

function sortByRole(): void {
  for (const colony of allColonies()) colony.creepsByRole.clear();
  for (const { colony, creeps, type } of allMissions()) {
    if (type.name === IDLE) continue;
    for (const unit of creeps) {
      unit.memory.home = colony.name;
      addTo(colony.creepsByRole, unit.memory.role, unit);
    }
  }
}

function setCreeps(mission: Mission, creeps: Unit[]): void {
  const isSame = creeps.length === mission.creeps.length && creeps.every((unit, i) => unit === mission.creeps[i]);
  if (isSame) return;
  mission.creeps = creeps;
  mission.colony.events.add('creeps');
  wake(mission);
}

/**
 * Returns the creeps that have no mission. A type in `unlisted`, whose `list` threw, keeps its creeps, and so
 * does another shard.
 */
export function makeRosters(types: readonly MissionType[], unlisted: ReadonlySet<string>): Unit[] {
  const rosters = new Map<Mission | undefined, Unit[]>();
  for (const unit of allUnits()) {
    if (unit.memory.isManual) continue;
    const mission = missionById(unit.memory.mission);
    if (!mission) {
      const [typeName] = String(unit.memory.mission).split(' ');
      if (unlisted.has(typeName) || unit.memory.boundFor) continue;
      adopt(unit, types);
    }
    addTo(rosters, mission, unit);
  }
  for (const mission of allMissions()) setCreeps(mission, rosters.get(mission) ?? []);
  sortByRole();
  return (rosters.get(undefined) ?? []).filter(({ memory }) => colonyIn(memory.home));
}

const isAlive = ({ seenAt }: Unit): boolean => seenAt === Game.time;

export function dropDead(): void {
  for (const mission of allMissions()) setCreeps(mission, mission.creeps.filter(isAlive));
  for (const { creepsByRole } of allColonies()) {
    for (const [role, units] of creepsByRole) creepsByRole.set(role, units.filter(isAlive));
  }
}

function join(unit: Unit, mission: Mission): void {
  const last = missionById(unit.memory.mission);
  if (last) setCreeps(last, _.without(last.creeps, unit));
  transfer(unit, mission.id);
  setCreeps(mission, [...mission.creeps, unit]);
  sortByRole();
}

/** How well the creep suits the mission: lowest is best, and Infinity is not at all. */
function fitOf(unit: Unit, mission: Mission): number {
  if (!mission.plan || !isOpenForCreeps(mission)) return Infinity;
  return mission.type.fit?.(unit, mission) ?? Infinity;
}

/** Gives a creep to the mission of its colony that it suits best, and tells whether there was one. */
export function employ(unit: Unit): boolean {
  const colony = colonyIn(unit.memory.home);
  if (!colony || unit.memory.retired) return false;
  const mission = minBy(missionsOf(colony), each => fitOf(unit, each));
  if (!mission) return false;
  if (!mission.type.roles.includes(unit.memory.role)) unit.memory.role = mission.type.roles[0];
  join(unit, mission);
  // The next creep must find this place taken.
  planMission(mission);
  return true;
}

/** A creep whose mission has ended, or that has just been adopted, gets other work or waits for some. */
export function placeCreep(unit: Unit): void {
  const idle = missionById(missionId(IDLE, unit.memory.home));
  if (employ(unit)) return;
  if (idle) join(unit, idle);
}

/** Offers a colony's idle creeps to its missions, and tells whether any was taken. */
export function employIdle(colony: Colony): boolean {
  const idlers = missionById(missionId(IDLE, colony.name))?.creeps ?? [];
  let hasEmployed = false;
  for (const unit of idlers) {
    if (!unit.memory.mission?.startsWith(IDLE)) continue;
    if (employ(unit)) hasEmployed = true;
  }
  return hasEmployed;
}
