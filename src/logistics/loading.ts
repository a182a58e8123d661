// How a carrier loads at an offer.
import { type Colony, creepsOf } from '../colony/colony';
import { range } from '../grid/tile';
import { standBy } from '../movement/moves';
import { hasReached, isWithin, near, travel } from '../movement/travel';
import { maxBy } from '../util/lists';
import type { Place } from '../world/place';
import { capacityOf, spaceOf, type Stock, take, totalOf } from '../world/stocks';
import { ticksToLive, type Unit } from '../world/units';
import { entriesIn } from './board';
import type { Growth, Offer } from './entries';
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
 * A source may give far less than its miners could mine, as when they spend it on its container. After this long, about
 * a trip to another, a hauler leaves with whatever is there.
 */
const LONGEST_STAY = 150;

/** Each pickup is an intent, so a hauler waits until a miner is nearly full, or until a pile would fill the hauler. */
function isWorthTaking({ holder, amount }: Stock, { isHandedOver }: Growth, space: number): boolean {
  if (amount >= space * NEARLY_FULL) return true;
  return 'body' in holder ? amount >= MINER_LOAD : isHandedOver;
}

/** Builders take from the piles at home, which may then never grow to a load. The spawn comes before them. */
function isSpawnWaiting(unit: Unit, colony: Colony): boolean {
  const matching = { unit, others: otherTrips(unit, colony) };
  return (
    colony.spawns.some(({ spawning }) => !spawning) &&
    entriesIn(colony, ['spawns']).some(
      entry => entry.kind === 'request' && !!entry.rate && unserved(entry, matching) > 0,
    ) &&
    creepsOf(colony, 'filler').length === 0
  );
}

export function approach(unit: Unit, colony: Colony, offer: Offer): boolean {
  if (!offer.growth) return reach(unit, offer, colony);
  if (hasReached(unit, offer, 3)) return true;
  unit.memory.atSourceSince = undefined;
  travel(unit, { room: offer.room, tile: offer.tile, range: 2, busy: offer.room === colony.name }, 'light');
  return false;
}

/** Takes a step towards a place, unless the carrier is beside it already: a hub manager has to keep its tile. */
export function reach(unit: Unit, { room, tile }: Place, { anchor }: Colony): boolean {
  const goal = { room, tile, range: 1, busy: tile === anchor.tile && room === anchor.room };
  return isWithin(unit, goal, 1) || travel(unit, goal, 'laden');
}

function loadAtSource(unit: Unit, colony: Colony, trip: Trip, offer: Offer, growth: Growth): boolean {
  if (trip.waitsAt && Game.time < trip.waitsAt.until && isWithin(unit, trip.waitsAt, trip.waitsAt.range))
    return !travel(unit, trip.waitsAt);
  const flow = growth.flow();
  trip.due ??= Game.time + (flow > 0 ? capacityOf(unit) / flow : 0);
  const stocks = offer.stocks().filter(({ amount }) => amount > 0);
  const space = spaceOf(unit);
  const stock = maxBy(
    stocks,
    ({ amount, tile }) => Math.min(amount, space) - STEP_WORTH * Math.max(1, range(tile, unit.tile)),
  );
  const hasOverstayed = Game.time - (unit.memory.atSourceSince ??= Game.time) > LONGEST_STAY;
  const isLastLoad =
    flow === 0 || hasOverstayed || ticksToLive(unit) < growth.roundTrip - growth.distance + HOMEWARD_MARGIN;
  if (!hasOverstayed && Game.time <= trip.due) standBy(unit);
  if (!stock) {
    if (hasOverstayed && space === capacityOf(unit)) noteFailedTrip(unit, offer);
    travel(unit, near(offer, 3));
    return isLastLoad;
  }
  const isDue = (): boolean =>
    isLastLoad ||
    isWorthTaking(stock, growth, space) ||
    totalOf(stocks) >= space ||
    (offer.room === colony.name && !growth.isHandedOver && isSpawnWaiting(unit, colony));
  const isThere = travel(unit, near(stock));
  if (isThere && isDue()) take(unit, stock);
  else if (isThere) {
    const lacking = ('body' in stock.holder ? MINER_LOAD - stock.amount : space * NEARLY_FULL - totalOf(stocks)) / flow;
    trip.waitsAt = { ...near(stock), until: Game.time + Math.min(LONGEST_WAIT, lacking) };
  }
  return spaceOf(unit) <= capacityOf(unit) * (1 - NEARLY_FULL) || (isLastLoad && totalOf(stocks) === 0);
}

/** One tick of going to an offer and loading there. True once the carrier can leave. */
export function load(unit: Unit, colony: Colony, trip: Trip, offer: Offer): boolean {
  const { growth } = offer;
  if (growth && !growth.isOpen()) return true;
  if (!approach(unit, colony, offer)) return false;
  if (growth) return loadAtSource(unit, colony, trip, offer, growth);
  const space = spaceOf(unit);
  const stocks = offer.stocks().filter(({ amount }) => amount > 0);
  for (const stock of stocks) take(unit, stock, offer.most === undefined ? undefined : trip.amount);
  if (stocks.length > 0 && space > 0 && spaceOf(unit) === space) noteFailedTrip(unit, offer);
  return true;
}
