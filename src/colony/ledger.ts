// Where a colony's energy came from and went, booked when each intent is given.
import { prune, section } from '../runtime/memory';
import { every } from '../runtime/tick';
import { sumBy } from '../util/lists';
import { energyOf, pilesIn } from '../world/stocks';
import { allStructures, isForeign } from '../world/structures';
import type { Colony } from './colony';

const INCOME = ['harvested', 'regenerated'] as const;
const SPENDING = ['controller', 'spawning', 'building', 'repair', 'towers', 'decay'] as const;

type Account = (typeof INCOME)[number] | (typeof SPENDING)[number];

type Ledger = Partial<Record<Account | 'spawnTicks' | 'busyTicks', number>> & {
  since: number;
  /** The energy that the colony held on the tick `since`. */
  opening: number;
};

export type Statement = Record<Account | 'stored' | 'lost', number> & { ticks: number; spawnBusy: number };

/** Piles and spawns are sampled, which costs a tenth as much and comes out the same over a creep's life. */
const SAMPLE_PERIOD = 10;

const ledgers = section<Ledger>('ledger');

function holdings(colony: Colony, rooms: readonly Room[]): number {
  const stores = rooms.flatMap(room => allStructures(room).filter(structure => !isForeign(structure)));
  const creeps = [...colony.creepsByRole.values()].flat().map(({ creep }) => creep);
  return (
    sumBy([...stores, ...creeps], holder => ('store' in holder ? energyOf(holder) : 0)) +
    sumBy(rooms.flatMap(pilesIn), ({ amount }) => amount)
  );
}

function ledgerOf(colony: Colony): Ledger {
  return (ledgers()[colony.name] ??= { since: Game.time, opening: holdings(colony, [colony.room]) });
}

export function book(colony: Colony, account: Exclude<keyof Ledger, 'since' | 'opening'>, amount: number): void {
  const ledger = ledgerOf(colony);
  ledger[account] = (ledger[account] ?? 0) + amount;
}

/** `roomsOf` gives the rooms that the colony works and can see. */
export function sampleLedger(colony: Colony, roomsOf: (colony: Colony) => Room[]): void {
  if (!every(SAMPLE_PERIOD)) return;
  const { spawns, room } = colony;
  const decay = sumBy(roomsOf(colony).flatMap(pilesIn), ({ amount }) => Math.ceil(amount / ENERGY_DECAY));
  book(colony, 'decay', decay * SAMPLE_PERIOD);
  book(colony, 'spawnTicks', spawns.length * SAMPLE_PERIOD);
  book(colony, 'busyTicks', spawns.filter(({ spawning }) => spawning).length * SAMPLE_PERIOD);
  if (room.energyAvailable < SPAWN_ENERGY_CAPACITY) book(colony, 'regenerated', spawns.length * SAMPLE_PERIOD);
}

export function totalsOf(colony: Colony): Record<Account | 'spawnTicks' | 'busyTicks', number> {
  const ledger = ledgerOf(colony);
  const accounts = [...INCOME, ...SPENDING, 'spawnTicks', 'busyTicks'] as const;
  return Object.fromEntries(accounts.map(account => [account, ledger[account] ?? 0])) as ReturnType<typeof totalsOf>;
}

/** `lost` is the unexplained rest: loads that died with their creeps, link losses, and decay out of sight. */
export function statementOf(colony: Colony, rooms: readonly Room[]): Statement {
  const { opening, since } = ledgerOf(colony);
  const { spawnTicks, busyTicks, ...totals } = totalsOf(colony);
  const sum = (accounts: readonly Account[]): number => sumBy(accounts, account => totals[account]);
  const stored = holdings(colony, rooms) - opening;
  const lost = sum(INCOME) - sum(SPENDING) - stored;
  return { ...totals, stored, lost, ticks: Game.time - since, spawnBusy: busyTicks / (spawnTicks || 1) };
}

export function forgetLedgersExcept(rooms: readonly string[]): void {
  prune(ledgers(), (_ledger, room) => rooms.includes(room));
}
