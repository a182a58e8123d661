// What a terminal can do in this tick, and what it would rather drop than hold.
import { type Colony, terminalOf } from '../colony/colony';
import { boughtByHand } from '../colony/inherited';
import { amountOf } from '../rules/resources';
import { act } from '../runtime/intents';
import { perTick } from '../runtime/tick';
import { mayUse, MINERALS, storesOf, TERMINAL_SPACE } from './holdings';

/** Everything passes through the storage, so when it has less than this free, the terminal takes more of the energy. */
export const STORAGE_SPACE = 10_000;

/** More than a hub manager can drop between two plans. A mineral is dropped only if this much of it may be used up. */
const MOST_DROPPED = 10 * LINK_CAPACITY;

export const isTerminalFull = ({ store }: StructureTerminal): boolean => store.getFreeCapacity() < TERMINAL_SPACE;

/** A terminal with no space left can receive nothing, so it gives up a mineral that the storage has no space for. */
export function mayDrop(colony: Colony, terminal: StructureTerminal, resource: ResourceConstant): boolean {
  if (!isTerminalFull(terminal) || !MINERALS.includes(resource as MineralConstant)) return false;
  const mined = amountOf(storesOf(colony), resource) - amountOf(boughtByHand(), resource);
  return mined >= MOST_DROPPED && mayUse(colony, resource, MOST_DROPPED);
}

/** Whether some of a resource goes onto the ground unless it is sold. */
export function wouldDrop(colony: Colony, resource: ResourceConstant): boolean {
  const terminal = terminalOf(colony);
  const storage = colony.store;
  if (!terminal || !storage) return false;
  return storage.store.getFreeCapacity() < STORAGE_SPACE && mayDrop(colony, terminal, resource);
}

/** Of two intents in one tick the game keeps the last, so a terminal is used once. */
const usedTerminals = perTick(() => new Set<string>());

export const isTerminalReady = ({ id, cooldown }: StructureTerminal): boolean =>
  cooldown === 0 && !usedTerminals().has(id);

export function noteTerminalUsed({ id }: StructureTerminal): void {
  usedTerminals().add(id);
}

/** Tells whether the game took the transfer. */
export function sendFrom(terminal: StructureTerminal, resource: ResourceConstant, amount: number, to: string): boolean {
  noteTerminalUsed(terminal);
  return act(terminal, 'send', resource, amount, to);
}
