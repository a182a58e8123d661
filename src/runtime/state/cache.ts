// Analyses live in Memory as strings and on the heap decoded. Each has a key, and is rebuilt only when that changes.
import * as v from 'valibot';
import { count } from '../counters';
import { HeapTable } from './heap';
import { NUMBER, TEXT } from './shapes';
import { nestedTable } from './tables';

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

const stored = nestedTable('cache', {
  keyedBy: 'room',
  /** The key, the tick on which the entry expires, and the encoded analysis. */
  shape: v.tuple([NUMBER, NUMBER, TEXT]),
  isLive: ([, expiry]) => expiry > Game.time,
  outlastsRespawn: true,
  worth: 'cache',
});

interface Decoded<T> {
  key: number;
  value: T;
  /** When the stored copy's expiry is next pushed back. */
  renewAt: number;
}

/** More analyses of one kind than a room has in use. */
const MOST_IN_A_ROOM = 200;

/** `lifetime` is how many ticks an entry outlives its last use, at the least. */
export function defineCache<T>(kind: string, codec: Codec<T>, lifetime: number): Cache<T> {
  const heap = new HeapTable<string, Map<number | string, Decoded<T>>>({ ticks: lifetime });

  function keep(room: string, id: number | string, key: number, value: T, text: string): T {
    const decoded = heap.get(room) ?? new Map<number | string, Decoded<T>>();
    if (decoded.size >= MOST_IN_A_ROOM) decoded.clear();
    decoded.set(id, { key, value, renewAt: Game.time + lifetime });
    heap.set(room, decoded);
    const entries = stored()[room] ?? {};
    entries[`${kind}${id}`] = [key, Game.time + 2 * lifetime, text];
    stored()[room] = entries;
    return value;
  }

  function peek(room: string, id: number | string, key: number): T | undefined {
    const decoded = heap.get(room)?.get(id);
    if (decoded?.key === key && Game.time < decoded.renewAt) return decoded.value;
    const entry = stored()[room]?.[`${kind}${id}`];
    if (entry?.[0] !== key) return undefined;
    const [, , text] = entry;
    if (decoded?.key === key) return keep(room, id, key, decoded.value, text);
    return keep(room, id, key, codec.decode(text), text);
  }

  function put(room: string, id: number | string, key: number, value: T): T {
    count(`rebuilt.${kind}`);
    return keep(room, id, key, value, codec.encode(value));
  }

  return { peek, put, get: (room, id, key, build) => peek(room, id, key) ?? put(room, id, key, build()) };
}
