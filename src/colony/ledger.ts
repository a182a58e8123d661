// Where a colony's energy came from and went, booked when each intent is given.
import * as v from 'valibot';
import type { Limit } from '../rules/income-limit';
import { MAYBE_NUMBER, NUMBER } from '../runtime/state/shapes';
import { table } from '../runtime/state/tables';
import { every } from '../runtime/tick';
import { sumBy } from '../util/lists';
import { energyOf, pilesIn } from '../world/stocks';
import { allStructures, isForeign } from '../world/structures';
import type { Colony } from './colony';

const INCOME = ['harvested', 'regenerated'] as const;
const SPENDING = ['controller', 'spawning', 'building', 'repair', 'towers', 'decay'] as const;

type Account = (typeof INCOME)[number] | (typeof SPENDING)[number];

const TALLIES = [...INCOME, ...SPENDING, 'spawnTicks', 'busyTicks', 'waitingTicks'] as const;
type Tally = (typeof TALLIES)[number];

const LEDGER = v.object({
  ...v.entriesFromList(TALLIES, MAYBE_NUMBER),
  since: NUMBER,
  /** The limit of each tick, added up. */
  limit: v.optional(v.object({ harvested: NUMBER, spawning: NUMBER, decay: NUMBER })),
  /** The energy that the colony held on the tick `since`. */
  opening: NUMBER,
});
type Ledger = v.InferOutput<typeof LEDGER>;

export interface Statement {
  ticks: number;
  /** The shares of the spawns' time in which they spawned, and in which they waited for energy. */
  spawnBusy: number;
  spawnWaiting: number;
  /** `loss` is what a row kept from the controller, against the limit. The controller's own is the sum of the others. */
  rows: { name: string; total: number; limit: number; loss: number }[];
}

/** Piles and spawns are sampled, which costs a tenth as much and comes out the same over a creep's life. */
const SAMPLE_PERIOD = 10;

const ledgers = table('ledger', { keyedBy: 'colony', shape: LEDGER, worth: 'history' });

function holdings(colony: Colony, rooms: readonly Room[]): number {
  const stores = rooms.flatMap(room => allStructures(room).filter(structure => !isForeign(structure)));
  const creeps = [...colony.creepsByRole.values()].flat().map(({ creep }) => creep);
  const stored = sumBy([...stores, ...creeps], holder => ('store' in holder ? energyOf(holder) : 0));
  const dropped = sumBy(rooms.flatMap(pilesIn), ({ amount }) => amount);
  return stored + dropped;
}

function ledgerOf(colony: Colony): Ledger {
  const known = ledgers()[colony.name];
  if (known) return known;
  const ledger = { since: Game.time, opening: holdings(colony, [colony.room]) };
  ledgers()[colony.name] = ledger;
  return ledger;
}

export function book(colony: Colony, account: Tally, amount: number): void {
  const ledger = ledgerOf(colony);
  ledger[account] = (ledger[account] ?? 0) + amount;
}

function bookLimit(colony: Colony, rates: Limit): void {
  const ledger = ledgerOf(colony);
  // A ledger from a release that had no limit shows no loss for its past.
  const { harvested = 0, spawning = 0, decay = 0 } = ledger;
  ledger.limit ??= { harvested, spawning, decay };
  const { limit } = ledger;
  for (const key of Object.keys(rates) as (keyof Limit)[]) limit[key] += Math.round(rates[key] * SAMPLE_PERIOD);
}

/** `roomsOf` gives the rooms that the colony works and can see. */
export function sampleLedger(
  colony: Colony,
  roomsOf: (colony: Colony) => Room[],
  limitOf: (colony: Colony) => Limit,
): void {
  if (!every(SAMPLE_PERIOD)) return;
  const { spawns, room } = colony;
  const decay = sumBy(roomsOf(colony).flatMap(pilesIn), ({ amount }) => Math.ceil(amount / ENERGY_DECAY));
  bookLimit(colony, limitOf(colony));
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
  const { opening, since, waitingTicks = 0, limit: booked } = ledgerOf(colony);
  const { spawnTicks, busyTicks, ...totals } = totalsOf(colony);
  const sum = (accounts: readonly Account[]): number => sumBy(accounts, account => totals[account]);
  const stored = holdings(colony, rooms) - opening;
  const lost = sum(INCOME) - sum(SPENDING) - stored;
  const { harvested, spawning, decay } = booked ?? totals;
  const limits: Partial<Record<string, number>> = {
    harvested,
    spawning,
    decay,
    controller: harvested - spawning - decay,
  };
  const rows = Object.entries({ ...totals, stored, lost }).map(([name, total]) => {
    const limit = limits[name] ?? 0;
    const isGood = [...INCOME, 'controller'].includes(name);
    const loss = isGood ? limit - total : total - limit;
    return { name, total, limit, loss };
  });
  const shareOf = (ticks: number): number => ticks / Math.max(1, spawnTicks);
  return { rows, ticks: Game.time - since, spawnBusy: shareOf(busyTicks), spawnWaiting: shareOf(waitingTicks) };
}
