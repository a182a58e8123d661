// When a source needs another miner, and with what body.
import { type Colony, creepsOf } from '../../colony/colony';
import { reservesOf } from '../../logistics/stores';
import type { Mission, SpawnRequest } from '../../mission/mission';
import { incomeOf } from '../../mission/registry';
import { bodyBudget } from '../../mission/spawning/energy';
import { minePriority, PRIORITY } from '../../mission/spawning/priority';
import { partsIn, queueTicks } from '../../mission/spawning/staffing';
import { near } from '../../movement/travel';
import { type Parts, spawnTimeOf } from '../../rules/body';
import { minerFor, workFor } from '../../rules/mine-account';
import type { Prices } from '../../rules/prices';
import { minerBody, walkTime, withMoveFor } from '../../rules/worker-bodies';
import { isSafeAt } from '../../threat/field';
import { isInLockdown } from '../../threat/lockdown';
import { baseIn } from '../../world/intel/bases';
import { describePlace } from '../../world/place';
import { stocksNear, totalOf } from '../../world/stocks';
import { ticksToLive, type Unit } from '../../world/units';
import type { Mine } from './mine';
import { chosenMines } from './mines';
import { parentNear } from './parent';

/** A pile of this size loses a third of what is mined, so spawn time is better spent on haulers. */
const LARGE_PILE = 3000;

/** Ticks until a miner's replacement has to be asked for. A large miner catches up on a gap, so it may come late. */
export function ticksToRelief(unit: Unit, colony: Colony, mine: Mine): number {
  const { parts } = unit;
  const spareShare = Math.max(0, 1 - workFor(mine) / parts.work);
  const wait = Math.max(0, queueTicks(colony) - (spareShare * ENERGY_REGEN_TIME) / 2);
  return ticksToLive(unit) - spawnTimeOf(parts) - walkTime(mine, parts) - wait;
}

const hasLink = (mine: Mine): boolean => mine.trip === 0;

function minerBudget(colony: Colony): number {
  // A second WORK doubles a miner for half as much again, so once anything is earned it is worth the wait.
  const least = incomeOf(colony) > 0 ? SPAWN_ENERGY_CAPACITY : 0;
  return Math.max(bodyBudget(colony), least);
}

/** A colony with less in store than one refill does not save up for a miner that only saves CPU. */
function pricesForMiner(colony: Colony): Prices {
  const isPoor = totalOf(reservesOf(colony, RESOURCE_ENERGY)) < colony.room.energyCapacityAvailable;
  if (colony.store && isPoor) return { ...colony.prices, cpu: 0 };
  return colony.prices;
}

/** `lacking` is the WORK that the source is short of. */
function bodyFor(colony: Colony, mine: Mine, lacking: number): Parts {
  const energy = minerBudget(colony);
  if (!mine.isHandedOver) return minerFor(mine, energy, pricesForMiner(colony));
  if (creepsOf(colony, 'hauler').length === 0) return withMoveFor(mine, minerBody(energy, workFor(mine), 0));
  return withMoveFor(mine, minerBody(energy, lacking, 1));
}

/** A pioneer that mines for itself builds for only a third of its time. The miner walks far, and so at full speed. */
function minerFromParent(colony: Colony, mine: Mine, reason: string): SpawnRequest | undefined {
  const parent = parentNear(colony, mine.room);
  if (!parent || isInLockdown(parent.name)) return undefined;
  if (baseIn(colony.name).hostileBodies.length > 0) return undefined;
  const carry = hasLink(mine) ? 1 : 0;
  const parts = minerBody(parent.room.energyCapacityAvailable, workFor(mine), carry);
  return { role: 'miner', priority: PRIORITY.settling, parts, reason, colony: parent, destination: near(mine) };
}

/** Guards that have set out clear a room in about the time that a miner takes to spawn and to walk there. */
function isBeingCleared(colony: Colony, { path, isTaken }: Mine): boolean {
  const targets = creepsOf(colony, 'guard')
    .filter(({ room }) => room !== colony.name)
    .map(({ memory }) => memory.target);
  return !isTaken && path.some(({ room }) => targets.includes(room));
}

/** Whether a new miner could get to the source, and what it mined would be fetched. */
function isWorthStaffing(colony: Colony, mine: Mine): boolean {
  if (mine.isEnding) return false;
  if (mine.isClosed && !isBeingCleared(colony, mine)) return false;
  const isShutIn = isInLockdown(colony.name);
  if (mine.room === colony.name) return !isShutIn || isSafeAt(mine.room, mine.workTiles[0]);
  return !isShutIn && totalOf(stocksNear(mine.room, mine.tile, 1)) <= LARGE_PILE;
}

/** `lasting` are the miners whose replacement is not due yet. */
export function nextMiner({ colony, creeps }: Mission, mine: Mine, lasting: readonly Unit[]): SpawnRequest | undefined {
  if (!isWorthStaffing(colony, mine)) return undefined;
  const place = chosenMines(colony).indexOf(mine);
  let priority = minePriority(place, 'miner');
  let reason = `the source at ${describePlace(mine)} is short of miners`;
  const isRelief = lasting.length < creeps.length;
  if (isRelief) {
    priority = Math.min(priority, PRIORITY.relief + place);
    reason = 'a miner is about to die';
  }
  if (colony.spawns.length === 0) return minerFromParent(colony, mine, reason);
  const lacking = workFor(mine) - partsIn(lasting, WORK);
  return { role: 'miner', priority, parts: bodyFor(colony, mine, lacking), reason };
}
