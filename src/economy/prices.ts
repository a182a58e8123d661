// Sets each colony's prices. They move slowly, so that no choice that depends on them flaps.
import { allColonies, type Colony } from '../colony/colony';
import { bidFor, cpuPrice, type OptionalWork } from '../mission/cpu-price';
import { PLENTY_OF_ALL, type Prices } from '../rules/prices';
import { every } from '../runtime/tick';
import { WORTH_OF_ENERGY, worthOfEnergyIn } from '../stock/worth';
import { miningPlanOf, yieldOf } from './mining/mines';

const PERIOD = 25;

/** A price goes this share of the way to where it should be, at each review. */
const STEP = 0.1;

/**
 * A colony whose energy is worth nothing urgent pays this for CPU even while there is plenty. The account has better
 * uses for it: the next colony, a full bucket for a fight, and pixels.
 */
const CPU_PRICE_OF_RICH = 2.2;

const towards = (price: number, target: number): number => price + (target - price) * STEP;

function withPriceOfCpu(energy: number, part: number): Prices {
  const least = CPU_PRICE_OF_RICH * (WORTH_OF_ENERGY.inController - energy);
  return { energy, part, cpu: Math.max(least, cpuPrice()) };
}

/** Call it before the mines are chosen. */
export function reviewPrices(colony: Colony): void {
  const { prices } = colony;
  const isNew = prices === PLENTY_OF_ALL;
  if (!isNew && !every(PERIOD)) return;
  const energy = worthOfEnergyIn(colony);
  const part = miningPlanOf(colony).partPrice;
  if (isNew) colony.prices = withPriceOfCpu(energy, part);
  else colony.prices = withPriceOfCpu(towards(prices.energy, energy), towards(prices.part, part));
}

function bidsOfColony(colony: Colony): OptionalWork[] {
  const { mines, outbid } = miningPlanOf(colony);
  const bids: OptionalWork[] = [];
  for (const mine of new Set([...mines, ...outbid])) {
    if (mine.account && !mine.isForced) bids.push(bidFor(mine.account, colony, yieldOf(mine) > 0));
  }
  return bids;
}

/** The remotes that the spawns have time for, whether or not they are worked. */
export const bidsOfMines = (): OptionalWork[] => allColonies().flatMap(bidsOfColony);
