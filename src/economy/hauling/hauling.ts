// A colony's haulers are one pool, sized to what its sources give.
import { canReach, type Colony, controllerWalk, isStorageFull, PARKING_RANGE } from '../../colony/colony';
import { entriesIn } from '../../logistics/board';
import { carry } from '../../logistics/carrier';
import { type Entry, HAULING_PRIORITY, type Offer, offerAt, type Zone } from '../../logistics/entries';
import { passingLinkRequests } from '../../logistics/links';
import type { Carrier } from '../../logistics/next-trip';
import { storedIn } from '../../logistics/stores';
import { swapLoads } from '../../logistics/swapping';
import { abandonTrip, describeTrip } from '../../logistics/trips';
import { fitByRole, type Mission, type MissionType, type SpawnRequest } from '../../mission/mission';
import { incomeOf } from '../../mission/registry';
import { workerBudget } from '../../mission/spawning/energy';
import { minePriority, PRIORITY } from '../../mission/spawning/priority';
import { lasting, partsIn } from '../../mission/spawning/staffing';
import { isWithin, near, travel } from '../../movement/travel';
import { TRIP_SLACK, UPGRADE_SHARE } from '../../rules/remotes';
import { haulerBody } from '../../rules/worker-bodies';
import { safely } from '../../runtime/errors';
import { act } from '../../runtime/intents';
import { isDrawing, isSated, mostDrawnBy, SPAWN_RATE } from '../../stock/budget';
import { sumBy } from '../../util/lists';
import { describePlace } from '../../world/place';
import { capacityOf, cargoOf, type Stock, stocksIn, totalOf } from '../../world/stocks';
import { ticksToLive, type Unit } from '../../world/units';
import { currentJob } from '../building/jobs';
import { flowOf, type Mine, minesOf, miningPlanOf, stocksAt } from '../mining/mines';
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

/** With fewer haulers, the spawn waits for each one to return. */
const FEWEST_HAULERS = 3;

/** About half a trip: a hauler with less life left than this is of no use. */
const LAST_TRIP = 50;

/** With links at every source a colony has no other hauling, and this much CARRY clears a container in four trips. */
const CLEANUP_CARRY = 10;

const [FIELD, FIELD_AND_SPAWNS]: Zone[][] = [['field'], ['spawns', 'field']];
const HAULER: Carrier = { zones: colony => (hasFiller(colony) ? FIELD : FIELD_AND_SPAWNS) };

/** The CARRY that keeps up with this much energy a tick, on a round trip of this many ticks. */
const carryToHaul = (flow: number, trip: number): number => (flow * trip * TRIP_SLACK) / CARRY_CAPACITY;

function carryFor(mine: Mine, onward: number, isFull: boolean, isStarting: boolean): number {
  const backlog = isFull ? 0 : Math.max(0, totalOf(stocksAt(mine)) - USUAL_STOCK);
  const flow = flowOf(mine) + backlog / CLEARING_TICKS;
  // At a slow mine, the miners' own loads bridge some of the wait.
  const waiting = mine.isHandedOver && !isStarting ? Math.min(WAITING_CARRY, flow / 2) : 0;
  const trip = mine.trip && mine.trip - mine.detour * (1 - onward);
  return carryToHaul(flow, trip) + waiting;
}

/** The CARRY that work at home takes: energy for the upgraders from a rich store, and resources in the wrong place. */
function carryAtHome(colony: Colony): number {
  const drawing = isDrawing(colony) ? (mostDrawnBy(colony) * 2 * controllerWalk(colony)) / CARRY_CAPACITY : 0;
  const isMisplaced = (entry: Entry): boolean => entry.kind === 'offer' && entry.resource !== RESOURCE_ENERGY;
  const hasCleanup =
    drawing < CLEANUP_CARRY && !!colony.store && !isStorageFull(colony) && entriesIn(colony, FIELD).some(isMisplaced);
  return hasCleanup ? CLEANUP_CARRY : drawing;
}

