// Our creeps: each one's Memory, and the Unit that stands for it from tick to tick.
import _ from 'lodash';
import * as v from 'valibot';
import { tileOf } from '../grid/tile';
import { costOf, countParts, type Parts } from '../rules/body';
import { accepted } from '../runtime/intents';
import { HeapTable } from '../runtime/state/heap';
import { isTable, saveNow } from '../runtime/state/memory';
import { BOOSTS_BY_PART, FLAG, MAYBE_NUMBER, MAYBE_TEXT, TEXT } from '../runtime/state/shapes';
import { table } from '../runtime/state/tables';
import { perTick } from '../runtime/tick';
import type { Place } from './place';

const UNIT_MEMORY = v.object({
  /** What kind of body the creep has. Its name begins with the role that it was spawned for. */
  role: TEXT,
  /** The room of the colony that the creep works for. */
  home: TEXT,
  /** The id of the mission that owns the creep. A new creep that Picket did not spawn has none yet. */
  mission: MAYBE_TEXT,
  /** The creep's place in a squad. */
  slot: MAYBE_NUMBER,
  /** The room or source that the creep's mission has sent it to. */
  target: MAYBE_TEXT,
  /** The room of another shard that the creep has been sent to settle, as in "shard2/W5N5", and why it cannot. */
  boundFor: MAYBE_TEXT,
  trouble: MAYBE_TEXT,
  /** The key of the offer or request that a carrier is on its way to. */
  trip: MAYBE_TEXT,
  /** The tile that the creep has come near, and where it is now looking for its place. */
  reached: MAYBE_NUMBER,
  /** The boosts that the creep is still waiting for. */
  boosts: v.optional(BOOSTS_BY_PART),
  /** The tick by which the creep has to make progress, or its wait has to end. */
  due: MAYBE_NUMBER,
  /** The creep is to be recycled, and takes no other work. */
  retired: FLAG,
  /** The game still emails the player when this creep is attacked. */
  mails: FLAG,
  /** The creep was adopted, and may carry resources that its role has no use for. */
  unloads: FLAG,
  /** The player runs the creep, and Picket gives it no intent. */
  isManual: FLAG,
});
export type UnitMemory = v.InferOutput<typeof UNIT_MEMORY>;

/** What movement needs of a creep or an operator of ours. */
export interface Mover extends Place {
  readonly name: string;
  readonly parts: Required<Parts>;
  readonly hitsMax: number;
  creep: Creep | (PowerCreep & { room: Room });
  memory: Pick<UnitMemory, 'reached' | 'isManual'>;
  /** Energy on board once this tick's intents are carried out; read it with `cargoOf`. */
  cargo: number | undefined;
}

interface Errand {
  /** The words follow "The creep is". */
  doing: string;
  run(): void;
}

/** One of our creeps. It is the same object for the creep's whole life, and is read from the game once a tick. */
export interface Unit extends Mover {
  readonly id: string;
  /** What the creep's body costs for each tick of its life. */
  readonly upkeep: number;
  creep: Creep;
  /** The last tick on which the creep was alive. */
  seenAt: number;
  spawning: boolean;
  memory: UnitMemory;
  /** The amount other than energy that the creep was last seen to carry. */
  otherCargo: number;
  /** What another mission has asked of the creep for this tick, in place of its own work. */
  errand: Errand | undefined;
  /** The creep's last intent other than a move, to tell its progress by. */
  lastIntent: { name: string; target: string | undefined; time: number };
}

/** The game makes an entry in `Memory.creeps` for every creep that it spawns. One with anything in it is another bot's. */
function dropGamesEntry(name: string): void {
  if (isTable(Memory.creeps) && _.isEmpty(Memory.creeps[name])) delete Memory.creeps[name];
}

const memories = table('creeps', {
  keyedBy: 'creep',
  shape: UNIT_MEMORY,
  onDrop: (_memory, name) => dropGamesEntry(name),
  outlastsRespawn: true,
  worth: 'recoverable',
});
const units = new HeapTable<string, Unit>({ isLive: name => name in Game.creeps });

function newUnit(name: string, creep: Creep, memory: UnitMemory): Unit {
  const { id, body, hitsMax } = creep;
  const lastIntent = { name: '', target: undefined, time: 0 };
  const parts = countParts(body);
  const lifetime = parts.claim > 0 ? CREEP_CLAIM_LIFE_TIME : CREEP_LIFE_TIME;
  const upkeep = costOf(parts) / lifetime;
  const unit = {
    id,
    name,
    parts,
    hitsMax,
    upkeep,
    creep,
    seenAt: 0,
    spawning: true,
    memory,
    room: '',
    tile: 0,
    cargo: undefined,
    otherCargo: 0,
    errand: undefined,
    lastIntent,
  };
  units.set(name, unit);
  return unit;
}

export const allUnits = perTick((): Unit[] => {
  const stored = memories();
  const { creeps, time } = Game;
  return Object.keys(creeps).map(name => {
    const creep = creeps[name];
    let memory = stored[name];
    if (!memory) {
      memory = { role: '', home: '' };
      stored[name] = memory;
    }
    let unit = units.get(name);
    if (unit?.id !== creep.id) unit = newUnit(name, creep, memory);
    const { pos } = creep;
    unit.creep = creep;
    unit.seenAt = time;
    unit.memory = memory;
    if (unit.spawning) unit.spawning = creep.spawning;
    unit.room = pos.roomName;
    unit.tile = tileOf(pos);
    unit.cargo = undefined;
    unit.errand = undefined;
    return unit;
  });
});

/** Our creeps that have finished spawning, by room. */
export const unitsByRoom = perTick((): Map<string, Unit[]> => {
  const rooms = new Map<string, Unit[]>();
  for (const unit of allUnits()) {
    if (unit.spawning) continue;
    const others = rooms.get(unit.room);
    if (others) others.push(unit);
    else rooms.set(unit.room, [unit]);
  }
  return rooms;
});

type Intent = (target: never, ...args: never[]) => number;
type IntentOf<Name extends keyof Creep> = Creep[Name] extends Intent ? Creep[Name] : never;

/** Gives a creep's intent as `act` does, and notes it, so that `mission/deadlines.ts` can look for its effect. */
export function perform<Name extends keyof Creep>(
  unit: Unit,
  intent: Name,
  ...args: Parameters<IntentOf<Name>>
): boolean {
  const { creep, lastIntent } = unit;
  const code = (creep[intent] as (...given: unknown[]) => number)(...args);
  if (!accepted(intent, creep, code)) return false;
  lastIntent.name = intent;
  lastIntent.target = (args[0] as { id?: string }).id;
  lastIntent.time = Game.time;
  return true;
}

export const ticksToLive = ({ creep }: Unit): number => creep.ticksToLive ?? CREEP_LIFE_TIME;

/** Records a creep whose spawning has just been ordered. */
export function enlist(name: string, memory: UnitMemory): void {
  memories()[name] = memory;
  dropGamesEntry(name);
  saveNow();
}

/** Leaves a creep to the player, or takes it back. It has no mission either way, and finds one as a new creep does. */
export function setManual(name: string, isManual: boolean): void {
  const { role = '', home = '' } = memories()[name] ?? {};
  if (isManual) enlist(name, { role, home, isManual });
  else enlist(name, { role, home, unloads: true });
}

export const isManual = (name: string): boolean => !!memories()[name]?.isManual;

/** Whether Picket named the creep: by role, home and tick, as in "miner-W7N3-4s". */
export const hasOwnName = ({ name }: Unit): boolean => /^[a-zA-Z]+-([WE]\d+[NS]\d+|sim)-[0-9a-z]+$/.test(name);
