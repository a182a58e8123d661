// The console's reports: status, ledger, mines, missions and profile.
import type { Colony } from '../../colony/colony';
import { keptResources } from '../../colony/inherited';
import { statementOf } from '../../colony/ledger';
import { allOrders, isCommand, type SquadOrder } from '../../combat/orders';
import { chosenMines, miningMissionOf, roomsInSight, yieldOf } from '../../economy/mining/mines';
import { passedOver } from '../../economy/mining/passed-over';
import { claimedRooms, claimRefusal } from '../../expansion/claims';
import { describeShardClaim } from '../../expansion/sending';
import { shardClaims } from '../../expansion/shard-claims';
import { xOf, yOf } from '../../grid/tile';
import { meanCpu } from '../../mission/cpu-price';
import { explain } from '../../mission/manager';
import type { Mission } from '../../mission/mission';
import { missionsOf } from '../../mission/registry';
import { listOf } from '../../rules/resources';
import { readProfile } from '../../runtime/cpu/profiler';
import { squadsFor } from '../../squad/record';
import { lostColonyLines } from './journal';
import { forColonies, row, statusLines } from './lines';
import { shardLines } from './shards';
import { creepCountLine, explainSpawn, statusOf } from './status';
import { undertakingsIn } from './undertakings';

export const ledgerReport = (): string =>
  forColonies(undefined, colony => {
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

function mineRow(mine: ReturnType<typeof chosenMines>[number]): string {
  const gives = miningMissionOf(mine)?.isPaused ? 0 : yieldOf(mine);
  const figures = [mine.rate, gives, mine.trip].map(value => value.toFixed(0));
  return row(`${mine.room} ${xOf(mine.tile)},${yOf(mine.tile)}`, ...figures);
}

export const minesReport = (): string =>
  forColonies(undefined, colony => [
    `Mines of ${colony.name}, the best first`,
    row('', 'could give', 'gives', 'trip'),
    ...chosenMines(colony).map(mineRow),
    ...passedOver(colony).map(([source, reason]) => `  ${source.padEnd(14)}passed over: ${reason}`),
  ]);

/** For example "attack W7N5 (fighting, forming)". */
function describeOrder(room: string, order: SquadOrder): string {
  const isGuard = order.kind === 'hold' && isCommand(order);
  const name = isGuard ? 'guard' : order.kind;
  const phases = squadsFor(room).map(([, { phase }]) => phase);
  return `${name} ${room} (${phases.join(', ') || 'no squad'})`;
}

/** An order of the bot's own that only waits to be tried again is not listed. */
function isActive(room: string, order: SquadOrder): boolean {
  if (isCommand(order) || squadsFor(room).length > 0) return true;
  return (order.notBefore ?? 0) <= Game.time;
}

function describeOrders(): string {
  const active = allOrders().filter(([room, order]) => isActive(room, order));
  return active.map(([room, order]) => describeOrder(room, order)).join(', ') || 'none';
}

const postponedLines = (): string[] =>
  allOrders()
    .filter(([, { lacks }]) => lacks)
    .map(
      ([room, { lacks, notBefore = 0 }]) =>
        `${room}: ${lacks}; judged again in ${Math.max(0, notBefore - Game.time)} ticks`,
    );

function describeCpu(): string {
  // The client's simulator has no limit and no bucket.
  if (!Game.cpu.limit) return 'not limited';
  return `${meanCpu().toFixed(1)} of ${Game.cpu.limit} a tick, with ${Game.cpu.bucket} in the bucket`;
}

function describeClaims(): string | string[] {
  const elsewhere = shardClaims.targets().map(address => `${address}, which ${describeShardClaim(address)}`);
  if (claimedRooms().length > 0) return [claimedRooms().join(', '), ...elsewhere];
  if (elsewhere.length > 0) return elsewhere;
  const refusal = claimRefusal();
  if (refusal) return `nothing: ${refusal}`;
  return 'nothing';
}

function waitingLines(): string[] {
  if (listOf(keptResources()).length === 0) return [];
  return ['for consent to use inherited resources; see bot.report()'];
}

function empireLines(): string[] {
  return statusLines({
    CPU: describeCpu(),

    Lost: lostColonyLines(),
    Orders: describeOrders(),
    Postponed: postponedLines(),
    Claiming: describeClaims(),
    ...undertakingsIn(),
    Waiting: waitingLines(),
    Shards: shardLines(),
  });
}

/** With a room, reports on that colony alone, and counts its creeps too. */
export function statusReport(given?: unknown): string {
  if (given === undefined)
    return forColonies(given, colony => [colony.name, ...statusLines(statusOf(colony))], ['Empire', ...empireLines()]);
  return forColonies(given, colony => [
    colony.name,
    ...statusLines({ ...statusOf(colony), Creeps: creepCountLine(colony) }),
  ]);
}

function describeRunning({ isPaused, cpu }: Mission): string {
  if (isPaused) return 'paused by you';
  return `${cpu.toFixed(2)} CPU a tick`;
}

function missionLines(colony: Colony): string[] {
  return missionsOf(colony)
    .filter(mission => mission.creeps.length > 0)
    .flatMap(mission => [
      `  ${mission.id}: ${describeRunning(mission)}`,
      ...mission.creeps.map(unit => `    ${unit.name} is ${explain(unit)}`),
    ]);
}

function spawnLines(colony: Colony): string[] {
  if (colony.spawns.length === 0) return [];
  return ['  spawns:', ...colony.spawns.map(spawn => `    ${spawn.name} is ${explainSpawn(spawn, colony)}`)];
}

/** With a room, reports on that colony alone. */
export const missionsReport = (given?: unknown): string =>
  forColonies(given, colony => [`Missions of ${colony.name}`, ...missionLines(colony), ...spawnLines(colony)]);

export function profileReport(): string {
  const { ticks, means } = readProfile();
  if (ticks === 0) return "The profiler is off. Start it with bot.set('profile', true).";
  return [
    `CPU a tick over ${ticks} ticks, intents included`,
    ...means.map(([name, cpu]) => row(name, cpu.toFixed(3))),
  ].join('\n');
}
