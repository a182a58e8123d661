// The parts of the official server that the harness touches. It ships no types of its own.
import type { EventEmitter } from 'node:events';

export type Callback = (error: unknown, result?: unknown) => void;
export type StorageMethods = Record<string, (...args: unknown[]) => void>;

/** The result of one tick of a player's script. A script that was not run has only an error. */
export interface RunResult {
  error?: string | false;
  console?: { log: { message: string }[]; results: string[] };
  memory?: { data: string };
  visual?: Record<string, string>;
  usedTime?: number;
  usedCleanTime?: number;
  intentsCpu?: number;
}

export interface Constants {
  BODYPART_COST: Record<string, number>;
  BODYPARTS_ALL: string[];
  CARRY_CAPACITY: number;
  CONSTRUCTION_COST: Record<string, number>;
  CONSTRUCTION_COST_ROAD_SWAMP_RATIO: number;
  CONSTRUCTION_COST_ROAD_WALL_RATIO: number;
  CONTROLLER_DOWNGRADE: Record<number, number>;
  CONTROLLER_STRUCTURES: Record<string, Record<number, number>>;
  CREEP_CLAIM_LIFE_TIME: number;
  CREEP_LIFE_TIME: number;
  ENERGY_DECAY: number;
  ENERGY_REGEN_TIME: number;
  EXTENSION_ENERGY_CAPACITY: Record<number, number>;
  GCL_MULTIPLY: number;
  GCL_POW: number;
  BOOSTS: Record<string, Record<string, { capacity?: number } | undefined> | undefined>;
  MINERAL_DENSITY: Record<number, number>;
  MINERAL_MIN_AMOUNT: Record<string, number>;
  REACTIONS: Record<string, Record<string, string> | undefined>;
  OBSTACLE_OBJECT_TYPES: string[];
  POWER_BANK_DECAY: number;
  POWER_BANK_RESPAWN_TIME: number;
  SAFE_MODE_DURATION: number;
  SOURCE_ENERGY_KEEPER_CAPACITY: number;
  SOURCE_ENERGY_NEUTRAL_CAPACITY: number;
  SPAWN_ENERGY_START: number;
  TOWER_CAPACITY: number;
}

export interface Queue {
  addMulti(ids: string[]): PromiseLike<unknown>;
  whenAllDone(): PromiseLike<unknown>;
}

export interface Driver {
  config: EventEmitter & { mainLoopResetInterval: number };
  constants: Constants;
  queue: { create(name: 'users' | 'rooms'): Queue };
  history: object;
  bulkObjectsWrite: () => Record<'insert' | 'remove', (...args: unknown[]) => unknown>;
  connect(role: 'main'): PromiseLike<unknown>;
  getAllTerrainData(): PromiseLike<{ room: string }[]>;
  getAllUsers(): PromiseLike<{ _id: string }[]>;
  getAllRoomsNames(): PromiseLike<string[] | undefined>;
  getInterRoom: () => PromiseLike<unknown>;
  getRoomStatsUpdater(): { inc(counter: string, user: string, amount: number): void };
  getWorldSize(): number;
  incrementGameTime(): PromiseLike<unknown>;
  makeRuntime(user: string): Promise<RunResult>;
  updateAccessibleRoomsList(): PromiseLike<unknown>;
  updateRoomStatusData(): PromiseLike<unknown>;
}

interface Collection {
  by(field: string, value: string): unknown;
  findOne(query?: Record<string, unknown>): unknown;
  constraints: { unique: Record<string, unknown> };
  ensureUniqueIndex(field: string): unknown;
}

export interface Database {
  collections: Collection[];
  serialize(): string;
}

export interface Common {
  configManager: {
    config: {
      storage: { getDb(): Database; loadDb(): PromiseLike<unknown> };
      cronjobs: Record<string, [seconds: number, run: () => PromiseLike<unknown>]>;
    };
  };
  storage: { _connect(): PromiseLike<unknown>; env: object; db: Record<string, { find: (query: object) => unknown }> };
  calcWorldSize(rooms: { _id: string }[]): number;
}

/** A player's isolate. `evalFn` runs a function's text in the scope of the game's runtime. */
export interface Sandbox {
  evalFn(code: string): unknown;
  context: { evalClosureSync(code: string, values: string[], options: { timeout: number }): unknown };
}

export interface Isolates {
  snapshot: ArrayBuffer;
  get(user: string): Sandbox;
  clear(user: string): void;
  clearAll(): void;
}
