// The processor searches a room's table of objects several times for each creep, and lodash lists its keys each time.
import type { Driver } from '../internals';

type Search = (collection: unknown, ...rest: unknown[]) => unknown;

/** Lets those searches use a list, which is made again once an object has come or gone. */
export function listRoomObjects(load: NodeJS.Require, driver: Driver): void {
  const room: { table?: object; list?: unknown[] } = {};
  driver.config.on('processObject', (_object: unknown, table: object) => {
    if (table !== room.table) Object.assign(room, { table, list: undefined });
  });

  function listOrSame(collection: unknown): unknown {
    if (!collection || collection !== room.table) return collection;
    room.list ??= Object.values(collection);
    return room.list;
  }

  const lodash = load('lodash') as Record<string, Search>;
  for (const name of ['filter', 'find', 'any']) {
    const search = lodash[name];
    lodash[name] = (collection, ...rest): unknown => search(listOrSame(collection), ...rest);
  }

  // The processor changes the table only in the line before or after it calls one of these.
  const { bulkObjectsWrite } = driver;
  driver.bulkObjectsWrite = (): ReturnType<Driver['bulkObjectsWrite']> => {
    const bulk = bulkObjectsWrite();
    for (const name of ['insert', 'remove'] as const) {
      const write = bulk[name];
      bulk[name] = (...args): unknown => {
        room.list = undefined;
        return write(...args);
      };
    }
    return bulk;
  };
}
