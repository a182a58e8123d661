import { withCounting } from '../engine/counted-clock';
import type { RoomObject } from '../engine/objects';
import type { Query, Storage } from '../engine/storage';
import { chooseFirstSpawn } from '../geometry/first-spawn';
import type { Position } from '../geometry/terrain';
import type { Modules } from './modules';
import { ScriptRecord } from './record';
import type { Room } from './room';
import type { WorldState } from './state';

/** What a player needs from its `World`. */
interface PlayerWorld extends WorldState {
  readonly hasRealClock: boolean;
  room(name: string): Room;
  step(): Promise<void>;
}

export interface SettleOptions {
  /** The spawn's position. The default is open ground near the sources and the controller. */
  at?: Position;
  spawnName?: string;
}

/** The code, rewritten to count its own work. Binary modules and source maps stay as they are. */
function countedModules(code: Modules): Modules {
  const modules = { ...code };
  for (const [name, text] of Object.entries(code)) {
    if (typeof text === 'string' && !name.endsWith('.map')) modules[name] = withCounting(text);
  }
  return modules;
}

/** A new user's record. The name is the id too. */
export const userNamed = (name: string): object => ({
  _id: name,
  username: name,
  usernameLower: name.toLowerCase(),
  rooms: [],
});

/** An account in a world, and what its owner or the server can do to it between ticks. */
export class Player {
  readonly record = new ScriptRecord();
  /** The source of a function that runs in the script's sandbox before each tick, to give it more of the API. */
  preamble?: string;
  private ending?: { tick: number; cpu: number };

  constructor(
    private readonly world: PlayerWorld,
    /** Both the user's id and the name that other players see. */
    readonly id: string,
  ) {}

  /** The objects that this player owns. */
  find(query: Query = {}): RoomObject[] {
    return this.world.find({ user: this.id, ...query });
  }

  /** The rooms that this player owns, the highest RCL first. */
  get colonies(): string[] {
    const controllers = this.find({ type: 'controller' }).sort((a, b) => Number(b.level) - Number(a.level));
    return controllers.map(({ room }) => room);
  }

  upload(code: Modules): void {
    const counted = countedModules(code);
    const modules = this.world.hasRealClock ? code : counted;
    this.storage.remove('users.code', { user: this.id });
    this.storage.insert('users.code', { user: this.id, modules, branch: 'default', activeWorld: true });
    this.resetGlobal();
  }

  /** Places a first spawn, which comes with the controller, some energy and safe mode. */
  settle(name: string, { at, spawnName = 'Spawn1' }: SettleOptions = {}): Room {
    const { SAFE_MODE_DURATION, SPAWN_ENERGY_START } = this.world.engine.constants;
    const room = this.world.room(name);
    const position = at ?? chooseFirstSpawn(room.terrain, [room.controller, ...room.find({ type: 'source' })]);
    if (!position) throw new Error(`${name} has no open ground for a first spawn: give its position`);
    this.claim(name);
    this.world.update(room.controller, { safeMode: this.world.time + SAFE_MODE_DURATION });
    room.addStructure('spawn', position, { name: spawnName, spawning: null, store: { energy: SPAWN_ENERGY_START } });
    return room;
  }

  /** Takes a room's controller, at level 1 and with no spawn. */
  claim(name: string): Room {
    const room = this.world.room(name);
    const { controller } = room;
    if (controller.user) throw new Error(`${name} already belongs to ${controller.user}`);
    this.world.update(controller, { user: this.id, level: 1, progress: 0, downgradeTime: null, reservation: null });
    this.storage.update('users', this.id, { active: true });
    return room;
  }

  /** Takes away all that the player owns, in one room or everywhere, but not their Memory. */
  evict(room?: string): void {
    const query = room ? { room } : {};
    for (const object of this.find(query)) {
      if (object.type !== 'controller') this.world.remove(object);
      else this.world.update(object, { user: null, level: 0, progress: 0, safeMode: null, downgradeTime: null });
    }
  }

  get rawMemory(): string {
    return (this.storage.get(`memory:${this.id}`) as string | undefined) ?? '';
  }

  set rawMemory(text: string) {
    this.storage.set(`memory:${this.id}`, text);
  }

  /**
   * A copy of Memory: assign a whole value to change it. The heap is kept, as when a user edits Memory in the client.
   */
  get memory(): unknown {
    const text = this.rawMemory;
    if (!text) return {};
    return JSON.parse(text) as unknown;
  }

  set memory(value: unknown) {
    this.rawMemory = JSON.stringify(value);
  }

  /** Memory, or undefined if it is not JSON. A bot may store any text there. */
  get memoryIfJson(): unknown {
    try {
      return this.memory;
    } catch {
      return undefined;
    }
  }

  /** The account's CPU a tick. */
  get cpuLimit(): number {
    return this.storage.peek<{ _id: string; cpu: number }>('users').find(({ _id }) => _id === this.id)?.cpu ?? 0;
  }

  get bucket(): number {
    return this.storage.find<{ cpuAvailable: number }>('users', { _id: this.id })[0].cpuAvailable;
  }

  set bucket(cpuAvailable: number) {
    this.storage.update('users', this.id, { cpuAvailable });
  }

  resetGlobal(): void {
    this.world.engine.resetGlobal(this.id);
  }

  /** Ends the script's next tick once its own code has used this much CPU, as the game's limit would. Seeded worlds only. */
  endNextTickAfter(cpu: number): void {
    this.ending = { tick: this.world.time, cpu };
  }

  get allowedCpu(): number {
    if (this.ending?.tick !== this.world.time) return Infinity;
    return this.ending.cpu;
  }

  /** Types an expression into the console, to run after the next tick's loop. A hidden one leaves no answer or record. */
  type(expression: string, { hidden = false } = {}): void {
    this.storage.insert('users.console', { user: this.id, expression, hidden });
    if (!hidden) this.record.orders.push({ tick: this.world.time, text: expression });
  }

  /** Types into the console, plays one tick, and returns the answer as the client would show it. */
  async console(expression: string): Promise<string> {
    const { record } = this;
    const earlierErrors = record.errors.length;
    record.results = [];
    this.type(expression);
    await this.world.step();
    if (record.results.length > 0) return record.results[record.results.length - 1];
    this.storage.remove('users.console', { user: this.id });
    const cause = record.errors.slice(earlierErrors).at(-1)?.text ?? 'a player who owns nothing is not run';
    throw new Error(`The console gave no answer to ${expression}: ${cause}`);
  }

  /** Like `console`, but returns the expression's value, by way of JSON. */
  async evaluate(expression: string): Promise<unknown> {
    const answer = await this.console(`JSON.stringify({ value: (${expression}) })`);
    return (JSON.parse(answer) as { value: unknown }).value;
  }

  private get storage(): Storage {
    return this.world.engine.storage;
  }
}
