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
  const amount = resource === RESOURCE_ENERGY ? cargoOf(unit) : trip.amount;
  if (request) return amount > 0 ? { request, resource, amount } : undefined;
  if (!offer.mayDrop) return undefined;
  const hasSpace = storeRequests(colony).some(store => store.tile !== offer.tile && store.amount >= amount);
  return hasSpace ? undefined : tripToDrop(unit, colony, trip);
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
  return resource === RESOURCE_ENERGY && unit.otherCargo === 0 && !carrier.zones(colony).includes('hub');
}

/** The carrier has loaded or unloaded, and sets out again in the same tick if it can. */
function finishLeg(unit: Unit, colony: Colony, carrier: Carrier, trip: Trip): void {
  const { offer, request } = trip;
  let next = offer && afterLoading(unit, colony, trip, offer);
  setTrip(unit, colony, next);
  if (!next && canChooseAtOnce(unit, colony, carrier, trip) && !goHome(unit, colony)) {
    next = nextTrip(unit, colony, carrier, offer ? undefined : request);
    setTrip(unit, colony, next);
  }
  if (next) setOut(unit, colony, next);
}

function follow(unit: Unit, colony: Colony, carrier: Carrier, trip: Trip): void {
  const { offer, request } = trip;
  const isDone = offer ? load(unit, colony, trip, offer) : request && unload(unit, colony, trip, request);
  if (isDone) finishLeg(unit, colony, carrier, trip);
}

/** Takes the carrier one tick further on its trip, or gives it one. False if it has nothing to do. */
export function carry(unit: Unit, colony: Colony, carrier: Carrier): boolean {
  let trip = tripOf(unit, colony);
  if (trip && isBarred(unit, colony, trip)) {
    trip = undefined;
    setTrip(unit, colony, undefined);
  }
  if (!trip && unit.memory.trip === undefined && goHome(unit, colony)) return true;
  trip ??= lookForTrip(unit, colony, carrier);
  if (!trip) return goHome(unit, colony);
  follow(unit, colony, carrier, trip);
  return true;
}

/** Takes a creep that is not a carrier a step towards storing its load. False if it has nothing to store. */
export function putAway(unit: Unit, colony: Colony, withEnergy: boolean): boolean {
  const [resource, amount] = readOtherCargo(unit) ?? [RESOURCE_ENERGY, withEnergy ? cargoOf(unit) : 0];
  const trip = amount > 0 ? tripToStores({ unit, colony, entries: [], others: [] }, resource, amount) : undefined;
  if (trip?.request) unload(unit, colony, trip, trip.request);
  return trip !== undefined;
}
