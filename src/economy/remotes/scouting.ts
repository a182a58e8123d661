// Keeps the intel on a colony's surroundings fresh, and looks at the rooms that the empire asks to see.
import type { Colony } from '../../colony/colony';
import { nearestColony } from '../../colony/nearest';
import { ROOM_SIZE, tileAt } from '../../grid/tile';
import { fitByRole, type Mission, type MissionType, type SpawnRequest } from '../../mission/mission';
import { PRIORITY } from '../../mission/spawning/priority';
import type { Goal } from '../../movement/cached-paths';
import { isImpassable, journeyOf } from '../../movement/pathfinder';
import { resumeSearch } from '../../movement/searches';
import { isOutOfReach, travel } from '../../movement/travel';
import { shortestWay } from '../../movement/ways';
import { REMOTE_DEPTH } from '../../rules/remotes';
import { backOff } from '../../runtime/back-off';
import { act } from '../../runtime/intents';
import { minBy } from '../../util/lists';
import { hasAnyChangedSince, intelOf, isRaided, markSealed, wasRaidedByPlayer } from '../../world/intel/intel';
import { roomsAway } from '../../world/intel/portals';
import { isAwaited, isObservable, roomsWanted } from '../../world/intel/sight';
import { roomsAround } from '../../world/intel/world-map';
import type { Unit } from '../../world/units';
import { miningPlanOf } from '../mining/mines';

/** A room that a core or a reservation keeps from us may be free again within a creep's life; others change slowly. */
const STALE_AFTER = { blocked: 1500, other: 10_000 };

/** A player's raiders may leave at any time, and a look costs less than a source gives in ten ticks. */
const RAID_STALE_AFTER = 200;

/** One scout takes about as long over this many rooms as the home sources take to staff. */
const ROOMS_EACH = 3;
/** More scouts would take spawn time from the first miners and haulers. */
const MOST_SCOUTS = 2;

/** A scout lives to cross three times as many rooms, but few paths are straight. */
const FARTHEST_ERRAND = 10;

const CENTRE = tileAt(ROOM_SIZE / 2, ROOM_SIZE / 2);

/** The rooms that a scout could not reach. Raiders, and whatever else is in its way, are often soon gone. */
const unreached = backOff('scout', { first: 300, longest: 1200 });

function isStale(room: string): boolean {
  const intel = intelOf(room);
  if (!intel) return true;
  if (intel.reserver && (intel.reservedUntil ?? 0) < Game.time) return true;
  const age = Game.time - intel.seen;
  if (isRaided(room)) {
    const mayHaveLeft = wasRaidedByPlayer(room) && !intel.owner;
    return mayHaveLeft && age > RAID_STALE_AFTER;
  }
  if (intel.core || intel.reserver) return age > STALE_AFTER.blocked;
  return age > STALE_AFTER.other;
}

/** Rooms that the empire has asked to see, where no observer reaches and this colony is the nearest. */
const errandsOf = (colony: Colony): string[] =>
  roomsWanted().filter(room => !isObservable(room) && nearestColony(room, FARTHEST_ERRAND, () => true) === colony);

/** The rooms that need a scout, each with its distance from home. */
function roomsToSee(colony: Colony): [string, number][] {
  const stale = [...miningPlanOf(colony).around].filter(([room]) => isStale(room));
  const errands = errandsOf(colony).map((room): [string, number] => [room, roomsAway(colony.name, room)]);
  return [...stale, ...errands].filter(([room]) => !unreached.isHeld(room));
}

function chooseRoom(unit: Unit, { colony, creeps }: Mission): string | undefined {
  const open = roomsToSee(colony).filter(
    ([room]) => room !== unit.room && creeps.every(({ memory }) => memory.target !== room),
  );
  const fromHere = roomsAround(unit.room, 2 * REMOTE_DEPTH);
  return minBy(open, ([room, depth]) => depth + (fromHere.get(room) ?? 2 * REMOTE_DEPTH))?.[0];
}

function postpone({ memory }: Unit): true {
  if (memory.target) unreached.fail(memory.target);
  memory.target = undefined;
  return true;
}

/** Whether the room needs no look any more. The list of rooms is consulted only in a tick with a new plan. */
function isSeen(room: string, { colony, plannedAt }: Mission): boolean {
  if (room in Game.rooms) return true;
  if (plannedAt !== Game.time) return false;
  return roomsToSee(colony).every(([other]) => other !== room);
}

/** Puts off a room that the scout finds no path to, and marks it as sealed if no path leads there from home either. */
function giveUpOn(goal: Goal, unit: Unit, colony: Colony): void {
  // Raiders pass, and this scout may be in a dead end: only what stops a walk from home counts.
  const isAvoided = (room: string): boolean => isImpassable(room) && !isRaided(room);
  const way = resumeSearch(`sealed ${goal.room}`, () =>
    shortestWay(journeyOf(colony.anchor, goal, 'light', { isAvoided })),
  );
  if (way?.exits === Infinity) markSealed(goal.room);
  if (way) postpone(unit);
}

export const scouting: MissionType<undefined> = {
  name: 'scouting',
  roles: ['scout'],
  period: 20,
  wakesOn: ['mines'],
  rank: 'routine',
  worksOutside: true,

  plan({ colony, creeps }) {
    const rooms = roomsToSee(colony).map(([room]) => room);
    const target = rooms.find(room => isAwaited(room) && creeps.every(({ memory }) => memory.target !== room));
    const wanted = Math.min(MOST_SCOUTS, Math.ceil(rooms.length / ROOMS_EACH));
    const spawns: SpawnRequest[] = [];
    if (target !== undefined || creeps.length < wanted) {
      const reason = `${target ?? rooms[0]} has to be looked at`;
      spawns.push({ role: 'scout', priority: PRIORITY.scouting, parts: { move: 1 }, reason, memory: { target } });
    }
    return { state: undefined, spawns };
  },

  runCreep(unit, _state, mission) {
    const { memory } = unit;
    if (!memory.target || isSeen(memory.target, mission)) memory.target = chooseRoom(unit, mission);
    if (!memory.target) {
      // The rooms behind this one become known to the colony in the next tick.
      if (!hasAnyChangedSince(Game.time - 1)) act(unit.creep, 'suicide');
      return;
    }
    const goal = { room: memory.target, tile: CENTRE, range: ROOM_SIZE / 2 - 1 };
    travel(unit, goal);
    if (isOutOfReach(unit, goal)) giveUpOn(goal, unit, mission.colony);
  },

  fit: fitByRole,
  onStall: postpone,
  explain({ memory }) {
    if (memory.target) return `going to look at ${memory.target}`;
    return 'choosing a room to look at';
  },
};
