// What each structure around the storage should hold.
import _ from 'lodash';
import { type Colony, creepsOf, terminalOf } from '../colony/colony';
import { isCondemned, isEvacuating, WORKING_ENERGY } from '../colony/evacuation';
import { HAULING_PRIORITY } from '../logistics/entries';
import { levelsOf, type StockLevel } from '../logistics/levels';
import { networkOf } from '../logistics/links';
import { amountOf, limitedTo, listOf, type Resources, totalResources, without } from '../rules/resources';
import { dearestFirst, dearestOf, valueOfResource } from '../rules/worth';
import { setting } from '../runtime/settings/settings';
import { isFeedingUpgraders, isWellOff } from '../stock/budget';
import { OPS_WANTED, storesOf, TERMINAL_ENERGY, TERMINAL_SPACE, TERMINAL_STOCK, usableIn } from '../stock/holdings';
import { reagentsInUse } from '../stock/reaction-labs';
import { isTerminalFull, mayDrop, STORAGE_SPACE } from '../stock/terminals';
import { allDeliveries } from '../world/deliveries';
import { onSaleIn, transferCostBetween } from '../world/market';
import { energyOf, spaceFor } from '../world/stocks';
import { ownStructures } from '../world/structures';

/** The terminal's share of the energy changes with every load that comes or goes, so it is followed loosely. */
const TERMINAL_SLACK = 800;

/** The nuker would take all the energy, so it is filled only above this share of the storage's reserve. */
const NUKER_SHARE = 0.95;

/** The power spawn is topped up when it is half empty. */
const TOP_UP_SHARE = 0.5;

/** The most of a delivery that the terminal holds at once: half of its free space, so that it can still receive. */
const DELIVERY_LOAD = TERMINAL_SPACE / 2;

/** Energy on top of a load's transfer cost, because `sendable` keeps some back for the game's rounding. */
const ROUNDING_ENERGY = 2;

/** The hub's link is filled for the upgraders, or else emptied. That changes too often to be planned. */
export function linkLevels(colony: Colony): StockLevel[] {
  const { hub } = networkOf(colony);
  if (!hub) return [];
  const amount = isFeedingUpgraders(colony) ? LINK_CAPACITY : 0;
  return [
    {
      holder: hub.id,
      resource: RESOURCE_ENERGY,
      priority: HAULING_PRIORITY.hubLink,
      amount,
      least: amount / 2,
      most: amount,
    },
  ];
}

const emptied = (holder: AnyStoreStructure): StockLevel[] =>
  _.sortBy(levelsOf(holder, {}, HAULING_PRIORITY.misplaced), ({ resource }) => -valueOfResource(resource));

/** The power spawn and the nuker are filled only with what may be used up. */
export function powerAndNukerLevels(colony: Colony): StockLevel[] {
  const { room } = colony;
  if (isEvacuating(colony)) return ownStructures(room, STRUCTURE_POWER_SPAWN).filter(isCondemned).flatMap(emptied);
  if (!isWellOff(colony)) return [];
  const usable = { ...usableIn(colony) };
  function topUp(holder: StructurePowerSpawn | StructureNuker, resource: ResourceConstant, share: number): StockLevel {
    const store = holder.store as StoreDefinition;
    const added = Math.min(spaceFor(holder, resource), amountOf(usable, resource));
    usable[resource] = amountOf(usable, resource) - added;
    const amount = store[resource] + added;
    const least = Math.min(amount, store.getCapacity(resource) * share);
    return { holder: holder.id, resource, priority: HAULING_PRIORITY.industry, amount, least, most: Infinity };
  }
  const powerSpawns =
    setting('power', colony.name) && amountOf(usable, RESOURCE_POWER) > 0
      ? ownStructures(room, STRUCTURE_POWER_SPAWN)
      : [];
  const nukers =
    setting('nuker', colony.name) && isWellOff(colony, NUKER_SHARE) ? ownStructures(room, STRUCTURE_NUKER) : [];
  const payload: ResourceConstant[] = _.difference([RESOURCE_GHODIUM, RESOURCE_ENERGY], reagentsInUse(colony));
  return [
    ...powerSpawns.flatMap(spawn =>
      [RESOURCE_POWER, RESOURCE_ENERGY].map(resource => topUp(spawn, resource, TOP_UP_SHARE)),
    ),
    ...nukers.flatMap(nuker => payload.map(resource => topUp(nuker, resource, 1))),
  ];
}

