import { type Colony, allColonies } from '../colony/colony';
import { statementOf } from '../colony/ledger';
import { minesOf, roomsInSight, yieldOf } from '../colony/mining/mines';
import { muster } from '../colony/muster';
import { xOf, yOf } from '../grid/tile';
import { readProfile } from '../runtime/profiler';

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

export function profileReport(): string {
  const { ticks, means } = readProfile();
  if (ticks === 0) return "The profiler is off. Start it with bot.set('profile', true).";
  return [
    `CPU a tick over ${ticks} ticks, intents included`,
    ...means.map(([name, cpu]) => row(name, cpu.toFixed(3))),
  ].join('\n');
}
