// Gives a carrier its next trip: the most urgent, and of those the one that wastes least of its time.
import type { Colony } from '../colony/colony';
import { distanceFrom } from '../grid/distance';
import { range, type Tile } from '../grid/tile';
import { minBy, sumBy } from '../util/lists';
import { distancesTo } from '../world/ground/analysis';
import type { Place } from '../world/place';
import { capacityOf, spaceOf, type Stock, stocksNear, totalOf } from '../world/stocks';
import { ticksToLive, type Unit } from '../world/units';
import { type Entry, type Growth, type Offer, offerAt, offerKey, type Request } from './entries';
import { bestEnergyFor, reservesOf, storedIn, storeRequests } from './stores';
import type { Trip } from './trips';

/** More than any cost in ticks, so that a cost only decides between entries of one priority. */
const PRIORITY_STEP = 1e9;

/**
 * The cost of one tick of waiting at a source, in ticks of walking. A pile is still there later, so a hauler would
 * rather walk far than wait for one to grow. Small miners spill their energy if no hauler is there to take it.
 */
const WAIT_WEIGHT = { atPile: 30, atMiners: 4 };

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

/** What the request will lack when this carrier comes. */
export function unserved(
  request: Request,
  { unit, others }: Pick<Matching, 'unit' | 'others'>,
  from: Tile = unit.tile,
): number {
  const distance = range(from, request.tile);
  const isCounted = (other: Unit, { offer }: Trip): boolean =>
    !request.isUrgent || !!offer || range(other.tile, request.tile) <= distance;
  const promised = sumBy(others, ([other, trip]) =>
    trip.request?.key === request.key && isCounted(other, trip) ? trip.amount : 0,
  );
  const wanted = request.amount + (request.rate ?? 0) * distance;
  return Math.min(wanted, request.most ?? Infinity) - promised;
}

const takes = (request: Request, resource: ResourceConstant): boolean => (request.resource ?? resource) === resource;

const requestsIn = (entries: readonly Entry[]): Request[] =>
  entries.filter((entry): entry is Request => entry.kind === 'request');

/** Where a load of this resource should go. */
export function chooseRequest(
  matching: Matching,
  requests: readonly Entry[],
  resource: ResourceConstant,
): Request | undefined {
  const { unit } = matching;
  return minBy(requestsIn(requests), request =>
    takes(request, resource) && request.accepts?.(unit) !== false && unserved(request, matching) > 0
      ? request.priority * PRIORITY_STEP + range(unit.tile, request.tile)
      : Infinity,
  );
}

export function promisedAt(key: string, { others }: Pick<Matching, 'others'>): number {
  let sum = 0;
  for (const other of others) if (other[1].offer?.key === key) sum += other[1].amount;
  return sum;
}

/** Whether a carrier, fully laden, would get from a place at home back to the stores before it dies. */
function wouldReturn({ unit, colony }: Matching, { tile }: Place): boolean {
  const { carry, move } = unit.parts;
  const back = distanceFrom(distancesTo(colony.anchor, 1, 'laden'), tile) * Math.max(1, carry / (2 * move));
  return ticksToLive(unit) >= LAST_TICKS + range(unit.tile, tile) + back;
}

function costOfGrowing(
  offer: Offer,
  { flow, isOpen, distance, roundTrip, isHandedOver }: Growth,
  matching: Matching,
): number {
  if (!isOpen() || roundTrip >= ticksToLive(matching.unit)) return Infinity;
  const rate = flow();
  const waiting = totalOf(offer.stocks()) + rate * distance - promisedAt(offer.key, matching);
  const wait = Math.max(0, spaceOf(matching.unit) - waiting) / Math.max(0.01, rate);
  return rate > 0 || waiting > 0 ? roundTrip + wait * WAIT_WEIGHT[isHandedOver ? 'atMiners' : 'atPile'] : Infinity;
}

type Choice = [trip: Trip, cost: number];

