import { isWithin, near, travel } from '../../movement/travel';
import { UPGRADE_RANGE } from '../../planner/depot';
import { perTickBy } from '../../runtime/tick';
import { maxBy } from '../../util/lists';
import { type Stock, cargoOf, stockOf, stocksNear, take } from '../../world/energy';
import { placeOf } from '../../world/place';
import type { Unit } from '../../world/units';
import { type Colony, teamOf } from '../colony';
import { backlogOf, bodyBudget, surplusOf } from '../economy';
import { book } from '../ledger';
import { networkOf } from '../links';
import { upgraderBody } from '../mining/bodies';
import type { Role } from '../role';
import { PRIORITY, type SpawnRequest } from '../spawn-queue';
import { lasting, partsIn } from '../staffing';
import { workLeft } from '../works';

/** Time enough to spawn an upgrader from nothing, and to bring it energy. */
const DOWNGRADE_MARGIN = 4000;

const isSlipping = ({ controller }: Colony): boolean => controller.ticksToDowngrade < DOWNGRADE_MARGIN;

/** With this much waiting, more income would only add to the heap, so upgraders go before the remotes. */
export const GLUT = 2000;

function request(colony: Colony): SpawnRequest | undefined {
  const work = partsIn(lasting(teamOf(colony, 'upgrader'), 50), WORK);
  const spare = surplusOf(colony) - workLeft(colony) / CREEP_LIFE_TIME;
  const wanted = Math.min(
    colony.controller.level === 8 ? CONTROLLER_MAX_UPGRADE_PER_TICK : Infinity,
    Math.max(1, spare),
  );
  const helping = workLeft(colony) > 0 ? 0 : partsIn(teamOf(colony, 'builder'), WORK);
  const parts = upgraderBody(bodyBudget(colony), Math.ceil(wanted));
  if (work > 0 && work + helping + (parts.work ?? 0) / 2 > wanted) return undefined;
  const priority =
    (work === 0 && isSlipping(colony)) || backlogOf(colony) > GLUT ? PRIORITY.mining + 1.25 : PRIORITY.spending + 1;
  return { priority, parts, memory: { role: 'upgrader' } };
}

const supplyOf = perTickBy((colony: Colony): Stock[] => {
  const link = networkOf(colony).depot;
  return [...stocksNear(colony.name, colony.depot.tile, 1), ...(link ? [stockOf(link)] : [])];
});

/** Upgraders have no seats: one that is running dry steps to the depot, and traffic moves a full one out of its way. */
export function upgrade(unit: Unit, colony: Colony): void {
  const { controller, depot } = colony;
  const seat = near(placeOf(controller), UPGRADE_RANGE);
  const cargo = cargoOf(unit);
  if (cargo > 0 && isWithin(unit, seat, UPGRADE_RANGE) && unit.creep.upgradeController(controller) === OK)
    book(colony, 'controller', Math.min(cargo, unit.parts.work));
  const isLow = cargo < unit.parts.work * (isWithin(unit, depot, 1) ? 2 : 5);
  const stock = isLow ? maxBy(supplyOf(colony), ({ amount }) => amount || -Infinity) : undefined;
  if (!stock) travel(unit, isWithin(unit, depot, 3) ? seat : { ...near(depot), busy: true });
  else if (travel(unit, { ...near(stock), busy: stock.tile === depot.tile })) take(unit, stock);
}

export const upgrader: Role = {
  name: 'upgrader',
  rank: colony => (isSlipping(colony) ? 'vital' : 'routine'),
  suits: ({ parts }) => parts.carry > 0 && parts.work > parts.carry,
  request,
  run: upgrade,
};
