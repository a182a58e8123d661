// Builders and other workers get their own energy.
import type { Colony } from '../colony/colony';
import { stateFor } from '../runtime/state/heap';
import { dangerIn } from '../threat/field';
import { type Stock, stockOf, take } from '../world/stocks';
import type { Unit } from '../world/units';
import { reach } from './loading';
import { bestEnergyFor } from './stores';

/** A worker keeps to the place that it chose for this long, or until that is empty. */
const CHOICE_TICKS = 10;

const choiceOf = stateFor<Unit, { id?: Id<Stock['holder']>; until: number }>(() => ({ until: 0 }));

/** Takes energy from the best place at home, or takes a step towards it. False if there is none. */
export function fetchEnergy(unit: Unit, colony: Colony): boolean {
  const choice = choiceOf(unit);
  const holder = choice.id && Game.time < choice.until && !dangerIn(colony.name) && Game.getObjectById(choice.id);
  let stock = holder ? stockOf(holder) : undefined;
  if (!stock?.amount) {
    stock = bestEnergyFor(unit, colony);
    Object.assign(choice, { id: stock?.holder.id, until: Game.time + CHOICE_TICKS });
  }
  if (stock && reach(unit, stock, colony)) {
    take(unit, stock);
    choice.until = 0;
  }
  return stock !== undefined;
}
