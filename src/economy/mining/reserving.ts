// One remote room's controller. A reserved room's sources hold twice as much.
import _ from 'lodash';
import { allColonies, type Colony } from '../../colony/colony';
import type { Mission, MissionType } from '../../mission/mission';
import { PRIORITY } from '../../mission/priority';
import { queueTicks } from '../../mission/staffing';
import type { Goal } from '../../movement/cached-paths';
import { near, travel } from '../../movement/travel';
import { spawnTimeOf } from '../../rules/body';
import { sumBy } from '../../util/lists';
import { intelOf, isRaided } from '../../world/intel';
import { isNeighbours, mayRetake } from '../../world/players';
import { perform, ticksToLive, type Unit } from '../../world/units';
import { reserverBody } from '../bodies';
import { sign } from '../signing';
import { fleesInvaders, isCutOff } from './closures';
import { type Mine, minesOf, yieldOf } from './mines';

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
    const { colony, target: room } = mission;
    const parts = reserverBody(colony.room.energyCapacityAvailable, colony.spawns.length);
    const tile = intelOf(room)?.controller;
    const isDue = reservedMines(colony).some(
      mine =>
        mine.room === room &&
        (mayRetake(room)
          ? !isCutOff(colony, mine) && mission.creeps.length < MOST_RETAKERS
          : !mine.isClosed && yieldOf(mine) > 0) &&
        ticksCovered(mission, mine.distance) < mine.distance + spawnTimeOf(parts) + queueTicks(colony),
    );
    return {
      state: tile === undefined ? undefined : near({ room, tile }),
      spawns: isDue
        ? [
            {
              role: 'reserver',
              priority: PRIORITY.reserving,
              parts,
              reason: mayRetake(room)
                ? `${room} has to be taken from its reserver`
                : `the reservation of ${room} is running out`,
            },
          ]
        : [],
    };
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
