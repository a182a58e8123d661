import type { Callback, StorageMethods } from './internals';

/** A LokiJS query: each field is a value, or an operator such as `{ $in: [...] }`. */
export type Query = Record<string, unknown>;

/** What a trip through JSON would give, without copying the strings. */
function copy(value: unknown): unknown {
  if (typeof value === 'number') return Number.isFinite(value) ? value : null;
  if (value === null || typeof value !== 'object') return value;
  if (Array.isArray(value)) return value.map(item => copy(item) ?? null);
  const fields = value as Record<string, unknown>;
  if (typeof fields.toJSON === 'function') return (value as Date).toJSON();
  const result: Record<string, unknown> = {};
  for (const key of Object.keys(fields)) if (fields[key] !== undefined) result[key] = copy(fields[key]);
  return result;
}

/** The server's storage, called directly. Values are copied both ways, as they would be on its socket. */
export class Storage {
  constructor(private readonly methods: StorageMethods) {}

  request(method: string, args: unknown[], callback: Callback): void {
    const answer: Callback = (error, result) => callback(error, copy(result));
    this.methods[method](...(copy(args) as unknown[]), answer);
  }

  find<T>(collection: string, query: Query = {}): T[] {
    // LokiJS reads only the first field of a plain query.
    const all = Object.entries(query).map(([field, value]) => ({ [field]: value }));
    return this.call('dbRequest', collection, 'find', [all.length > 1 ? { $and: all } : query]) as T[];
  }

  /** The whole collection itself, which is quick, and must not be changed or kept. */
  peek<T>(collection: string): readonly T[] {
    let documents: unknown;
    this.methods.dbRequest(collection, 'find', [{}], ((_error, result) => (documents = result)) satisfies Callback);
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

  /** The engine skips a room where nothing was going on last tick, unless it is woken. */
  activateRoom(room: string): void {
    this.call('dbEnvSadd', 'activeRooms', room);
  }

  /** Only the queues ever answer late, so everything here can be synchronous. */
  private call(method: string, ...args: unknown[]): unknown {
    let answer: { error?: unknown; result?: unknown } = {};
    this.request(method, args, (error, result) => (answer = { error, result }));
    if (answer.error) throw new Error(`The storage refused ${method}`, { cause: answer.error });
    return answer.result;
  }
}
