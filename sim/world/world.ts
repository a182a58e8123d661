import { backendJobs, type Job } from '../backend/jobs';
import { prepareSandbox } from '../engine/counted-clock';
import { Engine, type Observer } from '../engine/engine';
import { useLargeHeaps } from '../engine/shortcuts/heap';
import { putIdleRoomsToSleep } from '../engine/shortcuts/idle-rooms';
import { putRoom } from '../engine/map';
import { type Fields, INVADER, type RoomObject } from '../engine/objects';
import type { Query } from '../engine/storage';
import { writeWhole } from '../util/files';
import { between, randomFor } from '../util/random';
import { despawnArrivedCreeps } from './despawn';
import { type Drawing, type DrawingOptions, parseDrawing } from './drawing';
import type { Modules } from './modules';
import { Player, userNamed } from './player';
import { OWN_PLAYER, putPulled } from './pulled';
import { Room } from './room';
import { readWorldFile } from './world-file';
import type { WorldState } from './state';

const FULL_BUCKET = 10_000;
/** The CPU limit of a free account. */
export const DEFAULT_CPU = 20;

export interface WorldOptions {
  /** A file written by `save` or by `picket pull`. The default is the server's stock world without its sample bots. */
  file?: string;
  /** Whether the backend's timed jobs run, as they do by default: raids, strongholds, banks, deposits, NPC orders. */
  raids?: boolean;
  /** The seed for all random numbers, ids and tie-breaks. */
  seed?: number;
  /** Charges scripts for real time, as a server does. Use it to measure CPU. The game is then not repeatable. */
  realClock?: boolean;
  /**
   * Collects the scripts' garbage less often than a server does. That is faster, and makes their real time about 30%
   * too low, so it is the default only without `realClock`.
   */
  largeHeaps?: boolean;
}

export interface AccountOptions {
  cpu?: number;
  gcl?: number;
  /** Marks an NPC player. It is left out of `accounts`, so the replay does not follow it. */
  isScenery?: boolean;
}

/** Callbacks that run before and after each tick. An error thrown by one ends the run. */
interface Watcher {
  before?(): unknown;
  after?(): unknown;
}

/** A world on the official engine. Only opening it and playing ticks are asynchronous. */
export class World implements WorldState {
  /** Called with each world that is opened. */
  static onOpen?: (world: World) => void;

  readonly watchers: Watcher[] = [];
  /** The timed jobs. Empty if the world was opened with `raids: false`. */
  readonly jobs: Job[] = [];
  private readonly players = new Map<string, Player>();
  private readonly scenery = new Set<string>();
  private readonly observer: Observer = {
    willRun: (user, sandbox) => {
      const seed = between(1, 2 ** 30, randomFor(this.seed, user, this.time));
      const player = this.players.get(user);
      prepareSandbox(sandbox, seed, !this.hasRealClock, player?.allowedCpu);
      if (player?.preamble) sandbox.evalFn(player.preamble);
    },
    ran: (user, result) => {
      const player = this.players.get(user);
      player?.record.add(this.time, result, player.bucket);
    },
    counted: (user, counter, amount) => this.players.get(user)?.record.count(counter, amount),
  };

  private constructor(
    private readonly sharedEngine: Engine,
    readonly seed: number,
    readonly hasRealClock: boolean,
  ) {}

  /** Opens a fresh world, which ends the one that this process had open. */
  static async open(options: WorldOptions = {}): Promise<World> {
    const { file, raids = true, seed = 1, realClock = false, largeHeaps = !realClock } = options;
    const { json, pulled } = file === undefined ? {} : await readWorldFile(file);
    const engine = await Engine.get();
    const world = new World(engine, seed, realClock);
    engine.storage.seed = seed;
    useLargeHeaps(largeHeaps);
    await engine.open(world.observer, json);
    removeSampleBots(world);
    if (pulled) putPulled(engine, pulled, FULL_BUCKET);
    if (raids) world.jobs.push(...backendJobs(world));
    World.onOpen?.(world);
    return world;
  }

  get engine(): Engine {
    if (!this.sharedEngine.isObservedBy(this.observer)) throw new Error('This world ended when another was opened');
    return this.sharedEngine;
  }

  /** `Game.time` in the next tick to be played. */
  get time(): number {
    return Number(this.engine.storage.get('gameTime'));
  }

