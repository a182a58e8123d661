// Keeps the intel on a colony's surroundings fresh.
import { ROOM_SIZE, tileAt } from '../../grid/tile';
import { findPath } from '../../movement/pathfinder';
import { isOutOfReach, travel } from '../../movement/travel';
import { minBy } from '../../util/lists';
import { roomsAround } from '../../world/atlas';
import { intelOf, isHarmful, isRaided, markSealed } from '../../world/intel';
import type { Unit } from '../../world/units';
import { type Colony, teamOf } from '../colony';
import { REMOTE_DEPTH, surroundingsOf } from '../mining/territory';
import { PRIORITY } from '../priority';
import type { Role } from '../role';
import type { SpawnRequest } from '../spawn-queue';

/** A room that a core or a reservation keeps from us may be free again within a creep's life; others change slowly. */
const STALE_AFTER = { blocked: 1500, other: 10_000 };

/** One scout takes about as long over this many rooms as the home sources take to staff. */
const ROOMS_EACH = 3;
const MOST_SCOUTS = 2;

const CENTRE = tileAt(ROOM_SIZE / 2, ROOM_SIZE / 2);

/** A room that could not be reached just now is tried again after this long. */
const POSTPONED_TICKS = 300;

const postponed = new Map<string, number>();

function postpone(room: string): void {
  for (const [other, until] of postponed) if (until <= Game.time) postponed.delete(other);
  postponed.set(room, Game.time + POSTPONED_TICKS);
}

function isStale(room: string): boolean {
  if ((postponed.get(room) ?? 0) > Game.time) return false;
  const intel = intelOf(room);
  if (!intel) return true;
  if (intel.reserver && (intel.reservedUntil ?? 0) < Game.time) return true;
  return !isRaided(room) && Game.time - intel.seen > STALE_AFTER[intel.core || intel.reserver ? 'blocked' : 'other'];
}

const staleRooms = (colony: Colony): [string, number][] =>
  [...surroundingsOf(colony)].filter(([room]) => isStale(room));

function request(colony: Colony): SpawnRequest | undefined {
  const wanted = Math.min(MOST_SCOUTS, Math.ceil(staleRooms(colony).length / ROOMS_EACH));
  if (teamOf(colony, 'scout').length >= wanted) return undefined;
  return { priority: PRIORITY.scouting, parts: { move: 1 }, memory: { role: 'scout' } };
}

function run(unit: Unit, colony: Colony): void {
  const { memory } = unit;
  if (!memory.post || !isStale(memory.post)) {
    const open = staleRooms(colony).filter(([room]) =>
      teamOf(colony, 'scout').every(other => other.memory.post !== room),
    );
    const fromHere = roomsAround(unit.room, 2 * REMOTE_DEPTH);
    memory.post = minBy(open, ([room, depth]) => depth + (fromHere.get(room) ?? 2 * REMOTE_DEPTH))?.[0];
  }
  if (!memory.post) return void unit.creep.suicide();
  const goal = { room: memory.post, tile: CENTRE, range: ROOM_SIZE / 2 - 1 };
  travel(unit, goal);
  if (!isOutOfReach(unit, goal)) return;
  // Raiders pass, and this scout may be in a dead end: only what stops a walk from home counts.
  const isAvoided = (room: string): boolean => isHarmful(room) && !isRaided(room);
  if (findPath(colony.heart, goal, 'light', { isAvoided }).length === 0) markSealed(memory.post);
  else postpone(memory.post);
}

export const scout: Role = {
  name: 'scout',
  worksAbroad: true,
  rank: () => 'routine',
  suits: () => false,
  request,
  run,
};
