// The stores take whatever nobody else asks for, and give what is asked for and not on offer.
import { canReach, type Colony, colonyIn, type MainStore, terminalOf } from '../colony/colony';
import { range, type Tile, tileOf } from '../grid/tile';
import { amountOf } from '../rules/resources';
import { isSafeAt } from '../threat/field';
import { minBy } from '../util/lists';
import { offeredIn } from '../world/market';
import { energyOf, spaceFor, spaceOf, type Stock, stockOf, stocksIn, totalOf } from '../world/stocks';
import { isLocked, strayStoresIn } from '../world/stray-stores';
import { ownStructures, structures } from '../world/structures';
import type { Unit } from '../world/units';
import { HAULING_PRIORITY, type Request, requestAt } from './entries';

/** Ticks of walking that a full load is worth, against an empty one. */
const FULL_LOAD_TICKS = 30;

/** The terminal's energy pays for transfers, so the colony draws on it only when the storage has less than this. */
const EMPTY_STORAGE = 1000;

/** What the player's sell orders need stays in the terminal. A colony that has no other energy lives on that too. */
function unoffered(holder: MainStore, resource: ResourceConstant): Stock {
  const stock = stockOf(holder, resource);
  const isOnlyEnergy = resource === RESOURCE_ENERGY && colonyIn(stock.room)?.store === holder;
  if (holder.structureType === STRUCTURE_TERMINAL && !isOnlyEnergy)
    stock.amount -= amountOf(offeredIn(stock.room), resource);
  return stock;
}

function terminalStock(colony: Colony, resource: ResourceConstant): Stock[] {
  const { store } = colony;
  const terminal = terminalOf(colony);
  if (!terminal || terminal === store) return [];
  const storageSuffices = resource === RESOURCE_ENERGY && store !== undefined && energyOf(store) >= EMPTY_STORAGE;
  if (storageSuffices || !canReach(colony, tileOf(terminal.pos))) return [];
  return [unoffered(terminal, resource)];
}

/** What can be drawn from a former owner's stores, and from ours that are inactive. */
export function strayStocksOf(colony: Colony, resource: ResourceConstant): Stock[] {
  return strayStoresIn(colony.room)
    .filter(holder => canReach(colony, tileOf(holder.pos)) && !isLocked(holder))
    .map(holder => stockOf(holder, resource));
}

/** What the stores can give of a resource, the main store first. */
export function reservesOf(colony: Colony, resource: ResourceConstant): Stock[] {
  const { store } = colony;
  const stocks: Stock[] = [];
  if (store) stocks.push(unoffered(store, resource), ...terminalStock(colony, resource));
  stocks.push(...strayStocksOf(colony, resource));
  return stocks.filter(({ amount }) => amount > 0);
}

/** Energy at home that a hauler could bring to the spawn. */
export const storedIn = (colony: Colony): number =>
  totalOf(stocksIn(colony.name)) + totalOf(reservesOf(colony, RESOURCE_ENERGY));

/** The energy at home that a creep can get to in safety. */
export function energyAtHome(colony: Colony): Stock[] {
  const stocks = [...stocksIn(colony.name), ...reservesOf(colony, RESOURCE_ENERGY)];
  const isOpen = (tile: Tile): boolean => canReach(colony, tile) && isSafeAt(colony.name, tile);
  return stocks.filter(({ tile, amount }) => amount > 0 && isOpen(tile));
}

/** In ticks of walking: how bad a place is to fill up at, if so much is left there. Near and plentiful is best. */
export function costOfFilling(unit: Unit, colony: Colony, stock: Stock, left: number): number {
  const from = unit.room === stock.room ? unit.tile : colony.anchor.tile;
  return range(from, stock.tile) - FULL_LOAD_TICKS * Math.min(1, left / spaceOf(unit));
}

export const bestEnergyFor = (unit: Unit, colony: Colony): Stock | undefined =>
  minBy(energyAtHome(colony), stock => costOfFilling(unit, colony, stock, stock.amount));

/** A request for anything at all, if the holder has space and a carrier can get to it. */
function putAwayIn(colony: Colony, holder: AnyStoreStructure | undefined, priority: number): Request[] {
  if (!holder) return [];
  const space = spaceFor(holder, RESOURCE_ENERGY);
  if (space <= 0 || !canReach(colony, tileOf(holder.pos))) return [];
  return [requestAt(holder, undefined, priority, space)];
}

/** Requests from the main store and the terminal, as far as they have space. */
export function storeRequests(colony: Colony): Request[] {
  const requests = putAwayIn(colony, colony.store, HAULING_PRIORITY.store);
  const terminal = terminalOf(colony);
  if (terminal !== colony.store) requests.push(...putAwayIn(colony, terminal, HAULING_PRIORITY.overflow));
  return requests;
}

/** Requests for a load that is already carried and has nowhere else to go. Nothing is picked up for these. */
export const lastResorts = (colony: Colony): Request[] =>
  [...ownStructures(colony.room, STRUCTURE_FACTORY), ...structures(colony.room, STRUCTURE_CONTAINER)].flatMap(holder =>
    putAwayIn(colony, holder, HAULING_PRIORITY.lastResort),
  );
