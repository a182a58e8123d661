// Power banks and deposits, as they were last seen.
import * as v from 'valibot';
import { isWall } from '../../grid/costs';
import { neighbours, tileOf } from '../../grid/tile';
import { isWarlike } from '../../rules/damage';
import { prune } from '../../runtime/state/memory';
import { asFlag, FLAG, NUMBER, PLACE_FIELDS, textOf } from '../../runtime/state/shapes';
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

const sightingOf = ({ pos, ticksToDecay }: StructurePowerBank | Deposit): Sighting => ({
  room: pos.roomName,
  tile: tileOf(pos),
  decay: Game.time + ticksToDecay,
});

const hasFightersAtBank = (room: Room): boolean =>
  foreignCreepsIn(room).some(creep => isAtBank(creep, room) && isWarlike(bodyOfHostile(creep)));

function recordHighway(room: Room): void {
  for (const bank of structures(room, STRUCTURE_POWER_BANK)) {
    const { id, power, hits } = bank;
    banks()[id] = { ...sightingOf(bank), power, hits, isTaken: asFlag(hasFightersAtBank(room)) };
  }
  for (const deposit of room.find(FIND_DEPOSITS)) {
    const { id, depositType, lastCooldown } = deposit;
    storedDeposits()[id] = { ...sightingOf(deposit), type: depositType, cooldown: lastCooldown };
  }
}

/** Call it after `observe`, which reads the intel of the rooms in sight. */
export function recordHighways(): void {
  const justSeen = Object.values(Game.rooms).filter(
    ({ name, controller }) => !controller && intelOf(name)?.seen === Game.time,
  );
  if (justSeen.length === 0) return;
  const isElsewhere = ({ room }: Sighting): boolean => justSeen.every(({ name }) => name !== room);
  prune(banks(), isElsewhere);
  prune(storedDeposits(), isElsewhere);
  for (const room of justSeen) recordHighway(room);
}