function nextHauler({ colony, creeps }: Mission): SpawnRequest | undefined {
  const { mines, isPaved } = miningPlanOf(colony);
  const haulers = lasting(creeps, LAST_TRIP);
  // Until there is more than the spawn can use, nothing goes on to the controller.
  const onward = Math.min(1, Math.max(0, 1 - SPAWN_RATE / (incomeOf(colony) || 1)) / UPGRADE_SHARE);
  const isStarting = incomeOf(colony) < STARTING_INCOME;
  const needs = mines.map(mine => carryFor(mine, onward, isSated(colony), isStarting));
  const isRefilling = !hasFiller(colony) && colony.room.energyCapacityAvailable > SPAWN_ENERGY_CAPACITY;
  let spare = partsIn(haulers, CARRY) - (isRefilling && !isStarting ? incomeOf(colony) * REFILL_CARRY : 0);
  const place = needs.findIndex(need => (spare -= need) < 0);
  const isRescue = creeps.length === 0 && !hasFiller(colony) && storedIn(colony) >= SPAWN_ENERGY_CAPACITY;
  const atHome = place < 0 || colony.store ? carryAtHome(colony) : 0;
  if (place < 0 && !isRescue && spare >= atHome) return undefined;
  const mostCarry = Math.max(WAITING_CARRY, atHome, sumBy(needs, need => need) / FEWEST_HAULERS);
  const request = { role: 'hauler', parts: haulerBody(workerBudget(colony), isPaved, mostCarry) };
  if (isRescue)
    return { ...request, priority: PRIORITY.rescue, reason: 'energy is lying there and nobody can carry it' };
  if (haulers.length === 0) return { ...request, priority: PRIORITY.firstHauler, reason: 'there is no hauler' };
  const reason =
    place < 0 ? 'there is more to carry at home' : `the source at ${describePlace(mines[place])} is short of haulers`;
  return { ...request, priority: minePriority(place < 0 ? mines.length : place, 'hauler'), reason };
}

/** What is mined and stays at the sources for lack of haulers, in energy a tick. The farthest are the last served. */
function unhauled({ colony, creeps }: Mission): number {
  let carry = partsIn(creeps, CARRY);
  return sumBy(minesOf(colony), mine => {
    const flow = flowOf(mine);
    const need = carryToHaul(flow, mine.trip);
    const lacking = Math.max(0, need - Math.max(0, carry));
    carry -= need;
    return lacking && (flow * lacking) / need;
  });
}

/** Energy at home that nobody is using: what dead creeps dropped, and what builders left behind. */
function strayEnergy(colony: Colony): Offer[] {
  const job = currentJob(colony);
  const isInUse = (stock: Stock): boolean =>
    isWithin(stock, colony.upgradeContainer, 1) ||
    (job !== undefined && isWithin(stock, job, 4)) ||
    minesOf(colony).some(mine => isWithin(stock, mine, 1));
  return stocksIn(colony.name)
    .filter(stock => stock.amount >= CARRY_CAPACITY && !isInUse(stock) && canReach(colony, stock.tile))
    .map(({ holder }) => offerAt(holder, RESOURCE_ENERGY, HAULING_PRIORITY.misplaced));
}

function haul(unit: Unit, colony: Colony): void {
  if (carry(unit, colony, HAULER)) return;
  if (cargoOf(unit) + unit.otherCargo === 0 && ticksToLive(unit) < LAST_TRIP) act(unit.creep, 'suicide');
  else travel(unit, near(colony.anchor, PARKING_RANGE));
}

export const hauling: MissionType<Offer[]> = {
  name: 'hauling',
  roles: ['hauler'],
  period: 20,
  wakesOn: ['creeps', 'mines'],
  rank: 'vital',
  /** What is not hauled counts as spent, so that no upgraders are spawned for it. */
  plan: mission => ({ state: strayEnergy(mission.colony), spawns: [nextHauler(mission)], spends: unhauled(mission) }),

  run(_strays, { colony }, creeps) {
    const haulFor = (unit: Unit): void => haul(unit, colony);
    for (const unit of creeps) safely(unit.name, haulFor, unit);
    swapLoads(creeps, colony);
  },

  logistics: { field: (strays, { colony }) => [...passingLinkRequests(colony), ...strays] },
  /** A hauler that is full of a resource with nowhere to go would only hold another's place. */
  fit: (unit, mission) =>
    unit.otherCargo > capacityOf(unit) / 2 && unit.memory.mission ? Infinity : fitByRole(unit, mission),

  onStall: (unit, _reason, _strays, { colony }) => abandonTrip(unit, colony),
  explain: (unit, _strays, { colony }) => describeTrip(unit, colony),
};
