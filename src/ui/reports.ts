import { type Colony, allColonies } from '../colony/colony';
import { statementOf } from '../colony/ledger';
import { minesOf, roomsInSight, yieldOf } from '../colony/mining/mines';
import { muster } from '../colony/muster';
import { claimedRooms } from '../empire/claims';
import { xOf, yOf } from '../grid/tile';
import { readProfile } from '../runtime/profiler';
import { squadsFor } from '../squad/manager';
import { allOrders } from '../squad/orders';
import { noSuch } from './command';
import { censusLine, statusOf } from './status';

const row = (label: string, ...cells: string[]): string =>
  `  ${label.padEnd(14)}${cells.map(cell => cell.padStart(10)).join('')}`;

function eachColony(report: (colony: Colony) => string[]): string {
  muster(allColonies());
  return allColonies().flatMap(report).join('\n') || 'There is no colony.';
}

export const ledgerReport = (): string =>
  eachColony(colony => {
    const { ticks, spawnBusy, ...accounts } = statementOf(colony, roomsInSight(colony));
    return [
      `Energy of ${colony.name} over ${ticks} ticks, with the spawn busy for ${Math.round(spawnBusy * 100)}% of them`,
      row('', 'total', 'a tick'),
      ...Object.entries(accounts).map(([name, total]) =>
        row(name, String(Math.round(total)), (total / (ticks || 1)).toFixed(1)),
      ),
    ];
  });

export const minesReport = (): string =>
  eachColony(colony => [
    `Mines of ${colony.name}, the best first`,
    row('', 'could give', 'gives', 'trip'),
    ...minesOf(colony).map(mine =>
      row(
        `${mine.room} ${xOf(mine.tile)},${yOf(mine.tile)}`,
        ...[mine.rate, yieldOf(colony, mine), mine.trip].map(value => value.toFixed(0)),
      ),
    ),
  ]);

const statusLines = (rows: Record<string, string>): string[] =>
  Object.entries(rows).map(([label, text]) => `  ${label.padEnd(14)}${text}`);

function empireLines(): string[] {
  const orders = allOrders()
    .filter(([, order]) => (order.notBefore ?? 0) <= Game.time)
    .map(
      ([room, { kind }]) =>
        `${kind} ${room} (${
          squadsFor(room)
            .map(([, { phase }]) => phase)
            .join(', ') || 'no squad'
        })`,
    );
  return statusLines({
    CPU: `${Game.cpu.limit} a tick, with ${Game.cpu.bucket} in the bucket`,
    Orders: orders.join(', ') || 'none',
    Claiming: claimedRooms().join(', ') || 'nothing',
  });
}

/** With a room, that colony alone, and its creeps too. */
export function statusReport(room?: unknown): string {
  const names = allColonies().map(({ name }) => name);
  if (room === undefined)
    return [eachColony(colony => [colony.name, ...statusLines(statusOf(colony))]), 'Empire', ...empireLines()].join(
      '\n',
    );
  if (!names.includes(room as string)) return noSuch('colony', room, names);
  return eachColony(colony =>
    colony.name === room ? [colony.name, ...statusLines({ ...statusOf(colony), Creeps: censusLine(colony) })] : [],
  );
}

export function profileReport(): string {
  const { ticks, means } = readProfile();
  if (ticks === 0) return "The profiler is off. Start it with bot.set('profile', true).";
  return [
    `CPU a tick over ${ticks} ticks, intents included`,
    ...means.map(([name, cpu]) => row(name, cpu.toFixed(3))),
  ].join('\n');
}
