// What each structure around the storage should hold.
import _ from 'lodash';
import { type Colony, creepsOf, type MainStore, terminalOf } from '../colony/colony';
import { isCondemned, isEvacuating, WORKING_ENERGY } from '../colony/evacuation';
import { HAULING_PRIORITY } from '../logistics/entries';
import { levelsOf, type StockLevel } from '../logistics/levels';
import { networkOf } from '../logistics/links';
import { spendingOf } from '../mission/registry';
import { amountOf, limitedTo, listOf, type Resources, totalResources, without } from '../rules/resources';
import { dearestFirst, dearestOf, valueOfResource } from '../rules/worth';
import { setting } from '../runtime/settings/settings';
import { isFeedingUpgraders, isWellOff } from '../stock/budget';
import { colonyFedBy } from '../stock/feeding';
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

const feedsAnother = (colony: Colony): boolean =>
  colonyFedBy(colony) !== undefined || spendingOf(colony, 'supplying') > 0;

/** A colony that feeds another processes power only above this share of its reserve, where the other has had its fill. */
const POWER_SHARE_OF_DONOR = 1.5;

function mayProcessPower(colony: Colony): boolean {
  if (!setting('power', colony.name)) return false;
  return isWellOff(colony, POWER_SHARE_OF_DONOR) || !feedsAnother(colony);
}

/** Energy cannot be taken out of a nuker again, so it goes in only once the ghodium has, and no colony needs it. */
function payloadFor(nuker: StructureNuker, colony: Colony): ResourceConstant[] {
  const payload: ResourceConstant[] = _.difference([RESOURCE_GHODIUM], reagentsInUse(colony));
  const hasGhodium = spaceFor(nuker, RESOURCE_GHODIUM) === 0;
  if (hasGhodium && !feedsAnother(colony)) payload.push(RESOURCE_ENERGY);
  return payload;
}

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
  const levels: StockLevel[] = [];
  if (amountOf(usable, RESOURCE_POWER) > 0 && mayProcessPower(colony)) {
    for (const spawn of ownStructures(room, STRUCTURE_POWER_SPAWN))
      levels.push(topUp(spawn, RESOURCE_POWER, TOP_UP_SHARE), topUp(spawn, RESOURCE_ENERGY, TOP_UP_SHARE));
  }
  if (setting('nuker', colony.name) && isWellOff(colony, NUKER_SHARE)) {
    for (const nuker of ownStructures(room, STRUCTURE_NUKER))
      levels.push(...payloadFor(nuker, colony).map(resource => topUp(nuker, resource, 1)));
  }
  return levels;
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
function nextLoadsOf({ name }: Colony): Resources {
  const loads: Resources[] = [];
  for (const { resource, to, owed } of allDeliveries()) {
    const load = Math.min(owed[name] ?? 0, DELIVERY_LOAD);
    if (load <= 0) continue;
    loads.push({ [resource]: load }, { energy: Math.ceil(load * transferCostBetween(name, to)) + ROUNDING_ENERGY });
  }
  return totalResources(loads);
}

/** The dearest goods that fit. Only the energy that sends them comes before. A full terminal gives up the rest. */
function evacuationLevels(terminal: StructureTerminal, resources: Resources): StockLevel[] {
  const forSending = { energy: Math.min(WORKING_ENERGY, amountOf(resources, RESOURCE_ENERGY)) };
  const dearest = dearestOf(without(resources, forSending), TERMINAL_CAPACITY - forSending.energy);
  const chosen = totalResources([forSending, dearest]);
  return dearestFirst(resources).map(([resource]) => {
    const isNeededFirst = resource === RESOURCE_ENERGY && energyOf(terminal) < WORKING_ENERGY / 2;
    let priority = HAULING_PRIORITY.industry;
    let amount = amountOf(chosen, resource);
    if (isNeededFirst) {
      priority = HAULING_PRIORITY.terminalEnergy;
      amount = forSending.energy;
    }
    const most = isTerminalFull(terminal) ? amount + TERMINAL_SLACK : Infinity;
    return { holder: terminal.id, resource, priority, amount, least: amount, most };
  });
}

/** What the terminal should hold: its usual stock, energy that the storage has no space for, and what is promised. */
function wantedInTerminal(
  terminal: StructureTerminal,
  storage: MainStore,
  resources: Resources,
  promised: Resources,
): Resources {
  // An operator takes its ops from the storage.
  const wanted = terminalStock(without(resources, { ops: OPS_WANTED }));
  const overflow = energyOf(terminal) + STORAGE_SPACE - storage.store.getFreeCapacity();
  wanted.energy = Math.max(wanted.energy ?? 0, Math.min(overflow, 2 * TERMINAL_ENERGY.most));
  for (const [resource, amount] of listOf(promised)) wanted[resource] = Math.max(amount, amountOf(wanted, resource));
  return wanted;
}

/** The level of a resource other than energy, given how much space the two stores have left. */
function fittedToSpace(level: StockLevel, colony: Colony, terminal: StructureTerminal, storage: MainStore): StockLevel {
  const { resource, most } = level;
  const fitted = { ...level, mayDrop: mayDrop(colony, terminal, resource) };
  if (isTerminalFull(terminal)) {
    if (terminal.store[resource] > most) fitted.priority = HAULING_PRIORITY.misplaced;
  } else if (storage.store.getFreeCapacity() < STORAGE_SPACE) {
    // The last of the storage's space is for energy.
    fitted.most = Infinity;
  }
  return fitted;
}

/** The terminal's stock levels. With no storage there are none: it is the main store, and holds everything. */
export function terminalLevels(colony: Colony): StockLevel[] {
  const terminal = terminalOf(colony);
  const storage = colony.store;
  if (!terminal || !storage) return [];
  if (terminal === storage) return [];
  const carried = creepsOf(colony, 'hubManager').map(({ creep }) => creep.store);
  const resources = totalResources([storesOf(colony), ...carried]);
  if (isCondemned(storage)) return evacuationLevels(terminal, resources);
  if (isCondemned(terminal)) return emptied(terminal);

  const loads = nextLoadsOf(colony);
  const promised = totalResources([limitedTo(onSaleIn(colony.name), terminal.store), loads]);
  const wanted = wantedInTerminal(terminal, storage, resources, promised);
  // A small amount must reach the terminal too, or it could be neither sold nor shared.
  function slackOf(resource: ResourceConstant): number {
    if (loads[resource]) return 0;
    return Math.min(TERMINAL_SLACK, amountOf(wanted, resource) / 2);
  }
  return levelsOf(terminal, wanted, HAULING_PRIORITY.industry, slackOf).map(level => {
    if (level.resource === RESOURCE_ENERGY) return { ...level, priority: HAULING_PRIORITY.terminalEnergy };
    return fittedToSpace(level, colony, terminal, storage);
  });
}
