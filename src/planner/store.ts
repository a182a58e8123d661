// Plans are decisions, so they are kept in Memory for good, and not in the cache.
import _ from 'lodash';
import { packList, unpackList } from '../grid/pack';
import { prune, section } from '../runtime/memory';
import type { Buildable, Plan } from './plan';

type StoredPlan = Omit<Plan, 'placements'> & {
  /** For each type, its tiles and then their levels. */
  placements: Record<string, string>;
};

interface Entry {
  /** The tick on which planning ended. */
  time: number;
  /** Absent if no plan was found. */
  plan?: StoredPlan;
}

const entries = section<Entry>('plans');
const decoded = new Map<string, { time: number; plan: Plan }>();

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

export function planOf(room: string): Plan | undefined {
  const entry = entries()[room];
  if (!entry?.plan) return undefined;
  let known = decoded.get(room);
  if (known?.time !== entry.time) decoded.set(room, (known = { time: entry.time, plan: decode(entry.plan) }));
  return known.plan;
}

export const lastPlanned = (room: string): number | undefined => entries()[room]?.time;

export function savePlan(room: string, plan: Plan | undefined): void {
  entries()[room] = { time: Game.time, plan: plan && encode(plan) };
}

export function forgetPlansExcept(rooms: readonly string[]): void {
  prune(entries(), (_entry, room) => rooms.includes(room));
}
