// Sorts creeps into their missions, and finds work for those that have none.
import _ from 'lodash';
import { allColonies, type Colony, colonyIn, creepsOf } from '../colony/colony';
import { homeFor } from '../colony/nearest';
import { isWithin } from '../movement/travel';
import { minBy } from '../util/lists';
import { obstaclesIn } from '../world/ground/obstacles';
import { allUnits, type Unit } from '../world/units';
import { type Mission, type MissionType, wake } from './mission';
import { planMission } from './planning';
import { allMissions, IDLE, isOpenForCreeps, missionById, missionId, missionsOf, transfer } from './registry';

/** Memory may have been wiped or left by another bot. Our own names begin with the role; otherwise the body tells. */
function guessRole(unit: Unit, types: readonly MissionType[]): string | undefined {
  const { name, parts, room } = unit;
  const [prefix] = name.split('-');

  // A bunker's manager often has no MOVE, and would only hold a worker's place.
  if (parts.move === 0) return undefined;
  if (name.includes('-') && types.some(({ roles }) => roles.includes(prefix))) return prefix;
  const isAtSource = obstaclesIn(room).sources.some(tile => isWithin(unit, { room, tile }, 1));
  if (parts.work > 0 && (parts.carry === 0 || isAtSource)) return 'miner';
  if (parts.carry > 0) return parts.work === 0 ? 'hauler' : parts.work > parts.carry ? 'upgrader' : 'builder';
  if (parts.claim > 0) return 'reserver';
  return parts.attack + parts.ranged_attack > 0 ? 'guard' : undefined;
}

/** Gives a creep with no colony the nearest colony, and a creep with no role the role that suits its body. */
function adopt(unit: Unit, types: readonly MissionType[]): void {
  const { memory, name, room } = unit;
  const isKnown = types.some(({ roles }) => roles.includes(memory.role));
  const role = isKnown ? memory.role : guessRole(unit, types);
  const colony =
    colonyIn(memory.home) ?? allColonies().find(other => name.includes(`-${other.name}-`)) ?? homeFor(room);
  if (!role || !colony) return;
  if (!isKnown) Object.assign(memory, { mission: undefined, mails: true, unloads: true });
  Object.assign(memory, { role, home: colony.name });
}

function sortByRole(): void {
  for (const colony of allColonies()) colony.creepsByRole.clear();
  for (const { colony, creeps, type } of allMissions())
    for (const unit of type.name === IDLE ? [] : creeps) {
      unit.memory.home = colony.name;
      colony.creepsByRole.set(unit.memory.role, [...creepsOf(colony, unit.memory.role), unit]);
    }
}

function setCreeps(mission: Mission, creeps: Unit[]): void {
  if (creeps.length === mission.creeps.length && creeps.every((unit, i) => unit === mission.creeps[i])) return;
  mission.creeps = creeps;
  mission.colony.events.add('creeps');
  wake(mission);
}

/** Returns the creeps that have no mission. A type in `unlisted`, whose `list` threw, keeps its creeps. */
export function makeRosters(types: readonly MissionType[], unlisted: ReadonlySet<string>): Unit[] {
  const rosters = new Map<Mission | undefined, Unit[]>();
  for (const unit of allUnits()) {
    if (unit.memory.isManual) continue;
    const mission = missionById(unit.memory.mission);
    if (!mission && unlisted.has(String(unit.memory.mission).split(' ')[0])) continue;
    if (!mission) adopt(unit, types);
    rosters.set(mission, [...(rosters.get(mission) ?? []), unit]);
  }
  for (const mission of allMissions()) setCreeps(mission, rosters.get(mission) ?? []);
  sortByRole();
  return (rosters.get(undefined) ?? []).filter(({ memory }) => colonyIn(memory.home));
}

function join(unit: Unit, mission: Mission): void {
  const last = missionById(unit.memory.mission);
  if (last) setCreeps(last, _.without(last.creeps, unit));
  transfer(unit, mission.id);
  setCreeps(mission, [...mission.creeps, unit]);
  sortByRole();
}

/** Gives a creep to the mission of its colony that it suits best, and tells whether there was one. */
export function employ(unit: Unit): boolean {
  const colony = colonyIn(unit.memory.home);
  const fitOf = (mission: Mission): number =>
    mission.plan && isOpenForCreeps(mission) ? (mission.type.fit?.(unit, mission) ?? Infinity) : Infinity;
  const mission = colony && !unit.memory.retired && minBy(missionsOf(colony), fitOf);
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
  if (!employ(unit) && idle) join(unit, idle);
}

/** Offers a colony's idle creeps to its missions, and tells whether any was taken. */
export function employIdle(colony: Colony): boolean {
  const idlers = missionById(missionId(IDLE, colony.name))?.creeps ?? [];
  const employed = idlers.filter(unit => unit.memory.mission?.startsWith(IDLE) && employ(unit));
  return employed.length > 0;
}
