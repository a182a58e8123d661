// A mocked colony, and creeps whose intents are recorded and change nothing.
import sinon from 'sinon';
import type * as Colonies from '../../../src/colony/colony';
import type * as Units from '../../../src/world/units';
import { addRoom } from './game';
import { load } from './heap';
import type { MockRoom } from './room';

type Contents = Record<string, number>;

/** As in the game, only the resources that it holds are its keys. */
function storeOf(capacity: number, contents: Contents = {}) {
  const store = { ...contents };
  const getUsedCapacity = () => Object.values(store).reduce((sum, amount) => sum + amount, 0);
  const methods = { getUsedCapacity, getCapacity: () => capacity, getFreeCapacity: () => capacity - getUsedCapacity() };
  for (const [name, value] of Object.entries(methods)) Object.defineProperty(store, name, { value });
  return store;
}

export function addStore(
  room: MockRoom,
  type: StructureConstant,
  x: number,
  y: number,
  capacity: number,
  contents: Contents = {},
) {
  const structure = room.build(type, x, y, { my: true, store: storeOf(capacity, contents) });
  return structure as unknown as StructureStorage;
}

const INTENTS = [
  'move',
  'suicide',
  'withdraw',
  'pickup',
  'transfer',
  'drop',
  'harvest',
  'notifyWhenAttacked',
  'attack',
  'rangedAttack',
  'rangedMassAttack',
  'dismantle',
  'heal',
  'rangedHeal',
] as const;

interface CreepOptions {
  x?: number;
  y?: number;
  parts?: BodyPartConstant[];
  holds?: Contents;
  memory?: Partial<Units.UnitMemory>;
}

export function addCreep(
  room: MockRoom,
  name: string,
  { x = 25, y = 26, parts = [CARRY, CARRY, MOVE], holds, memory }: CreepOptions = {},
) {
  const intents = Object.fromEntries(INTENTS.map(intent => [intent, sinon.fake.returns(OK)]));
  const store = storeOf(parts.filter(part => part === CARRY).length * CARRY_CAPACITY, holds);
  const getActiveBodyparts = (type: BodyPartConstant) => parts.filter(part => part === type).length;
  const creep = room.addCreep(name, x, y, parts, { store, getActiveBodyparts, ticksToLive: 1000, ...intents });
  if (memory) load<typeof Units>('world/units').enlist(name, { role: 'worker', home: room.name, ...memory });
  return creep as typeof creep & Record<(typeof INTENTS)[number], sinon.SinonSpy> & { store: Contents; hits: number };
}

export function addHostile(room: MockRoom, x: number, y: number, parts: BodyPartConstant[], username = 'Enemy') {
  const body = parts.map(type => ({ type, hits: 100 }));
  const hits = parts.length * 100;
  return room.add(FIND_HOSTILE_CREEPS, x, y, { room, owner: { username }, body, hits, hitsMax: hits, fatigue: 0 });
}

/** A room of ours at RCL 8, with a full spawn at 25,25. A creep that the spawn starts is there in the next tick. */
export function addColony(name = 'W1N1') {
  const room = addRoom(name);
  const controller = { my: true, level: 8, pos: { x: 40, y: 40, roomName: name } };
  Object.assign(room, { controller, energyAvailable: 300, energyCapacityAvailable: 300 });
  const intents = {
    spawnCreep: sinon.fake((parts: BodyPartConstant[], creep: string) => (addCreep(room, creep, { parts }), OK)),
    recycleCreep: sinon.fake.returns(OK),
  };
  const spawn = room.build(STRUCTURE_SPAWN, 25, 25, {
    my: true,
    room,
    owner: { username: 'Me' },
    store: storeOf(300, { energy: 300 }),
    ...intents,
  });
  return { room, controller, spawn: Object.assign(spawn, intents) };
}

export const colonyOf = (name = 'W1N1') => load<typeof Colonies>('colony/colony').colonyIn(name)!;

export const unitOf = (name: string) =>
  load<typeof Units>('world/units')
    .allUnits()
    .find(unit => unit.name === name)!;
