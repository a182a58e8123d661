// Our creeps: each one's Memory, and the Unit that stands for it from tick to tick.
import _ from 'lodash';
import { type Tile, tileOf } from '../grid/tile';
import { costOf, countParts, type Parts } from '../rules/body';
import type { Boosts } from '../rules/boosts';
import { accepted } from '../runtime/intents';
import { isTable, prune, section } from '../runtime/state/memory';
import { saveNow } from '../runtime/memory-json';
import { withoutForeignMemory } from '../runtime/state/parsed-memory';
import { perTick } from '../runtime/tick';
import type { Place } from './place';

export interface UnitMemory {
  /** What kind of body the creep has. Its name begins with the role that it was spawned for. */
  role: string;
  /** The room of the colony that the creep works for. */
  home: string;
  /** The id of the mission that owns the creep. A new creep that Picket did not spawn has none yet. */
  mission?: string;
  /** The creep's place in a squad. */
  slot?: number;
  /** The room or source that the creep's mission has sent it to. */
  target?: string;
  /** The key of the offer or request that a carrier is on its way to. */
  trip?: string;
  /** The place that the creep has come near, and where it is now looking for its tile. */
  reached?: Tile;
  /** The tick since which a carrier has waited at a source. */
  atSourceSince?: number;
  /** The boosts that the creep is still waiting for. */
  boosts?: Boosts;
  /** The tick since which the creep has made no progress in its mission. */
  stalledSince?: number;
  /** The tick since which the creep has had no mission but the idle one. */
  idleSince?: number;
  /** The creep is to be recycled, and takes no other work. */
  retired?: true;
  /** The game still emails the player when this creep is attacked. */
  mails?: true;
  /** The creep was adopted, and may carry resources that its role has no use for. */
  unloads?: true;
  /** The player runs the creep, and Picket gives it no intent. */
  isManual?: true;
}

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
  /** The creep's last intent other than a move, for the stall detector. */
  lastIntent: { name: string; target: string | undefined; time: number };
}

const memories = section<UnitMemory>('creeps');
const units = new Map<string, Unit>();

function newUnit(name: string, creep: Creep, memory: UnitMemory): Unit {
  const { id, body, hitsMax } = creep;
  const lastIntent = { name: '', target: undefined, time: 0 };
  const parts = countParts(body);
  const upkeep = costOf(parts) / (parts.claim > 0 ? CREEP_CLAIM_LIFE_TIME : CREEP_LIFE_TIME);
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
    const memory = isTable(stored[name]) ? stored[name] : (stored[name] = { role: '', home: '' });
    let unit = units.get(name);
    if (unit?.id !== creep.id) unit = newUnit(name, creep, memory);
    const { pos } = creep;
    unit.creep = creep;
    unit.seenAt = time;
    unit.memory = memory;
    unit.spawning &&= creep.spawning;
    unit.room = pos.roomName;
    unit.tile = tileOf(pos);
    unit.cargo = undefined;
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

/** Gives a creep's intent as `act` does, and notes it, so that the stall detector can look for its effect. */
export function perform<Name extends keyof Creep>(
  unit: Unit,
  intent: Name,
  ...args: Parameters<IntentOf<Name>>
): boolean {
  const { creep, lastIntent } = unit;
  if (!accepted(intent, creep, (creep[intent] as (...given: unknown[]) => number)(...args))) return false;
  lastIntent.name = intent;
  lastIntent.target = (args[0] as { id?: string }).id;
  lastIntent.time = Game.time;
  return true;
}

export const ticksToLive = ({ creep }: Unit): number => creep.ticksToLive ?? CREEP_LIFE_TIME;

/** Records a creep whose spawning has just been ordered. */
export function enlist(name: string, memory: UnitMemory): void {
  memories()[name] = memory;
  saveUnitsNow();
}

/** Leaves a creep to the player, or takes it back. It has no mission either way, and finds one as a new creep does. */
export function setManual(name: string, isManual: boolean): void {
  const { role = '', home = '' } = memories()[name] ?? {};
  enlist(name, isManual ? { role, home, isManual } : { role, home, unloads: true });
}

export const isManual = (name: string): boolean => !!memories()[name]?.isManual;

/** Whether Picket named the creep: by role, home and tick, as in "miner-W7N3-4s". */
export const hasOwnName = ({ name }: Unit): boolean => /^[a-zA-Z]+-([WE]\d+[NS]\d+|sim)-[0-9a-z]+$/.test(name);

/** Call it when a creep's Memory has changed in a way that a global reset must not undo. */
export const saveUnitsNow = (): void => saveNow(memories());

/** Call it before spawning: a creep ordered in this tick may not be in `Game.creeps` yet. */
export function forgetDeadUnits(): void {
  prune(memories(), (_memory, name) => {
    if (name in Game.creeps) return true;
    // The game makes this entry for every creep that it spawns. An entry with anything in it is another bot's.
    withoutForeignMemory(() => isTable(Memory.creeps) && _.isEmpty(Memory.creeps[name]) && delete Memory.creeps[name]);
    return false;
  });
  for (const name of units.keys()) if (!(name in Game.creeps)) units.delete(name);
}
