// The server is written as several processes that talk over sockets and run for ever. Everything that is changed in
// it, so that it runs inside this process instead, is in this file. None of it touches a rule of the game.
import net from 'node:net';
import { format } from 'node:util';
import type { Common, Database, Driver, StorageMethods } from './internals';
import { Storage } from './storage';

/** The wall time after which the server ends a script. Its default of 5 s makes a busy machine look like a hung bot. */
export const HUNG_SCRIPT_MS = 60_000;

interface Deferred {
  promise: unknown;
  resolve: (value: unknown) => void;
  reject: (error: unknown) => void;
}

interface PathFinder {
  init: (native: unknown, rooms: { room: string }[]) => void;
}

type Loki = new (name: string, options: object) => Database;

/** Runs `work` with some properties of `target` replaced. */
export async function replacing<T>(target: object, replacements: object, work: () => PromiseLike<T>): Promise<T> {
  const originals = Object.keys(replacements).map(key => [key, Reflect.get(target, key)] as [string, unknown]);
  Object.assign(target, replacements);
  try {
    return await work();
  } finally {
    Object.assign(target, Object.fromEntries(originals));
  }
}

/**
 * Runs `work` with the server's log hidden. The server logs its own failures and then continues or hangs, so a logged
 * error rejects the promise.
 */
export function quietly<T>(work: () => Promise<T>): Promise<T> {
  let fail: (error: Error) => void;
  const failure = new Promise<never>((_resolve, reject) => {
    fail = reject;
  });
  const log = (...args: unknown[]): void => {
    if (typeof args[0] === 'string' && args[0].startsWith('Error')) fail(new Error(`Engine: ${format(...args)}`));
  };
  return replacing(console, { log, error: log }, () => Promise.race([work(), failure]));
}

/** Loads the server without its timers holding the process open, or its SIGTERM handler making a kill look clean. */
export async function withoutDaemons<T>(load: () => Promise<T>): Promise<T> {
  const handlers = process.listeners('SIGTERM');
  const repeat = setInterval;
  const unreferenced = (task: () => void, ms: number): NodeJS.Timeout => repeat(task, ms).unref();
  const loaded = await replacing(globalThis, { setInterval: unreferenced }, load);
  for (const handler of process.listeners('SIGTERM')) if (!handlers.includes(handler)) process.off('SIGTERM', handler);
  return loaded;
}

/** Runs `work` without the server's 1 ms pause after each room and each script, which would be a third of a tick. */
export function withoutPauses<T>(work: () => Promise<T>): Promise<T> {
  const wait = setTimeout;
  const soon = (task: () => void, ms?: number, ...args: []): unknown => {
    if (ms === 0) return setImmediate(task);
    return wait(task, ms, ...args);
  };
  return replacing(globalThis, { setTimeout: soon }, work);
}

/** Replaces the storage's TCP client with direct calls. Must come before anything else of the server is loaded. */
export async function connectStorage(load: NodeJS.Require): Promise<Storage> {
  const q = load('q') as { defer(): Deferred };
  (load('@screeps/common/lib/rpc') as { RpcClient: unknown }).RpcClient = class {
    request(method: string, ...args: unknown[]): unknown {
      const { promise, resolve, reject } = q.defer();
      storage.request(method, args, (error, result) => {
        if (error) reject(error);
        else resolve(result);
      });
      return promise;
    }

    /** The only messages are from the server's admin console, which is not running. */
    subscribe(): void {}
  };
  const common = load('@screeps/common') as Common;
  load('@screeps/storage');
  const storage = new Storage({
    ...(load('@screeps/storage/lib/db') as StorageMethods),
    ...(load('@screeps/storage/lib/queue') as StorageMethods),
    ...(load('@screeps/storage/lib/pubsub') as { create(): { methods: StorageMethods } }).create().methods,
  });
  await replacing(net, { connect: () => new net.Socket() }, () => common.storage._connect());
  return storage;
}

/** Swaps the whole database for one read from JSON and kept off the disk. */
export async function loadDatabase(load: NodeJS.Require, json: string): Promise<Database> {
  const { storage } = (load('@screeps/common') as Common).configManager.config;
  const adapter = { loadDatabase: (_name: string, done: (text: string) => void): void => done(json) };
  const database = new (load('lokijs') as Loki)('world', { adapter });
  storage.getDb = (): Database => database;
  await storage.loadDb();
  for (const collection of database.collections) speedUp(collection);
  return database;
}

