// Keeps the intel on a colony's surroundings fresh.
import { ROOM_SIZE, tileAt } from '../../grid/tile';
import { findPath } from '../../movement/pathfinder';
import { isOutOfReach, travel } from '../../movement/travel';
import { dropExpired, perTickBy } from '../../runtime/tick';
import { minBy } from '../../util/lists';
import { roomsApart, roomsAround } from '../../world/atlas';
import { intelOf, isHarmful, isRaided, markSealed } from '../../world/intel';
import { isObservable, roomsWanted } from '../../world/sight';
import type { Unit } from '../../world/units';
import { type Colony, nearestColony, teamOf } from '../colony';
import { REMOTE_DEPTH, surroundingsOf } from '../mining/territory';
import { PRIORITY } from '../priority';
import type { Role } from '../role';
import type { SpawnRequest } from '../spawn-queue';

/** A room that a core or a reservation keeps from us may be free again within a creep's life; others change slowly. */
const STALE_AFTER = { blocked: 1500, other: 10_000 };

/** One scout takes about as long over this many rooms as the home sources take to staff. */
const ROOMS_EACH = 3;
const MOST_SCOUTS = 2;

/** A scout lives to cross three times as many rooms, but few ways are straight. */
const FARTHEST_ERRAND = 10;

const CENTRE = tileAt(ROOM_SIZE / 2, ROOM_SIZE / 2);

/** A room that could not be reached just now is tried again after this long. */
const POSTPONED_TICKS = 300;

const postponed = new Map<string, number>();

function postpone(room: string): void {
  dropExpired(postponed);
  postponed.set(room, Game.time + POSTPONED_TICKS);
}

const isPostponed = (room: string): boolean => (postponed.get(room) ?? 0) > Game.time;

function isStale(room: string): boolean {
  if (isPostponed(room)) return false;
  const intel = intelOf(room);
  if (!intel) return true;
  if (intel.reserver && (intel.reservedUntil ?? 0) < Game.time) return true;
  return !isRaided(room) && Game.time - intel.seen > STALE_AFTER[intel.core || intel.reserver ? 'blocked' : 'other'];
}

/** Rooms that the empire has asked to see, where no observer reaches and this colony is the nearest. */
const errandsOf = perTickBy((colony: Colony): string[] =>
  roomsWanted().filter(
    room => !isPostponed(room) && !isObservable(room) && nearestColony(room, FARTHEST_ERRAND, () => true) === colony,
  ),
);

const staleRooms = (colony: Colony): [string, number][] => [
  ...[...surroundingsOf(colony)].filter(([room]) => isStale(room)),
  ...errandsOf(colony).map((room): [string, number] => [room, roomsApart(room, colony.name)]),
];

function request(colony: Colony): SpawnRequest | undefined {
  const wanted = Math.min(MOST_SCOUTS, Math.ceil(staleRooms(colony).length / ROOMS_EACH));
  if (teamOf(colony, 'scout').length >= wanted) return undefined;
  return { priority: PRIORITY.scouting, parts: { move: 1 }, memory: { role: 'scout' } };
}

function run(unit: Unit, colony: Colony): void {
  const { memory } = unit;
  if (!memory.post || !(isStale(memory.post) || errandsOf(colony).includes(memory.post))) {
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
  postpone(memory.post);
}

export const scout: Role = {
  name: 'scout',
  worksOutside: true,
  rank: () => 'routine',
  suits: () => false,
  request,
  run,
};
