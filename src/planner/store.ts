// Plans are decisions, so they are kept in Memory for good, and not in the cache.
import _ from 'lodash';
import * as v from 'valibot';
import { packList, unpackList } from '../grid/pack';
import { cancelJob } from '../runtime/cpu/jobs';
import { HeapTable, stateFor, WHILE_IN_SIGHT } from '../runtime/state/heap';
import { saveNow, type Table } from '../runtime/state/memory';
import { asFlag, FLAG, MAYBE_NUMBER, NUMBER, NUMBERS, tableOf, TEXT } from '../runtime/state/shapes';
import { table } from '../runtime/state/tables';
import { type Buildable, type Plan, withStoresCovered } from './layout/plan';
import type { TrialScores } from './layout/search';

const STORED_PLAN = v.object({
  /** For each type, its tiles and then their RCLs. */
  placements: v.record(TEXT, TEXT),
  upgradeContainer: NUMBER,
  hub: NUMBER,
  posts: NUMBERS,
});
type StoredPlan = v.InferOutput<typeof STORED_PLAN>;

const ENTRY = v.object({
  /** The tick on which planning last ended. */
  time: MAYBE_NUMBER,
  /** Absent if no plan was found. */
  plan: v.optional(STORED_PLAN),
  /** Present while a plan is being made: the scores of the designs tried so far. */
  scores: v.optional(tableOf(NUMBER)),
  /**
   * Present from `bot.rebuild` or `bot.preview` until the moving begins: the fresh plan, and the tick on which it takes
   * over. A preview has no such tick.
   */
  proposal: v.optional(v.object({ plan: v.optional(STORED_PLAN), due: MAYBE_NUMBER, isPreview: FLAG })),
  /** Present from when the moving begins until everything has been moved. */
  rebuilding: FLAG,
});
type Entry = v.InferOutput<typeof ENTRY>;

const entries = table('plans', { keyedBy: 'colony', shape: ENTRY, worth: 'recoverable' });
const decoded = new HeapTable<string, { time: Entry['time']; plan: Plan }>(WHILE_IN_SIGHT);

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

export function planOf(room: string): Plan | undefined {
  const entry = entries()[room];
  if (!entry?.plan) return undefined;
  const known = decoded.get(room);
  if (known && known.time === entry.time) return known.plan;
  return decoded.set(room, { time: entry.time, plan: decode(entry.plan) }).plan;
}

export function statusOf(room: string): Entry {
  const entry = entries()[room] ?? {};
  entries()[room] = entry;
  return entry;
}

/** Asks for a new plan. The old one stands until it is ready. */
export function orderPlan(room: string, rebuilding: true | undefined): void {
  cancelJob(`plan ${room}`);
  saveNow();
  Object.assign(statusOf(room), { scores: {}, rebuilding });
}

/** The scores are kept in Memory, so that a global reset loses one design at most. */
export function trialScoresOf(room: string): TrialScores {
  function scores(): Table<number> {
    saveNow();
    const status = statusOf(room);
    status.scores ??= {};
    return status.scores;
  }

  return {
    get: trial => scores()[trial],
    set(trial, score) {
      scores()[trial] = score;
    },
  };
}

export function savePlan(room: string, plan: Plan | undefined): void {
  saveNow();
  // With no new plan there is nothing to move towards, so a rebuild ends.
  if (!plan) entries()[room] = { time: Game.time };
  else entries()[room] = { time: Game.time, plan: encode(plan), rebuilding: statusOf(room).rebuilding };
}

/** Keeps the old plan in force until the player has had time to cancel the new one. */
export function proposePlan(room: string, plan: Plan | undefined, due: number | undefined): void {
  saveNow();
  const status = statusOf(room);
  status.scores = undefined;
  status.proposal = plan && { plan: encode(plan), due, isPreview: asFlag(due === undefined) };
}

const decodedProposal = stateFor<StoredPlan, Plan>(decode);

/** The plan that a preview or a rebuild has made, until it takes over. */
export function proposalOf(room: string): Plan | undefined {
  const plan = entries()[room]?.proposal?.plan;
  return plan && decodedProposal(plan);
}

export function adoptProposal(room: string): void {
  saveNow();
  entries()[room] = { time: Game.time, plan: statusOf(room).proposal?.plan, rebuilding: true };
}
