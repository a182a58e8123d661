// The defence may need any worker for a tick: as bait, or to build a rampart. It gives the creep an errand, and the
// creep's own mission then leaves it alone for that tick. So no mission overrides another's intents.
import { divert, standBy } from '../movement/moves';
import { safely } from '../runtime/errors';
import { allUnits, type Unit } from '../world/units';

/** Call it after the missions have run. A creep runs its errand even while its own mission is paused. */
export function runErrands(): void {
  for (const unit of allUnits()) if (unit.errand && !unit.spawning) safely(unit.name, runErrand, unit);
}

function runErrand(unit: Unit): void {
  if (!unit.errand) return;
  divert(unit, unit.errand.doing);
  standBy(unit);
  unit.errand.run();
}
