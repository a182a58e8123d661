// Upgraders spend what the colony's other work leaves over.
import { type Colony, controllerWalk, creepsOf } from '../colony/colony';
import { totalsOf } from '../colony/ledger';
import { neighbours } from '../grid/tile';
import { HAULING_PRIORITY, type Request } from '../logistics/entries';
import { fetchEnergy } from '../logistics/fetch';
import { storedIn } from '../logistics/stores';
import { tripOf } from '../logistics/trips';
import { feedUpgrader, upgrade, workTilesOf } from '../logistics/upgrade-line';
import { fitByRole, type Mission, type MissionType, type SpawnRequest } from '../mission/mission';
import { isDowngrading } from '../mission/pausing';
import { retire, spendingOf } from '../mission/registry';
import { workerBudget } from '../mission/spawning/energy';
import { PRIORITY } from '../mission/spawning/priority';
import { outlasts, partsIn, wouldOverstaff } from '../mission/spawning/staffing';
import type { Goal } from '../movement/cached-paths';
import { canMove, ticksWaited } from '../movement/moves';
import { isWithin, near, travel } from '../movement/travel';
import { ticksToReach } from '../movement/trips';
import { type Parts, spawnTimeOf } from '../rules/body';
import { UPGRADE_RANGE } from '../rules/ranges';
import { upgraderBody } from '../rules/worker-bodies';
import { hasLargeSurplus, isDrawing, keptUpBy, steadySurplusOf, SUPPLY_TICKS, surplusAfter } from '../stock/budget';
import { maxBy } from '../util/lists';
import { baseIn } from '../world/intel/bases';
import { placeOf } from '../world/place';
import { cargoOf, drop, energyOf, give, stocksNear, totalOf } from '../world/stocks';
import { structureAt } from '../world/structures';
import { ticksToLive, type Unit } from '../world/units';
import { upgraderSpawnerFor } from './mining/parent';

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

/** Upgraders this far short of one energy a tick come before the builders, well before any runs out of `PATIENCE`. */
const MOST_SHORTFALL = 100;

/** At this shortfall no hauler has come even so, and the upgraders fetch their own energy. */
const HOPELESS_SHORTFALL = 180;

/** How far the upgraders have fallen short of spending one energy a tick, and the ledger's total when that was counted. */
interface Shortfall {
  energy: number;
  upgraded: number;
  time: number;
}

const isSlipping = ({ controller }: Colony): boolean => controller.ticksToDowngrade < DOWNGRADE_MARGIN;

/** The WORK of the builders that upgrade because they have nothing to build. */
function workOfIdleBuilders(colony: Colony): number {
  if (spendingOf(colony, 'building') > 0) return 0;
  return partsIn(creepsOf(colony, 'builder'), WORK);
}

const controllerOf = ({ controller }: Colony): Goal => near(placeOf(controller), UPGRADE_RANGE);

/** An upgrader that walks for longer at full speed spends too much of its life on that. */
const LONGEST_WALK = 350;

function parentForUpgraders(colony: Colony): Colony | undefined {
  const parent = upgraderSpawnerFor(colony);
  if (!parent || isSlipping(colony) || baseIn(colony.name).hostileBodies.length > 0) return undefined;
  return walkFrom(parent, colony) <= LONGEST_WALK ? parent : undefined;
}

/** The ticks to the controller at full speed, from the colony that spawns the upgrader. */
function walkFrom(parent: Colony | undefined, colony: Colony): number {
  if (!parent) return controllerWalk(colony);
  return ticksToReach(parent.anchor, controllerOf(colony), { work: 1, move: 1 }) ?? Infinity;
}

function upgraderFrom(parent: Colony, colony: Colony, parts: Parts): SpawnRequest {
  const reason = `${colony.name} has more energy than its own small upgraders could spend`;
  return {
    role: 'upgrader',
    priority: PRIORITY.settling,
    parts,
    reason,
    colony: parent,
    destination: controllerOf(colony),
  };
}

