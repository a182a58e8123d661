import sinon from 'sinon';
import type * as LoadMemory from '../../../src/runtime/state/load-memory';
import type * as Upkeep from '../../../src/runtime/state/upkeep';
import './constants';
import { emptyHeap, load } from './heap';
import { MockRoom } from './room';

const FREE_ACCOUNT = { limit: 20 as number | undefined, bucket: 10_000 as number | undefined, used: 0 };

/** What `Game.cpu` reports. `used` goes back to 0 each tick. */
export const cpu = { ...FREE_ACCOUNT };

/** The lines that the bot has printed in this test. */
export const printed: string[] = [];

/** What it has mailed. */
export const mailed: string[] = [];

const rooms = new Map<string, MockRoom>();

function startTick(time: number, memory: unknown) {
  const inSight = [...rooms.values()].filter(room => room.visible);
  const creeps = inSight.flatMap(room => room.find(FIND_MY_CREEPS));
  const spawns = inSight
    .flatMap(room => room.find(FIND_STRUCTURES))
    .filter(each => each.my && each.structureType === STRUCTURE_SPAWN);
  cpu.used = 0;
  Object.assign(globalThis, {
    Memory: JSON.parse(JSON.stringify(memory)) as unknown,
    Game: {
      time,
      cpu: {
        get limit() {
          return cpu.limit;
        },
        get bucket() {
          return cpu.bucket;
        },
        getUsed: () => cpu.used,
      },
      rooms: Object.fromEntries(inSight.map(room => [room.name, room])),
      notify: (message: string) => void mailed.push(message),
      constructionSites: {},
      flags: {},
      getObjectById: (id: string) => inSight.map(room => room.byId(id)).find(Boolean) ?? null,
      creeps: Object.fromEntries(creeps.map(creep => [creep.name, creep])),
      spawns: Object.fromEntries(spawns.map(spawn => [spawn.id, spawn])),
      map: {
        getRoomTerrain: (name: string) => rooms.get(name)?.getTerrain(),
        describeExits: (name: string) => rooms.get(name)?.exits ?? {},
        getRoomLinearDistance: (a: string, b: string) => Number(a !== b),
      },
    },
  });
}

/** Opens this tick's Memory, and checks the tables of the modules that have been loaded so far. */
export const loadMemory: typeof LoadMemory.loadMemory = migrations =>
  load<typeof LoadMemory>('runtime/state/load-memory').loadMemory(migrations);

/** Gives each test of the enclosing `describe` an empty world, an empty heap, and a Memory that Picket has loaded. */
export function useGame() {
  beforeEach(() => {
    rooms.clear();
    printed.length = 0;
    mailed.length = 0;
    Object.assign(cpu, FREE_ACCOUNT);
    sinon.stub(console, 'log').callsFake((line: string) => void printed.push(line));
    emptyHeap();
    startTick(1, {});
    loadMemory();
  });
  afterEach(() => sinon.restore());
}

/** Moves on in time, with a new `Game` and a `Memory` that has been through JSON. */
export function tick(ticks = 1) {
  startTick(Game.time + ticks, Memory);
}

/** The next tick, with the same `Memory` object, as the bot has it while the player edits nothing. */
export function tickOnSameMemory() {
  const memory = Memory;
  startTick(Game.time + 1, {});
  Object.assign(globalThis, { Memory: memory });
}

/** The tables are swept on the ticks that are a multiple of this. */
export const SWEEP_PERIOD = 50;

export const sweepTables = () => load<typeof Upkeep>('runtime/state/upkeep').sweepTables();

const ticksToSweep = () => SWEEP_PERIOD - (Game.time % SWEEP_PERIOD);

/** Moves on in time, with every sweep of the tables that falls in it. */
export function tickWithSweeps(ticks: number) {
  const end = Game.time + ticks;
  while (Game.time < end) {
    tick(Math.min(end - Game.time, ticksToSweep()));
    sweepTables();
  }
}

/** Moves on to the next sweep of the tables, and makes it. */
export const tickToSweep = () => tickWithSweeps(ticksToSweep());

/** The next tick, on an empty heap. Modules have to be loaded again. */
export function globalReset() {
  emptyHeap();
  tick();
}

/** The next tick, with this as the whole of Memory. */
export function replaceMemory(memory: object) {
  startTick(Game.time + 1, memory);
}

/** A room of open ground. The bot sees it, and any change to it, from the next tick. */
export function addRoom(name = 'W1N1') {
  const room = new MockRoom(name);
  rooms.set(name, room);
  return room as MockRoom & Room;
}

/** What `work` adds to the cache's counts of rebuilds, by kind. */
export function rebuiltBy(work: () => unknown) {
  const totals = () => ({ ...(Memory.picket.counters as Record<string, number> | undefined) });
  const before = totals();
  work();
  const added = Object.entries(totals())
    .filter(([name, total]) => name.startsWith('rebuilt.') && total !== before[name])
    .map(([name, total]) => [name.slice('rebuilt.'.length), total - (before[name] ?? 0)] as const);
  return Object.fromEntries(added);
}
