// Haulers are one pool. An empty one is posted to a mine; a loaded one has a task at home.
import { range } from '../../grid/tile';
import { isWithin, near, travel } from '../../movement/travel';
import { largestBody } from '../../rules/body';
import { maxBy, minBy, sumBy } from '../../util/lists';
import { capacityOf, cargoOf, spaceOf, stocksNear, take, totalOf } from '../../world/energy';
import type { Unit } from '../../world/units';
import { type Colony, teamOf } from '../colony';
import { deliver, unclaimed } from '../deliveries';
import { bodyBudget, storedIn } from '../economy';
import { fetchEnergy } from '../fetch';
import { type Mine, minesOf, yieldOf } from '../mines';
import type { Role } from '../role';
import { PRIORITY, type SpawnRequest } from '../spawn-queue';
import { lasting, partsIn } from '../staffing';

/** The post of a hauler that loads at home, from what is stored there. */
const HOME = 'home';

/** Refilling, waiting and detours make trips this much longer than the bare walk. */
const TRIP_SLACK = 1.2;

/** With fewer, the spawn waits for each return. */
const FEWEST_HAULERS = 3;

const carryFor = (colony: Colony, mine: Mine): number =>
  (yieldOf(colony, mine) * mine.trip * TRIP_SLACK) / CARRY_CAPACITY;

function request(colony: Colony): SpawnRequest | undefined {
  const mines = minesOf(colony);
  const haulers = lasting(teamOf(colony, 'hauler'), 0);
  let spare = partsIn(haulers, CARRY);
  const place = mines.findIndex(mine => (spare -= carryFor(colony, mine)) < 0);
  const isRescue = teamOf(colony, 'hauler').length === 0 && storedIn(colony) >= SPAWN_ENERGY_CAPACITY;
  if (place < 0 && !isRescue) return undefined;
  const largest = Math.max(3, Math.ceil(sumBy(mines, mine => carryFor(colony, mine)) / FEWEST_HAULERS));
  return {
    priority: isRescue ? PRIORITY.rescue : PRIORITY.mining + place,
    parts: largestBody(size => ({ carry: size, move: size }), bodyBudget(colony), largest),
    memory: { role: 'hauler' },
  };
}

/** The load that would be waiting on arrival, once those who are on their way have taken theirs. */
function loadAt(mine: Mine, unit: Unit, colony: Colony): number {
  const ahead = teamOf(colony, 'hauler').filter(({ memory }) => memory.post === mine.id);
  const mined = totalOf(stocksNear(mine.room, mine.tile, 1)) + yieldOf(colony, mine) * mine.distance;
  return Math.min(capacityOf(unit), mined - sumBy(ahead, capacityOf));
}

function choosePost(unit: Unit, colony: Colony): string | undefined {
  const isStarved =
    unclaimed('spawn', unit, colony) > 0 && !teamOf(colony, 'hauler').some(({ memory }) => memory.post === HOME);
  const atMines = sumBy(minesOf(colony), mine =>
    mine.room === colony.name ? totalOf(stocksNear(mine.room, mine.tile, 1)) : 0,
  );
  if (isStarved && storedIn(colony) - atMines >= capacityOf(unit)) return HOME;
  const ticksPerLoad = (mine: Mine): number =>
    mine.trip + (capacityOf(unit) - loadAt(mine, unit, colony)) / Math.max(0.1, yieldOf(colony, mine));
  return minBy(minesOf(colony), ticksPerLoad)?.id;
}

/** True once it is time to leave. */
function loadFrom(mine: Mine, unit: Unit, colony: Colony): boolean {
  if (!isWithin(unit, mine, 3)) return travel(unit, { ...near(mine, 2), busy: mine.room === colony.name }) && false;
  const stocks = stocksNear(mine.room, mine.tile, 1).filter(({ amount }) => amount > 0);
  const stock = maxBy(
    stocks,
    ({ amount, tile }) => Math.min(amount, spaceOf(unit)) - 20 * Math.max(1, range(tile, unit.tile)),
  );
  if (!stock) {
    travel(unit, near(mine, 3));
    return yieldOf(colony, mine) === 0;
  }
  if (travel(unit, near(stock)) && (stock.amount >= spaceOf(unit) || totalOf(stocks) >= Math.min(spaceOf(unit), 40)))
    take(unit, stock);
  return spaceOf(unit) === 0;
}

function load(unit: Unit, colony: Colony): boolean {
  const { post } = unit.memory;
  if (post === HOME) return !fetchEnergy(unit, colony) || cargoOf(unit) > 0;
  const mine = minesOf(colony).find(({ id }) => id === post);
  return !mine || loadFrom(mine, unit, colony);
}

function run(unit: Unit, colony: Colony): void {
  const { memory } = unit;
  if (memory.post) {
    if (!load(unit, colony)) return;
    memory.post = undefined;
    // What was picked up in this tick cannot be handed over in it.
    if (cargoOf(unit) > 0 && isWithin(unit, colony.heart, 1)) return;
  }
  if (cargoOf(unit) > 0) deliver(unit, colony);
  if (cargoOf(unit) > 0) return;
  memory.task = undefined;
  memory.post = choosePost(unit, colony);
  const mine = minesOf(colony).find(({ id }) => id === memory.post);
  if (mine) travel(unit, { ...near(mine, 2), busy: mine.room === colony.name });
}

export const hauler: Role = {
  name: 'hauler',
  rank: () => 'vital',
  suits: ({ parts }) => parts.carry > 0 && parts.work === 0,
  request,
  run,
};
