// A carrier's whole work. Haulers, fillers, the hub manager and the lab tech differ only in the zones that they serve.
import type { Colony } from '../colony/colony';
import { isUnderOrders, stay } from '../movement/moves';
import { isWithin, near, travel } from '../movement/travel';
import { listOf } from '../rules/resources';
import { stateFor } from '../runtime/state/heap';
import { log } from '../runtime/journal';
import { capacityOf, cargoOf, energyOf, give, spaceFor, spaceOf } from '../world/stocks';
import { structureAt } from '../world/structures';
import { perform, type Unit } from '../world/units';
import { hasHostiles, isBarredFrom } from './access';
import { entriesIn } from './board';
import { type Entry, HAULING_PRIORITY, offerAt, type Request, type Zone } from './entries';
import { approach, load, reach } from './loading';
import { chooseLoad, chooseRequest, type Matching } from './matching';
import { bestEnergyFor, lastResorts, reservesOf, storeRequests } from './stores';
import { failedTripOf, otherTrips, setTrip, type Trip, tripOf } from './trips';

export interface Carrier {
  zones(colony: Colony): readonly Zone[];
  /** With nothing to do, the carrier waits with a load of energy. */
  keepsEnergy?: true;
}

/** An idle carrier looks for work only this often, because looking is most of what it costs. */
const IDLE_TICKS = 5;

const restOf = stateFor<Unit, { until: number; loadedUntil: number }>(() => ({ until: 0, loadedUntil: 0 }));

/** Makes an idle carrier look for work in this tick. */
export function wakeCarrier(unit: Unit): void {
  restOf(unit).until = 0;
}

