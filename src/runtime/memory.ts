// All of Picket's Memory is under `Memory.picket`, so that it can share an account with what another bot left.
import { log } from './log';
import { latestVersion, migrate, type Migration, MIGRATIONS, type Stored } from './migrations';
import { perTick } from './tick';

declare global {
  interface Memory {
    picket: Stored;
    /** What stood in `picket` when this release could not read it. */
    picketUnread?: unknown;
  }
}

export type Table<T> = Record<string, T | undefined>;

export function isTable(value: unknown): value is Table<unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isReadable(stored: unknown, latest: number): stored is Stored {
  return isTable(stored) && typeof stored.version === 'number' && stored.version >= 1 && stored.version <= latest;
}

/** The game defines the global `Memory` anew in each tick, which slows any function that names it. */
const loaded = perTick(() => ({ picket: Memory.picket }));

/** All that Picket stores. */
export const storedMemory = (): Stored => loaded().picket;

export function loadMemory(migrations: readonly Migration[] = MIGRATIONS): void {
  prepareMemory(migrations);
  loaded().picket = Memory.picket;
}

function prepareMemory(migrations: readonly Migration[]): void {
  const stored: unknown = Memory.picket;
  const latest = latestVersion(migrations);
  if (isReadable(stored, latest)) {
    if (stored.version < latest) Memory.picket = migrate(stored, migrations);
    return;
  }
  if (stored !== undefined && stored !== null) {
    Memory.picketUnread = stored;
    log(
      `Memory.picket is not in a format that this release reads (1 to ${latest}). It is kept in Memory.picketUnread.`,
    );
  }
  Memory.picket = { version: latest };
}

/** Declares a section of Memory, and returns its accessor. A section starts as an empty table. */
export function section<T>(name: string): () => Table<T> {
  return () => {
    const stored = loaded().picket;
    if (!isTable(stored[name])) stored[name] = {};
    return stored[name] as Table<T>;
  };
}

/** Deletes the entries that are no longer wanted, and any that are null. */
export function prune<T>(table: Table<T>, keep: (value: T, key: string) => boolean): void {
  for (const key in table) {
    const value = table[key];
    if (value === undefined || value === null || !keep(value, key)) delete table[key];
  }
}