  /** The players that are not NPCs, in the order in which they joined. */
  get accounts(): Player[] {
    return [...this.players.values()].filter(({ id }) => !this.scenery.has(id));
  }

  /** Adds a player, or gives one from a saved world new code. */
  join(id: string, modules: Modules, { cpu = DEFAULT_CPU, gcl, isScenery }: AccountOptions = {}): Player {
    const { storage, constants } = this.engine;
    const isNew = storage.find('users', { _id: id }).length === 0;
    if (isNew) storage.insert('users', { ...userNamed(id), gcl: 0, cpuAvailable: FULL_BUCKET });
    const account: Record<string, unknown> = { cpu, active: true };
    if (gcl) account.gcl = Math.ceil(constants.GCL_MULTIPLY * (gcl - 1) ** constants.GCL_POW);
    storage.update('users', id, account);
    const player = new Player(this, id);
    player.upload(modules);
    this.players.set(id, player);
    if (isScenery) this.scenery.add(id);
    return player;
  }

  /** Gives new code to the account that the world was pulled from, or to the first player who has a colony in it. */
  takeOver(modules: Modules, cpu?: number): Player {
    const pulledFrom = this.engine.storage.get(OWN_PLAYER) as string | undefined;
    const owners = this.find({ type: 'controller' }).map(({ user }) => user);
    const users = this.engine.storage.find<{ _id: string; cpu: number }>('users');
    const players = users.filter(({ _id }) => owners.includes(_id) && _id !== INVADER);
    const user = players.find(({ _id }) => _id === (pulledFrom ?? _id));
    if (!user) throw new Error('No player has a colony in this world.');
    return this.join(user._id, modules, { cpu: cpu ?? user.cpu });
  }

  room(name: string): Room {
    return new Room(this, name);
  }

  /** Replaces a room and all that is in it, or adds a new one. Returns where the drawing's letters are. */
  draw(name: string, drawing: string, options?: DrawingOptions): Drawing['marks'] {
    const { terrain, objects, marks } = parseDrawing(drawing, options);
    putRoom(this.engine, name, terrain);
    this.engine.storage.remove('rooms.objects', { room: name });
    const room = this.room(name);
    for (const object of objects) room.add(object, object);
    return marks;
  }

  /** Copies of the objects that match, as they are now. */
  find(query: Query): RoomObject[] {
    return this.engine.storage.find('rooms.objects', query);
  }

  /** The object as it is now, unless it is gone. */
  refresh({ _id }: RoomObject): RoomObject | undefined {
    return this.find({ _id })[0];
  }

  update({ _id, room }: RoomObject, fields: Fields): void {
    this.engine.storage.update('rooms.objects', _id, fields);
    this.engine.storage.activateRoom(room);
  }

  remove({ _id }: RoomObject): void {
    this.engine.storage.remove('rooms.objects', { _id });
  }

  async step(): Promise<void> {
    for (const watcher of this.watchers) watcher.before?.();
    await this.engine.tick(randomFor(this.seed, 'tick', this.time));
    despawnArrivedCreeps(this);
    putIdleRoomsToSleep(this.engine, this.time);
    const { time } = this;
    for (const job of this.jobs) if (time % job.period === 0) await job.run();
    for (const watcher of this.watchers) watcher.after?.();
  }

  async run(ticks: number): Promise<void> {
    for (let tick = 0; tick < ticks; tick++) await this.step();
  }

  /** Moves the clock on without playing. Whatever was due meanwhile, such as a creep's death, comes in the next tick. */
  skip(ticks: number): void {
    this.engine.storage.set('gameTime', this.time + ticks);
  }

  /** Plays until `done` is truthy and returns the ticks that took. Throws if it takes more than `limit`. */
  async runUntil(done: () => unknown, limit: number): Promise<number> {
    let ticks = 0;
    for (; !done(); ticks++) {
      if (ticks >= limit) throw new Error(`Not within ${limit} ticks: ${done.toString()}`);
      await this.step();
    }
    return ticks;
  }

  /** Writes the whole world, Memory included. */
  save(file: string): void {
    writeWhole(file, this.engine.serialize());
  }
}

function removeSampleBots(world: World): void {
  const { storage } = world.engine;
  for (const { _id } of storage.find<{ _id: string }>('users', { bot: 'simplebot' })) {
    new Player(world, _id).evict();
    storage.remove('users', { _id });
  }
}
