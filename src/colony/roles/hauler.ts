// Haulers are one pool. An empty one is posted to a mine; a loaded one has a task at home.
import { isWithin, near, travel } from '../../movement/travel';
import { sumBy } from '../../util/lists';
import { capacityOf, cargoOf, spaceOf, stockOf, take, totalOf } from '../../world/energy';
import { type Unit, ticksToLive } from '../../world/units';
import { approach, chooseMine, flowOf, loadAt, fetchableIn, stocksAt, strayStocks } from '../collecting';
import { type Colony, depotWalk, isBrimming, PARKING_RANGE, teamOf } from '../colony';
import { SPAWN_RATE, deliver, unclaimed } from '../deliveries';
import { MOST_DRAWN, backlogOf, bodyBudget, incomeOf, storedIn } from '../economy';
import { fetchEnergy } from '../fetch';
import { haulerBody } from '../mining/bodies';
import { type Mine, estateOf, minesOf } from '../mining/mines';
import { DEPOT_SHARE } from '../mining/prospect';
import { TRIP_SLACK } from '../mining/remotes';
import { PRIORITY, minePriority } from '../priority';
import type { Role } from '../role';
import type { SpawnRequest } from '../spawn-queue';
import { lasting, partsIn } from '../staffing';

/** The posts at home: fetching for a spawn that is short, or from a rich storage for the upgraders, and picking up. */
const STORES = 'stores';
const STORAGE = 'storage';
const SALVAGE = 'salvage';

/** A mine holds up to this much between two haulers. More is a backlog, to be cleared within a hauler's life. */
const USUAL_STOCK = 800;

/** The CARRY of the small hauler that waits at a mine whose miners hand their energy over. */
const WAITING_CARRY = 3;

/** With fewer, the spawn waits for each return. */
const FEWEST_HAULERS = 3;

/** About half a trip: what is left of its life then is no use. */
const LAST_TRIP = 50;

/** The storage has more than it needs, and the upgraders can use it. */
const isDrawing = (colony: Colony): boolean =>
  colony.storage !== undefined && colony.controller.level < 8 && backlogOf(colony) > CONTAINER_CAPACITY;

function carryFor(colony: Colony, mine: Mine): number {
  const backlog = isBrimming(colony) ? 0 : Math.max(0, totalOf(stocksAt(mine, colony)) - USUAL_STOCK);
  const flow = flowOf(colony, mine) + backlog / CREEP_LIFE_TIME;
  // At a slow mine, the miners' own loads bridge some of the wait.
  const waiting = mine.isHandedOver ? Math.min(WAITING_CARRY, flow / 2) : 0;
  // Until there is more than the spawn can use, nothing goes on to the controller.
  const onward = Math.min(1, Math.max(0, 1 - SPAWN_RATE / (incomeOf(colony) || 1)) / DEPOT_SHARE);
  const trip = mine.trip && mine.trip - mine.detour * (1 - onward);
  return (flow * trip * TRIP_SLACK) / CARRY_CAPACITY + waiting;
}

function request(colony: Colony): SpawnRequest | undefined {
  const { mines, isPaved } = estateOf(colony);
  const haulers = lasting(teamOf(colony, 'hauler'), LAST_TRIP);
  let spare = partsIn(haulers, CARRY);
  const place = mines.findIndex(mine => (spare -= carryFor(colony, mine)) < 0);
  const isRescue = teamOf(colony, 'hauler').length === 0 && storedIn(colony) >= SPAWN_ENERGY_CAPACITY;
  const drawing = isDrawing(colony) ? (MOST_DRAWN * 2 * depotWalk(colony)) / CARRY_CAPACITY : 0;
  if (place < 0 && !isRescue && spare >= drawing) return undefined;
  const mostCarry = Math.max(WAITING_CARRY, drawing, sumBy(mines, mine => carryFor(colony, mine)) / FEWEST_HAULERS);
  return {
    priority: isRescue
      ? PRIORITY.rescue
      : haulers.length === 0
        ? PRIORITY.firstHauler
        : minePriority(place < 0 ? mines.length : place, 'hauler'),
    parts: haulerBody(bodyBudget(colony), isPaved, mostCarry),
    memory: { role: 'hauler' },
  };
}

function choosePost(unit: Unit, colony: Colony): string | undefined {
  const isFree = (post: string): boolean => teamOf(colony, 'hauler').every(({ memory }) => memory.post !== post);
  const worthFetching = incomeOf(colony) > 0 ? capacityOf(unit) : 1;
  if (unclaimed('spawn', unit, colony) > 0 && isFree(STORES) && fetchableIn(colony) >= worthFetching) return STORES;
  if (isDrawing(colony) && isFree(STORAGE) && unclaimed('depot', unit, colony) >= capacityOf(unit) / 2) return STORAGE;
  if (isFree(SALVAGE) && strayStocks(colony).some(({ amount }) => amount >= capacityOf(unit) / 3)) return SALVAGE;
  return chooseMine(unit, colony)?.id;
}

/** True once it is time to leave. */
function load(unit: Unit, colony: Colony): boolean {
  const { post } = unit.memory;
  if (post === STORES) return !fetchEnergy(unit, colony) || cargoOf(unit) > 0;
  if (post === STORAGE) {
    if (colony.storage && travel(unit, { ...near(colony.heart), busy: true })) take(unit, stockOf(colony.storage));
    return !isDrawing(colony) || cargoOf(unit) > 0;
  }
  if (post === SALVAGE) {
    const [stock] = strayStocks(colony);
    if (stock && travel(unit, near(stock))) take(unit, stock);
    return !stock || spaceOf(unit) === 0;
  }
  const mine = minesOf(colony).find(({ id }) => id === post);
  return !mine || loadAt(mine, unit, colony);
}

function setOut(unit: Unit, colony: Colony): void {
  const { memory } = unit;
  memory.task = memory.reached = undefined;
  memory.post = choosePost(unit, colony);
  const mine = minesOf(colony).find(({ id }) => id === memory.post);
  if (mine) travel(unit, approach(mine, colony), 'light');
  else if (!memory.post && ticksToLive(unit) < LAST_TRIP) unit.creep.suicide();
  else if (!memory.post) travel(unit, near(colony.heart, PARKING_RANGE));
}

function run(unit: Unit, colony: Colony): void {
  const { memory } = unit;
  if (memory.post) {
    if (!load(unit, colony)) return;
    memory.post = memory.waited = undefined;
    // What was picked up in this tick cannot be handed over in it.
    if (cargoOf(unit) > 0 && (isWithin(unit, colony.heart, 1) || isWithin(unit, colony.depot, 1))) return;
  }
  if (unit.room !== colony.name && (memory.task === 'return' || cargoOf(unit) > 0)) {
    memory.task = 'return';
    travel(unit, near(colony.heart), 'laden');
    return;
  }
  if (cargoOf(unit) > 0) deliver(unit, colony);
  if (cargoOf(unit) === 0) setOut(unit, colony);
}

export const hauler: Role = {
  name: 'hauler',
  rank: () => 'vital',
  suits: ({ parts }) => parts.carry > 0 && parts.work === 0,
  request,
  run,
};
