import { readFileSync, writeFileSync } from 'node:fs';
import { Engine, type Observer } from '../engine/engine';
import type { Query } from '../engine/storage';
import { type Drawing, type DrawingOptions, parseDrawing } from './drawing';
import { putRoom } from './map';
import type { Modules } from './modules';
import type { Fields, RoomObject } from './objects';
import { Player } from './player';
import { sendRaids } from './raids';
import { Room } from './room';

const FULL_BUCKET = 10_000;
/** The backend looks for rooms to raid every five minutes, which is about this many ticks on a shard. */
const RAID_CHECK_TICKS = 100;
/** What a free account gets. */
export const DEFAULT_CPU = 20;

export interface WorldOptions {
  /** A file written by `save`. By default, the server's stock world without its sample bots. */
  file?: string;
  /** Whether mining draws NPC invaders, as it does by default. */
  raids?: boolean;
}

export interface AccountOptions {
  cpu?: number;
  gcl?: number;
}

/** Called round each tick. What it throws ends the run. */
interface Watcher {
  before?(): unknown;
  after?(): unknown;
}

/** A world on the official engine. All but the playing of ticks is synchronous. */
export class World {
  /** Told of each world as it is opened. */
  static onOpen?: (world: World) => void;

  readonly watchers: Watcher[] = [];
  private readonly players = new Map<string, Player>();
  private readonly observer: Observer = {
    ran: (user, result) => {
      const player = this.players.get(user);
      player?.record.add(this.time, result, player.bucket);
    },
    counted: (user, counter, amount) => this.players.get(user)?.record.count(counter, amount),
  };

  private constructor(
    private readonly sharedEngine: Engine,
    private readonly raids: boolean,
  ) {}

  /** Opens a fresh world, which ends the one that this process had open. */
  static async open({ file, raids = true }: WorldOptions = {}): Promise<World> {
    const json = file === undefined ? undefined : readSavedWorld(file);
    const engine = await Engine.get();
    const world = new World(engine, raids);
    await engine.open(world.observer, json);
    for (const { _id } of engine.storage.find<{ _id: string }>('users', { bot: 'simplebot' })) {
      new Player(world, _id).evict();
      engine.storage.remove('users', { _id });
    }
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

  /** In the order in which they joined. */
  get accounts(): Player[] {
    return [...this.players.values()];
  }

  /** Adds a player, or gives one from a saved world new code. */
  join(id: string, modules: Modules, { cpu = DEFAULT_CPU, gcl }: AccountOptions = {}): Player {
    const { storage, constants } = this.engine;
    if (storage.find('users', { _id: id }).length === 0) {
      const names = { username: id, usernameLower: id.toLowerCase() };
      storage.insert('users', { _id: id, ...names, gcl: 0, cpuAvailable: FULL_BUCKET });
    }
    const points = gcl && { gcl: Math.ceil(constants.GCL_MULTIPLY * (gcl - 1) ** constants.GCL_POW) };
    storage.update('users', id, { cpu, active: true, ...points });
    const player = new Player(this, id);
    player.upload(modules);
    this.players.set(id, player);
    return player;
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
    await this.engine.tick();
    if (this.raids && this.time % RAID_CHECK_TICKS === 0) sendRaids(this);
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
    writeFileSync(file, this.engine.serialize());
  }
}

function readSavedWorld(file: string): string {
  try {
    const json = readFileSync(file, 'utf8');
    if (!Array.isArray((JSON.parse(json) as { collections?: unknown }).collections)) throw new Error('no collections');
    return json;
  } catch (cause) {
    throw new Error(`${file} is not a saved world: ${(cause as Error).message}`, { cause });
  }
}
