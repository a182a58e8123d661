import { canAfford } from '../runtime/budget';
import { guard } from '../runtime/errors';
import { runObservers } from '../world/sight';
import { runAbandoning } from './abandoning';
import { reviewBanks, runBanks } from './banks';
import { runClaims } from './claims';
import { reviewDeposits, runDeposits } from './deposits';
import { reviewExpansion } from './expansion';
import { MARKET_PERIOD, visitMarket } from './market';
import { runNukes } from './nukes';
import { reviewOperators, runOperators } from './operators';
import { lookAround, observedPosts, reviewPickets, runLookouts } from './pickets';
import { generatePixel } from './pixels';
import { reportSightings } from './sightings';
import { supportColonies } from './support';
import { shareGoods } from './terminals';
import { reviewWar } from './war';

/** Strategy changes slowly. Each review has its period, and ticks to itself. */
const REVIEWS: [review: () => void, period: number][] = [
  [reviewWar, 30],
  [reviewPickets, 30],
  [reviewExpansion, 30],
  [lookAround, 120],
  [shareGoods, 15],
  [visitMarket, MARKET_PERIOD],
  [reviewBanks, 120],
  [reviewDeposits, 120],
  [reviewOperators, 30],
  [generatePixel, 30],
];

const observe = (): void => runObservers(observedPosts());

const EVERY_TICK = [
  runAbandoning,
  runClaims,
  supportColonies,
  runLookouts,
  runBanks,
  runDeposits,
  runOperators,
  runNukes,
  observe,
];

/** No part's failure may keep another from acting. */
export function runEmpire(): void {
  const due = REVIEWS.flatMap(([review, period], i) =>
    Game.time % period === i && canAfford('routine') ? [review] : [],
  );
  for (const part of [reportSightings, ...due, ...EVERY_TICK]) guard(part.name, part);
}
