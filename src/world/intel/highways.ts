// Power banks and deposits, as they were last seen.
import * as v from 'valibot';
import { isWall } from '../../grid/costs';
import { neighbours, tileOf } from '../../grid/tile';
import { isWarlike } from '../../rules/damage';
import { prune } from '../../runtime/state/memory';
import { FLAG, NUMBER, PLACE_FIELDS, textOf } from '../../runtime/state/shapes';
import { entriesOf, table } from '../../runtime/state/tables';
import { terrainOf } from '../ground/terrain';
import { bodyOfHostile, foreignCreepsIn, isAtBank } from '../hostiles';
import type { Place } from '../place';
import { structures } from '../structures';
import { intelOf } from './intel';

const SIGHTING_FIELDS = {
  ...PLACE_FIELDS,
  /** The tick on which the bank or deposit vanishes. */
  decay: NUMBER,
};
type Sighting = Place & { decay: number };

export const BANK = v.object({
  ...SIGHTING_FIELDS,
  power: NUMBER,
  hits: NUMBER,
  /** Another player's creeps are at the bank. */
  isTaken: FLAG,
});
export type Bank = v.InferOutput<typeof BANK>;

const DEPOSIT = v.object({
  ...SIGHTING_FIELDS,
  type: textOf<DepositConstant>(),
  /** The cooldown after the last harvest. It only grows. */
  cooldown: NUMBER,
});
export type KnownDeposit = v.InferOutput<typeof DEPOSIT>;

const isLive = ({ decay }: Sighting): boolean => decay > Game.time;
const banks = table<Bank>('banks', { keyedBy: 'object', shape: BANK, isLive });
const storedDeposits = table<KnownDeposit>('deposits', { keyedBy: 'object', shape: DEPOSIT, isLive });

export const knownBanks = (): [id: string, bank: Bank][] => entriesOf(banks());

export const knownDeposits = (): [id: string, known: KnownDeposit][] => entriesOf(storedDeposits());

export function noteBankBroken(id: string): void {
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
  const isStillValid = ({ room }: Sighting): boolean => justSeen.every(({ name }) => name !== room);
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
