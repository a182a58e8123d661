// Upgraders spend what the colony's other work leaves over.
import { type Colony, controllerWalk, creepsOf } from '../colony/colony';
import { neighbours } from '../grid/tile';
import { HAULING_PRIORITY, type Request } from '../logistics/entries';
import { fitByRole, type Mission, type MissionType, type SpawnRequest } from '../mission/mission';
import { isDowngrading } from '../mission/pausing';
import { PRIORITY } from '../mission/spawning/priority';
import { retire, spendingOf } from '../mission/registry';
import { workerBudget } from '../mission/spawning/energy';
import { outlasts, partsIn, wouldOverstaff } from '../mission/spawning/staffing';
import { canMove, ticksWaited } from '../movement/moves';
import { isWithin, near, travel } from '../movement/travel';
import { spawnTimeOf } from '../rules/body';
import { UPGRADE_RANGE } from '../rules/ranges';
import { maxBy } from '../util/lists';
import { placeOf } from '../world/place';
import { cargoOf, drop, energyOf, give, stocksNear, totalOf } from '../world/stocks';
import { structureAt } from '../world/structures';
import { ticksToLive, type Unit } from '../world/units';
import { upgraderBody } from '../rules/worker-bodies';
import { hasLargeSurplus, isDrawing, keptUpBy, steadySurplusOf, SUPPLY_TICKS, surplusAfter } from '../stock/budget';
import { feedUpgrader, upgrade, workTilesOf } from '../logistics/upgrade-line';

/** Time enough to spawn an upgrader from nothing, and to bring it energy. */
const DOWNGRADE_MARGIN = 4000;

/** A tower or a container takes all the energy for about this long, and the upgraders are needed again afterwards. */
const PATIENCE = 200;

/** Haulers fetch for the upgraders between their trips to the remotes, so none may come by for this long. */
const HAULER_GAP = 60;

/**
 * Each pile loses energy in every tick, so a hauler waits this long before it starts another. It waits longer where
 * the upgraders would have to walk to it.
 */
const DROP_AFTER = { inReach: 5, outOfReach: 15 };

/** Less than `PATIENCE`, so that a load is tried before any upgrader is recycled. */
const STARVED_TICKS = 150;

const isStarved = (unit: Unit): boolean =>
  !unit.spawning && cargoOf(unit) === 0 && Game.time - unit.lastIntent.time > STARVED_TICKS;

const isSlipping = ({ controller }: Colony): boolean => controller.ticksToDowngrade < DOWNGRADE_MARGIN;

function nextUpgrader({ colony, creeps }: Mission): SpawnRequest | undefined {
  const walk = controllerWalk(colony);
  const upgraders = creeps.filter(unit => outlasts(unit, (walk * unit.parts.work) / unit.parts.move));
  if (upgraders.length >= workTilesOf(colony).size) return undefined;
  const work = partsIn(upgraders, WORK);
  const most = colony.controller.level === 8 ? CONTROLLER_MAX_UPGRADE_PER_TICK : Infinity;
  const spent = spendingOf(colony);
  const wanted = Math.min(most, Math.max(1, surplusAfter(colony, spent)));
  const helping = spendingOf(colony, 'building') > 0 ? 0 : partsIn(creepsOf(colony, 'builder'), WORK);
  const parts = upgraderBody(workerBudget(colony), walk, Math.ceil(wanted));
  if (work > 0 && wouldOverstaff(work + helping, parts, wanted)) return undefined;
  if ((colony.controller.upgradeBlocked ?? 0) > spawnTimeOf(parts) + walk) return undefined;
  const request = { role: 'upgrader', parts, boostFor: 'upgrade' } as const;
  if (work === 0 && isSlipping(colony))
    return { ...request, priority: PRIORITY.urgentUpgrading, reason: 'the controller is slipping' };
  if (hasLargeSurplus(colony) || work < keptUpBy(colony))
    return {
      ...request,
      priority: PRIORITY[work === 0 ? 'firstUpgrader' : 'urgentUpgrading'],
      reason: 'energy is piling up',
    };
  return wouldOverstaff(work + helping, parts, steadySurplusOf(colony) - spent)
    ? { ...request, priority: PRIORITY.upgrading, reason: 'there is energy to spare for the controller' }
    : { ...request, priority: PRIORITY.steadyUpgrading, reason: 'the haulers bring more than is being spent' };
}

const isBesideWorkTile = ({ tile }: Unit, colony: Colony): boolean =>
  neighbours(tile).some(other => workTilesOf(colony).has(other));

