// How many haulers a colony needs, and with what bodies.
import _ from 'lodash';
import { type Colony, controllerWalk } from '../../colony/colony';
import { entriesIn } from '../../logistics/board';
import { type Entry, hasRoadBody, type Offer } from '../../logistics/entries';
import { storedIn } from '../../logistics/stores';
import type { Mission, SpawnRequest } from '../../mission/mission';
import { incomeOf, retire } from '../../mission/registry';
import { workerBudget } from '../../mission/spawning/energy';
import { minePriority, PRIORITY } from '../../mission/spawning/priority';
import { lasting, partsIn } from '../../mission/spawning/staffing';
import type { Parts } from '../../rules/body';
import { carryToHaul, tripWith } from '../../rules/mine-account';
import { UPGRADE_SHARE } from '../../rules/remotes';
import { haulerBody } from '../../rules/worker-bodies';
import { isDrawing, isSated, mostDrawnBy, SPAWN_RATE } from '../../stock/budget';
import { sumBy } from '../../util/lists';
import { describePlace } from '../../world/place';
import { cargoOf, totalOf } from '../../world/stocks';
import { ticksToLive, type Unit } from '../../world/units';
import type { Mine } from '../mining/mine';
import { flowOf, minesOf, stocksAt } from '../mining/mines';
import { hasFiller } from './refill';

/** A mine holds up to this much between two haulers. More is a backlog. */
const USUAL_STOCK = 800;

/** A backlog is to be cleared within this many ticks. Haulers that cleared it sooner would then stand idle. */
const CLEARING_TICKS = 1200;

/** With no filler, going round the extensions keeps this much CARRY busy for each energy a tick of income. */
const REFILL_CARRY = 1 / 6;

/** The CARRY of the small hauler that waits at a mine whose miners hand their energy over. */
const WAITING_CARRY = 3;

/** Until two sources are mined, energy is short, and a miner earns five times what a waiting hauler saves. */
const STARTING_INCOME = 18;

/** With fewer haulers and no filler, the spawn waits for each one to return. */
const FEWEST_HAULERS = 3;

/** About half a trip: a hauler with less life left than this is of no use. */
export const LAST_TRIP = 50;

/** With links at every source a colony has no other hauling, and this much CARRY clears a container in four trips. */
const CLEANUP_CARRY = 10;

/** With more than that lying about, each CARRY clears this much of it, in as many trips. */
const CLEARED_BY_CARRY = 6 * CARRY_CAPACITY;

/** Less energy on the ground would not pay for a hauler of its own. */
const LARGE_PILE = 2000;

/** A former owner's full storage is emptied over a long time. */
const MOST_CLEANUP_CARRY = 40;

const isStarting = (colony: Colony): boolean => incomeOf(colony) < STARTING_INCOME;

/** How much of the usual share of loads goes on to the controller. None does while the spawn uses all the income. */
function onwardShareOf(colony: Colony): number {
  const income = incomeOf(colony);
  if (income <= SPAWN_RATE) return 0;
  return Math.min(1, (1 - SPAWN_RATE / income) / UPGRADE_SHARE);
}

/** The CARRY that each of the mines takes. */
function carryAtMines(colony: Colony, mines: readonly Mine[]): number[] {
  const onward = onwardShareOf(colony);
  const clearsBacklog = !isSated(colony);
  const waitsAtMiners = !isStarting(colony);
  return mines.map(mine => {
    let flow = flowOf(mine);
    if (clearsBacklog) flow += Math.max(0, totalOf(stocksAt(mine)) - USUAL_STOCK) / CLEARING_TICKS;
    let carry = 0;
    if (mine.trip > 0) carry += carryToHaul(flow, tripWith(mine.hasRoadBody, mine) - mine.detour * (1 - onward));
    // At a slow mine, the miners' own loads bridge some of the wait.
    if (mine.isHandedOver && waitsAtMiners) carry += Math.min(WAITING_CARRY, flow / 2);
    return carry;
  });
}

/** The CARRY that going round the extensions takes, where there is no filler to do that. */
function carryForRefill(colony: Colony): number {
  const hasExtensions = colony.room.energyCapacityAvailable > SPAWN_ENERGY_CAPACITY;
  if (hasFiller(colony) || !hasExtensions) return 0;
  if (isStarting(colony)) return 0;
  return incomeOf(colony) * REFILL_CARRY;
}

function carryForCleanup(colony: Colony): number {
  if (!colony.store) return 0;
  function isMisplaced(entry: Entry): entry is Offer {
    if (entry.kind !== 'offer' || entry.growth) return false;
    return entry.resource !== RESOURCE_ENERGY || (!entry.most && totalOf(entry.stocks()) > LARGE_PILE);
  }
  const offers = entriesIn(colony, ['field']).filter(isMisplaced);
  if (offers.length === 0) return 0;
  const amount = sumBy(offers, ({ most = 0 }) => most);
  return Math.min(MOST_CLEANUP_CARRY, Math.max(CLEANUP_CARRY, amount / CLEARED_BY_CARRY));
}

