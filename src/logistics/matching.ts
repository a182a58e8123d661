// Gives a carrier its next trip: the most urgent, and of those the one that wastes least of its time.
import type { Colony } from '../colony/colony';
import { distanceFrom } from '../grid/distance';
import { range, type Tile } from '../grid/tile';
import { minBy, sumBy } from '../util/lists';
import { distancesTo } from '../world/ground/analysis';
import type { Place } from '../world/place';
import { capacityOf, spaceOf, type Stock, stocksNear, totalOf } from '../world/stocks';
import { ticksToLive, type Unit } from '../world/units';
import {
  type Entry,
  type Growth,
  hasRoadBody,
  type Offer,
  offerAt,
  offerKey,
  type Request,
  roundTripFor,
} from './entries';
import { bestEnergyFor, reservesOf, storedIn, storeRequests } from './stores';
import type { Trip } from './trips';

/** More than any cost in ticks, so that a cost only decides between entries of one priority. */
const PRIORITY_STEP = 1e9;

/**
 * The cost of one tick of waiting at a source, in ticks of walking. A pile is still there later, so a hauler would
 * rather walk far than wait for one to grow. Small miners spill their energy if no hauler is there to take it.
 */
const WAIT_WEIGHT = { atPile: 30, atMiners: 4 };

/** A route that suits the other kind of body counts as this much longer, so that each kind keeps to its own. */
const MISFIT_TICKS = 200;

/** What a carrier holds when it dies is lost, so it keeps this many ticks to spare for traffic and for unloading. */
const LAST_TICKS = 15;

/** A trip for energy that lies about is not worth it for less than this share of a load. */
const LEAST_SHARE = 1 / 3;

/** Energy this near to where it is wanted is always worth fetching. */
const SHORT_WALK = 10;

export interface Matching {
  unit: Unit;
  colony: Colony;
  entries: readonly Entry[];
  others: readonly [Unit, Trip][];
}

/** Whether another carrier's trip counts as serving the request, for a carrier that is this far from it. */
function isServing(other: Unit, trip: Trip, request: Request, distance: number): boolean {
  if (trip.request?.key !== request.key) return false;
  if (!request.isUrgent || trip.offer) return true;
  return range(other.tile, request.tile) <= distance;
}

/** What the request will lack when this carrier comes. */
export function unserved(
  request: Request,
  { unit, others }: Pick<Matching, 'unit' | 'others'>,
  from: Tile = unit.tile,
): number {
  const distance = range(from, request.tile);
  let promised = 0;
  for (const [other, trip] of others) {
    if (isServing(other, trip, request, distance)) promised += trip.amount;
  }
  const wanted = request.amount + (request.rate ?? 0) * distance;
  return Math.min(wanted, request.most ?? Infinity) - promised;
}

const takes = (request: Request, resource: ResourceConstant): boolean =>
  request.resource === undefined || request.resource === resource;

const requestsIn = (entries: readonly Entry[]): Request[] =>
  entries.filter((entry): entry is Request => entry.kind === 'request');

/** Where a load of this resource should go. */
export function chooseRequest(
  matching: Matching,
  requests: readonly Entry[],
  resource: ResourceConstant,
): Request | undefined {
  const { unit } = matching;
  return minBy(requestsIn(requests), request => {
    if (!takes(request, resource) || request.accepts?.(unit) === false) return Infinity;
    if (unserved(request, matching) <= 0) return Infinity;
    return request.priority * PRIORITY_STEP + range(unit.tile, request.tile);
  });
}

export function promisedAt(key: string, { others }: Pick<Matching, 'others'>): number {
  let sum = 0;
  for (const other of others) {
    const trip = other[1];
    if (trip.offer?.key === key) sum += trip.amount;
  }
  return sum;
}

/** Whether a carrier, fully laden, would get from a place at home back to the stores before it dies. */
function wouldReturn({ unit, colony }: Matching, { tile }: Place): boolean {
  const { carry, move } = unit.parts;
  const back = distanceFrom(distancesTo(colony.anchor, 1, 'laden'), tile) * Math.max(1, carry / (2 * move));
  return ticksToLive(unit) >= LAST_TICKS + range(unit.tile, tile) + back;
}

function costOfGrowing(offer: Offer, growth: Growth, matching: Matching): number {
  const { unit } = matching;
  const roundTrip = roundTripFor(unit, growth);
  if (!growth.isOpen() || roundTrip >= ticksToLive(unit)) return Infinity;
  const rate = growth.flow();
  const waiting = totalOf(offer.stocks()) + rate * growth.distance - promisedAt(offer.key, matching);
  if (rate <= 0 && waiting <= 0) return Infinity;
  const wait = Math.max(0, spaceOf(unit) - waiting) / Math.max(0.01, rate);
  const weight = growth.isHandedOver ? WAIT_WEIGHT.atMiners : WAIT_WEIGHT.atPile;
  const misfit = hasRoadBody(unit) === growth.hasRoadBody ? 0 : MISFIT_TICKS;
  return roundTrip + wait * weight + misfit;
}

/** A trip, and the ticks that it wastes. */
interface Choice {
  trip: Trip;
  cost: number;
}