/** The terminal holds some of every resource, but little enough to keep its free space. */
function terminalStock(resources: Resources): Resources {
  const energy = Math.min(
    TERMINAL_ENERGY.most,
    Math.floor(amountOf(resources, RESOURCE_ENERGY) * TERMINAL_ENERGY.share),
  );
  const kinds = listOf(resources);
  const shelf = Math.min(
    TERMINAL_STOCK,
    Math.floor((TERMINAL_CAPACITY - TERMINAL_SPACE - TERMINAL_ENERGY.most) / kinds.length),
  );
  return { ...Object.fromEntries(kinds.map(([resource, amount]) => [resource, Math.min(shelf, amount)])), energy };
}

/** The next load of each delivery, with the energy that sends it. */
const nextLoadsOf = ({ name }: Colony): Resources =>
  totalResources(
    allDeliveries().flatMap(({ resource, to, owed }) => {
      const load = Math.min(owed[name] ?? 0, DELIVERY_LOAD);
      if (load <= 0) return [];
      return [{ [resource]: load }, { energy: Math.ceil(load * transferCostBetween(name, to)) + ROUNDING_ENERGY }];
    }),
  );

/** The dearest goods that fit. Only the energy that sends them comes before. A full terminal gives up the rest. */
function evacuationLevels(terminal: StructureTerminal, resources: Resources): StockLevel[] {
  const forSending = { energy: Math.min(WORKING_ENERGY, amountOf(resources, RESOURCE_ENERGY)) };
  const dearest = dearestOf(without(resources, forSending), TERMINAL_CAPACITY - forSending.energy);
  const chosen = totalResources([forSending, dearest]);
  return dearestFirst(resources).map(([resource]) => {
    const isNeededFirst = resource === RESOURCE_ENERGY && energyOf(terminal) < WORKING_ENERGY / 2;
    const priority = isNeededFirst ? HAULING_PRIORITY.terminalEnergy : HAULING_PRIORITY.industry;
    const amount = amountOf(isNeededFirst ? forSending : chosen, resource);
    const most = isTerminalFull(terminal) ? amount + TERMINAL_SLACK : Infinity;
    return { holder: terminal.id, resource, priority, amount, least: amount, most };
  });
}

/** The terminal's stock levels. With no storage there are none: it is the main store, and holds everything. */
export function terminalLevels(colony: Colony): StockLevel[] {
  const [terminal, storage] = [terminalOf(colony), colony.store];
  if (!terminal || !storage || terminal === storage) return [];
  const resources = totalResources([
    storesOf(colony),
    ...creepsOf(colony, 'hubManager').map(({ creep }) => creep.store),
  ]);
  if (isCondemned(storage)) return evacuationLevels(terminal, resources);
  if (isCondemned(terminal)) return emptied(terminal);
  // An operator takes its ops from the storage.
  const wanted = terminalStock(without(resources, { ops: OPS_WANTED }));
  const overflow = energyOf(terminal) + STORAGE_SPACE - storage.store.getFreeCapacity();
  wanted.energy = Math.max(wanted.energy ?? 0, Math.min(overflow, 2 * TERMINAL_ENERGY.most));
  const loads = nextLoadsOf(colony);
  for (const [resource, amount] of listOf(totalResources([limitedTo(onSaleIn(colony.name), terminal.store), loads])))
    wanted[resource] = Math.max(amount, amountOf(wanted, resource));
  const hasNoSpace = isTerminalFull(terminal);
  // The last of the storage's space is for energy, unless the terminal has none left either.
  const isStorageNearlyFull = storage.store.getFreeCapacity() < STORAGE_SPACE && !hasNoSpace;
  // A small amount must reach the terminal too, or it could be neither sold nor shared.
  const slackOf = (resource: ResourceConstant): number =>
    loads[resource] ? 0 : Math.min(TERMINAL_SLACK, amountOf(wanted, resource) / 2);
  return levelsOf(terminal, wanted, HAULING_PRIORITY.industry, slackOf).map(level => {
    const { resource, most } = level;
    if (resource === RESOURCE_ENERGY) return { ...level, priority: HAULING_PRIORITY.terminalEnergy };
    const priority = hasNoSpace && terminal.store[resource] > most ? HAULING_PRIORITY.misplaced : level.priority;
    return {
      ...level,
      priority,
      most: isStorageNearlyFull ? Infinity : most,
      mayDrop: mayDrop(colony, terminal, resource),
    };
  });
}