/** The CARRY that work at home takes: energy for the upgraders from a rich store, and resources in the wrong place. */
function carryAtHome(colony: Colony): number {
  let drawing = 0;
  if (isDrawing(colony)) drawing = (mostDrawnBy(colony) * 2 * controllerWalk(colony)) / CARRY_CAPACITY;
  return Math.max(drawing, carryForCleanup(colony));
}

/** Gives CARRY to the mines in their order. `place` is the first that gets too little, or -1 if some is `spare`. */
function shareAmong(needs: readonly number[], carry: number): { place: number; spare: number } {
  let spare = carry;
  for (const [place, need] of needs.entries()) {
    spare -= need;
    if (spare < 0) return { place, spare };
  }
  return { place: -1, spare };
}

function needsRescue({ colony, creeps }: Mission): boolean {
  if (creeps.length > 0 || hasFiller(colony)) return false;
  return storedIn(colony) >= SPAWN_ENERGY_CAPACITY;
}

/** Whether the next hauler gets a body for roads: the kind of which the mines lack more. */
function lacksRoadBodies(colony: Colony, haulers: readonly Unit[], needs: readonly number[]): boolean {
  const mines = minesOf(colony);
  function lackOf(isRoadBody: boolean): number {
    const needed = needs.filter((_need, place) => mines[place].hasRoadBody === isRoadBody);
    const alive = haulers.filter(unit => hasRoadBody(unit) === isRoadBody);
    return sumBy(needed, need => need) - partsIn(alive, CARRY);
  }
  return lackOf(true) > Math.max(0, lackOf(false));
}

/** The fewest haulers that carry it all, of equal size, so that the last of them is no larger than it has to be. */
function bodyFor(colony: Colony, haulers: readonly Unit[], needs: readonly number[], atHome: number): Parts {
  const energy = workerBudget(colony);
  const isRoadBody = lacksRoadBodies(colony, haulers, needs);
  const atMines = sumBy(needs, need => need);
  if (!hasFiller(colony))
    return haulerBody(energy, isRoadBody, Math.max(WAITING_CARRY, atHome, atMines / FEWEST_HAULERS));
  const { carry: largest = 1 } = haulerBody(energy, isRoadBody);
  const all = Math.max(WAITING_CARRY, atMines + atHome);
  return haulerBody(energy, isRoadBody, all / Math.ceil(all / largest));
}

export function nextHauler(mission: Mission): SpawnRequest | undefined {
  const { colony, creeps } = mission;
  // A mine that is ending makes do with the haulers that are left.
  const mines = minesOf(colony).filter(({ isEnding }) => !isEnding);
  const haulers = lasting(creeps, LAST_TRIP);
  const needs = carryAtMines(colony, mines);
  const { place, spare } = shareAmong(needs, partsIn(haulers, CARRY) - carryForRefill(colony));
  const areMinesServed = place < 0;
  const isRescue = needsRescue(mission);
  let atHome = 0;
  if (areMinesServed || colony.store) atHome = carryAtHome(colony);
  const hasEnough = areMinesServed && spare >= atHome;
  if (hasEnough && !isRescue) return undefined;

  const request = { role: 'hauler', parts: bodyFor(colony, haulers, needs, atHome) };
  if (isRescue)
    return { ...request, priority: PRIORITY.rescue, reason: 'energy is lying there and nobody can carry it' };
  if (haulers.length === 0) return { ...request, priority: PRIORITY.firstHauler, reason: 'there is no hauler' };
  if (areMinesServed)
    return { ...request, priority: minePriority(mines.length, 'hauler'), reason: 'there is more to carry at home' };
  const reason = `the source at ${describePlace(mines[place])} is short of haulers`;
  return { ...request, priority: minePriority(place, 'hauler'), reason };
}

/** A hauler that the mines no longer need still finds small trips to make, and each of them costs CPU. */
export function retireSpareHaulers({ colony, creeps }: Mission): void {
  const atMines = sumBy(carryAtMines(colony, minesOf(colony)), need => need);
  let spare = partsIn(creeps, CARRY) - atMines - carryForRefill(colony) - carryAtHome(colony);
  const empty = creeps.filter(unit => !unit.spawning && cargoOf(unit) + unit.otherCargo === 0);
  for (const unit of _.sortBy(empty, ticksToLive)) {
    spare -= unit.parts.carry;
    // One is kept beyond the need, so that none is retired only to be spawned again.
    if (spare < unit.parts.carry) return;
    retire(unit);
  }
}

/** What is mined and stays at the sources for lack of haulers, in energy a tick. The farthest are the last served. */
export function unhauled({ colony, creeps }: Mission): number {
  let carry = partsIn(creeps, CARRY);
  let total = 0;
  for (const mine of minesOf(colony)) {
    const flow = flowOf(mine);
    const need = carryToHaul(flow, tripWith(mine.hasRoadBody, mine));
    const lacking = need - Math.max(0, carry);
    if (lacking > 0) total += (flow * lacking) / need;
    carry -= need;
  }
  return total;
}