/** One tick of bringing energy to the upgrade container. False only when that is full and the colony has a store. */
function supply(unit: Unit, colony: Colony): boolean {
  const { upgradeContainer, room, store } = colony;
  if (!isWithin(unit, upgradeContainer, 1)) {
    if (isWithin(unit, upgradeContainer, 4) && (ticksWaited(unit) > 0 || !canMove(unit))) feedUpgrader(unit, colony);
    travel(unit, { ...near(upgradeContainer), busy: true }, 'laden');
    return true;
  }
  const container = structureAt(room, STRUCTURE_CONTAINER, upgradeContainer.tile);
  const space = container?.store.getFreeCapacity() ?? 0;
  if (container && space >= (store ? 1 : cargoOf(unit))) give(unit, container, space);
  else if (container && store) return false;
  else if (
    ticksWaited(unit) > DROP_AFTER[isBesideWorkTile(unit, colony) ? 'inReach' : 'outOfReach'] ||
    travel(unit, near(upgradeContainer, 0))
  )
    drop(unit);
  return true;
}

/** The amount is the energy that should lie at the upgrade container. */
function requestOf({ colony, creeps }: Mission): Request {
  const work = colony.controller.upgradeBlocked ? 0 : partsIn(creeps, WORK);
  const stock = Math.min(
    CONTAINER_CAPACITY,
    work * (SUPPLY_TICKS + controllerWalk(colony) + (isDrawing(colony) ? HAULER_GAP : 0)),
  );
  const areStarved =
    work > 0 &&
    creeps.every(isStarved) &&
    creeps.some(unit => isWithin(unit, placeOf(colony.controller), UPGRADE_RANGE));
  return {
    kind: 'request',
    key: 'upgrading',
    label: 'the upgraders',
    ...colony.upgradeContainer,
    priority: HAULING_PRIORITY.upgrading,
    resource: RESOURCE_ENERGY,
    amount: areStarved ? CARRY_CAPACITY : stock,
    // The upgraders keep using energy while this hauler comes, and until the next one does.
    rate: areStarved ? 0 : 2 * work,
    leastLoad: areStarved ? 0 : stock / 4,
    fetch: areStarved || isDrawing(colony) ? 'stores' : undefined,
    target: unit => supply(unit, colony),
  };
}

/** What the upgrade container could hold of energy. With no container, the ground takes any amount. */
function roomForEnergy({ room, upgradeContainer }: Colony): number {
  const container = structureAt(room, STRUCTURE_CONTAINER, upgradeContainer.tile);
  return container ? container.store.getFreeCapacity() + energyOf(container) : Infinity;
}

/** With no store of ours, the upgraders also get all that nothing else wants. None of that is fetched for them. */
function requestsAt(colony: Colony, request: Request): Request[] {
  const { store, upgradeContainer } = colony;
  const lacking = {
    ...request,
    amount: request.amount - totalOf(stocksNear(upgradeContainer.room, upgradeContainer.tile, 0)),
  };
  if (store) return [{ ...lacking, most: roomForEnergy(colony) }];
  const rest = { ...request, amount: Infinity, fetch: undefined };
  return request.fetch ? [{ ...lacking, key: 'upgrading from a store' }, rest] : [rest];
}

export const upgrading: MissionType<Request> = {
  name: 'upgrading',
  roles: ['upgrader'],
  period: 20,
  wakesOn: ['creeps', 'structures'],
  rank: colony => (isSlipping(colony) ? 'vital' : 'routine'),
  defends: ({ colony }) => isDowngrading(colony),
  plan: mission => ({ state: requestOf(mission), spawns: [nextUpgrader(mission)] }),
  runCreep: (unit, _request, { colony }) => upgrade(unit, colony),

  logistics: { field: (request, { colony }) => requestsAt(colony, request) },
  fit: fitByRole,
  patience: () => PATIENCE,

  /** Whatever has kept the energy away for so long will last a while yet, so all upgraders but one are recycled. */
  onStall(unit, reason, _request, { creeps }) {
    if (reason === 'noEnergy' && unit !== maxBy(creeps, ticksToLive)) retire(unit);
    return reason === 'noEnergy';
  },

  explain(unit, _state, { colony }) {
    if (!isWithin(unit, placeOf(colony.controller), UPGRADE_RANGE)) return 'going to upgrade the controller';
    if (colony.controller.upgradeBlocked) return 'waiting, because an attack has blocked the controller';
    return energyOf(unit.creep) > 0 ? 'upgrading the controller' : 'waiting at the controller for energy';
  },
};