function nextUpgrader({ colony, creeps }: Mission): SpawnRequest | undefined {
  // Until there is a spawn, pioneers see to the controller.
  if (colony.spawns.length === 0) return undefined;
  const parent = parentForUpgraders(colony);
  const walk = walkFrom(parent, colony);
  const upgraders = creeps.filter(unit => outlasts(unit, (walk * unit.parts.work) / unit.parts.move));
  if (upgraders.length >= workTilesOf(colony).size) return undefined;
  const work = partsIn(upgraders, WORK);
  const most = colony.controller.level === 8 ? CONTROLLER_MAX_UPGRADE_PER_TICK : Infinity;
  const spent = spendingOf(colony);
  const wanted = Math.min(most, Math.max(1, surplusAfter(colony, spent)));
  const helping = workOfIdleBuilders(colony);
  const parts = upgraderBody(workerBudget(parent ?? colony), walk, Math.ceil(wanted));
  if (work > 0 && wouldOverstaff(work + helping, parts, wanted)) return undefined;
  if ((colony.controller.upgradeBlocked ?? 0) > spawnTimeOf(parts) + walk) return undefined;
  if (parent) return upgraderFrom(parent, colony, parts);
  const request = { role: 'upgrader', parts, boostFor: 'upgrade' } as const;
  if (work === 0 && isSlipping(colony))
    return { ...request, priority: PRIORITY.urgentUpgrading, reason: 'the controller is slipping' };
  const hasIdleStore = work === 0 && storedIn(colony) > CONTAINER_CAPACITY && !!colony.store;
  if (hasIdleStore || hasLargeSurplus(colony) || work < keptUpBy(colony)) {
    const priority = work === 0 ? PRIORITY.firstUpgrader : PRIORITY.urgentUpgrading;
    return { ...request, priority, reason: 'energy is piling up' };
  }
  if (wouldOverstaff(work + helping, parts, steadySurplusOf(colony) - spent))
    return { ...request, priority: PRIORITY.upgrading, reason: 'there is energy to spare for the controller' };
  return { ...request, priority: PRIORITY.steadyUpgrading, reason: 'the haulers bring more than is being spent' };
}

const isBesideWorkTile = ({ tile }: Unit, colony: Colony): boolean =>
  neighbours(tile).some(other => workTilesOf(colony).has(other));

/** A hauler that is held up near the container gives to the upgraders around it. */
function approachContainer(unit: Unit, colony: Colony): void {
  const { upgradeContainer } = colony;
  if (isWithin(unit, upgradeContainer, 4)) {
    const isHeldUp = ticksWaited(unit) > 0 || !canMove(unit);
    if (isHeldUp) feedUpgrader(unit, colony);
  }
  travel(unit, { ...near(upgradeContainer), busy: true }, 'laden');
}

/** Drops the load on the container's tile, or where the hauler stands if it has waited too long to get there. */
function dropAtContainer(unit: Unit, colony: Colony): void {
  const longestWait = isBesideWorkTile(unit, colony) ? DROP_AFTER.inReach : DROP_AFTER.outOfReach;
  if (ticksWaited(unit) > longestWait) return drop(unit);
  if (travel(unit, near(colony.upgradeContainer, 0))) drop(unit);
}

/** One tick of bringing energy to the upgrade container. False only when that is full and the colony has a store. */
function supply(unit: Unit, colony: Colony): boolean {
  const { upgradeContainer, room, store } = colony;
  if (!isWithin(unit, upgradeContainer, 1)) {
    approachContainer(unit, colony);
    return true;
  }
  const container = structureAt(room, STRUCTURE_CONTAINER, upgradeContainer.tile);
  const space = container?.store.getFreeCapacity() ?? 0;
  if (container && store) {
    if (space < 1) return false;
    give(unit, container, space);
    return true;
  }
  // With no store to take the rest, the whole load stays here.
  if (container && space >= cargoOf(unit)) give(unit, container, space);
  else dropAtContainer(unit, colony);
  return true;
}

function shortfallOf({ colony, creeps }: Mission, last: Shortfall | undefined): Shortfall {
  const none = { energy: 0, upgraded: totalsOf(colony).controller, time: Game.time };
  const isManned = creeps.some(unit => isWithin(unit, placeOf(colony.controller), UPGRADE_RANGE));
  if (!last || !isManned || colony.controller.upgradeBlocked) return none;
  const energy = last.energy + (Game.time - last.time) - (none.upgraded - last.upgraded);
  return { ...none, energy: Math.min(Math.max(0, energy), HOPELESS_SHORTFALL) };
}