function tripToOffer(offer: Offer, matching: Matching): Choice | undefined {
  const { unit, colony, entries } = matching;
  const { resource, growth, key } = offer;
  if (growth) return [{ offer, resource, amount: spaceOf(unit) }, costOfGrowing(offer, growth, matching)];
  const left = Math.min(offer.most ?? Infinity, totalOf(offer.stocks())) - promisedAt(key, matching);
  const isScrap = resource === RESOURCE_ENERGY && offer.most === undefined && left < capacityOf(unit) * LEAST_SHARE;
  if (left <= 0 || isScrap || !wouldReturn(matching, offer)) return undefined;
  const amount = Math.min(left, spaceOf(unit));
  const hasSpace = (request: Request): boolean =>
    takes(request, resource) &&
    request.tile !== offer.tile &&
    (request.resource !== undefined || unserved(request, matching) >= amount);
  const isWanted = offer.mayDrop || storeRequests(colony).some(hasSpace) || requestsIn(entries).some(hasSpace);
  return isWanted ? [{ offer, resource, amount }, 0] : undefined;
}

/** With no store, workers are about to use the energy at home, so only one carrier at a time may take it. */
function looseEnergyFor(request: Request, { unit, colony, entries, others }: Matching): Stock | undefined {
  const sources = entries.flatMap(entry => (entry.kind === 'offer' && entry.growth ? [entry] : []));
  const atSources = sumBy(sources, source =>
    source.room === colony.name ? totalOf(stocksNear(source.room, source.tile, 1)) : 0,
  );
  const flowing = sources.flatMap(({ growth }) => (growth && growth.flow() > 0 ? [growth] : []));
  const worthFetching = flowing.length > 0 ? capacityOf(unit) : 1;
  const isServed = others.some(([, trip]) => trip.offer && trip.request?.key === request.key);
  const stock = !isServed && storedIn(colony) - atSources >= worthFetching ? bestEnergyFor(unit, colony) : undefined;
  // Energy is not carried back from a far controller: a carrier would be back from the nearest source sooner.
  const farthest = Math.max(SHORT_WALK, Math.min(...flowing.map(({ distance }) => 2 * distance)));
  return stock && range(stock.tile, request.tile) <= farthest ? stock : undefined;
}

function tripForRequest(request: Request, matching: Matching): Choice | undefined {
  const { unit, colony, entries } = matching;
  const { resource, fetch, target } = request;
  if (!resource || !fetch) return undefined;
  const lacking = unserved(request, matching, request.isUrgent ? unit.tile : colony.anchor.tile);
  if (lacking <= Math.min(capacityOf(unit) / 2, request.leastLoad ?? 0)) return undefined;
  // A request that keeps using up its energy gets a whole load.
  const isUsedUp = typeof target === 'function';
  const stock =
    reservesOf(colony, resource).find(({ tile }) => tile !== request.tile) ??
    (fetch === 'anywhere' ? looseEnergyFor(request, matching) : undefined);
  if (!stock || (!isUsedUp && !wouldReturn(matching, request))) return undefined;
  const alike = requestsIn(entries).filter(other => other.resource === resource && other.fetch);
  const wanted = isUsedUp ? Infinity : sumBy(alike, other => Math.max(0, unserved(other, matching)));
  const amount = Math.min(
    wanted,
    stock.amount - (isUsedUp ? 0 : promisedAt(offerKey(stock.holder, resource), matching)),
    spaceOf(unit),
  );
  if (amount <= 0) return undefined;
  return [
    {
      offer: offerAt(stock.holder, resource, request.priority, isUsedUp ? undefined : amount),
      request,
      resource,
      amount,
    },
    0,
  ];
}

/** Where a carrier with free space should go for a load. */
export function chooseLoad(matching: Matching): Trip | undefined {
  let best: Trip | undefined;
  let lowest = Infinity;
  for (const entry of matching.entries) {
    const base = entry.priority * PRIORITY_STEP;
    const choice =
      base < lowest && (entry.kind === 'offer' ? tripToOffer(entry, matching) : tripForRequest(entry, matching));
    if (choice && base + choice[1] < lowest) [best, lowest] = [choice[0], base + choice[1]];
  }
  return best;
}