/** Whether the offer is energy that lies about, and too little of it is left for a trip. */
function isScrap(offer: Offer, left: number, unit: Unit): boolean {
  const isLooseEnergy = offer.resource === RESOURCE_ENERGY && offer.most === undefined;
  return isLooseEnergy && left < capacityOf(unit) * LEAST_SHARE;
}

/** Whether a load of this amount from the offer would have somewhere to go. */
function hasDestination(offer: Offer, amount: number, matching: Matching): boolean {
  if (offer.mayDrop) return true;
  function hasSpace(request: Request): boolean {
    if (!takes(request, offer.resource) || request.tile === offer.tile) return false;
    return request.resource !== undefined || unserved(request, matching) >= amount;
  }
  return storeRequests(matching.colony).some(hasSpace) || requestsIn(matching.entries).some(hasSpace);
}

function tripToOffer(offer: Offer, matching: Matching): Choice | undefined {
  const { unit } = matching;
  const { resource, growth, key } = offer;
  if (growth) return { trip: { offer, resource, amount: spaceOf(unit) }, cost: costOfGrowing(offer, growth, matching) };
  const left = Math.min(offer.most ?? Infinity, totalOf(offer.stocks())) - promisedAt(key, matching);
  if (left <= 0 || isScrap(offer, left, unit)) return undefined;
  if (!wouldReturn(matching, offer)) return undefined;
  const amount = Math.min(left, spaceOf(unit));
  if (!hasDestination(offer, amount, matching)) return undefined;
  return { trip: { offer, resource, amount }, cost: range(offer.tile, matching.colony.anchor.tile) };
}

/** With no store, workers are about to use the energy at home, so only one carrier at a time may take it. */
function looseEnergyFor(request: Request, { unit, colony, entries, others }: Matching): Stock | undefined {
  const isServed = others.some(([, trip]) => trip.offer && trip.request?.key === request.key);
  if (isServed) return undefined;
  let atSources = 0;
  let nearestFlowing = Infinity;
  for (const entry of entries) {
    if (entry.kind !== 'offer' || !entry.growth) continue;
    if (entry.room === colony.name) atSources += totalOf(stocksNear(entry.room, entry.tile, 1));
    if (entry.growth.flow() > 0) nearestFlowing = Math.min(nearestFlowing, entry.growth.distance);
  }
  // While no source gives anything, any energy at all is worth a trip.
  const worthFetching = nearestFlowing < Infinity ? capacityOf(unit) : 1;
  if (storedIn(colony) - atSources < worthFetching) return undefined;
  const stock = bestEnergyFor(unit, colony);
  // Energy is not carried back from a far controller: a carrier would be back from the nearest source sooner.
  const farthest = Math.max(SHORT_WALK, 2 * nearestFlowing);
  if (!stock || range(stock.tile, request.tile) > farthest) return undefined;
  return stock;
}

/** Where to load for a request. */
function stockFor(request: Request, resource: ResourceConstant, matching: Matching): Stock | undefined {
  const stored = reservesOf(matching.colony, resource).find(({ tile }) => tile !== request.tile);
  if (stored) return stored;
  if (request.fetch === 'anywhere') return looseEnergyFor(request, matching);
  return undefined;
}

/** One load serves several requests, so it is what they all lack, as far as the stock is not promised. */
function amountWanted(stock: Stock, resource: ResourceConstant, matching: Matching): number {
  const alike = requestsIn(matching.entries).filter(other => other.resource === resource && other.fetch);
  const lacking = sumBy(alike, other => Math.max(0, unserved(other, matching)));
  return Math.min(lacking, stock.amount - promisedAt(offerKey(stock.holder, resource), matching));
}

function tripForRequest(request: Request, matching: Matching): Choice | undefined {
  const { unit, colony } = matching;
  const { resource, fetch, target, priority } = request;
  if (!resource || !fetch) return undefined;
  const from = request.isUrgent ? unit.tile : colony.anchor.tile;
  const lacking = unserved(request, matching, from);
  if (lacking <= Math.min(capacityOf(unit) / 2, request.leastLoad ?? 0)) return undefined;
  const stock = stockFor(request, resource, matching);
  if (!stock) return undefined;

  // A request that keeps using up its energy gets a whole load.
  let amount = Math.min(stock.amount, spaceOf(unit));
  let most: number | undefined;
  const isUsedUp = typeof target === 'function';
  if (!isUsedUp) {
    if (!wouldReturn(matching, request)) return undefined;
    amount = Math.min(amountWanted(stock, resource, matching), spaceOf(unit));
    most = amount;
  }
  if (amount <= 0) return undefined;
  return { trip: { offer: offerAt(stock.holder, resource, priority, most), request, resource, amount }, cost: 0 };
}

function tripFor(entry: Entry, matching: Matching): Choice | undefined {
  if (entry.kind === 'offer') return tripToOffer(entry, matching);
  return tripForRequest(entry, matching);
}

/** Where a carrier with free space should go for a load. */
export function chooseLoad(matching: Matching): Trip | undefined {
  let best: Trip | undefined;
  let lowest = Infinity;
  for (const entry of matching.entries) {
    const base = entry.priority * PRIORITY_STEP;
    if (base >= lowest) continue;
    const choice = tripFor(entry, matching);
    if (choice && base + choice.cost < lowest) {
      best = choice.trip;
      lowest = base + choice.cost;
    }
  }
  return best;
}
