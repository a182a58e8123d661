// Keeps watch on the approaches while a rival is near.
import _ from 'lodash';
import { allColonies } from '../../colony/colony';
import { nearestColony } from '../../colony/nearest';
import { ROOM_SIZE } from '../../grid/tile';
import type { MissionType } from '../../mission/mission';
import { PRIORITY } from '../../mission/spawning/priority';
import { relist } from '../../mission/registry';
import { lasting } from '../../mission/spawning/staffing';
import { inside } from '../../movement/cached-paths';
import { standBy } from '../../movement/moves';
import { isImpassable } from '../../movement/pathfinder';
import { travel } from '../../movement/travel';
import { type Job, startJob } from '../../runtime/cpu/jobs';
import { section } from '../../runtime/state/memory';
import { setting } from '../../runtime/settings/settings';
import { holderOf, intelOf, knownRooms, wasRaidedByPlayer } from '../../world/intel/intel';
import { isRival } from '../../world/intel/players';
import { askToSee, isObservable, observers } from '../../world/intel/sight';
import { roomsApart, roomsAround } from '../../world/ground/world-map';
import { chooseWatchedRooms, shortestCrossing, WATCHED_DEPTH } from './watched-rooms';

interface Watch {
  /** What the watched rooms were chosen for. */
  key: string;
  /** The rooms that an observer watches, and the rooms that get a lookout. */
  observed: string[];
  manned: string[];
}

/** A colony below this RCL has no defenders to spawn on a warning. */
const LEAST_RCL = 3;

/** From this RCL a colony can spare scouts for all the rooms that it watches. */
const EXPLORING_RCL = 6;

/** Those rooms' intel is refreshed when it is this old. */
const INTEL_PERIOD = { byScout: 10_000, byObserver: 1000 };

/** A lookout that is killed on its way is not sent again before this. */
const LOOKOUT_PAUSE = 200;

const stored = section<Watch>('pickets');
const NO_WATCH: Watch = { key: '', observed: [], manned: [] };
const watch = (): Watch => (Array.isArray(stored().watch?.manned) && stored().watch) || NO_WATCH;

export const observedRooms = (): string[] => watch().observed;

export const watchedRooms = (): string[] => [...watch().observed, ...watch().manned];

function* plan(key: string, homes: string[], bases: string[]): Job {
  const watched = yield* chooseWatchedRooms(homes, bases);
  // An observer has to look again before a creep could cross the room, and other requests take half of its ticks.
  const round = (2 * watched.length) / Math.max(1, observers().length);
  const [observed, manned] = _.partition(watched, room => isObservable(room) && shortestCrossing(room) >= round);
  stored().watch = { key, observed, manned };
  relist();
}

/** Scouts farther than the remotes, because a rival has to be known before it can be watched for. */
export function lookAround(): void {
  for (const { name, controller } of allColonies()) {
    if (controller.level < EXPLORING_RCL || !setting('remotes', name)) continue;
    for (const room of roomsAround(name, WATCHED_DEPTH, isImpassable).keys())
      if (Game.time - (intelOf(room)?.seen ?? -Infinity) > INTEL_PERIOD[isObservable(room) ? 'byObserver' : 'byScout'])
        askToSee(room);
  }
}

export function reviewPickets(): void {
  const held = knownRooms().filter(room => isRival(holderOf(room)) || wasRaidedByPlayer(room));
  const homes = allColonies()
    .filter(
      ({ name, controller }) =>
        controller.level >= LEAST_RCL && held.some(room => roomsApart(room, name) <= WATCHED_DEPTH),
    )
    .map(({ name }) => name);
  const bases = held.filter(room => isRival(intelOf(room)?.owner));
  const key = [...homes, ...bases, ...setting('avoided'), observers().length].join();
  if (homes.length === 0) delete stored().watch;
  else if (key !== watch().key) startJob('pickets', () => plan(key, homes, bases));
}

/** This mission's state is the tick on which its last lookout was spawned. */
export const watching: MissionType<number> = {
  name: 'watching',
  roles: ['lookout'],
  list: () =>
    watch().manned.map(room => [
      room,
      nearestColony(room, WATCHED_DEPTH, ({ controller }) => controller.level >= LEAST_RCL),
    ]),
  period: 50,
  rank: 'routine',
  worksOutside: true,

  plan({ target: room, creeps }, previous = -Infinity) {
    const spawnedAt = creeps.some(({ spawning }) => spawning) ? Game.time : previous;
    const isDue = Game.time - spawnedAt >= LOOKOUT_PAUSE && lasting(creeps, WATCHED_DEPTH * ROOM_SIZE).length === 0;
    const request = {
      role: 'lookout',
      priority: PRIORITY.scouting,
      parts: { move: 1 },
      reason: `a rival could come through ${room}`,
      destination: inside(room),
    };
    return { state: spawnedAt, spawns: isDue ? [request] : [] };
  },

  runCreep(unit, _spawnedAt, { target }) {
    if (travel(unit, inside(target))) standBy(unit);
  },

  explain: (_unit, _spawnedAt, { target }) => `watching ${target}, because a rival could come through it`,
};