/** The first resource other than energy that the creep carries. */
function readOtherCargo(unit: Unit): [ResourceConstant, number] | undefined {
  const { store } = unit.creep;
  unit.otherCargo = (store.getUsedCapacity() ?? 0) - energyOf(unit.creep);
  return unit.otherCargo > 0 ? listOf(store).find(([resource]) => resource !== RESOURCE_ENERGY) : undefined;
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

function tripToStores(matching: Matching, resource: ResourceConstant, amount: number): Trip | undefined {
  const { colony } = matching;
  const lastResort = (): Trip | undefined =>
    resource === RESOURCE_ENERGY ? undefined : tripToUnload(matching, lastResorts(colony), resource, amount);
  return tripToUnload(matching, storeRequests(colony), resource, amount) ?? lastResort();
}

/** A filler that is idle fills up, and puts its energy back only to make space for other work. */
function tripForIdleFiller(matching: Matching): Trip | undefined {
  const { unit, colony, entries } = matching;
  if (entries.some(({ kind }) => kind === 'offer') && colony.store?.store.getFreeCapacity())
    return tripToStores(matching, RESOURCE_ENERGY, cargoOf(unit));
  const stock = spaceOf(unit) > 0 && (reservesOf(colony, RESOURCE_ENERGY)[0] ?? bestEnergyFor(unit, colony));
  return stock
    ? {
        offer: offerAt(stock.holder, RESOURCE_ENERGY, HAULING_PRIORITY.store),
        resource: RESOURCE_ENERGY,
        amount: spaceOf(unit),
      }
    : undefined;
}

/** After a global reset, a carrier goes on with the trip that its Memory names. */
function resume({ unit, entries }: Matching): Trip | undefined {
  const entry = entries.find(({ key }) => key === unit.memory.trip);
  if (entry?.kind === 'offer' && entry.growth)
    return { offer: entry, resource: entry.resource, amount: capacityOf(unit) };
  return entry?.kind === 'request' && entry.resource === RESOURCE_ENERGY && cargoOf(unit) > 0
    ? { request: entry, resource: RESOURCE_ENERGY, amount: cargoOf(unit) }
    : undefined;
}

/** `served` is the request that the carrier has just left. */
function match(unit: Unit, colony: Colony, carrier: Carrier, served?: Request): Trip | undefined {
  const posted = entriesIn(colony, carrier.zones(colony));
  const all =
    hasHostiles(colony) && !isUnderOrders(unit) ? posted.filter(entry => !isBarredFrom(unit, colony, entry)) : posted;
  const failed = failedTripOf(unit);
  const entries = (served ?? failed) ? all.filter(({ key }) => key !== served?.key && key !== failed) : all;
  const matching = { unit, colony, entries, others: otherTrips(unit, colony) };
  const resumed = unit.memory.trip !== undefined && resume(matching);
  if (resumed) return resumed;
  const other = readOtherCargo(unit);
  const unloading = other && (tripToUnload(matching, entries, ...other) ?? tripToStores(matching, ...other));
  if (unloading) return unloading;
  const energy = cargoOf(unit);
  // Where energy goes is decided at home, by what is needed by then.
  if (energy > 0 && unit.room !== colony.name) return undefined;
  if (energy === 0 && spaceOf(unit) <= 0) return undefined;
  const trip = energy > 0 ? tripToUnload(matching, entries, RESOURCE_ENERGY, energy) : chooseLoad(matching);
  if (trip || (energy === 0 && !carrier.keepsEnergy)) return trip;
  return carrier.keepsEnergy ? tripForIdleFiller(matching) : tripToStores(matching, RESOURCE_ENERGY, energy);
}

/** One tick of going to a request and unloading there. True once the carrier can leave. */
function unload(unit: Unit, colony: Colony, trip: Trip, request: Request): boolean {
  const { target } = request;
  if (typeof target === 'function') return !target(unit) || (trip.amount = cargoOf(unit)) === 0;
  if (!reach(unit, request, colony)) return false;
  const holder = Game.getObjectById(target);
  const { resource } = trip;
  const amount = holder ? Math.min(request.amount, unit.creep.store[resource], spaceFor(holder, resource)) : 0;
  if (holder && resource === RESOURCE_ENERGY) give(unit, holder, amount, true);
  else if (holder && amount > 0) perform(unit, 'transfer', holder, resource, amount);
  return true;
}

/** The trip after loading: to the load's request, or to drop a load that was picked up only to be rid of it. */
function afterLoading(unit: Unit, colony: Colony, { offer, request, resource, amount }: Trip): Trip | undefined {
  if (request)
    return resource === RESOURCE_ENERGY && cargoOf(unit) === 0
      ? undefined
      : { request, resource, amount: resource === RESOURCE_ENERGY ? cargoOf(unit) : amount };
  if (!offer?.mayDrop || storeRequests(colony).some(other => other.tile !== offer.tile && other.amount >= amount))
    return undefined;
  const target = (carrier: Unit): boolean => {
    // What is dropped on a container falls into it.
    if (structureAt(carrier.creep.room, STRUCTURE_CONTAINER, carrier.tile))
      return !travel(carrier, near(colony.anchor, 0));
    if (perform(carrier, 'drop', resource))
      log('loss', `${colony.name} drops ${carrier.creep.store[resource]} ${resource}, which no store has space for.`);
    return false;
  };
  const { room, tile } = unit;
  return {
    request: {
      kind: 'request',
      key: 'ground',
      label: 'the ground',
      room,
      tile,
      priority: HAULING_PRIORITY.lastResort,
      amount,
      target,
    },
    resource,
    amount,
  };
}

/** A carrier that has just loaded or unloaded can set out in the same tick, but can do no more than that. */
function setOut(unit: Unit, colony: Colony, { offer, request }: Trip): void {
  if (offer) approach(unit, colony, offer);
  else if (request && typeof request.target !== 'function') reach(unit, request, colony);
  else if (request && !isWithin(unit, request, 1))
    travel(unit, { ...near(request), busy: request.rate !== undefined }, 'laden');
}

function goHome(unit: Unit, colony: Colony): boolean {
  const rest = restOf(unit);
  // Reading a store is slow, so a load is taken to be on board for a few ticks once it has been seen there.
  const isAbroad = unit.room !== colony.name && (Game.time < rest.loadedUntil || cargoOf(unit) > 0);
  if (!isAbroad) rest.loadedUntil = 0;
  else if (rest.loadedUntil <= Game.time) rest.loadedUntil = Game.time + IDLE_TICKS;
  if (isAbroad) travel(unit, near(colony.anchor), 'laden');
  return isAbroad;
}

/** Gives the carrier another's trip, and turns it that way in this tick. With no trip, it takes its load home. */
export function takeOverTrip(unit: Unit, colony: Colony, trip: Trip | undefined): void {
  Object.assign(restOf(unit), { until: 0, loadedUntil: 0 });
  setTrip(unit, colony, trip);
  stay(unit);
  if (trip) setOut(unit, colony, trip);
  else goHome(unit, colony);
}

/** Whether hostiles have cut off the place that the trip leads to, so that the carrier would only wait. */
function isBarred(unit: Unit, colony: Colony, { offer, request }: Trip): boolean {
  const place = offer ?? request;
  return !!place && !isUnderOrders(unit) && isBarredFrom(unit, colony, place);
}

/** Takes the carrier one tick further on its trip, or gives it one. False if it has nothing to do. */
export function carry(unit: Unit, colony: Colony, carrier: Carrier): boolean {
  let trip = tripOf(unit, colony);
  if (trip && isBarred(unit, colony, trip)) setTrip(unit, colony, (trip = undefined));
  if (!trip) {
    if (unit.memory.trip === undefined && goHome(unit, colony)) return true;
    const rest = restOf(unit);
    if (Game.time < rest.until) return false;
    setTrip(unit, colony, (trip = match(unit, colony, carrier)));
    if (!trip) {
      rest.until = goHome(unit, colony) ? 0 : Game.time + IDLE_TICKS;
      return rest.until === 0;
    }
  }
  const { offer, request, resource } = trip;
  const isDone = offer ? load(unit, colony, trip, offer) : request && unload(unit, colony, trip, request);
  if (!isDone) return true;

  let next = offer && afterLoading(unit, colony, trip);
  setTrip(unit, colony, next);
  // Only energy on board is known before the next tick, and the hub manager has no walk to begin.
  const canMatch =
    !next && resource === RESOURCE_ENERGY && unit.otherCargo === 0 && !carrier.zones(colony).includes('hub');
  if (canMatch && !goHome(unit, colony))
    setTrip(unit, colony, (next = match(unit, colony, carrier, offer ? undefined : request)));
  if (next) setOut(unit, colony, next);
  return true;
}

/** Takes a creep that is not a carrier a step towards storing its load. False if it has nothing to store. */
export function putAway(unit: Unit, colony: Colony, withEnergy: boolean): boolean {
  const [resource, amount] = readOtherCargo(unit) ?? [RESOURCE_ENERGY, withEnergy ? cargoOf(unit) : 0];
  const trip = amount > 0 ? tripToStores({ unit, colony, entries: [], others: [] }, resource, amount) : undefined;
  if (trip?.request) unload(unit, colony, trip, trip.request);
  return trip !== undefined;
}
