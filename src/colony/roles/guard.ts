// An NPC invader would keep a remote closed for its whole life, and costs less to kill than ten ticks of that.
import { ROOM_SIZE, isEdge, range, tileAt, tileOf } from '../../grid/tile';
import { near, travel } from '../../movement/travel';
import { minBy } from '../../util/lists';
import { enemiesIn } from '../../world/hostiles';
import { invadersIn } from '../../world/intel';
import { placeOf } from '../../world/place';
import type { Unit } from '../../world/units';
import { type Colony, teamOf } from '../colony';
import { estateOf } from '../mining/mines';
import { guardFor } from '../mining/territory';
import { PRIORITY } from '../priority';
import type { Role } from '../role';
import type { SpawnRequest } from '../spawn-queue';
import { lasting } from '../staffing';

/** Time to cross two rooms. */
const MARCH_TICKS = 100;

const CENTRE = tileAt(ROOM_SIZE / 2, ROOM_SIZE / 2);

const invadedRooms = (colony: Colony): string[] => estateOf(colony).rooms.filter(invadersIn);

function canClear({ parts, creep }: Unit, colony: Colony, room: string): boolean {
  const needed = guardFor(colony, room);
  const share = creep.hits / creep.hitsMax;
  return (
    !!needed &&
    parts.attack * share >= (needed.attack ?? 0) * 0.8 &&
    parts.ranged_attack * share >= (needed.ranged_attack ?? 0) * 0.8
  );
}

function request(colony: Colony): SpawnRequest | undefined {
  const guards = lasting(teamOf(colony, 'guard'), MARCH_TICKS);
  const room = invadedRooms(colony).find(other => !guards.some(unit => canClear(unit, colony, other)));
  const parts = room && guardFor(colony, room);
  return parts ? { priority: PRIORITY.guarding, parts, memory: { role: 'guard' } } : undefined;
}

function fight(unit: Unit, enemy: Creep): void {
  const { creep, parts } = unit;
  if (parts.ranged_attack > 0) creep.rangedAttack(enemy);
  if (parts.attack > 0) creep.attack(enemy);
  travel(unit, near(placeOf(enemy), isEdge(tileOf(enemy.pos)) || parts.attack > 0 ? 1 : 2));
}

function run(unit: Unit, colony: Colony): void {
  const enemy = invadersIn(unit.room) && minBy(enemiesIn(unit.creep.room), ({ pos }) => range(tileOf(pos), unit.tile));
  if (enemy) return fight(unit, enemy);
  const room = invadedRooms(colony).find(other => canClear(unit, colony, other));
  if (room) travel(unit, { room, tile: CENTRE, range: ROOM_SIZE / 2 - 3 });
  // The towers heal it there.
  else travel(unit, { room: colony.name, tile: CENTRE, range: ROOM_SIZE / 2 - 3 });
}

export const guard: Role = {
  name: 'guard',
  rank: () => 'routine',
  suits: ({ parts }) => parts.attack + parts.ranged_attack > 0,
  request,
  run,
};
