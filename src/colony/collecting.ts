// Where an empty hauler goes, and how it loads there.
import { range } from '../grid/tile';
import type { Goal } from '../movement/trails';
import { hasReached, isWithin, near, travel } from '../movement/travel';
import { perTickBy } from '../runtime/tick';
import { maxBy, minBy, sumBy } from '../util/lists';
import { type Stock, capacityOf, spaceOf, stockOf, stocksIn, stocksNear, take, totalOf } from '../world/energy';
import { type Unit, ticksToLive } from '../world/units';
import { type Colony, canReach, teamOf } from './colony';
import { unclaimed } from './deliveries';
import { storedIn } from './economy';
import { type Mine, minersAt, minesOf, yieldOf } from './mining/mines';
import { spillageAt } from './mining/remotes';
import { isWaitingForEnergy } from './spawn-queue';
import { nextWork } from './works';

/** A step to another pile is worth this much energy. */
const STEP_WORTH = 10;

/** A hauler leaves with this share of a load rather than wait for the rest, while a fuller mine could use it. */
const NEARLY_FULL = 0.9;

/** A small miner hands over at this load, which leaves it room for the next few harvests. */
const MINER_LOAD = 30;

/**
 * Ticks of walking that a tick of waiting at a mine weighs. A pile is still there later, so a hauler would rather go far
 * than wait for one to grow; small miners spill what nobody is there to take.
 */
const WAIT_WEIGHT = { atPile: 30, atMiners: 4 };

/** An old hauler leaves with this many ticks in hand, for traffic and for unloading. */
const HOMEWARD_MARGIN = 10;

/** A hauler leaves with what it has once it has waited this much longer than the mine takes to give a load. */
const OVERDUE = 25;

/** What a mine gives that has to be hauled, in energy a tick. */
export const flowOf = (colony: Colony, mine: Mine): number =>
  mine.trip === 0 ? 0 : Math.max(0, yieldOf(colony, mine) - spillageAt(mine));

const loadOf = perTickBy((miner: Unit): Stock => stockOf(miner.creep));

export function stocksAt(mine: Mine, colony: Colony): Stock[] {
  const holding = minersAt(colony, mine).filter(
    miner => mine.trip > 0 && miner.parts.carry > 0 && isWithin(miner, mine, 1),
  );
  return [...stocksNear(mine.room, mine.tile, 1), ...holding.map(loadOf)];
}

/** Each pick-up is an intent, so it waits for a miner to be nearly full, or for anything else to fill the hauler. */
function isRipe({ holder, amount }: Stock, mine: Mine, space: number): boolean {
  if (amount >= space * NEARLY_FULL) return true;
  return 'body' in holder ? amount >= MINER_LOAD : mine.isHandedOver;
}

/** Builders help themselves from the piles at home, which may then never grow to a load. The spawn comes before them. */
const isUrgent = (mine: Mine, unit: Unit, colony: Colony): boolean =>
  mine.room === colony.name && !mine.isHandedOver && isWaitingForEnergy(colony) && unclaimed('spawn', unit, colony) > 0;

/** The mine that fills the hauler soonest, counting those who are on their way there; none that it would not return from. */
export function chooseMine(unit: Unit, colony: Colony): Mine | undefined {
  const claims: Record<string, number> = {};
  for (const other of teamOf(colony, 'hauler')) {
    const { post } = other.memory;
    if (post) claims[post] = (claims[post] ?? 0) + capacityOf(other);
  }
  return minBy(minesOf(colony), mine => {
    const flow = flowOf(colony, mine);
    const waiting = totalOf(stocksAt(mine, colony)) + flow * mine.distance - (claims[mine.id] ?? 0);
    const wait = Math.max(0, capacityOf(unit) - waiting) / Math.max(0.01, flow);
    const weight = WAIT_WEIGHT[mine.isHandedOver ? 'atMiners' : 'atPile'];
    const trip = mine.trip || 2 * mine.distance;
    return !mine.isPaused && trip < ticksToLive(unit) && (flow > 0 || waiting > 0) ? trip + wait * weight : Infinity;
  });
}

export const approach = (mine: Mine, colony: Colony): Goal => ({ ...near(mine, 2), busy: mine.room === colony.name });

/** True once it is time to leave. */
export function loadAt(mine: Mine, unit: Unit, colony: Colony): boolean {
  if (mine.isPaused) return true;
  if (!hasReached(unit, mine, 3)) {
    travel(unit, approach(mine, colony), 'light');
    return false;
  }
  const flow = flowOf(colony, mine);
  // Haulers crowd the mines that stay open in a raid, and must spread out again after it.
  unit.memory.waited = (unit.memory.waited ?? 0) + 1;
  if (unit.memory.waited > capacityOf(unit) / flow + OVERDUE) return true;
  const stocks = stocksAt(mine, colony).filter(({ amount }) => amount > 0);
  const space = spaceOf(unit);
  const stock = maxBy(
    stocks,
    ({ amount, tile }) => Math.min(amount, space) - STEP_WORTH * Math.max(1, range(tile, unit.tile)),
  );
  const isIdle = flow === 0 || ticksToLive(unit) < mine.trip - mine.distance + HOMEWARD_MARGIN;
  if (!stock) {
    travel(unit, near(mine, 3));
    return isIdle;
  }
  const isWorthTaking = isIdle || isRipe(stock, mine, space) || totalOf(stocks) >= space;
  if (travel(unit, near(stock)) && (isWorthTaking || isUrgent(mine, unit, colony))) take(unit, stock);
  return spaceOf(unit) <= capacityOf(unit) * (1 - NEARLY_FULL) || (isIdle && totalOf(stocks) === 0);
}

/** Energy at home that nobody is using: what the dead dropped, and what builders left behind. */
export function strayStocks(colony: Colony): Stock[] {
  const work = nextWork(colony);
  const isInUse = (stock: Stock): boolean =>
    isWithin(stock, colony.depot, 1) ||
    (work !== undefined && isWithin(stock, work, 4)) ||
    minesOf(colony).some(mine => isWithin(stock, mine, 1));
  return stocksIn(colony.name).filter(
    stock => stock.amount >= CARRY_CAPACITY && !isInUse(stock) && canReach(colony, stock.tile),
  );
}

/** Energy at home, other than at the mines, that could be brought to the spawn. */
export function fetchableIn(colony: Colony): number {
  const atMines = sumBy(minesOf(colony), mine =>
    mine.room === colony.name ? totalOf(stocksNear(mine.room, mine.tile, 1)) : 0,
  );
  return storedIn(colony) - atMines;
}
