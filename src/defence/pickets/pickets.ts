// Keeps watch on the approaches while a rival is near.
import _ from 'lodash';
import * as v from 'valibot';
import { allColonies } from '../../colony/colony';
import { nearestColony } from '../../colony/nearest';
import { ROOM_SIZE } from '../../grid/tile';
import { accountTask, type MissionType } from '../../mission/mission';
import { PRIORITY } from '../../mission/spawning/priority';
import { lasting } from '../../mission/spawning/staffing';
import { inside } from '../../movement/cached-paths';
import { standBy } from '../../movement/moves';
import { isImpassable } from '../../movement/pathfinder';
import { travel } from '../../movement/travel';
import { backOff } from '../../runtime/back-off';
import { type Job, startJob } from '../../runtime/cpu/jobs';
import { relist } from '../../runtime/records';
import { setting } from '../../runtime/settings/settings';
import { TEXT, TEXTS } from '../../runtime/state/shapes';
import { table } from '../../runtime/state/tables';
import { returnPortals, roomsAround } from '../../world/intel/world-map';
import { holderOf, intelOf, knownRooms, wasRaidedByPlayer } from '../../world/intel/intel';
import { isRival } from '../../world/intel/players';
import { portalRooms, roomsAway } from '../../world/intel/portals';
import { askToSee, isObservable, observers } from '../../world/intel/sight';
import { chooseWatchedRooms, shortestCrossing, WATCHED_DEPTH } from './watched-rooms';

const WATCH = v.object({
  /** What the watched rooms were chosen for. */
  key: TEXT,
  /** The rooms that an observer watches, and the rooms that get a lookout. */
  observed: TEXTS,
  manned: TEXTS,
});
type Watch = v.InferOutput<typeof WATCH>;

/** A colony below this RCL has no defenders to spawn on a warning. */
const LEAST_RCL = 3;

/** From this RCL a colony can spare scouts for all the rooms that it watches. */
const EXPLORING_RCL = 6;

/** Those rooms' intel is refreshed when it is this old. */
const INTEL_PERIOD = { byScout: 10_000, byObserver: 1000 };

const stored = table('pickets', { keyedBy: 'name', shape: WATCH });
const NO_WATCH: Watch = { key: '', observed: [], manned: [] };
const watch = (): Watch => stored().watch ?? NO_WATCH;

export const observedRooms = (): string[] => watch().observed;

export const watchedRooms = (): string[] => [...watch().observed, ...watch().manned];

function* chooseWatch(key: string, homes: string[], bases: string[]): Job {
  const watched = yield* chooseWatchedRooms(homes, bases);
  // An observer has to look again before a creep could cross the room, and other requests take half of its ticks.
  const round = (2 * watched.length) / Math.max(1, observers().length);
  const [observed, manned] = _.partition(watched, room => isObservable(room) && shortestCrossing(room) >= round);
  stored().watch = { key, observed, manned };
  relist();
}

function isIntelOld(room: string): boolean {
  const age = Game.time - (intelOf(room)?.seen ?? -Infinity);
  const period = isObservable(room) ? INTEL_PERIOD.byObserver : INTEL_PERIOD.byScout;
  return age > period;
}

/** Scouts farther than the remotes, because a rival has to be known before it can be watched for. */
function lookAround(): void {
  for (const { name, controller } of allColonies()) {
    if (controller.level < EXPLORING_RCL || !setting('remotes', name)) continue;
    const around = roomsAround(name, WATCHED_DEPTH, isImpassable, returnPortals());
    for (const room of around.keys()) if (isIntelOld(room)) askToSee(room);
  }
}

function reviewPickets(): void {
  const held = knownRooms().filter(room => isRival(holderOf(room)) || wasRaidedByPlayer(room));
  const homes = allColonies()
    .filter(({ controller }) => controller.level >= LEAST_RCL)
    .map(({ name }) => name)
    .filter(home => held.some(room => roomsAway(home, room) <= WATCHED_DEPTH));
  const bases = held.filter(room => isRival(intelOf(room)?.owner));
  const key = [...homes, ...bases, ...portalRooms(), ...setting('avoided'), observers().length].join();
  if (homes.length === 0) delete stored().watch;
  else if (key !== watch().key) startJob('pickets', () => chooseWatch(key, homes, bases));
}

/** Rivals and their rooms change slowly. */
const PERIOD = { pickets: 30, lookingAround: 120 };

export const picketing = accountTask('picketing', PERIOD.pickets, reviewPickets);
export const lookingAround = accountTask('lookingAround', PERIOD.lookingAround, lookAround);

/** The rooms that a lookout has lately been sent to. If it is killed on its way, the next would probably be too. */
const lookoutsSent = backOff('lookout', { first: 200, longest: 800 });

export const watching: MissionType<undefined> = {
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

  review({ target: room, creeps }) {
    if (creeps.some(({ spawning }) => spawning)) lookoutsSent.fail(room);
  },
  plan({ target: room, creeps }) {
    const isDue = !lookoutsSent.isHeld(room) && lasting(creeps, WATCHED_DEPTH * ROOM_SIZE).length === 0;
    const request = {
      role: 'lookout',
      priority: PRIORITY.scouting,
      parts: { move: 1 },
      reason: `a rival could come through ${room}`,
      destination: inside(room),
    };
    return { state: undefined, spawns: isDue ? [request] : [] };
  },

  runCreep(unit, _state, { target }) {
    if (travel(unit, inside(target))) standBy(unit);
  },

  explain: (_unit, _state, { target }) => `watching ${target}, because a rival could come through it`,
};
