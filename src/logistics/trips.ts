// Each carrier's trip is a promise: what it will take is no longer on offer, and
// what it will bring is no longer wanted.
import type { Colony } from '../colony/colony';
import type { Goal } from '../movement/cached-paths';
import { stateFor } from '../runtime/state/heap';
import { describePlace } from '../world/place';
import { cargoOf } from '../world/stocks';
import type { Unit } from '../world/units';
import type { Entry, Offer, Request } from './entries';

/** With an offer the carrier is on its way to load, and otherwise to unload. */
export interface Trip {
  offer?: Offer;
  /** If unset, where the load goes is decided after loading. */
  request?: Request;
  resource: ResourceConstant;
  amount: number;
  /** At an offer that grows, the tick by which there should have been a load. */
  due?: number;
  /** Where the carrier waits there, and until when there is no need to look. */
  waitsAt?: Goal & { until: number };
}

const tripsOf = stateFor<Colony, Map<Unit, Trip>>(() => new Map());

const keyOf = ({ offer, request }: Trip): string | undefined => (offer ?? request)?.key;

/** A creep that is given another mission loses the key in its Memory, and with that its trip. */
export function tripOf(unit: Unit, colony: Colony): Trip | undefined {
  const trip = tripsOf(colony).get(unit);
  return trip && keyOf(trip) === unit.memory.trip ? trip : undefined;
}

export function setTrip(unit: Unit, colony: Colony, trip: Trip | undefined): void {
  const trips = tripsOf(colony);
  if (trip) trips.set(unit, trip);
  else trips.delete(unit);
  unit.memory.trip = trip && keyOf(trip);
  unit.memory.reached = undefined;
  // A carrier that chooses again may choose the same source, and then its stay there goes on.
  if (trip && !trip.offer?.growth) unit.memory.atSourceSince = undefined;
}

/** The trips of the colony's other carriers. */
export function otherTrips(unit: Unit, colony: Colony): [Unit, Trip][] {
  const trips = tripsOf(colony);
  const others: [Unit, Trip][] = [];
  trips.forEach((trip, other) => {
    if (other.seenAt !== Game.time || keyOf(trip) !== other.memory.trip) trips.delete(other);
    else if (other !== unit) others.push([other, trip]);
  });
  return others;
}

export function describeTrip(unit: Unit, colony: Colony): string {
  const { offer, request, resource, amount } = tripOf(unit, colony) ?? {};
  const where = (entry: Entry): string => `${entry.label} at ${describePlace(entry)}`;
  if (offer) return `fetching ${resource} from ${where(offer)}${request ? `, for ${request.label}` : ''}`;
  if (request) return `bringing ${amount} ${resource} to ${where(request)}`;
  return unit.room !== colony.name && cargoOf(unit) > 0
    ? 'bringing its load home'
    : 'waiting, because nothing needs carrying';
}

/** Ends the trip of a carrier that has stalled on it, and tells whether it had one. */
export function abandonTrip(unit: Unit, colony: Colony): boolean {
  const hadTrip = unit.memory.trip !== undefined;
  const { offer, due } = tripOf(unit, colony) ?? {};
  // A load that is only late may still be the best one to wait for.
  const isLate = due !== undefined;
  if (offer && !isLate) noteFailedTrip(unit, offer);
  setTrip(unit, colony, undefined);
  return hadTrip;
}

/** Whatever kept a carrier from loading, such as a rampart over the holder, may be gone after this long. */
const RETRY_TICKS = 300;

const failureOf = stateFor<Unit, { key?: string; until: number }>(() => ({ until: 0 }));

export function noteFailedTrip(unit: Unit, { key }: Entry): void {
  Object.assign(failureOf(unit), { key, until: Game.time + RETRY_TICKS });
}

/** The key of the offer that the carrier has lately been unable to load from. */
export const failedTripOf = (unit: Unit): string | undefined =>
  failureOf(unit).until > Game.time ? failureOf(unit).key : undefined;
