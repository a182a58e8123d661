// A colony's state in words, for the console and the dashboard.
import { type Colony, isBrimming, teamOf } from '../colony/colony';
import { attackOn, hasIntruders } from '../colony/defence/alarm';
import { bandComing } from '../colony/defence/warnings';
import { hasGlut, incomeOf } from '../colony/economy';
import { requestsOf } from '../colony/manager';
import { estateOf, yieldOf } from '../colony/mining/mines';
import { PRIORITY } from '../colony/priority';
import type { SpawnRequest } from '../colony/spawn-queue';
import { nextWork } from '../colony/works';
import { xOf, yOf } from '../grid/tile';
import { costOf, sizeOf } from '../rules/body';
import { canAfford } from '../runtime/budget';
import { maxBy, minBy } from '../util/lists';
import { energyOf } from '../world/energy';

const REASONS: Record<keyof typeof PRIORITY, string> = {
  rescue: 'energy is lying there and nobody can carry it',
  refill: 'the spawns have to be filled from the storage',
  boosting: 'a creep is waiting for its boosts',
  defence: 'the towers would not win alone',
  mending: 'the wall is being broken',
  firstHauler: 'there is no hauler',
  firstMines: 'a source that feeds the spawn is short of workers',
  hub: 'the terminal and the link have nobody to tend them',
  scouting: 'a room has to be looked at',
  relief: 'a miner is about to die',
  rebuilding: 'another colony has lost its spawn',
  squad: 'a squad lacks a member',
  guarding: 'a room abroad has to be cleared',
  settling: 'a new colony cannot stand alone',
  urgentBuilding: 'there is work that cannot wait',
  urgentUpgrading: 'the controller is slipping, or energy is piling up',
  highway: 'there is something worth fetching on the highway',
  reserving: "a remote's reservation is running out",
  otherMines: 'a remote is short of workers',
  building: 'there is energy to spare for building',
  industry: 'there are minerals to dig or to carry',
  upgrading: 'there is energy to spare for the controller',
};

function activityOf(colony: Colony): string {
  if (hasIntruders(colony)) return `under attack by ${attackOn(colony)?.by ?? 'invaders or scouts'}`;
  if (bandComing(colony).length > 0) return `making ready for ${bandComing(colony).length} fighters`;
  const work = nextWork(colony);
  if (!work) return teamOf(colony, 'upgrader').length > 0 ? 'upgrading the controller' : 'staffing its mines';
  const { target, room, tile, energy } = work;
  const verb = 'progress' in target ? 'building' : 'repairing';
  return `${verb} the ${target.structureType} at ${room} ${xOf(tile)},${yOf(tile)}, with ${Math.ceil(energy)} energy to go`;
}

function limitOf(colony: Colony, next: SpawnRequest | undefined): string {
  const { spawns, room, controller } = colony;
  if (spawns.length === 0) return 'having no spawn';
  if (!canAfford('routine')) return 'CPU: the bucket is low';
  if (next && spawns.every(({ spawning }) => spawning)) return 'spawn time';
  if (next && costOf(next.parts) > room.energyAvailable) return 'energy in the spawns and extensions';
  if (isBrimming(colony)) return 'space in the storage';
  if (hasGlut(colony))
    return controller.level === 8 ? 'the 15 a tick that the controller takes' : 'workers to spend what it has';
  return estateOf(colony).isCpuBound ? 'CPU, which allows no more remotes' : 'the sources that are worth working';
}

function describeRequest({ priority, parts, memory, reason }: SpawnRequest): string {
  const [kind] = maxBy(Object.entries(PRIORITY), ([, from]) => (from <= priority ? from : -Infinity)) ?? ['rescue'];
  const why = reason ?? REASONS[kind as keyof typeof PRIORITY];
  return `${memory.role} of ${sizeOf(parts)} parts for ${costOf(parts)} energy, because ${why}`;
}

export function statusOf(colony: Colony): Record<string, string> {
  const { controller, storage, room } = colony;
  const next = colony.spawns.length > 0 ? minBy(requestsOf(colony), ({ priority }) => priority) : undefined;
  const progress =
    controller.level < 8 ? `, ${Math.floor((100 * controller.progress) / controller.progressTotal)}% to the next` : '';
  const { mines } = estateOf(colony);
  const worked = mines.filter(mine => yieldOf(colony, mine) > 0).length;
  const stored = storage ? `, ${energyOf(storage)} stored` : '';
  return {
    Level: `${controller.level}${progress}`,
    Energy: `${incomeOf(colony).toFixed(0)} a tick from ${worked} of ${mines.length} sources, ${room.energyAvailable}/${room.energyCapacityAvailable} to spawn with${stored}`,
    Doing: activityOf(colony),
    'Limited by': limitOf(colony, next),
    'Spawns next': next ? describeRequest(next) : 'nothing',
  };
}

export const censusLine = ({ teams }: Colony): string =>
  [...teams].map(([role, units]) => `${units.length} ${role}`).join(', ') || 'none';
