import { spawnTimeOf } from '../rules/body';
import { sumBy } from '../util/lists';
import { type Unit, ticksToLive } from '../world/units';

/** Those that would outlive a replacement's spawning and its walk of so many ticks. */
export function lasting(units: readonly Unit[], walk: number): Unit[] {
  return units.filter(unit => ticksToLive(unit) > spawnTimeOf(unit.parts) + walk);
}

export const partsIn = (units: readonly Unit[], type: BodyPartConstant): number =>
  sumBy(units, ({ parts }) => parts[type]);
