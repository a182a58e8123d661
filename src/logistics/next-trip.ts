// What a carrier with no trip does next. The order of preference is the order of the code.
import type { Colony } from '../colony/colony';
import { isUnderOrders } from '../movement/moves';
import { listOf } from '../rules/resources';
import { capacityOf, cargoOf, energyOf, spaceOf, type Stock } from '../world/stocks';
import type { Unit } from '../world/units';
import { hasHostiles, isBarredFrom } from './access';
import { entriesIn } from './board';
import { type Entry, HAULING_PRIORITY, offerAt, type Request, type Zone } from './entries';
import { chooseLoad, chooseRequest, type Matching } from './matching';
import { bestEnergyFor, lastResorts, reservesOf, storeRequests } from './stores';
import { hasFailedAt, otherTrips, type Trip } from './trips';

export interface Carrier {
  zones(colony: Colony): readonly Zone[];
  /** Whether the carrier waits with a load of energy while it has nothing to do. */
  keepsEnergy?(colony: Colony): boolean;
}

/** The first resource other than energy that the creep carries. */
export function readOtherCargo(unit: Unit): [ResourceConstant, number] | undefined {
  const { store } = unit.creep;
  unit.otherCargo = (store.getUsedCapacity() ?? 0) - energyOf(unit.creep);
  if (unit.otherCargo <= 0) return undefined;
  return listOf(store).find(([resource]) => resource !== RESOURCE_ENERGY);
}

function tripToUnload(
  matching: Matching,
  requests: readonly Entry[],
  resource: ResourceConstant,
  amount: number,
): Trip | undefined {
  const request = chooseRequest(matching, requests, resource);
  return request && { request, resource, amount };
}

export function tripToStores(matching: Matching, resource: ResourceConstant, amount: number): Trip | undefined {
  const { colony } = matching;
  const trip = tripToUnload(matching, storeRequests(colony), resource, amount);
  if (trip) return trip;
  if (resource === RESOURCE_ENERGY) return undefined;
  return tripToUnload(matching, lastResorts(colony), resource, amount);
}

/** A filler that is idle fills up, and puts its energy back only to make space for other work. */
function tripForIdleFiller(matching: Matching): Trip | undefined {
  const { unit, colony, entries } = matching;
  const hasOtherWork = entries.some(({ kind }) => kind === 'offer');
  if (hasOtherWork && colony.store?.store.getFreeCapacity())
    return tripToStores(matching, RESOURCE_ENERGY, cargoOf(unit));
  if (spaceOf(unit) <= 0) return undefined;
  const stock = (reservesOf(colony, RESOURCE_ENERGY)[0] as Stock | undefined) ?? bestEnergyFor(unit, colony);
  if (!stock) return undefined;
  const offer = offerAt(stock.holder, RESOURCE_ENERGY, HAULING_PRIORITY.store);
  return { offer, resource: RESOURCE_ENERGY, amount: spaceOf(unit) };
}

/** After a global reset, a carrier goes on with the trip that its Memory names. */
function resumedTrip({ unit, entries }: Matching): Trip | undefined {
  if (unit.memory.trip === undefined) return undefined;
  const entry = entries.find(({ key }) => key === unit.memory.trip);
  if (!entry) return undefined;
  if (entry.kind === 'offer') {
    if (!entry.growth) return undefined;
    return { offer: entry, resource: entry.resource, amount: capacityOf(unit) };
  }
  if (entry.resource !== RESOURCE_ENERGY || cargoOf(unit) === 0) return undefined;
  return { request: entry, resource: RESOURCE_ENERGY, amount: cargoOf(unit) };
}

function tripWithGoods(matching: Matching): Trip | undefined {
  const goods = readOtherCargo(matching.unit);
  if (!goods) return undefined;
  return tripToUnload(matching, matching.entries, ...goods) ?? tripToStores(matching, ...goods);
}

function tripWithEnergy(matching: Matching, carrier: Carrier): Trip | undefined {
  const { unit, colony, entries } = matching;
  // Where energy goes is decided at home, by what is needed by then.
  if (unit.room !== colony.name) return undefined;
  const delivery = tripToUnload(matching, entries, RESOURCE_ENERGY, cargoOf(unit));
  if (delivery) return delivery;
  if (carrier.keepsEnergy?.(colony)) return tripForIdleFiller(matching);
  return tripToStores(matching, RESOURCE_ENERGY, cargoOf(unit));
}

function tripWhenEmpty(matching: Matching, carrier: Carrier): Trip | undefined {
  if (spaceOf(matching.unit) <= 0) return undefined;
  const pickUp = chooseLoad(matching);
  if (pickUp) return pickUp;
  if (carrier.keepsEnergy?.(matching.colony)) return tripForIdleFiller(matching);
  return undefined;
}

/** `served` is the request that the carrier has just left. */
export function nextTrip(unit: Unit, colony: Colony, carrier: Carrier, served?: Request): Trip | undefined {
  const mayBeBarred = hasHostiles(colony) && !isUnderOrders(unit);
  const isOpen = (entry: Entry): boolean => {
    if (entry.key === served?.key || hasFailedAt(unit, entry.key)) return false;
    return !mayBeBarred || !isBarredFrom(unit, colony, entry);
  };
  const entries = entriesIn(colony, carrier.zones(colony)).filter(isOpen);
  const matching = { unit, colony, entries, others: otherTrips(unit, colony) };
  const unfinished = resumedTrip(matching) ?? tripWithGoods(matching);
  if (unfinished) return unfinished;
  if (cargoOf(unit) > 0) return tripWithEnergy(matching, carrier);
  return tripWhenEmpty(matching, carrier);
}
