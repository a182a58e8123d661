// The console's reports: status, ledger, mines, missions and profile.
import { allColonies, type Colony } from '../colony/colony';
import { statementOf } from '../colony/ledger';
import { chosenMines, miningMissionOf, roomsInSight, yieldOf } from '../economy/mining/mines';
import { passedOver } from '../economy/mining/passed-over';
import { claimedRooms, claimRefusal } from '../empire/claims';
import { xOf, yOf } from '../grid/tile';
import { keptResources } from '../industry/inherited';
import { meanCpu, pausedMissions } from '../mission/governor';
import { explain } from '../mission/manager';
import { isPausedByPlayer } from '../mission/pausing';
import { missionsOf } from '../mission/registry';
import { listOf } from '../rules/resources';
import { readProfile } from '../runtime/profiler';
import { allOrders, isCommand, type SquadOrder } from '../squad/orders';
import { squadsFor } from '../squad/record';
import { noSuch } from './command';
import { readRoomName } from './names';
import { creepCountLine, statusOf } from './status';
import { undertakingsIn } from './undertakings';

const row = (label: string, ...cells: string[]): string =>
  `  ${label.padEnd(14)}${cells.map(cell => cell.padStart(10)).join('')}`;

function eachColony(report: (colony: Colony) => string[]): string {
  return allColonies().flatMap(report).join('\n') || 'There is no colony.';
}

export const ledgerReport = (): string =>
  eachColony(colony => {
    const { ticks, spawnBusy, spawnWaiting, rows } = statementOf(colony, roomsInSight(colony));
    const aTick = (total: number): string => (total / (ticks || 1)).toFixed(1);
    return [
      `Energy of ${colony.name} over ${ticks} ticks, with the spawn busy for ${Math.round(spawnBusy * 100)}% of them and waiting for energy for ${Math.round(spawnWaiting * 100)}%`,
      row('', 'total', 'a tick', 'limit', 'loss'),
      ...rows.map(({ name, total, limit, loss }) =>
        row(name, String(Math.round(total)), ...[total, limit, loss].map(aTick)),
      ),
    ];
  });

export const minesReport = (): string =>
  eachColony(colony => [
    `Mines of ${colony.name}, the best first`,
    row('', 'could give', 'gives', 'trip'),
    ...chosenMines(colony).map(mine =>
      row(
        `${mine.room} ${xOf(mine.tile)},${yOf(mine.tile)}`,
        ...[mine.rate, miningMissionOf(mine)?.isPaused ? 0 : yieldOf(mine), mine.trip].map(value => value.toFixed(0)),
      ),
    ),
    ...passedOver(colony).map(([source, reason]) => `  ${source.padEnd(14)}passed over: ${reason}`),
  ]);

/** A row with several lines has its label on the first. */
export const statusLines = (rows: Record<string, string | string[]>): string[] =>
  Object.entries(rows).flatMap(([label, lines]) =>
    [lines].flat().map((text, i) => `  ${(i === 0 ? label : '').padEnd(14)}${text}`),
  );

/** For example "attack W7N5 (fighting, forming)". */
function describeOrder(room: string, order: SquadOrder): string {
  const name = order.kind === 'hold' && isCommand(order) ? 'guard' : order.kind;
  const phases = squadsFor(room).map(([, { phase }]) => phase);
  return `${name} ${room} (${phases.join(', ') || 'no squad'})`;
}

function empireLines(): string[] {
  const orders = allOrders()
    .filter(([room, order]) => (order.notBefore ?? 0) <= Game.time || isCommand(order) || squadsFor(room).length > 0)
    .map(([room, order]) => describeOrder(room, order));
  const lacking = allOrders().flatMap(([room, { lacks, notBefore = 0 }]) =>
    lacks ? [`${room}: ${lacks}; judged again in ${Math.max(0, notBefore - Game.time)} ticks`] : [],
  );
  const refusal = claimRefusal();
  const paused = pausedMissions().map(({ id }) => id);
  return statusLines({
    // The client's simulator has no limit and no bucket.
    CPU: Game.cpu.limit
      ? `${meanCpu().toFixed(1)} of ${Game.cpu.limit} a tick, with ${Game.cpu.bucket} in the bucket`
      : 'not limited',
    ...(paused.length > 0 && { Paused: `to save CPU: ${paused.join(', ')}` }),
    Orders: orders.join(', ') || 'none',
    Postponed: lacking,
    Claiming: claimedRooms().join(', ') || (refusal ? `nothing: ${refusal}` : 'nothing'),
    ...undertakingsIn(),
    ...(listOf(keptResources()).length > 0 && { Waiting: 'for consent to use inherited resources; see bot.report()' }),
  });
}

/** With a room, reports on that colony alone, and counts its creeps too. */
export function statusReport(given?: unknown): string {
  const names = allColonies().map(({ name }) => name);
  if (given === undefined)
    return [eachColony(colony => [colony.name, ...statusLines(statusOf(colony))]), 'Empire', ...empireLines()].join(
      '\n',
    );
  const room = readRoomName(given);
  if (!room || !names.includes(room)) return noSuch('colony', given, names);
  return eachColony(colony =>
    colony.name === room ? [colony.name, ...statusLines({ ...statusOf(colony), Creeps: creepCountLine(colony) })] : [],
  );
}

function missionLines(colony: Colony): string[] {
  return missionsOf(colony)
    .filter(mission => mission.creeps.length > 0 || pausedMissions().includes(mission))
    .flatMap(({ id, cpu, creeps, isPaused }) => [
      `  ${id}: ${isPaused ? `paused ${isPausedByPlayer(colony) ? 'by you' : 'to save CPU'}` : `${cpu.toFixed(2)} CPU a tick`}`,
      ...creeps.map(unit => `    ${unit.name} is ${explain(unit)}`),
    ]);
}

/** With a room, reports on that colony alone. */
export function missionsReport(given?: unknown): string {
  const names = allColonies().map(({ name }) => name);
  const room = readRoomName(given);
  if (given !== undefined && (!room || !names.includes(room))) return noSuch('colony', given, names);
  return eachColony(colony =>
    colony.name === (room ?? colony.name) ? [`Missions of ${colony.name}`, ...missionLines(colony)] : [],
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
