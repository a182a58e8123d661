// One remote room's controller. A reserved room's sources hold twice as much.
import _ from 'lodash';
import { allColonies, type Colony } from '../../colony/colony';
import type { Mission, MissionType, SpawnRequest } from '../../mission/mission';
import { PRIORITY } from '../../mission/spawning/priority';
import { queueTicks } from '../../mission/spawning/staffing';
import type { Goal } from '../../movement/cached-paths';
import { near, travel } from '../../movement/travel';
import { spawnTimeOf } from '../../rules/body';
import { maxBy, sumBy } from '../../util/lists';
import { intelOf, isRaided } from '../../world/intel/intel';
import { isNeighbours, mayRetake } from '../../world/intel/players';
import { perform, ticksToLive, type Unit } from '../../world/units';
import { reserverBody } from '../../rules/worker-bodies';
import { reserverSpawnerFor, reserverWalk } from '../mining/parent';
import { sign } from '../signing';
import { fleesInvaders, isCutOff } from '../mining/closures';
import { type Mine, minesOf, yieldOf } from '../mining/mines';

/** Few controllers have room for more. */
const MOST_RETAKERS = 2;

const reservedMines = (colony: Colony): Mine[] => minesOf(colony).filter(({ needsReserver }) => needsReserver);

/** For how long the room stays reserved with no new reserver. */
function ticksCovered({ target: room, creeps }: Mission, walk: number): number {
  const life = (unit: Unit): number =>
    unit.room === room
      ? ticksToLive(unit)
      : Math.max(CREEP_CLAIM_LIFE_TIME / 2, Math.min(ticksToLive(unit), CREEP_CLAIM_LIFE_TIME) - walk);
  const { reservedUntil = 0, reserver } = intelOf(room) ?? {};
  const left = Math.max(0, reservedUntil - Game.time);
  // A rival's reservation runs out by a tick for each CLAIM that attacks it, and by as much again on its own.
  return (reserver ? -left / 2 : left) + sumBy(creeps, unit => unit.parts.claim * life(unit));
}

function nextReserver(mission: Mission): SpawnRequest | undefined {
  const { colony, target: room, creeps } = mission;
  const spawner = reserverSpawnerFor(colony, room);
  const isWanted = (mine: Mine): boolean =>
    mayRetake(room) ? !isCutOff(colony, mine) && creeps.length < MOST_RETAKERS : !mine.isClosed && yieldOf(mine) > 0;
  const mine = maxBy(reservedMines(colony), each => (each.room === room && isWanted(each) ? each.distance : -Infinity));
  if (!spawner || !mine) return undefined;
  const parts = reserverBody(spawner.room.energyCapacityAvailable, spawner.spawns.length);
  const walk = spawner === colony ? mine.distance : reserverWalk(spawner, room);
  if (ticksCovered(mission, walk) >= walk + spawnTimeOf(parts) + queueTicks(spawner)) return undefined;
  const reason = mayRetake(room)
    ? `${room} has to be taken from its reserver`
    : `the reservation of ${room} is running out`;
  return { role: 'reserver', priority: PRIORITY.reserving, parts, reason, colony: spawner };
}

export const reserving: MissionType<Goal | undefined> = {
  name: 'reserving',
  roles: ['reserver'],
  list: () =>
    allColonies().flatMap(colony =>
      _.uniq(reservedMines(colony), 'room').map(({ room }): [string, Colony] => [room, colony]),
    ),
  period: 25,
  wakesOn: ['mines'],
  rank: 'routine',
  worksOutside: true,

  plan(mission) {
    const room = mission.target;
    const tile = intelOf(room)?.controller;
    return { state: tile === undefined ? undefined : near({ room, tile }), spawns: [nextReserver(mission)] };
  },

  runCreep(unit, goal, { colony }) {
    if (!goal || fleesInvaders(unit, colony) || (unit.room !== goal.room && isRaided(goal.room))) return;
    const controller = travel(unit, goal) && unit.creep.room.controller;
    if (!controller) return;
    sign(unit, controller, colony);
    const holder = controller.reservation?.username ?? unit.creep.owner.username;
    if (holder === unit.creep.owner.username) perform(unit, 'reserveController', controller);
    else if (!isNeighbours(goal.room)) perform(unit, 'attackController', controller);
  },

  fit(unit, mission) {
    if (unit.memory.role !== 'reserver') return Infinity;
    return unit.memory.mission === undefined && unit.room === mission.target
      ? -1
      : ticksCovered(mission, 0) === 0
        ? 0
        : Infinity;
  },

  explain: (_unit, _goal, { target }) =>
    intelOf(target)?.reserver
      ? `attacking the reservation of ${target}, so that it can be mined`
      : `reserving ${target}, so that its sources hold twice as much`,
};
