// All of Picket's Memory is under `Memory.picket`, so that it can share an account with what another bot left.
import { perTick } from '../tick';
import { accountState } from './heap';

/** Everything that Picket stores: a version, and the tables by name. */
export interface Stored {
  version: number;
  [section: string]: unknown;
}

declare global {
  interface Memory {
    picket: Stored;
    /** What stood in `picket` when a build could not read it. */
    picketUnread?: unknown;
  }
}

export type Table<T> = Record<string, T | undefined>;

export function isTable(value: unknown): value is Table<unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The game defines the global `Memory` anew in each tick, which slows any function that names it. */
const loaded = perTick(() => ({ picket: Memory.picket }));

/** All that Picket stores. */
export const storedMemory = (): Stored => loaded().picket;

export function setStoredMemory(stored: Stored): void {
  Memory.picket = stored;
  loaded().picket = stored;
}

/** Deletes the entries that are no longer wanted. */
export function prune<T>(table: Table<T>, keep: (value: T, key: string) => boolean): void {
  for (const key in table) {
    const value = table[key];
    if (value === undefined || !keep(value, key)) delete table[key];
  }
}

/** The tick by which Memory has to be written. */
export const saving = accountState(() => ({ due: 0 }));

/** Memory is written at the end of this tick, because it holds a decision that must not be lost. */
export function saveNow(): void {
  saving.due = 0;
}
