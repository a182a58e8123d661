// Plans are decisions, so they are kept in Memory for good, and not in the cache.
import _ from 'lodash';
import { packList, unpackList } from '../grid/pack';
import { stateFor } from '../runtime/state/heap';
import { cancelJob } from '../runtime/cpu/jobs';
import { isTable, prune, section, type Table } from '../runtime/state/memory';
import { saveNow } from '../runtime/memory-json';
import { type Buildable, type Plan, withStoresCovered } from './layout/plan';
import type { TrialScores } from './layout/search';

type StoredPlan = Omit<Plan, 'placements'> & {
  /** For each type, its tiles and then their RCLs. */
  placements: Record<string, string>;
};

interface Entry {
  /** The tick on which planning last ended. */
  time?: number;
  /** Absent if no plan was found. */
  plan?: StoredPlan;
  /** Present while a plan is being made: the scores of the designs tried so far. */
  scores?: Table<number>;
  /**
   * Present from `bot.rebuild` or `bot.preview` until the moving begins: the fresh plan, and the tick on which it takes
   * over. A preview has no such tick.
   */
  proposal?: { plan?: StoredPlan; due?: number; isPreview?: true };
  /** Present from when the moving begins until everything has been moved. */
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
  // A plan from an earlier release has no ramparts over its stores.
  return { ...stored, placements: withStoresCovered(placements) };
}

const isIntact = ({ placements, upgradeContainer, posts }: StoredPlan): boolean =>
  isTable(placements) &&
  Object.values(placements).every(text => typeof text === 'string') &&
  _.isNumber(upgradeContainer) &&
  Array.isArray(posts);

/** A room's plan. A damaged plan is dropped, and the room is planned again around what stands. */
export function planOf(room: string): Plan | undefined {
  const entry = entries()[room];
  if (!entry?.plan) return undefined;
  if (!isIntact(entry.plan)) return void delete entries()[room];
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
  saveNow(entries());
  Object.assign(statusOf(room), { scores: {}, rebuilding });
}

/** Kept in Memory, so that a global reset loses one design at most. */
export function trialScoresOf(room: string): TrialScores {
  const scores = (): Table<number> => {
    saveNow(entries());
    return (statusOf(room).scores ??= {});
  };
  return { get: trial => scores()[trial], set: (trial, score) => (scores()[trial] = score) };
}

export function savePlan(room: string, plan: Plan | undefined): void {
  // With no new plan there is nothing to move towards.
  const rebuilding = plan && statusOf(room).rebuilding;
  saveNow(entries());
  entries()[room] = { time: Game.time, plan: plan && encode(plan), rebuilding };
}

/** Keeps the old plan in force until the player has had time to cancel the new one. */
export function proposePlan(room: string, plan: Plan | undefined, due: number | undefined): void {
  saveNow(entries());
  const proposal = plan && { plan: encode(plan), due, isPreview: due === undefined || undefined };
  Object.assign(statusOf(room), { scores: undefined, proposal });
}

const decodedProposal = stateFor<StoredPlan, Plan>(decode);

/** The plan that a preview or a rebuild has made, until it takes over. */
export function proposalOf(room: string): Plan | undefined {
  const plan = entries()[room]?.proposal?.plan;
  return plan && isIntact(plan) ? decodedProposal(plan) : undefined;
}

export function adoptProposal(room: string): void {
  saveNow(entries());
  entries()[room] = { time: Game.time, plan: statusOf(room).proposal?.plan, rebuilding: true };
}

export function forgetPlansExcept(rooms: readonly string[]): void {
  prune(entries(), (_entry, room) => rooms.includes(room));
}
