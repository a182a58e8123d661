import { canAfford } from '../runtime/budget';
import { guard } from '../runtime/errors';
import { runObservers } from '../world/sight';
import { runClaims } from './claims';
import { reviewExpansion } from './expansion';
import { observedPosts, reviewPickets, runLookouts } from './pickets';
import { reportSightings } from './sightings';
import { supportColonies } from './support';
import { reviewWar } from './war';

/** Strategy changes slowly. Each review has a tick of the period to itself. */
const REVIEW_PERIOD = 30;
const REVIEWS = [reviewWar, reviewPickets, reviewExpansion];

const observe = (): void => runObservers(observedPosts());

/** No part's failure may keep another from acting. */
export function runEmpire(): void {
  const review = REVIEWS[Game.time % REVIEW_PERIOD] as (() => void) | undefined;
  const due = review && canAfford('routine') ? [review] : [];
  for (const part of [reportSightings, ...due, runClaims, supportColonies, runLookouts, observe])
    guard(part.name, part);
}
