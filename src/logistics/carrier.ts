// A carrier's whole work. Haulers, fillers, the hub manager and the lab tech differ only in the zones that they serve.
import type { Colony } from '../colony/colony';
import { isUnderOrders, stay } from '../movement/moves';
import { isWithin, near, travel } from '../movement/travel';
import { log } from '../runtime/journal';
import { stateFor } from '../runtime/state/heap';
import { cargoOf, give, spaceFor } from '../world/stocks';
import { structureAt } from '../world/structures';
import { perform, type Unit } from '../world/units';
import { isBarredFrom } from './access';
import { HAULING_PRIORITY, type Offer, type Request } from './entries';
import { approach, load, reach } from './loading';
import { type Carrier, nextTrip, readOtherCargo, tripToStores } from './next-trip';
import { storeRequests } from './stores';
import { setTrip, type Trip, tripOf } from './trips';

/** An idle carrier looks for work only this often, because looking is most of what it costs. */
const IDLE_TICKS = 5;

const restOf = stateFor<Unit, { until: number; loadedUntil: number }>(() => ({ until: 0, loadedUntil: 0 }));

/** Makes an idle carrier look for work in this tick. */
export function wakeCarrier(unit: Unit): void {
  restOf(unit).until = 0;
}

/** Puts as much of the load into the structure as the request wants and the structure has space for. */
function unloadInto(unit: Unit, holder: AnyStoreStructure, resource: ResourceConstant, wanted: number): void {
  const amount = Math.min(wanted, unit.creep.store[resource], spaceFor(holder, resource));
  if (resource === RESOURCE_ENERGY) give(unit, holder, amount, true);
  else if (amount > 0) perform(unit, 'transfer', holder, resource, amount);
}

/** One tick of going to a request and unloading there. True once the carrier can leave. */
function unload(unit: Unit, colony: Colony, trip: Trip, request: Request): boolean {
  const { target } = request;
  if (typeof target === 'function') {
    const hasMoreToDo = target(unit);
    if (!hasMoreToDo) return true;
    trip.amount = cargoOf(unit);
    return trip.amount === 0;
  }
  if (!reach(unit, request, colony)) return false;
  const holder = Game.getObjectById(target);
  if (holder) unloadInto(unit, holder, trip.resource, request.amount);
  return true;
}

function tripToDrop(unit: Unit, colony: Colony, { resource, amount }: Trip): Trip {
  function target({ creep, tile }: Unit): boolean {
    // What is dropped on a container falls into it.
    if (structureAt(creep.room, STRUCTURE_CONTAINER, tile)) return !travel(unit, near(colony.anchor, 0));
    if (perform(unit, 'drop', resource))
      log('loss', `${colony.name} drops ${creep.store[resource]} ${resource}, which no store has space for.`);
    return false;
  }
  const { room, tile } = unit;
  const priority = HAULING_PRIORITY.lastResort;
  return {
    request: { kind: 'request', key: 'ground', label: 'the ground', room, tile, priority, amount, target },
    resource,
    amount,
  };
}

/** The trip after loading: to the load's request, or to drop a load that was picked up only to be rid of it. */
function afterLoading(unit: Unit, colony: Colony, trip: Trip, offer: Offer): Trip | undefined {
  const { request, resource } = trip;
  let { amount } = trip;
  if (resource === RESOURCE_ENERGY) amount = cargoOf(unit);
  if (request) {
    if (amount <= 0) return undefined;
    return { request, resource, amount };
  }
  if (!offer.mayDrop) return undefined;
  const hasSpace = storeRequests(colony).some(store => store.tile !== offer.tile && store.amount >= amount);
  if (hasSpace) return undefined;
  return tripToDrop(unit, colony, trip);
}

/** A carrier that has just loaded or unloaded can set out in the same tick, but can do no more than that. */
function setOut(unit: Unit, colony: Colony, { offer, request }: Trip): void {
  if (offer) {
    approach(unit, colony, offer);
    return;
  }
  if (!request) return;
  if (typeof request.target !== 'function') reach(unit, request, colony);
  else if (!isWithin(unit, request, 1)) travel(unit, { ...near(request), busy: request.rate !== undefined }, 'laden');
}