function speedUp(collection: Database['collections'][number]): void {
  // The storage rebuilds the unique index on every request, though LokiJS keeps it current by itself.
  const rebuild = collection.ensureUniqueIndex.bind(collection);
  collection.ensureUniqueIndex = (field): unknown => collection.constraints.unique[field] ?? rebuild(field);

  // LokiJS scans even for an id, and the processor asks for each room by its id in every tick.
  const scan = collection.findOne.bind(collection);
  collection.findOne = (query = {}): unknown => {
    if (typeof query._id !== 'string' || Object.keys(query).length !== 1) return scan(query);
    return collection.by('_id', query._id) ?? null;
  };

  // After any change LokiJS sorts its binary indices again, which takes far longer than scanning a world of this size.
  Object.assign(collection, { binaryIndices: {}, ensureIndex: (): void => {} });
}

export function patchDriver(load: NodeJS.Require, driver: Driver): void {
  driver.config.mainLoopResetInterval = HUNG_SCRIPT_MS;

  // Output that only the game client reads: history, the map, mail, the console, and visuals (the one use of setex).
  const skip = (): Promise<void> => Promise.resolve();
  Object.assign(driver.history, { saveTick: skip, upload: skip });
  Object.assign(driver, {
    mapViewSave: skip,
    sendNotification: skip,
    sendConsoleMessages: skip,
    sendConsoleError: skip,
  });
  Object.assign((load('@screeps/common') as Common).storage.env, { setex: skip });

  // The engine knows the tutorial's room, but the native path finder refuses to start if it is shown that name.
  const pathFinder = load('@screeps/driver/lib/path-finder') as PathFinder;
  const { init } = pathFinder;
  pathFinder.init = (native, rooms): void => {
    const onMap = rooms.filter(({ room }) => room !== 'sim');
    init(native, onMap);
  };
}

/**
 * Answers the driver's query for open rooms from `openRooms`. The driver would read them all from storage in every
 * tick.
 */
export function rememberOpenRooms(load: NodeJS.Require, driver: Driver, openRooms: () => readonly object[]): void {
  const { rooms } = (load('@screeps/common') as Common).storage.db;
  const { getInterRoom } = driver;
  const { find } = rooms;
  driver.getInterRoom = (): PromiseLike<unknown> => {
    rooms.find = (): unknown => Promise.resolve(openRooms());
    try {
      return getInterRoom();
    } finally {
      rooms.find = find;
    }
  };
}

/** The processor calls `require` for every object in every tick, and resolving those names anew is a seventh of a tick. */
export function rememberRequires(module: NodeJS.Module | undefined): void {
  if (!module || Object.hasOwn(module, 'require')) return;
  const resolveAnew = module.require.bind(module);
  const known = new Map<string, unknown>();
  module.require = (name: string): unknown => {
    if (known.has(name)) return known.get(name);
    known.set(name, resolveAnew(name));
    module.children.forEach(rememberRequires);
    return known.get(name);
  };
}

/** Loads the map into the path finder. A script's first run does that too, but NPCs search even when no script runs. */
export async function reloadPathFinder(load: NodeJS.Require, driver: Driver): Promise<void> {
  const pathFinder = load('@screeps/driver/lib/path-finder') as PathFinder;
  pathFinder.init(load('@screeps/driver/native/build/Release/native'), await driver.getAllTerrainData());
}

/** The processor gives the path finder the stock terrain as it starts, without waiting. That must not come last. */
export function whenPathFinderIsLoaded(load: NodeJS.Require): Promise<unknown> {
  const pathFinder = load('@screeps/driver/lib/path-finder') as PathFinder;
  const init = pathFinder.init.bind(pathFinder);
  return new Promise(resolve => {
    pathFinder.init = (...args): void => resolve(init(...args));
  });
}

/** A new script runner. The driver reads the map once and keeps it in module variables, so those are loaded afresh. */
export function reloadRunner(load: NodeJS.Require): Driver['makeRuntime'] {
  for (const name of ['make', 'data']) delete load.cache[load.resolve(`@screeps/driver/lib/runtime/${name}`)];
  return load('@screeps/driver/lib/runtime/make') as Driver['makeRuntime'];
}
