// One remote room's controller. A reserved room's sources hold twice as much.
import _ from 'lodash';
import { allColonies, type Colony } from '../../colony/colony';
import type { Mission, MissionType, SpawnRequest } from '../../mission/mission';
import { PRIORITY } from '../../mission/spawning/priority';
import { queueTicks } from '../../mission/spawning/staffing';
import type { Goal } from '../../movement/cached-paths';
import { near, travel } from '../../movement/travel';
import { spawnTimeOf } from '../../rules/body';
import { reserverBody } from '../../rules/worker-bodies';
import { maxBy, sumBy } from '../../util/lists';
import { intelOf, isRaided } from '../../world/intel/intel';
import { isNeighbours, mayRetake } from '../../world/intel/players';
import { perform, ticksToLive, type Unit } from '../../world/units';
import { fleesInvaders, isCutOff } from '../mining/closures';
import type { Mine } from '../mining/mine';
import { minesOf, yieldOf } from '../mining/mines';
import { reserverSpawnerFor, reserverWalk } from '../mining/parent';
import { sign } from '../signing';

/** Few controllers have room for more. */
const MOST_RETAKERS = 2;

const reservedMines = (colony: Colony): Mine[] => minesOf(colony).filter(({ needsReserver }) => needsReserver);

/** For how long the room stays reserved with no new reserver. */
function ticksCovered({ target: room, creeps }: Mission, walk: number): number {
  function life(unit: Unit): number {
    if (unit.room === room) return ticksToLive(unit);
    const onArrival = Math.min(ticksToLive(unit), CREEP_CLAIM_LIFE_TIME) - walk;
    return Math.max(CREEP_CLAIM_LIFE_TIME / 2, onArrival);
  }
  const { reservedUntil = 0, reserver } = intelOf(room) ?? {};
  const left = Math.max(0, reservedUntil - Game.time);
  // A rival's reservation runs out by a tick for each CLAIM that attacks it, and by as much again on its own.
  const covered = reserver ? -left / 2 : left;
  return covered + sumBy(creeps, unit => unit.parts.claim * life(unit));
}

function nextReserver(mission: Mission): SpawnRequest | undefined {
  const { colony, target: room, creeps } = mission;
  const spawner = reserverSpawnerFor(colony, room);
  function isWanted(mine: Mine): boolean {
    if (mine.room !== room || mine.isEnding) return false;
    if (mayRetake(room)) return !isCutOff(colony, mine) && creeps.length < MOST_RETAKERS;
    return !mine.isClosed && yieldOf(mine) > 0;
  }
  const mine = maxBy(reservedMines(colony).filter(isWanted), ({ distance }) => distance);
  if (!spawner || !mine) return undefined;
  const parts = reserverBody(spawner.room.energyCapacityAvailable, spawner.spawns.length);
  let walk = mine.distance;
  if (spawner !== colony) walk = reserverWalk(spawner, room);
  if (ticksCovered(mission, walk) >= walk + spawnTimeOf(parts) + queueTicks(spawner)) return undefined;
  const request = { role: 'reserver', priority: PRIORITY.reserving, parts, colony: spawner };
  if (mayRetake(room)) return { ...request, reason: `${room} has to be taken from its reserver` };
  return { ...request, reason: `the reservation of ${room} is running out` };
}

function controllerGoalIn(room: string): Goal | undefined {
  const tile = intelOf(room)?.controller;
  if (tile === undefined) return undefined;
  return near({ room, tile });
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

  plan: mission => ({ state: controllerGoalIn(mission.target), spawns: [nextReserver(mission)] }),

  runCreep(unit, goal, { colony }) {
    if (!goal || fleesInvaders(unit, colony)) return;
    if (unit.room !== goal.room && isRaided(goal.room)) return;
    if (!travel(unit, goal)) return;
    const { controller } = unit.creep.room;
    if (!controller) return;
    sign(unit, controller, colony);
    const holder = controller.reservation?.username ?? unit.creep.owner.username;
    if (holder === unit.creep.owner.username) perform(unit, 'reserveController', controller);
    else if (!isNeighbours(goal.room)) perform(unit, 'attackController', controller);
  },

  fit(unit, mission) {
    if (unit.memory.role !== 'reserver') return Infinity;
    const isAdoptedThere = unit.memory.mission === undefined && unit.room === mission.target;
    if (isAdoptedThere) return -1;
    if (ticksCovered(mission, 0) === 0) return 0;
    return Infinity;
  },

  explain(_unit, _goal, { target }) {
    if (intelOf(target)?.reserver) return `attacking the reservation of ${target}, so that it can be mined`;
    return `reserving ${target}, so that its sources hold twice as much`;
  },
};
