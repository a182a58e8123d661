import { canAfford } from '../runtime/budget';
import { guard } from '../runtime/errors';
import { runObservers } from '../world/sight';
import { runClaims } from './claims';
import { reviewExpansion } from './expansion';
import { lookAround, observedPosts, reviewPickets, runLookouts } from './pickets';
import { reportSightings } from './sightings';
import { supportColonies } from './support';
import { reviewWar } from './war';

/** Strategy changes slowly. Each review has its period, and ticks to itself. */
const REVIEWS: [review: () => void, period: number][] = [
  [reviewWar, 30],
  [reviewPickets, 30],
  [reviewExpansion, 30],
  [lookAround, 120],
];

const observe = (): void => runObservers(observedPosts());

/** No part's failure may keep another from acting. */
export function runEmpire(): void {
  const due = REVIEWS.flatMap(([review, period], i) =>
    Game.time % period === i && canAfford('routine') ? [review] : [],
  );
  for (const part of [reportSightings, ...due, runClaims, supportColonies, runLookouts, observe])
    guard(part.name, part);
}
