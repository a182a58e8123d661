import { createHash } from 'node:crypto';
import type { Callback, StorageMethods } from './internals';

/** A LokiJS query: each field is a value, or an operator such as `{ $in: [...] }`. */
export type Query = Record<string, unknown>;

/**
 * A deep copy as by JSON.stringify and JSON.parse, but faster, because it shares the strings. It leaves out the
 * database's own record of each document, which the server never reads and would copy several times a tick.
 */
export function copy(value: unknown): unknown {
  if (typeof value === 'number') return Number.isFinite(value) ? value : null;
  if (value === null || typeof value !== 'object') return value;
  if (Array.isArray(value)) return value.map(item => copy(item) ?? null);
  const fields = value as Record<string, unknown>;
  if (typeof fields.toJSON === 'function') return (value as Date).toJSON();
  const result: Record<string, unknown> = {};
  for (const key of Object.keys(fields)) {
    const isDatabaseRecord = key === 'meta' && '$loki' in fields;
    if (fields[key] !== undefined && !isDatabaseRecord) result[key] = copy(fields[key]);
  }
  return result;
}

/** The length of the server's own ids. */
const ID_DIGITS = 15;
const ID_COUNT = 'picketIdCount';

type Document = { _id?: string };

function documentsInserted(method: string, [, second, third]: unknown[]): Document[] {
  if (method === 'dbRequest' && second === 'insert') return (third as Document[]).slice(0, 1).flat();
  if (method !== 'dbBulk') return [];
  return (second as { op: string; data: Document }[]).filter(({ op }) => op === 'insert').map(({ data }) => data);
}

/** The server's storage, called directly. Values are copied both ways, as they would be on its socket. */
export class Storage {
  /** Decides the ids of new documents. */
  seed = 1;

  constructor(private readonly methods: StorageMethods) {}

  request(method: string, args: unknown[], callback: Callback): void {
    const answer: Callback = (error, result) => callback(error, copy(result));
    const copies = copy(args) as unknown[];
    for (const document of documentsInserted(method, copies)) document._id ??= this.nextId();
    this.methods[method](...copies, answer);
  }

  /**
   * The next repeatable id, made from a counter that is saved with the world. The server's own ids contain the time of
   * day.
   */
  private nextId(): string {
    const count = Number(this.get(ID_COUNT) ?? 0) + 1;
    this.set(ID_COUNT, count);
    return createHash('sha256').update(`${this.seed} ${count}`).digest('hex').slice(0, ID_DIGITS);
  }

  find<T>(collection: string, query: Query = {}): T[] {
    // LokiJS reads only the first field of a plain query.
    const all = Object.entries(query).map(([field, value]) => ({ [field]: value }));
    const complete = all.length > 1 ? { $and: all } : query;
    return this.call('dbRequest', collection, 'find', [complete]) as T[];
  }

  /** The collection's documents without copying, for speed. Do not change them or keep them. */
  peek<T>(collection: string): readonly T[] {
    let documents: unknown;
    this.methods.dbRequest(collection, 'find', [{}], (_error: unknown, result: unknown) => {
      documents = result;
    });
    return documents as T[];
  }

  insert<T>(collection: string, document: object): T {
    return this.call('dbRequest', collection, 'insert', [document]) as T;
  }

  update(collection: string, id: string, fields: object): void {
    this.call('dbBulk', collection, [{ op: 'update', id, update: { $set: fields } }]);
  }

  remove(collection: string, query: Query): void {
    const removals = this.find<{ _id: string }>(collection, query).map(({ _id }) => ({ op: 'remove', id: _id }));
    this.call('dbBulk', collection, removals);
  }

  get(key: string): unknown {
    return this.call('dbEnvGet', key);
  }

  set(key: string, value: string | number): void {
    this.call('dbEnvSet', key, value);
  }

  setField(key: string, field: string, value: string): void {
    this.call('dbEnvHset', key, field, value);
  }

  /** The engine skips a room where nothing was going on last tick, unless it is woken. */
  activateRoom(room: string): void {
    this.call('dbEnvSadd', 'activeRooms', room);
  }

  keepActiveRooms(keep: (room: string) => boolean): void {
    const active = (this.get('activeRooms') ?? []) as string[];
    this.call('dbEnvSet', 'activeRooms', active.filter(keep));
  }

  /** Calls a storage method synchronously. Only the queue methods answer later, and they are not called here. */
  private call(method: string, ...args: unknown[]): unknown {
    let answer: { error?: unknown; result?: unknown } = {};
    this.request(method, args, (error, result) => {
      answer = { error, result };
    });
    if (answer.error) throw new Error(`The storage refused ${method}`, { cause: answer.error });
    return answer.result;
  }
}
