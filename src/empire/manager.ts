// Runs the decisions that span colonies: a few in every tick, and the rest in turn.
import { reviewChain } from '../industry/factory-levels';
import { runDismantling } from '../planner/dismantling';
import { canAfford } from '../runtime/budget';
import { safely } from '../runtime/errors';
import { reviewLooting } from '../squad/looting';
import { runObservers } from '../world/sight';
import { runAbandoning } from './abandoning';
import { reviewBanks } from './banks';
import { runClaims } from './claims';
import { reviewDeals } from './deals';
import { runDeliveries } from './deliveries';
import { reviewDeposits } from './deposits';
import { SHIPPING_PERIOD } from './evacuating';
import { reviewExpansion } from './expansion';
import { MARKET_PERIOD, visitMarket } from './market';
import { runNukes } from './nukes';
import { reviewOperators, runOperators } from './operators';
import { lookAround, observedRooms, reviewPickets } from './pickets';
import { generatePixel } from './pixels';
import { reviewRelief } from './relief';
import { reportSightings } from './sightings';
import { runTerminals } from './terminals';
import { reviewWar } from './war';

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
