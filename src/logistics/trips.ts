// A carrier's trip is a promise: what it will take is no longer on offer, and what it will bring is no longer wanted.
import type { Colony } from '../colony/colony';
import type { Goal } from '../movement/cached-paths';
import { backOff } from '../runtime/back-off';
import { stateFor } from '../runtime/state/heap';
import { describePlace } from '../world/place';
import { cargoOf } from '../world/stocks';
import type { Unit } from '../world/units';
import { noteServed } from './board';
import type { Entry, Offer, Request } from './entries';

/** With an offer the carrier is going to load, and otherwise to unload. */
export interface Trip {
  offer?: Offer;
  /** If unset, where the load goes is decided after loading. */
  request?: Request;
  resource: ResourceConstant;
  amount: number;
  /** A worker's own trip for its energy. It lapses unless the worker goes on with it by this tick. */
  lapsesAt?: number;
  /** Once the carrier is at an offer that grows: the ticks that it expects to wait, and whether those are over. */
  stay?: number;
  isOverdue?: true;
  /** Where the carrier waits there, and until when there is no need to look. */
  waitsAt?: Goal & { until: number };
}

const tripsOf = stateFor<Colony, Map<Unit, Trip>>(() => new Map());

const keyOf = ({ offer, request }: Trip): string | undefined => (offer ?? request)?.key;

/** A creep that is given another mission loses the key in its Memory, and with that its trip. */
export function tripOf(unit: Unit, colony: Colony): Trip | undefined {
  const trip = tripsOf(colony).get(unit);
  if (trip && keyOf(trip) === unit.memory.trip) return trip;
  return undefined;
}

export function setTrip(unit: Unit, colony: Colony, trip: Trip | undefined): void {
  const trips = tripsOf(colony);
  if (trips.get(unit)?.stay !== undefined) unit.memory.due = undefined;
  if (trip) trips.set(unit, trip);
  else trips.delete(unit);
  unit.memory.trip = trip && keyOf(trip);
  unit.memory.reached = undefined;
  if (trip?.offer) noteServed(colony, trip.offer);
  if (trip?.request) noteServed(colony, trip.request);
}

/** Whether the promise still stands: its carrier is alive, and is still on this trip. */
function isKept(unit: Unit, trip: Trip): boolean {
  if (unit.seenAt !== Game.time) return false;
  if (trip.lapsesAt !== undefined && trip.lapsesAt < Game.time) return false;
  return keyOf(trip) === unit.memory.trip;
}

/** The trips of the colony's other carriers. */
export function otherTrips(unit: Unit, colony: Colony): [Unit, Trip][] {
  const trips = tripsOf(colony);
  const others: [Unit, Trip][] = [];
  trips.forEach((trip, other) => {
    if (!isKept(other, trip)) trips.delete(other);
    else if (other !== unit) others.push([other, trip]);
  });
  return others;
}

export function describeTrip(unit: Unit, colony: Colony): string {
  const { offer, request, resource, amount } = tripOf(unit, colony) ?? {};
  const where = (entry: Entry): string => `${entry.label} at ${describePlace(entry)}`;
  if (offer && request) return `fetching ${resource} from ${where(offer)}, for ${request.label}`;
  if (offer) return `fetching ${resource} from ${where(offer)}`;
  if (request) return `bringing ${amount} ${resource} to ${where(request)}`;
  if (unit.room !== colony.name && cargoOf(unit) > 0) return 'bringing its load home';
  return 'waiting, because nothing needs carrying';
}

/** Whatever kept a carrier from loading or unloading, such as a rampart over the holder, may be gone after a while. */
const failedOffers = backOff('offer', { first: 300, longest: 1200 });

/** The trouble may be the carrier's own, as when it is shut in, so the offer stays open to the others. */
export function noteFailedTrip(unit: Unit, { key }: Entry): void {
  failedOffers.fail(`${unit.name} ${key}`);
}

export const hasFailedAt = (unit: Unit, key: string): boolean =>
  !failedOffers.isUnused() && failedOffers.isHeld(`${unit.name} ${key}`);

/** Deals with a carrier that is overdue, and tells whether it had a trip. One at a source leaves with what is there. */
export function abandonTrip(unit: Unit, colony: Colony): boolean {
  const hadTrip = unit.memory.trip !== undefined;
  const trip = tripOf(unit, colony);
  if (trip?.stay !== undefined && !trip.isOverdue) {
    trip.isOverdue = true;
    return true;
  }
  if (trip?.offer) noteFailedTrip(unit, trip.offer);
  else if (typeof trip?.request?.target === 'string') noteFailedTrip(unit, trip.request);
  setTrip(unit, colony, undefined);
  return hadTrip;
}
