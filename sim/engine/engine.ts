import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { ensureServer } from '../server/install';
import { listenToRooms, type RoomEvent } from './room-events';
import { loadWithSeededRandom, withSeededRandom } from './seeded-random';

import type { Common, Constants, Database, Driver, Isolates, RunResult, Sandbox } from './internals';
import {
  connectStorage,
  loadDatabase,
  patchDriver,
  quietly,
  reloadPathFinder,
  reloadRunner,
  rememberOpenRooms,
  rememberRequires,
  whenPathFinderIsLoaded,
  withoutDaemons,
  withoutPauses,
} from './patches';
import { canHostEngine } from './process';
import { editServer, runtimeSnapshot } from './shortcuts/source-edits';
import { scanForObjects, sendOnlyNews } from './shortcuts/object-queries';
import { listRoomObjects } from './shortcuts/room-scans';
import type { Storage } from './storage';

/** Receives what the engine would otherwise send to the game client. */
export interface Observer {
  willRun(user: string, sandbox: Sandbox): void;
  ran(user: string, result: RunResult): void;
  counted(user: string, counter: string, amount: number): void;
}

/** An expression that takes longer has hung. */
const INSPECTION_MS = 2000;

/** The game's own `Memory` cannot be read between ticks. This copy is parsed on first use, and is never saved. */
const WITH_MEMORY = `let parsed; Object.defineProperty(global, 'Memory', { configurable: true, get: () => (parsed ??= JSON.parse($0 || '{}')) })`;

let shared: Promise<Engine> | undefined;

/** The official storage, driver and engine in this process, stepped one tick at a time. No socket is opened. */
export class Engine {
  /** What was done in all rooms in the last tick. */
  events: RoomEvent[] = [];
  private mapIsStale = true;
  private openRooms: { _id: string }[] = [];
  private observer?: Observer;

  private constructor(
    /** Loads a module of the server. */
    readonly load: NodeJS.Require,
    readonly storage: Storage,
    private readonly driver: Driver,
    private readonly isolates: Isolates,
    private database: Database,
  ) {
    rememberOpenRooms(load, driver, () => this.openRooms);
    scanForObjects(load, storage);
    listRoomObjects(load, driver);
    listenToRooms(driver.config, events => this.events.push(...events));
    driver.config.on('playerSandbox', (_api: unknown, user: string) =>
      this.observer?.willRun(user, isolates.get(user)),
    );
  }

  /** The server keeps its state in module variables, so a process has one engine, which holds one world at a time. */
  static get(): Promise<Engine> {
    shared ??= Engine.start();
    return shared;
  }

  private static async start(): Promise<Engine> {
    if (!canHostEngine()) throw new Error('This process cannot host the engine: use npm start or npm run test:engine.');
    const { directory } = await ensureServer();
    const load = createRequire(path.join(directory, 'package.json'));
    // The server requires these variables, although it opens no port here. A missing mod file means no mods.
    process.env.STORAGE_PORT = 'none';
    process.env.MODFILE = path.join(directory, 'no-mods.json');
    process.env.DRIVER_MODULE = '@screeps/driver';
    // One thread keeps games repeatable: with two scripts running at once, either could submit its intents first.
    process.env.RUNNER_THREADS = '1';
    return quietly(() => withoutDaemons(() => loadWithSeededRandom(() => Engine.assemble(load))));
  }

  private static async assemble(load: NodeJS.Require): Promise<Engine> {
    editServer(load);
    const storage = await connectStorage(load);
    const database = await loadDatabase(load, stockWorld(load));
    const driver = load('@screeps/driver') as Driver;
    patchDriver(load, driver);
    const isolates = load('@screeps/driver/lib/runtime/user-vm') as Isolates;
    isolates.snapshot = runtimeSnapshot(load);
    await driver.connect('main');
    const pathFinderLoaded = whenPathFinderIsLoaded(load);
    for (const name of ['runner', 'processor']) {
      const started = new Promise(resolve => driver.config.once(`${name}LoopStage`, resolve));
      load(`@screeps/engine/dist/${name}`);
      await started;
    }
    await pathFinderLoaded;
    for (const name of ['processor', 'utils'])
      rememberRequires(load.cache[load.resolve(`@screeps/engine/dist/${name}`)]);
    process.on('exit', () => isolates.clearAll()); // an isolate left alive can crash Node as it exits
    return new Engine(load, storage, driver, isolates, database);
  }

  get constants(): Constants {
    return this.driver.constants;
  }

  /** Replaces the world with a serialized one, or with the one that the server ships. */
  async open(observer: Observer, json = stockWorld(this.load)): Promise<void> {
    this.database = await quietly(() => loadDatabase(this.load, json));
    this.observer = observer;
    this.events = [];
    this.driver.getRoomStatsUpdater = (): ReturnType<Driver['getRoomStatsUpdater']> => ({
      inc: (counter, user, amount) => observer.counted(user, counter, amount),
    });
    this.mapChanged();
  }

  isObservedBy(observer: Observer): boolean {
    return this.observer === observer;
  }

  serialize(): string {
    return this.database.serialize();
  }

  /** Call after changing terrain or the list of rooms. It costs every player a global reset. */
  mapChanged(): void {
    this.mapIsStale = true;
  }

  resetGlobal(user: string): void {
    this.isolates.clear(user);
  }

  /** Evaluates an expression in a player's heap, as the last tick left it. The player is charged no CPU for it. */
  inspect(user: string, expression: string): unknown {
    const sandbox = this.isolates.get(user) as Sandbox | undefined;
    const memory = (this.storage.get(`memory:${user}`) as string | undefined) ?? '';
    try {
      return sandbox?.context.evalClosureSync(`${WITH_MEMORY}; return (${expression});`, [memory], {
        timeout: INSPECTION_MS,
      });
    } catch {
      // The expression threw or hung, or the script has used up its heap. None of that ends the game.
      return undefined;
    }
  }

  /** The stages of the server's main loop, without its pause between ticks. */
  tick(random: () => number): Promise<void> {
    return quietly(() => withSeededRandom(random, () => withoutPauses(() => this.runStages())));
  }

  private async runStages(): Promise<void> {
    const { driver } = this;
    const users = driver.queue.create('users');
    const rooms = driver.queue.create('rooms');
    this.events = [];
    if (this.mapIsStale) await this.readMap();
    await users.addMulti((await driver.getAllUsers()).map(user => user._id));
    await users.whenAllDone();
    await rooms.addMulti((await driver.getAllRoomsNames()) ?? []);
    await rooms.whenAllDone();
    await (this.load('@screeps/engine/dist/processor/global') as () => PromiseLike<void>)();
    await driver.incrementGameTime();
  }

  private async readMap(): Promise<void> {
    const { driver } = this;
    this.mapIsStale = false;
    this.isolates.clearAll();
    await driver.updateAccessibleRoomsList();
    await driver.updateRoomStatusData();
    this.openRooms = this.storage.find('rooms', { status: 'normal' });
    const size = (this.load('@screeps/common') as Common).calcWorldSize(this.openRooms);
    driver.getWorldSize = (): number => size;

    await reloadPathFinder(this.load, driver);
    const run = reloadRunner(this.load);
    sendOnlyNews(this.load, this.storage, this.isolates);
    driver.makeRuntime = async (user): Promise<RunResult> => {
      const result = await run(user).catch((refusal: RunResult) => refusal);
      this.observer?.ran(user, result);
      return result;
    };
  }
}

function stockWorld(load: NodeJS.Require): string {
  return readFileSync(load.resolve('@screeps/launcher/init_dist/db.json'), 'utf8');
}
