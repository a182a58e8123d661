// The parts of the official server that the harness touches. It ships no types of its own.
import type { EventEmitter } from 'node:events';

export type Callback = (error: unknown, result?: unknown) => void;
export type StorageMethods = Record<string, (...args: unknown[]) => void>;

/** What one tick of a player's script gave. A script that was not run at all gives only an error. */
export interface RunResult {
  error?: string | false;
  console?: { log: { message: string }[]; results: string[] };
  memory?: { data: string };
  visual?: Record<string, string>;
  usedCleanTime?: number;
  intentsCpu?: number;
}

export interface Constants {
  BODYPARTS_ALL: string[];
  CARRY_CAPACITY: number;
  CONSTRUCTION_COST: Record<string, number>;
  CONSTRUCTION_COST_ROAD_SWAMP_RATIO: number;
  CONSTRUCTION_COST_ROAD_WALL_RATIO: number;
  CONTROLLER_DOWNGRADE: Record<number, number>;
  CREEP_CLAIM_LIFE_TIME: number;
  CREEP_LIFE_TIME: number;
  EXTENSION_ENERGY_CAPACITY: Record<number, number>;
  GCL_MULTIPLY: number;
  INVADER_CORE_HITS: number;
  GCL_POW: number;
  BOOSTS: Record<string, Record<string, { capacity?: number } | undefined> | undefined>;
  OBSTACLE_OBJECT_TYPES: string[];
  SAFE_MODE_DURATION: number;
  SPAWN_ENERGY_START: number;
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
  connect(role: 'main'): PromiseLike<unknown>;
  getAllUsers(): PromiseLike<{ _id: string }[]>;
  getAllRoomsNames(): PromiseLike<string[] | undefined>;
  getRoomStatsUpdater(): { inc(counter: string, user: string, amount: number): void };
  getWorldSize(): number;
  incrementGameTime(): PromiseLike<unknown>;
  makeRuntime(user: string): Promise<RunResult>;
  updateAccessibleRoomsList(): PromiseLike<unknown>;
  updateRoomStatusData(): PromiseLike<unknown>;
}

interface Collection {
  constraints: { unique: Record<string, unknown> };
  ensureUniqueIndex(field: string): unknown;
}

export interface Database {
  collections: Collection[];
  serialize(): string;
}

export interface Common {
  configManager: { config: { storage: { getDb(): Database; loadDb(): PromiseLike<unknown> } } };
  storage: { _connect(): PromiseLike<unknown>; env: object };
  calcWorldSize(rooms: { _id: string }[]): number;
}

export interface Isolates {
  clear(user: string): void;
  clearAll(): void;
}