/** The amount is the energy that should lie at the upgrade container. */
function requestOf({ colony, creeps }: Mission, shortfall: Shortfall): Request {
  let work = partsIn(creeps, WORK);
  if (colony.controller.upgradeBlocked) work = 0;
  const request = {
    kind: 'request',
    key: 'upgrading',
    label: 'the upgraders',
    ...colony.upgradeContainer,
    priority: HAULING_PRIORITY.upgrading,
    resource: RESOURCE_ENERGY,
    target: (unit: Unit) => supply(unit, colony),
  } as const;
  if (shortfall.energy > MOST_SHORTFALL) {
    const priority = HAULING_PRIORITY.starvedUpgraders;
    return {
      ...request,
      priority,
      amount: shortfall.energy,
      rate: 0,
      leastLoad: 0,
      fetch: 'stores',
    };
  }

  const isFetched = isDrawing(colony);
  const gap = isFetched ? HAULER_GAP : 0;
  const amount = Math.min(CONTAINER_CAPACITY, work * (SUPPLY_TICKS + controllerWalk(colony) + gap));
  // The upgraders keep using energy while this hauler comes, and until the next one does.
  const rate = 2 * work;
  return { ...request, amount, rate, leastLoad: amount / 4, fetch: isFetched ? 'stores' : undefined };
}

/** What the upgrade container could hold of energy. With no container, the ground takes any amount. */
function roomForEnergy({ room, upgradeContainer }: Colony): number {
  const container = structureAt(room, STRUCTURE_CONTAINER, upgradeContainer.tile);
  if (!container) return Infinity;
  return container.store.getFreeCapacity() + energyOf(container);
}

/** With no store of ours, the upgraders also get all that nothing else wants. None of that is fetched for them. */
function requestsAt(colony: Colony, request: Request): Request[] {
  const { store, upgradeContainer } = colony;
  const lacking = {
    ...request,
    amount: request.amount - totalOf(stocksNear(upgradeContainer.room, upgradeContainer.tile, 0)),
  };
  if (store) return [{ ...lacking, most: roomForEnergy(colony) }];
  const rest = { ...request, priority: HAULING_PRIORITY.upgrading, amount: Infinity, fetch: undefined };
  if (!request.fetch) return [rest];
  return [{ ...lacking, key: 'upgrading from a store' }, rest];
}

export const upgrading: MissionType<{ request: Request; shortfall: Shortfall }> = {
  name: 'upgrading',
  roles: ['upgrader'],
  period: 20,
  wakesOn: ['creeps', 'structures'],
  rank: colony => (isSlipping(colony) ? 'vital' : 'routine'),
  defends: ({ colony }) => isDowngrading(colony),
  plan(mission, previous) {
    const shortfall = shortfallOf(mission, previous?.shortfall);
    return { state: { request: requestOf(mission, shortfall), shortfall }, spawns: [nextUpgrader(mission)] };
  },
  runCreep(unit, { shortfall }, { colony }) {
    const fetchesItself = shortfall.energy >= HOPELESS_SHORTFALL || unit.memory.trip !== undefined;
    if (fetchesItself && cargoOf(unit) === 0 && fetchEnergy(unit, colony)) return;
    upgrade(unit, colony);
  },

  logistics: { field: ({ request }, { colony }) => requestsAt(colony, request) },
  fit: fitByRole,
  patience: () => PATIENCE,

  /** Whatever has kept the energy away for so long will last a while yet, so all upgraders but one are recycled. */
  onStall(unit, reason, _state, { creeps }) {
    if (reason !== 'noEnergy') return false;
    if (unit !== maxBy(creeps, ticksToLive)) retire(unit);
    return true;
  },

  explain(unit, _state, { colony }) {
    if (tripOf(unit, colony) && energyOf(unit.creep) === 0) return 'fetching energy, because no hauler has brought any';
    if (!isWithin(unit, placeOf(colony.controller), UPGRADE_RANGE)) return 'going to upgrade the controller';
    if (colony.controller.upgradeBlocked) return 'waiting, because an attack has blocked the controller';
    if (energyOf(unit.creep) > 0) return 'upgrading the controller';
    return 'waiting at the controller for energy';
  },
};
