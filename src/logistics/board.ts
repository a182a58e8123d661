// The one list of a colony's offers and requests. A zone's part is gathered only in a tick in which it is asked for.
import type { Colony } from '../colony/colony';
import { agedPriority, type Ageing } from '../runtime/deadline';
import { stateFor } from '../runtime/state/heap';
import { type Entry, HAULING_PRIORITY, type Zone } from './entries';

export interface Poster {
  zone: Zone;
  post(): Entry[];
}

/** What no carrier has set out for gains a step in priority every fifty ticks, until only the spawns come before it. */
const AGEING: Ageing = { usualWait: 150, gainEachTick: 0.02, mostUrgent: HAULING_PRIORITY.refill + 0.5 };

interface Board {
  posters: readonly Poster[];
  time: number;
  entries: Partial<Record<Zone, Entry[]>>;
  /** For each zone, the tick since which each of its entries has waited for a carrier, by key. */
  waits: Partial<Record<Zone, Map<string, number>>>;
}

const boardOf = stateFor<Colony, Board>(() => ({ posters: [], time: -1, entries: {}, waits: {} }));

export function setPosters(colony: Colony, posters: readonly Poster[]): void {
  Object.assign(boardOf(colony), { posters, time: -1 });
}

/** An offer that grows needs no ageing: the larger its pile, the better the trip to it. */
function isWaiting(entry: Entry): boolean {
  if (entry.kind === 'offer') return !entry.growth;
  return entry.amount > 0;
}

function gather(board: Board, zone: Zone): Entry[] {
  const entries: Entry[] = [];
  for (const poster of board.posters) {
    if (poster.zone === zone) entries.push(...poster.post());
  }
  const before = board.waits[zone];
  const waits = new Map<string, number>();
  board.waits[zone] = waits;
  return entries.map(entry => {
    if (!isWaiting(entry)) return entry;
    const since = before?.get(entry.key) ?? Game.time;
    const priority = agedPriority(entry.priority, since, AGEING);
    waits.set(entry.key, since);
    if (priority === entry.priority) return entry;
    return { ...entry, priority };
  });
}

function entriesOfZone(colony: Colony, zone: Zone): Entry[] {
  const board = boardOf(colony);
  if (board.time !== Game.time) {
    board.time = Game.time;
    board.entries = {};
  }
  const entries = board.entries[zone] ?? gather(board, zone);
  board.entries[zone] = entries;
  return entries;
}

export function entriesIn(colony: Colony, zones: readonly Zone[]): Entry[] {
  if (zones.length === 1) return entriesOfZone(colony, zones[0]);
  return zones.flatMap(zone => entriesOfZone(colony, zone));
}

/** A carrier has set out for the entry, so its wait begins again. */
export function noteServed(colony: Colony, { key }: Entry): void {
  const { waits } = boardOf(colony);
  for (const zone in waits) waits[zone as Zone]?.delete(key);
}
