// Plans are decisions, so they are kept in Memory for good, and not in the cache.
import _ from 'lodash';
import { packList, unpackList } from '../grid/pack';
import { cancelJob } from '../runtime/jobs';
import { type Table, isTable, prune, section } from '../runtime/memory';
import type { Notebook } from './layout/search';
import type { Buildable, Plan } from './plan';

type StoredPlan = Omit<Plan, 'placements'> & {
  /** For each type, its tiles and then their levels. */
  placements: Record<string, string>;
};

interface Entry {
  /** The tick on which planning last ended. */
  time?: number;
  /** Absent if no plan was found. */
  plan?: StoredPlan;
  /** Present while a plan is being made: the scores of the designs tried so far. */
  scores?: Table<number>;
  /** Present from `bot.rebuild` until everything has been moved. */
  rebuilding?: true;
}

const entries = section<Entry>('plans');
const decoded = new Map<string, { time: Entry['time']; plan: Plan }>();

function encode(plan: Plan): StoredPlan {
  const placements = _.mapValues(_.groupBy(plan.placements, 'type'), (group: Plan['placements']) =>
    [group.map(({ tile }) => tile), group.map(({ level }) => level)].map(packList).join(' '),
  );
  return { ...plan, placements };
}

function decode(stored: StoredPlan): Plan {
  const placements = Object.entries(stored.placements).flatMap(([type, text]) => {
    const [tiles, levels] = text.split(' ').map(unpackList);
    return tiles.map((tile, i) => ({ type: type as Buildable, tile, level: levels[i] }));
  });
  return { ...stored, placements };
}

const isWhole = ({ placements, depot, posts }: StoredPlan): boolean =>
  isTable(placements) &&
  Object.values(placements).every(text => typeof text === 'string') &&
  _.isNumber(depot) &&
  Array.isArray(posts);

/** One that has been damaged is dropped, and the room is planned again round what stands. */
export function planOf(room: string): Plan | undefined {
  const entry = entries()[room];
  if (!entry?.plan) return undefined;
  if (!isWhole(entry.plan)) return void delete entries()[room];
  let known = decoded.get(room);
  if (!known || known.time !== entry.time) decoded.set(room, (known = { time: entry.time, plan: decode(entry.plan) }));
  return known.plan;
}

export function statusOf(room: string): Entry {
  const all = entries();
  return isTable(all[room]) ? all[room] : (all[room] = {});
}

/** Asks for a new plan. The old one stands until it is ready. */
export function orderPlan(room: string, rebuilding: true | undefined): void {
  cancelJob(`plan ${room}`);
  Object.assign(statusOf(room), { scores: {}, rebuilding });
}

/** Kept in Memory, so that a global reset loses one design at most. */
export function notebookOf(room: string): Notebook {
  const scores = (): Table<number> => (statusOf(room).scores ??= {});
  return { get: trial => scores()[trial], set: (trial, score) => (scores()[trial] = score) };
}

export function savePlan(room: string, plan: Plan | undefined): void {
  // With no new plan there is nothing to move towards.
  const rebuilding = plan && statusOf(room).rebuilding;
  entries()[room] = { time: Game.time, plan: plan && encode(plan), rebuilding };
}

export function forgetPlansExcept(rooms: readonly string[]): void {
  prune(entries(), (_entry, room) => rooms.includes(room));
}
