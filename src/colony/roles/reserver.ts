// A reserved room's sources hold twice as much.
import { near, travel } from '../../movement/travel';
import { spawnTimeOf } from '../../rules/body';
import { sumBy } from '../../util/lists';
import { intelOf, isRaided } from '../../world/intel';
import { type Unit, ticksToLive } from '../../world/units';
import { type Colony, PARKING_RANGE, teamOf } from '../colony';
import { reserverBody } from '../mining/bodies';
import { minesOf, yieldOf } from '../mining/mines';
import { PRIORITY } from '../priority';
import type { Role } from '../role';
import { shelter } from '../shelter';
import type { SpawnRequest } from '../spawn-queue';
import { queueTicks } from '../staffing';

/** For how long the room stays reserved with no new reserver. */
function ticksCovered(colony: Colony, room: string, walk: number): number {
  const life = (unit: Unit): number =>
    unit.room === room
      ? ticksToLive(unit)
      : Math.max(CREEP_CLAIM_LIFE_TIME / 2, Math.min(ticksToLive(unit), CREEP_CLAIM_LIFE_TIME) - walk);
  const posted = teamOf(colony, 'reserver').filter(({ memory }) => memory.post === room);
  return (
    Math.max(0, (intelOf(room)?.reservedUntil ?? 0) - Game.time) + sumBy(posted, unit => unit.parts.claim * life(unit))
  );
}

function request(colony: Colony): SpawnRequest | undefined {
  const parts = reserverBody(colony.room.energyCapacityAvailable);
  const place = minesOf(colony).findIndex(
    mine =>
      mine.needsReserver &&
      !mine.isPaused &&
      yieldOf(colony, mine) > 0 &&
      ticksCovered(colony, mine.room, mine.distance) < mine.distance + spawnTimeOf(parts) + queueTicks(colony),
  );
  if (place < 0) return undefined;
  return { priority: PRIORITY.reserving, parts, memory: { role: 'reserver', post: minesOf(colony)[place].room } };
}

function run(unit: Unit, colony: Colony): void {
  const { memory } = unit;
  const rooms = minesOf(colony)
    .filter(({ needsReserver }) => needsReserver)
    .map(({ room }) => room);
  if (!memory.post || !rooms.includes(memory.post))
    memory.post = rooms.find(room => room === unit.room) ?? rooms.find(room => ticksCovered(colony, room, 0) === 0);
  const tile = memory.post && intelOf(memory.post)?.controller;
  if (!memory.post || typeof tile !== 'number') return void travel(unit, near(colony.heart, PARKING_RANGE));
  if (shelter(unit, colony) || isRaided(memory.post)) return;
  const { controller } = unit.creep.room;
  if (travel(unit, near({ room: memory.post, tile })) && controller) unit.creep.reserveController(controller);
}

export const reserver: Role = {
  name: 'reserver',
  worksOutside: true,
  rank: () => 'routine',
  suits: ({ parts }) => parts.claim > 0,
  request,
  run,
};