/** Reading a store is slow, so a load is taken to be on board for a few ticks once it has been seen there. */
function isLadenAbroad(unit: Unit, colony: Colony): boolean {
  const rest = restOf(unit);
  const isAbroad = unit.room !== colony.name;
  if (isAbroad && Game.time < rest.loadedUntil) return true;
  if (isAbroad && cargoOf(unit) > 0) {
    rest.loadedUntil = Game.time + IDLE_TICKS;
    return true;
  }
  rest.loadedUntil = 0;
  return false;
}

/** Takes a carrier that is laden in another room a step towards home, and tells whether it is one. */
function goHome(unit: Unit, colony: Colony): boolean {
  if (!isLadenAbroad(unit, colony)) return false;
  travel(unit, near(colony.anchor), 'laden');
  return true;
}

/** Gives the carrier another's trip, and sets it off on that in this tick. With no trip, it takes its load home. */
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
  if (!place || isUnderOrders(unit)) return false;
  return isBarredFrom(unit, colony, place);
}

/** Gives a carrier with no trip its next, unless it rests. */
function lookForTrip(unit: Unit, colony: Colony, carrier: Carrier): Trip | undefined {
  const rest = restOf(unit);
  if (Game.time < rest.until) return undefined;
  const trip = nextTrip(unit, colony, carrier);
  setTrip(unit, colony, trip);
  if (!trip) rest.until = Game.time + IDLE_TICKS;
  return trip;
}

/** Only energy on board is known before the next tick, and the hub manager has no walk to begin. */
function canChooseAtOnce(unit: Unit, colony: Colony, carrier: Carrier, { resource }: Trip): boolean {
  if (resource !== RESOURCE_ENERGY || unit.otherCargo !== 0) return false;
  return !carrier.zones(colony).includes('hub');
}

/** The carrier has loaded or unloaded, and sets out again in the same tick if it can. */
function finishLeg(unit: Unit, colony: Colony, carrier: Carrier, trip: Trip): void {
  const { offer, request } = trip;
  const onward = offer && afterLoading(unit, colony, trip, offer);
  setTrip(unit, colony, onward);
  if (onward) return setOut(unit, colony, onward);
  if (!canChooseAtOnce(unit, colony, carrier, trip)) return;
  if (goHome(unit, colony)) return;
  const served = offer ? undefined : request;
  const next = nextTrip(unit, colony, carrier, served);
  setTrip(unit, colony, next);
  if (next) setOut(unit, colony, next);
}

/** One tick of the trip's present leg. True once that leg is over. */
function follow(unit: Unit, colony: Colony, trip: Trip): boolean {
  if (trip.offer) return load(unit, colony, trip, trip.offer);
  if (trip.request) return unload(unit, colony, trip, trip.request);
  return false;
}

/** Takes the carrier one tick further on its trip, or gives it one. False if it has nothing to do. */
export function carry(unit: Unit, colony: Colony, carrier: Carrier): boolean {
  let trip = tripOf(unit, colony);
  if (trip && isBarred(unit, colony, trip)) {
    trip = undefined;
    setTrip(unit, colony, undefined);
  }
  const isBetweenTrips = !trip && unit.memory.trip === undefined;
  if (isBetweenTrips && goHome(unit, colony)) return true;
  trip ??= lookForTrip(unit, colony, carrier);
  if (!trip) return goHome(unit, colony);
  if (follow(unit, colony, trip)) finishLeg(unit, colony, carrier, trip);
  return true;
}

/** What the creep has to store next: other goods first, and then energy if that is to go too. */
function loadToStore(unit: Unit, withEnergy: boolean): [ResourceConstant, number] | undefined {
  const goods = readOtherCargo(unit);
  if (goods) return goods;
  if (withEnergy && cargoOf(unit) > 0) return [RESOURCE_ENERGY, cargoOf(unit)];
  return undefined;
}

/** Takes a creep that is not a carrier a step towards storing its load. False if it has nothing to store. */
export function putAway(unit: Unit, colony: Colony, withEnergy: boolean): boolean {
  const cargo = loadToStore(unit, withEnergy);
  if (!cargo) return false;
  const trip = tripToStores({ unit, colony, entries: [], others: [] }, ...cargo);
  if (!trip) return false;
  if (trip.request) unload(unit, colony, trip, trip.request);
  return true;
}
