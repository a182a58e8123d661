// A laden and an empty hauler that meet swap their loads and their trips, and both turn round. That gains each a step,
// and in a swamp or a narrow lane the load passes along a queue that could not itself move.
import type { Colony } from '../colony/colony';
import { range, type Tile } from '../grid/tile';
import { stepsWished } from '../movement/moves';
import { capacityOf, cargoOf, give } from '../world/stocks';
import { ticksToLive, type Unit } from '../world/units';
import { takeOverTrip } from './carrier';
import { hasRoadBody } from './entries';
import { tripOf } from './trips';

/** A larger hauler would go home with more space unused than the swap gains. */
const LEAST_FILL = 0.85;

/** About the longest walk home. A hauler with less life left may die with the load. */
const LEAST_TICKS_LEFT = 150;

const isFree = ({ lastIntent, otherCargo }: Unit): boolean => lastIntent.time !== Game.time && otherCargo === 0;

function canSwap(laden: Unit, empty: Unit, colony: Colony): boolean {
  const offer = tripOf(empty, colony)?.offer;
  if (!offer) return false;
  if (!isFree(laden) || !isFree(empty) || hasRoadBody(laden) !== hasRoadBody(empty)) return false;
  const isOncoming = stepsWished(empty)?.some(tile => range(tile, laden.tile) <= 1);
  if (!isOncoming) return false;
  const fill = cargoOf(laden) / capacityOf(empty);
  const doesLoadFit = fill >= LEAST_FILL && fill <= 1;
  if (!doesLoadFit || cargoOf(empty) !== 0) return false;
  if (ticksToLive(empty) <= LEAST_TICKS_LEFT) return false;
  return ticksToLive(laden) > Math.max(LEAST_TICKS_LEFT, offer.growth?.roundTrip ?? 0);
}

function swap(laden: Unit, empty: Unit, colony: Colony): void {
  const homeward = tripOf(laden, colony);
  const outward = tripOf(empty, colony);
  const amount = give(laden, empty.creep, capacityOf(empty));
  if (amount === 0) return;
  empty.cargo = amount;
  takeOverTrip(empty, colony, homeward);
  takeOverTrip(laden, colony, outward);
}

/** A hauler swaps with the first one that stands where it wants to step. */
function swapWithOncoming(laden: Unit, outbound: ReadonlyMap<Tile, Unit>, colony: Colony): void {
  const steps = stepsWished(laden);
  if (!steps) return;
  for (const tile of steps) {
    const empty = outbound.get(tile);
    if (empty?.room === laden.room && canSwap(laden, empty, colony)) return swap(laden, empty, colony);
  }
}

/** Call it after the haulers have asked for their moves. */
export function swapLoads(haulers: readonly Unit[], colony: Colony): void {
  // The map is keyed by tile alone. If two haulers stand on the same tile of different rooms, one may miss a swap.
  const outbound = new Map<Tile, Unit>();
  const inbound: Unit[] = [];
  for (const unit of haulers) {
    if (tripOf(unit, colony)?.offer) outbound.set(unit.tile, unit);
    else inbound.push(unit);
  }
  for (const laden of inbound) swapWithOncoming(laden, outbound, colony);
}
