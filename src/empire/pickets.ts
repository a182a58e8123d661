// Keeps watch on the approaches while a rival is near.
import _ from 'lodash';
import { allColonies, nearestColony } from '../colony/colony';
import { AUXILIARY, commission, detail } from '../colony/commissions';
import { PRIORITY } from '../colony/priority';
import { lasting } from '../colony/staffing';
import { ROOM_SIZE } from '../grid/tile';
import { isImpassable } from '../movement/pathfinder';
import { inside } from '../movement/trails';
import { travel } from '../movement/travel';
import { type Job, startJob } from '../runtime/jobs';
import { section } from '../runtime/memory';
import { setting } from '../runtime/settings';
import { roomsApart, roomsAround } from '../world/atlas';
import { holderOf, intelOf, knownRooms } from '../world/intel';
import { isRival } from '../world/players';
import { askToSee, isObservable, observers } from '../world/sight';
import { WATCHED_DEPTH, choosePosts, shortestCrossing } from './posts';

interface Watch {
  /** What the posts were chosen for. */
  key: string;
  /** Posts for an observer, and for a lookout. */
  observed: string[];
  manned: string[];
}

/** A colony this young has no defenders to start. */
const LEAST_LEVEL = 3;

/** From this level a colony can spare scouts for all the rooms that it watches, this often. */
const SURVEYING_LEVEL = 6;
const SURVEY_PERIOD = { byScout: 10_000, byObserver: 1000 };

/** A lookout that is killed on its way is not sent again before this. */
const LOOKOUT_PAUSE = 200;

const stored = section<Watch>('pickets');
const NO_WATCH: Watch = { key: '', observed: [], manned: [] };
const watch = (): Watch => (Array.isArray(stored().watch?.manned) && stored().watch) || NO_WATCH;

export const observedPosts = (): string[] => watch().observed;

export const allPosts = (): string[] => [...watch().observed, ...watch().manned];

const lastManned = new Map<string, number>();

function* plan(key: string, homes: string[], bases: string[]): Job {
  const posts = yield* choosePosts(homes, bases);
  // An observer has to come round again before anyone could cross the room, though other wishes take half its time.
  const round = (2 * posts.length) / Math.max(1, observers().length);
  const [observed, manned] = _.partition(posts, room => isObservable(room) && shortestCrossing(room) >= round);
  stored().watch = { key, observed, manned };
}

/** A rival has to be known of to be watched for, and a colony's own scouts go only as far as its remotes. */
export function lookAround(): void {
  for (const { name, controller } of setting('remotes') ? allColonies() : []) {
    if (controller.level < SURVEYING_LEVEL) continue;
    for (const room of roomsAround(name, WATCHED_DEPTH, isImpassable).keys())
      if (Game.time - (intelOf(room)?.seen ?? -Infinity) > SURVEY_PERIOD[isObservable(room) ? 'byObserver' : 'byScout'])
        askToSee(room);
  }
}

export function reviewPickets(): void {
  const held = knownRooms().filter(room => isRival(holderOf(room)) || (intelOf(room)?.raid?.count ?? 0) > 0);
  const homes = allColonies()
    .filter(
      ({ name, controller }) =>
        controller.level >= LEAST_LEVEL && held.some(room => roomsApart(room, name) <= WATCHED_DEPTH),
    )
    .map(({ name }) => name);
  const bases = held.filter(room => isRival(intelOf(room)?.owner));
  const key = [...homes, ...bases, ...setting('avoided'), observers().length].join();
  if (homes.length === 0) delete stored().watch;
  else if (key !== watch().key) startJob('pickets', () => plan(key, homes, bases));
}

export function runLookouts(): void {
  for (const room of watch().manned) {
    const lookouts = detail(`watch ${room}`);
    for (const unit of lookouts) if (!unit.spawning) travel(unit, inside(room));
    const colony = nearestColony(room, WATCHED_DEPTH, ({ controller }) => controller.level >= LEAST_LEVEL);
    if (lookouts.some(({ spawning }) => spawning)) lastManned.set(room, Game.time);
    if (!colony || Game.time - (lastManned.get(room) ?? -Infinity) < LOOKOUT_PAUSE) continue;
    if (lasting(lookouts, WATCHED_DEPTH * ROOM_SIZE).length === 0)
      commission(colony, {
        priority: PRIORITY.scouting,
        parts: { move: 1 },
        memory: { role: AUXILIARY, post: `watch ${room}` },
      });
  }
}
