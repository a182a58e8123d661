// A creep that loads for its own work: a builder, a looter, a bank's hauler. Its trip is a promise like any carrier's.
import type { Colony } from '../colony/colony';
import { isSafeAt } from '../threat/field';
import { minBy } from '../util/lists';
import { spaceOf, type Stock, totalOf } from '../world/stocks';
import type { Unit } from '../world/units';
import { isBarredFrom } from './access';
import { HAULING_PRIORITY, offerAt, offerKey } from './entries';
import { load } from './loading';
import { promisedAt } from './matching';
import { readOtherCargo } from './next-trip';
import { costOfFilling, energyAtHome } from './stores';
import { hasFailedAt, otherTrips, setTrip, type Trip, tripOf } from './trips';

/** A worker's trip lapses after this many ticks in which it has done something else. */
const LAPSE_TICKS = 1;

function chooseTrip(unit: Unit, colony: Colony, stocks: readonly Stock[], most: number | undefined): Trip | undefined {
  const others = otherTrips(unit, colony);
  const leftOf = ({ holder, resource, amount }: Stock): number =>
    amount - promisedAt(offerKey(holder, resource), { others });
  const isOpen = (stock: Stock): boolean => {
    const hasFailed = stock.holder !== colony.store && hasFailedAt(unit, offerKey(stock.holder, stock.resource));
    return !hasFailed && stock.amount > 0 && !isBarredFrom(unit, colony, stock);
  };
  // A stock that is all promised is still the place to wait when there is no other.
  const open = stocks.filter(isOpen);
  const unpromised = open.filter(stock => leftOf(stock) > 0);
  const choices = unpromised.length > 0 ? unpromised : open;
  const stock = minBy(choices, each => costOfFilling(unit, colony, each, Math.max(0, leftOf(each))));
  if (!stock) return undefined;
  const { holder, resource } = stock;
  const amount = Math.min(most ?? Infinity, spaceOf(unit), stock.amount);
  return { offer: offerAt(holder, resource, HAULING_PRIORITY.store, most), resource, amount };
}

function isStillGood(unit: Unit, colony: Colony, { offer, lapsesAt = Infinity }: Trip): boolean {
  if (!offer || lapsesAt < Game.time) return false;
  if (isBarredFrom(unit, colony, offer)) return false;
  return isSafeAt(offer.room, offer.tile) && totalOf(offer.stocks()) > 0;
}

/** Loads at the best of the stocks, up to `most`, or takes a step towards it. False if there is nothing to load. */
export function fetchFrom(unit: Unit, colony: Colony, stocks: () => readonly Stock[], most?: number): boolean {
  let trip = tripOf(unit, colony);
  if (!trip || !isStillGood(unit, colony, trip)) {
    trip = chooseTrip(unit, colony, stocks(), most);
    setTrip(unit, colony, trip);
  }
  if (!trip?.offer) return false;
  trip.lapsesAt = Game.time + LAPSE_TICKS;
  if (load(unit, colony, trip, trip.offer)) setTrip(unit, colony, undefined);
  return true;
}

/** The last of the main store's energy is for the spawns and extensions. */
function energyForWorkers(colony: Colony): Stock[] {
  const { room, store, spawns } = colony;
  const lacking = spawns.length > 0 ? room.energyCapacityAvailable - room.energyAvailable : 0;
  return energyAtHome(colony).filter(({ holder, amount }) => holder !== store || amount > lacking);
}

/** Takes energy from the best place at home, or takes a step towards it. False if there is none. */
export const fetchEnergy = (unit: Unit, colony: Colony): boolean =>
  fetchFrom(unit, colony, () => energyForWorkers(colony));

/** Fills a carrier with what lies in its room, energy last. False once it is full, or nothing is left. */
export function fillUp(unit: Unit, colony: Colony, stocks: readonly Stock[]): boolean {
  readOtherCargo(unit);
  if (spaceOf(unit) <= 0) return false;
  const goods = stocks.filter(({ resource, amount }) => resource !== RESOURCE_ENERGY && amount > 0);
  const wanted = goods.length > 0 ? goods : stocks;
  return fetchFrom(unit, colony, () => wanted);
}
