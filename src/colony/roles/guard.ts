// Clears the remotes of raiders and invader cores, which would otherwise keep them closed for thousands of ticks.
import { fighterOf, foesIn } from '../../combat/fighters';
import { reachOfUnit, strike } from '../../combat/strike';
import { range } from '../../grid/tile';
import { order } from '../../movement/traffic';
import { inside } from '../../movement/trails';
import { near, travel } from '../../movement/travel';
import { beats } from '../../rules/guard';
import { closestThreatTo } from '../../threat/tracker';
import { minBy } from '../../util/lists';
import { placeOf } from '../../world/place';
import { structures } from '../../world/structures';
import type { Unit } from '../../world/units';
import { type Colony, teamOf } from '../colony';
import { estateOf } from '../mining/mines';
import { guardFor, raidersIn } from '../mining/territory';
import { PRIORITY } from '../priority';
import type { Role } from '../role';
import type { SpawnRequest } from '../spawn-queue';
import { lasting } from '../staffing';

/** Time to cross two rooms. */
const MARCH_TICKS = 100;

const roomsToClear = (colony: Colony): string[] => estateOf(colony).rooms.filter(room => guardFor(colony, room));

/** Once it is in the room it is judged against the enemy as it is, wounds included. */
function canClear(unit: Unit, room: string): boolean {
  const raiders = unit.room === room ? foesIn(unit.creep.room) : raidersIn(room);
  return raiders.length > 0 ? beats(fighterOf(unit), raiders, unit.room === room) : unit.parts.attack > 0;
}

function request(colony: Colony): SpawnRequest | undefined {
  const guards = lasting(teamOf(colony, 'guard'), MARCH_TICKS);
  const room = roomsToClear(colony).find(other => !guards.some(unit => canClear(unit, other)));
  const parts = room && guardFor(colony, room);
  return parts ? { priority: PRIORITY.guarding, parts, memory: { role: 'guard' } } : undefined;
}

function clear(unit: Unit): void {
  const { creep } = unit;
  order(unit);
  const prey = closestThreatTo(unit) ?? minBy(foesIn(creep.room), ({ tile }) => range(tile, unit.tile));
  const [core] = structures(creep.room, STRUCTURE_INVADER_CORE) as (StructureInvaderCore | undefined)[];
  // One that shoots stays a step inside its range, so that a kiter cannot slip out of it.
  if (prey) travel(unit, near({ room: unit.room, tile: prey.tile }, Math.max(1, reachOfUnit(unit) - 1)));
  else if (core && travel(unit, near(placeOf(core)))) creep.attack(core);
}

function run(unit: Unit, colony: Colony): void {
  strike(unit, foesIn(unit.creep.room));
  const rooms = roomsToClear(colony).filter(room => canClear(unit, room));
  if (rooms.includes(unit.room)) return clear(unit);
  if (rooms.length > 0 && !closestThreatTo(unit)) order(unit);
  // At home the towers heal it.
  travel(unit, inside(rooms[0] ?? colony.name));
}

export const guard: Role = {
  name: 'guard',
  worksOutside: true,
  fights: true,
  rank: () => 'routine',
  suits: ({ parts }) => parts.attack + parts.ranged_attack > 0,
  request,
  run,
};
