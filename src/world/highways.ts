// Power banks and deposits, as they were last seen.
import { isWall } from '../grid/costs';
import { neighbours, tileOf } from '../grid/tile';
import { prune, section } from '../runtime/memory';
import { intelOf } from './intel';
import type { Place } from './place';
import { structures } from './structures';
import { terrainOf } from './terrain';

interface Find extends Place {
  decay: number;
}

export interface Bank extends Find {
  power: number;
  hits: number;
}

export interface Seam extends Find {
  type: DepositConstant;
  /** After the last harvest. It only grows. */
  cooldown: number;
}

const banks = section<Bank>('banks');
const seams = section<Seam>('deposits');

export const knownBanks = (): [id: string, bank: Bank][] => Object.entries(banks()) as [string, Bank][];

export const knownDeposits = (): [id: string, seam: Seam][] => Object.entries(seams()) as [string, Seam][];

export function forgetBank(id: string): void {
  delete banks()[id];
}

/** How many creeps can stand beside it. */
export const seatsAt = ({ room, tile }: Place): number =>
  neighbours(tile).filter(seat => !isWall(terrainOf(room), seat)).length;

/** Call it after the rooms in sight have been surveyed. */
export function recordHighways(): void {
  const surveyed = Object.values(Game.rooms).filter(
    ({ name, controller }) => !controller && intelOf(name)?.seen === Game.time,
  );
  if (surveyed.length === 0) return;
  const stands = ({ room, decay }: Find): boolean => decay > Game.time && surveyed.every(({ name }) => name !== room);
  prune(banks(), stands);
  prune(seams(), stands);
  const findOf = ({ pos, ticksToDecay }: StructurePowerBank | Deposit): Find => ({
    room: pos.roomName,
    tile: tileOf(pos),
    decay: Game.time + ticksToDecay,
  });
  for (const room of surveyed) {
    for (const bank of structures(room, STRUCTURE_POWER_BANK))
      banks()[bank.id] = { ...findOf(bank), power: bank.power, hits: bank.hits };
    for (const deposit of room.find(FIND_DEPOSITS))
      seams()[deposit.id] = { ...findOf(deposit), type: deposit.depositType, cooldown: deposit.lastCooldown };
  }
}
