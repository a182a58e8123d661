// Power banks and deposits, as they were last seen.
import { isWall } from '../../grid/costs';
import { neighbours, tileOf } from '../../grid/tile';
import { isWarlike } from '../../rules/damage';
import { prune, section } from '../../runtime/state/memory';
import { bodyOfHostile, foreignCreepsIn, isAtBank } from '../hostiles';
import { intelOf } from './intel';
import type { Place } from '../place';
import { structures } from '../structures';
import { terrainOf } from '../ground/terrain';

interface Sighting extends Place {
  /** The tick on which the bank or deposit vanishes. */
  decay: number;
}

export interface Bank extends Sighting {
  power: number;
  hits: number;
  /** Another player's creeps are at the bank. */
  isTaken?: true;
}

export interface KnownDeposit extends Sighting {
  type: DepositConstant;
  /** The cooldown after the last harvest. It only grows. */
  cooldown: number;
}

const banks = section<Bank>('banks');
const storedDeposits = section<KnownDeposit>('deposits');

export const knownBanks = (): [id: string, bank: Bank][] => Object.entries(banks()) as [string, Bank][];

export const knownDeposits = (): [id: string, known: KnownDeposit][] =>
  Object.entries(storedDeposits()) as [string, KnownDeposit][];

export function forgetBank(id: string): void {
  delete banks()[id];
}

/** How many creeps can stand beside a place. */
export const workTilesAt = ({ room, tile }: Place): number =>
  neighbours(tile).filter(workTile => !isWall(terrainOf(room), workTile)).length;

/** Call it after `observe`, which reads the intel of the rooms in sight. */
export function recordHighways(): void {
  const justSeen = Object.values(Game.rooms).filter(
    ({ name, controller }) => !controller && intelOf(name)?.seen === Game.time,
  );
  if (justSeen.length === 0) return;
  const isStillValid = ({ room, decay }: Sighting): boolean =>
    decay > Game.time && justSeen.every(({ name }) => name !== room);
  prune(banks(), isStillValid);
  prune(storedDeposits(), isStillValid);
  const sightingOf = ({ pos, ticksToDecay }: StructurePowerBank | Deposit): Sighting => ({
    room: pos.roomName,
    tile: tileOf(pos),
    decay: Game.time + ticksToDecay,
  });
  for (const room of justSeen) {
    for (const bank of structures(room, STRUCTURE_POWER_BANK))
      banks()[bank.id] = {
        ...sightingOf(bank),
        power: bank.power,
        hits: bank.hits,
        isTaken:
          foreignCreepsIn(room).some(creep => isAtBank(creep, room) && isWarlike(bodyOfHostile(creep))) || undefined,
      };
    for (const deposit of room.find(FIND_DEPOSITS))
      storedDeposits()[deposit.id] = {
        ...sightingOf(deposit),
        type: deposit.depositType,
        cooldown: deposit.lastCooldown,
      };
  }
}
