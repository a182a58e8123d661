// When a source needs another miner, and with what body.
import { type Colony, creepsOf } from '../../colony/colony';
import { pausedMissions } from '../../mission/governor';
import type { Mission, SpawnRequest } from '../../mission/mission';
import { incomeOf } from '../../mission/registry';
import { bodyBudget } from '../../mission/spawning/energy';
import { minePriority, PRIORITY } from '../../mission/spawning/priority';
import { partsIn, queueTicks } from '../../mission/spawning/staffing';
import { near } from '../../movement/travel';
import { costOf, type Parts, spawnTimeOf } from '../../rules/body';
import { minerBody, withMoveFor } from '../../rules/worker-bodies';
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

/** With this much CARRY, a miner at a link holds ten harvests. */
const LINK_MINER_CARRY = 4;

/** The WORK that empties the source. */
export const workFor = (mine: Mine): number => Math.ceil(mine.rate / HARVEST_POWER);

/** On plain, for a body that may be short of MOVE. */
export const walkTime = (mine: Mine, { work = 1, move = 1 }: Parts): number =>
  Math.max(mine.distance, mine.trip - mine.distance) * Math.ceil(work / move);

/** Ticks until a miner's replacement has to be asked for. */
export const ticksToRelief = (unit: Unit, colony: Colony, mine: Mine): number =>
  ticksToLive(unit) - spawnTimeOf(unit.parts) - walkTime(mine, unit.parts) - queueTicks(colony);

const hasLink = (mine: Mine): boolean => mine.trip === 0;

function minerBudget(colony: Colony): number {
  // A second WORK doubles a miner for half as much again, so once anything is earned it is worth the wait.
  const least = incomeOf(colony) > 0 ? SPAWN_ENERGY_CAPACITY : 0;
  return Math.max(bodyBudget(colony), least);
}

function workWanted(mine: Mine, isDoubled: boolean): number {
  if (isDoubled) return 2 * workFor(mine);
  // One more WORK empties the source early, which leaves time for the container.
  if (mine.hasContainer) return workFor(mine) + 1;
  return workFor(mine);
}

function carryWanted(mine: Mine, isDoubled: boolean): number {
  // Each load that goes into a link is an intent too.
  if (hasLink(mine) && isDoubled) return LINK_MINER_CARRY;
  if (hasLink(mine) || mine.hasContainer) return 1;
  return 0;
}

/** The body before it gets the MOVE for its walk. */
function bodyFor(colony: Colony, mine: Mine, lacking: number): Parts {
  const energy = minerBudget(colony);
  if (mine.isHandedOver && creepsOf(colony, 'hauler').length > 0) return minerBody(energy, lacking, 1);
  // Twice the WORK mines the same in half the intents, and costs spawn time, of which a second spawn leaves enough.
  const isDoubled = colony.spawns.length > 1 || pausedMissions().length > 0;
  const work = workWanted(mine, isDoubled);
  const carry = carryWanted(mine, isDoubled);
  if (energy >= costOf({ work, carry, move: 1 })) return minerBody(energy, work, carry);
  return minerBody(energy, work, Math.min(1, carry));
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

/** Whether a new miner could get to the source, and what it mined would be fetched. */
function isWorthStaffing(colony: Colony, mine: Mine): boolean {
  if (mine.isClosed) return false;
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
  return { role: 'miner', priority, parts: withMoveFor(mine.distance, bodyFor(colony, mine, lacking)), reason };
}
