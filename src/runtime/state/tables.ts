// All that Picket keeps in Memory is declared as a table: its shape, what it is keyed by, and how long an entry lives.
// `upkeep.ts` then checks, expires and clears every table, so no module does that for itself.
import * as v from 'valibot';
import { type Stored, storedMemory, type Table } from './memory';

/** What is lost with a table's entries. A full Memory leaves them out in this order, and never a decision. */
type Worth = 'cache' | 'sighting' | 'history' | 'recoverable' | 'decision';

export interface Declaration<Entry> {
  /** An entry of a colony or a creep goes when its owner does. */
  keyedBy: 'colony' | 'creep' | 'room' | 'player' | 'object' | 'name';
  shape: v.GenericSchema<Entry>;
  /** Whether an entry is still of use. By default it is until its module deletes it. */
  isLive?(entry: NoInfer<Entry>, key: string): boolean;
  /** Called for an entry that has expired or lost its owner. */
  onDrop?(entry: NoInfer<Entry>, key: string): void;
  /** Beyond so many entries, those with the highest `rank` go. */
  limit?: { most(): number; rank(entry: NoInfer<Entry>, key: string): number };
  /** The table is about the player or the world, and not about one life's colonies. */
  outlastsRespawn?: true;
  /** By default, a decision. */
  worth?: Worth;
}

export interface DeclaredTable extends Declaration<unknown> {
  name: string;
  /** Each key holds a table, and the declaration is about the entries of those. */
  isNested: boolean;
}

const declared: DeclaredTable[] = [];

export const declaredTables = (): readonly DeclaredTable[] => declared;

function createIn(stored: Stored, name: string): object {
  const entries = {};
  stored[name] = entries;
  return entries;
}

function declare<Value>(declaration: DeclaredTable): () => Table<Value> {
  const { name } = declaration;
  declared.push(declaration);
  return () => {
    const stored = storedMemory();
    return (stored[name] ?? createIn(stored, name)) as Table<Value>;
  };
}

/** Declares `Memory.picket[name]`, and returns its accessor. */
export function table<Entry>(name: string, declaration: Declaration<Entry>): () => Table<Entry> {
  return declare({ ...declaration, name, isNested: false });
}

/** Like `table`, with a table of entries under each key. An empty one is dropped. */
export function nestedTable<Entry>(name: string, declaration: Declaration<Entry>): () => Table<Table<Entry>> {
  return declare({ ...declaration, name, isNested: true });
}

export function entriesOf<Entry>(entries: Table<Entry>): [key: string, entry: Entry][] {
  return Object.entries(entries).filter((pair): pair is [string, Entry] => pair[1] !== undefined);
}

export const valuesOf = <Entry>(entries: Table<Entry>): Entry[] => entriesOf(entries).map(([, entry]) => entry);
