// Outer ramparts stand round a source or the controller, where a wall repairer cannot go while hostiles roam.
import type { Colony } from '../../colony/colony';
import { book } from '../../colony/ledger';
import { range } from '../../grid/tile';
import { BUILD_RANGE } from '../../rules/ranges';
import { minBy } from '../../util/lists';
import { energyOf } from '../../world/stocks';
import { perform, unitsByRoom } from '../../world/units';
import { outerBreachesOf } from './breach';

/** The workers that shelter behind an outer rampart repair it with the energy that they carry. */
export function repairFromCover(colony: Colony): void {
  const breaches = outerBreachesOf(colony);
  if (breaches.length === 0) return;
  for (const unit of unitsByRoom().get(colony.name) ?? []) {
    const spent = Math.min(unit.parts.work, energyOf(unit.creep));
    if (spent === 0 || unit.memory.isManual) continue;
    const inReach = breaches.filter(({ tile }) => range(tile, unit.tile) <= BUILD_RANGE);
    const breach = minBy(inReach, ({ ticks }) => ticks);
    if (!breach) continue;
    unit.errand = {
      doing: 'repairing the rampart that shelters it',
      run() {
        if (perform(unit, 'repair', breach.barrier)) book(colony, 'repair', spent);
      },
    };
  }
}
