// Analyses live in Memory as strings and on the heap decoded. Each has a key, and is rebuilt only when that changes.
import { count } from '../counters';
import { isTable, prune, section, type Table } from './memory';

export interface Codec<T> {
  encode(value: T): string;
  decode(text: string): T;
}

/** One kind of analysis. A room may have many of a kind, told apart by `id`. */
export interface Cache<T> {
  /** The stored value, if it was made for this key. */
  peek(room: string, id: number | string, key: number): T | undefined;
  /** Stores a value that was just built or extended. */
  put(room: string, id: number | string, key: number, value: T): T;
  get(room: string, id: number | string, key: number, build: () => T): T;
}

type Entry = [key: number, expiry: number, text: string];

interface Decoded {
  key: number;
  value: unknown;
  /** When the stored copy's expiry is next pushed back. */
  renewAt: number;
}

const stored = section<Table<Entry>>('cache');
const heaps: Map<string, Map<number | string, Decoded>>[] = [];

function entriesOf(room: string): Table<Entry> {
  const rooms = stored();
  return isTable(rooms[room]) ? rooms[room] : (rooms[room] = {});
}

/** `lifetime` is how many ticks an entry outlives its last use, at the least. */
export function defineCache<T>(kind: string, codec: Codec<T>, lifetime: number): Cache<T> {
  const heap = new Map<string, Map<number | string, Decoded>>();
  heaps.push(heap);

  function keep(room: string, id: number | string, key: number, value: T, text: string): T {
    const decoded = heap.get(room) ?? new Map<number | string, Decoded>();
    heap.set(room, decoded.set(id, { key, value, renewAt: Game.time + lifetime }));
    entriesOf(room)[`${kind}${id}`] = [key, Game.time + 2 * lifetime, text];
    return value;
  }

  function peek(room: string, id: number | string, key: number): T | undefined {
    const decoded = heap.get(room)?.get(id);
    if (decoded?.key === key && Game.time < decoded.renewAt) return decoded.value as T;
    const entry = stored()[room]?.[`${kind}${id}`];
    if (entry?.[0] !== key || typeof entry[2] !== 'string') return undefined;
    return keep(room, id, key, decoded?.key === key ? (decoded.value as T) : codec.decode(entry[2]), entry[2]);
  }

  function put(room: string, id: number | string, key: number, value: T): T {
    count(`rebuilt.${kind}`);
    return keep(room, id, key, value, codec.encode(value));
  }

  return { peek, put, get: (room, id, key, build) => peek(room, id, key) ?? put(room, id, key, build()) };
}

/** Drops what has not been used for its lifetime, and with it the rooms that are no longer used. */
export function sweepCache(): void {
  prune(stored(), entries => {
    if (!isTable(entries)) return false;
    prune(entries, entry => entry[1] > Game.time);
    return Object.keys(entries).length > 0;
  });
  for (const heap of heaps) {
    for (const [room, decoded] of heap) {
      for (const [id, { renewAt }] of decoded) if (renewAt <= Game.time) decoded.delete(id);
      if (decoded.size === 0) heap.delete(room);
    }
  }
}
