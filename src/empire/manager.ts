// Runs the decisions that span colonies: a few in every tick, and the rest in turn.
import { reviewChain } from '../stock/factory-posts';
import { runDismantling } from '../planner/dismantling';
import { canAfford } from '../runtime/cpu/budget';
import { safely } from '../runtime/errors';
import { reviewLooting } from '../squad/looting';
import { runObservers } from '../world/intel/sight';
import { runAbandoning } from '../expansion/abandoning';
import { reviewBanks } from '../power/banks';
import { runClaims } from '../expansion/claiming';
import { reviewDeals } from '../trade/deals';
import { runDeliveries } from '../trade/delivering';
import { reviewDeposits } from '../power/deposits';
import { SHIPPING_PERIOD } from '../trade/evacuating';
import { reviewExpansion } from '../expansion/expanding';
import { MARKET_PERIOD, visitMarket } from '../trade/market';
import { runNukes } from '../squad/nuking';
import { reviewOperators, runOperators } from '../power/operators';
import { lookAround, observedRooms, reviewPickets } from '../defence/pickets/pickets';
import { generatePixel } from '../trade/pixels';
import { reviewRelief } from '../defence/defenders/relief';
import { reportSightings } from '../defence/pickets/sightings';
import { runTerminals } from '../trade/sharing';
import { reviewWar } from '../squad/retaliation';

/**
 * Strategy changes slowly. Each review runs as many ticks into its period as its index here. The periods are multiples
 * of 15, so up to 15 reviews never share a tick.
 */
const REVIEWS: [review: () => void, period: number][] = [
  [reviewWar, 30],
  [reviewPickets, 30],
  [reviewExpansion, 30],
  [lookAround, 120],
  [runTerminals, SHIPPING_PERIOD],
  [visitMarket, MARKET_PERIOD],
  [reviewBanks, 120],
  [reviewDeposits, 120],
  [reviewOperators, 30],
  [generatePixel, 30],
  [reviewRelief, 30],
  [runDeliveries, 15],
  [reviewChain, 30],
  [reviewLooting, 30],
  [runDismantling, 15],
];

const observe = (): void => runObservers(observedRooms());

const EVERY_TICK = [reportSightings, runAbandoning, runClaims, runOperators, runNukes, reviewDeals, observe];

/** Each step has its own error boundary, so that one failure does not stop the others. */
export function runEmpire(): void {
  for (const part of EVERY_TICK) safely(part.name, part);
  REVIEWS.forEach(([review, period], index) => {
    if (Game.time % period === index % period && canAfford('routine')) safely(review.name, review);
  });
}
