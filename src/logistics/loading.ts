// How a carrier loads at an offer.
import { type Colony, creepsOf } from '../colony/colony';
import { range } from '../grid/tile';
import { hold, waitAtMost } from '../movement/moves';
import { hasReached, isWithin, near, travel } from '../movement/travel';
import { maxBy, sumBy } from '../util/lists';
import type { Place } from '../world/place';
import { capacityOf, cargoOf, spaceOf, type Stock, take, totalOf } from '../world/stocks';
import { ticksToLive, type Unit } from '../world/units';
import { entriesIn } from './board';
import { type Entry, type Growth, type Offer, roundTripFor } from './entries';
import { unserved } from './matching';
import { noteFailedTrip, otherTrips, type Trip } from './trips';

/** A step to another pile is worth this much energy. */
const STEP_WORTH = 10;

/** A hauler leaves with this share of a load rather than wait for the rest, while a fuller source could use it. */
const NEARLY_FULL = 0.9;

/** A small miner hands over at this load, which leaves it space for the next few harvests. */
const MINER_LOAD = 30;

/** An old hauler leaves with this many ticks to spare, for traffic and for unloading. */
const HOMEWARD_MARGIN = 10;

/** A waiting hauler looks at the source again after this long at the most, in case the spawn needs what is there. */
const LONGEST_WAIT = 8;

/**
 * A hauler allows this many ticks more than its load should take. A source may give far less than its miners could
 * mine, as when they spend it on its container, so no stay is longer than about a trip to another.
 */
const STAY = { spareTicks: 25, longest: 150 };

/** Each pickup is an intent, so a hauler waits until a miner is nearly full, or until a pile would fill the hauler. */
function isWorthTaking({ holder, amount }: Stock, { isHandedOver }: Growth, space: number): boolean {
  if (amount >= space * NEARLY_FULL) return true;
  if ('body' in holder) return amount >= MINER_LOAD;
  return isHandedOver;
}

/** Builders take from the piles at home, which may then never grow to a load. The spawn comes before them. */
function isSpawnWaiting(unit: Unit, colony: Colony): boolean {
  const matching = { unit, others: otherTrips(unit, colony) };
  if (colony.spawns.every(({ spawning }) => spawning)) return false;
  // The spawns' request has a rate only while there is a creep to spawn.
  function isUnserved(entry: Entry): boolean {
    if (entry.kind !== 'request' || !entry.rate) return false;
    return unserved(entry, matching) > 0;
  }
  if (!entriesIn(colony, ['spawns']).some(isUnserved)) return false;
  return creepsOf(colony, 'filler').length === 0;
}

export function approach(unit: Unit, colony: Colony, offer: Offer): boolean {
  if (!offer.growth) return reach(unit, offer, colony);
  if (hasReached(unit, offer, 3)) return true;

  travel(unit, { room: offer.room, tile: offer.tile, range: 2, busy: offer.room === colony.name }, 'light');
  return false;
}

/** Takes a step towards a place, unless the carrier is beside it already: a hub manager has to keep its tile. */
export function reach(unit: Unit, { room, tile }: Place, { anchor }: Colony): boolean {
  const goal = { room, tile, range: 1, busy: tile === anchor.tile && room === anchor.room };
  return isWithin(unit, goal, 1) || travel(unit, goal, 'laden');
}

/** The haulers that wait at the source already get their loads first. */
function expectedStay(unit: Unit, colony: Colony, { key }: Offer, flow: number): number {
  const queue = otherTrips(unit, colony).filter(([, other]) => other.stay !== undefined && other.offer?.key === key);
  const wanted = spaceOf(unit) + sumBy(queue, ([other]) => spaceOf(other));
  return Math.min(STAY.longest, wanted / Math.max(flow, 1) + STAY.spareTicks);
}

/** Whether the hauler takes what there is and goes, however little that is. */
function isLastLoad(unit: Unit, trip: Trip, growth: Growth, flow: number): boolean {
  if (flow === 0 || trip.isOverdue) return true;
  const walkHome = roundTripFor(unit, growth) - growth.distance;
  return ticksToLive(unit) < walkHome + HOMEWARD_MARGIN;
}

/** The fullest stock, for the steps to it. */
function bestOf(stocks: readonly Stock[], unit: Unit): Stock | undefined {
  const space = spaceOf(unit);
  const steps = ({ tile }: Stock): number => Math.max(1, range(tile, unit.tile));
  return maxBy(stocks, stock => Math.min(stock.amount, space) - STEP_WORTH * steps(stock));
}

function isTimeToTake(unit: Unit, colony: Colony, stock: Stock, all: readonly Stock[], growth: Growth): boolean {
  const space = spaceOf(unit);
  if (isWorthTaking(stock, growth, space) || totalOf(all) >= space) return true;
  const isPileAtHome = stock.room === colony.name && !growth.isHandedOver;
  return isPileAtHome && isSpawnWaiting(unit, colony);
}

/** What has yet to be mined before a pickup is worth its intent. */
function lackingAt(unit: Unit, stock: Stock, all: readonly Stock[]): number {
  if ('body' in stock.holder) return MINER_LOAD - stock.amount;
  return spaceOf(unit) * NEARLY_FULL - totalOf(all);
}

/** Holds a hauler that knows that no load is ready yet, and tells whether it did. */
function keepsWaiting(unit: Unit, trip: Trip): boolean {
  const place = trip.waitsAt;
  if (!place || Game.time >= place.until) return false;
  if (!isWithin(unit, place, place.range)) return false;
  hold(unit, place);
  return true;
}

function loadAtSource(unit: Unit, colony: Colony, trip: Trip, offer: Offer, growth: Growth): boolean {
  if (keepsWaiting(unit, trip)) return false;
  const flow = growth.flow();
  trip.stay ??= expectedStay(unit, colony, offer, flow);
  waitAtMost(unit, trip.stay);
  const stocks = offer.stocks().filter(({ amount }) => amount > 0);
  const stock = bestOf(stocks, unit);
  const isLast = isLastLoad(unit, trip, growth, flow);
  if (!stock) {
    if (trip.isOverdue && cargoOf(unit) === 0) noteFailedTrip(unit, offer);
    travel(unit, near(offer, 3));
    return isLast;
  }

  if (travel(unit, near(stock))) {
    if (isLast || isTimeToTake(unit, colony, stock, stocks, growth)) {
      take(unit, stock);
    } else {
      const ticks = Math.min(LONGEST_WAIT, lackingAt(unit, stock, stocks) / flow);
      trip.waitsAt = { ...near(stock), until: Game.time + ticks };
    }
  }
  const isNearlyFull = spaceOf(unit) <= capacityOf(unit) * (1 - NEARLY_FULL);
  if (isNearlyFull) return true;
  return isLast && totalOf(stocks) === 0;
}

/** One tick of going to an offer and loading there. True once the carrier can leave. */
export function load(unit: Unit, colony: Colony, trip: Trip, offer: Offer): boolean {
  const { growth } = offer;
  if (growth && !growth.isOpen()) return true;
  if (!approach(unit, colony, offer)) return false;
  if (growth) return loadAtSource(unit, colony, trip, offer, growth);
  const space = spaceOf(unit);
  const stocks = offer.stocks().filter(({ amount }) => amount > 0);
  const most = offer.most === undefined ? Infinity : trip.amount;
  for (const stock of stocks) take(unit, stock, most);
  const couldHaveTaken = stocks.length > 0 && space > 0;
  if (couldHaveTaken && spaceOf(unit) === space) noteFailedTrip(unit, offer);
  return true;
}
