// A colony's state in words, for the console and the dashboard.
import { attackOn, hasIntruders } from '../../colony/attack';
import { type Colony, creepsOf, isStorageFull } from '../../colony/colony';
import { hostilesComing } from '../../colony/warnings';
import { describeJob } from '../../economy/building/build';
import { currentJob } from '../../economy/building/jobs';
import { miningPlanOf, yieldOf } from '../../economy/mining/mines';
import { describeAbandoning } from '../../expansion/abandoning';
import type { SpawnRequest } from '../../mission/mission';
import { isPausedByPlayer } from '../../mission/pausing';
import { incomeOf } from '../../mission/registry';
import { nextRequest } from '../../mission/spawning/queue';
import { describeRebuild } from '../../planner/manager';
import { costOf, sizeOf } from '../../rules/body';
import type { Prices } from '../../rules/prices';
import { canAfford } from '../../runtime/cpu/budget';
import { hasLargeSurplus } from '../../stock/budget';
import { energyOf } from '../../world/stocks';

function activityOf(colony: Colony): string {
  if (hasIntruders(colony)) return `under attack by ${attackOn(colony)?.by ?? 'invaders or scouts'}`;
  if (hostilesComing(colony).length > 0) return `making ready for ${hostilesComing(colony).length} fighters`;
  if (isPausedByPlayer(colony)) return 'nothing but defence';
  const job = describeJob(currentJob(colony));
  if (job !== undefined) return job;
  if (creepsOf(colony, 'upgrader').length > 0) return 'upgrading the controller';
  return 'staffing its mines';
}

function limitOf(colony: Colony, next: SpawnRequest | undefined): string {
  const { spawns, room, controller } = colony;
  if (spawns.length === 0) return 'having no spawn';
  if (isPausedByPlayer(colony)) return 'bot.pause';
  if (!canAfford('routine')) return 'CPU: the bucket is low';
  if (next && spawns.every(({ spawning }) => spawning)) return 'spawn time';
  if (next && costOf(next.parts) > room.energyAvailable) return 'energy in the spawns and extensions';
  if (isStorageFull(colony)) return 'space in the storage';
  if (hasLargeSurplus(colony))
    return controller.level === 8 ? 'the 15 a tick that the controller takes' : 'workers to spend what it has';
  if (miningPlanOf(colony).outbid.length > 0) return 'CPU, which allows no more remotes';
  return 'the sources that are worth working';
}

export const describeRequest = ({ role, parts, reason }: SpawnRequest): string =>
  `${role} of ${sizeOf(parts)} parts for ${costOf(parts)} energy, because ${reason}`;

export function nextSpawnOf(colony: Colony): SpawnRequest | undefined {
  if (colony.spawns.length === 0) return undefined;
  return nextRequest(colony)?.request;
}

/** The words follow "The spawn is". */
export function explainSpawn({ spawning }: StructureSpawn, colony: Colony): string {
  if (spawning) return `spawning ${spawning.name}`;
  const next = nextSpawnOf(colony);
  if (!next) return `idle, because no creep is wanted that it could make: the limit is ${limitOf(colony, next)}`;
  const cost = costOf(next.parts);
  if (cost > colony.room.energyAvailable) return `waiting for ${cost} energy, for the next ${next.role}`;
  return `about to make the next ${next.role}`;
}

function describeLevel({ level, progress, progressTotal }: StructureController): string {
  if (level >= 8) return String(level);
  return `${level}, ${Math.floor((100 * progress) / progressTotal)}% to the next`;
}

function describeEnergy(colony: Colony): string {
  const { store, room } = colony;
  const { mines } = miningPlanOf(colony);
  const worked = mines.filter(mine => yieldOf(mine) > 0).length;
  const figures = [
    `${incomeOf(colony).toFixed(0)} a tick from ${worked} of ${mines.length} sources`,
    `${room.energyAvailable}/${room.energyCapacityAvailable} to spawn with`,
  ];
  if (store) figures.push(`${energyOf(store)} stored`);
  return figures.join(', ');
}

const describePrices = ({ energy, part, cpu }: Prices): string =>
  `energy ${energy.toFixed(2)}, a body part ${part.toFixed(3)} a tick, CPU ${cpu.toFixed(1)}`;

export function statusOf(colony: Colony): Record<string, string> {
  const next = nextSpawnOf(colony);
  const rows: Record<string, string> = {
    RCL: describeLevel(colony.controller),
    Energy: describeEnergy(colony),
    Prices: describePrices(colony.prices),
    Doing: activityOf(colony),
    'Limited by': limitOf(colony, next),
    'Spawns next': next ? describeRequest(next) : 'nothing',
  };
  const rebuild = describeRebuild(colony.room);
  if (rebuild) rows.Rebuild = rebuild;
  const abandoned = describeAbandoning(colony);
  if (abandoned) rows.Abandoned = abandoned;
  return rows;
}

export const creepCountLine = ({ creepsByRole }: Colony): string =>
  [...creepsByRole].map(([role, units]) => `${units.length} ${role}`).join(', ') || 'none';
