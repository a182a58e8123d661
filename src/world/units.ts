import { type Tile, tileOf } from '../grid/tile';
import { type Parts, countParts } from '../rules/body';
import type { Boosts } from '../rules/boosts';
import { isTable, prune, section } from '../runtime/memory';
import { perTick } from '../runtime/tick';
import type { Place } from './place';

export interface UnitMemory {
  role: string;
  /** The room of the colony that it works for. */
  home: string;
  /** What it is assigned to; each role has its own meaning for it. */
  post?: string;
  /** What it is doing now, for a role that does several things. */
  task?: string;
  /** The place that it has come near, and is now finding its spot at. */
  reached?: Tile;
  /** What it is to be boosted with, until it has been. */
  boosts?: Boosts;
  /** Ticks that it has spent with nothing to do, for a role that gives up waiting. */
  waited?: number;
}

/** One of our creeps, with what everyone asks about it read once a tick. */
export interface Unit extends Place {
  name: string;
  creep: Creep;
  parts: Required<Parts>;
  spawning: boolean;
  memory: UnitMemory;
  /** Energy on board once this tick's orders are carried out; read it with `cargoOf`. */
  cargo: number | undefined;
}

const memories = section<UnitMemory>('creeps');
const partsById = new Map<string, Required<Parts>>();

function toUnit(name: string, creep: Creep): Unit {
  const { id, pos, spawning } = creep;
  let parts = partsById.get(id);
  if (!parts) partsById.set(id, (parts = countParts(creep.body)));
  const known = memories();
  // A creep that we know nothing about has no role, until a colony adopts it.
  const memory = isTable(known[name]) ? known[name] : (known[name] = { role: '', home: '' });
  return { name, creep, parts, spawning, memory, room: pos.roomName, tile: tileOf(pos), cargo: undefined };
}

export const allUnits = perTick((): Unit[] => Object.keys(Game.creeps).map(name => toUnit(name, Game.creeps[name])));

export const ticksToLive = ({ creep }: Unit): number => creep.ticksToLive ?? CREEP_LIFE_TIME;

/** Records a creep whose spawning has just been ordered. */
export function enlist(name: string, memory: UnitMemory): void {
  memories()[name] = memory;
}

/** Call it before spawning: a creep ordered in this tick may not be in `Game.creeps` yet. */
export function forgetDeadUnits(): void {
  prune(memories(), (_memory, name) => {
    if (name in Game.creeps) return true;
    // The game makes this entry for every creep that it spawns.
    if (isTable(Memory.creeps)) delete Memory.creeps[name];
    return false;
  });
  const living = new Set<string>(allUnits().map(({ creep }) => creep.id));
  for (const id of partsById.keys()) if (!living.has(id)) partsById.delete(id);
}
