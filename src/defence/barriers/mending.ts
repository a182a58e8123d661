// Repair against an attack: how long the wall holds with it, and the energy that haulers bring for it.
import { type Colony, creepsOf } from '../../colony/colony';
import { range, tileOf } from '../../grid/tile';
import { HAULING_PRIORITY, type Request } from '../../logistics/entries';
import { partsIn } from '../../mission/spawning/staffing';
import { near, travel } from '../../movement/travel';
import type { Parts } from '../../rules/body';
import { towerRepair } from '../../rules/tower';
import { SUPPLY_TICKS } from '../../stock/budget';
import { minBy, sumBy } from '../../util/lists';
import { cargoOf, give, spaceOf } from '../../world/stocks';
import { loadedTowersIn } from '../../world/structures';
import type { Unit } from '../../world/units';
import { breachOf } from './breach';

/** The share of its time that a wall repairer repairs; the rest goes on fetching energy, or waiting for it. */
export const AT_WORK = 0.6;

/** A wall repairer for a breach stays in one place, so it is mostly WORK. */
export const menderBody = (size: number): Parts => ({
  work: size,
  carry: Math.ceil(size / 4),
  move: Math.ceil(size / 4),
});

/** Ticks until the barrier under attack falls, for all that the towers and the wall repairers do. */
export function ticksToFall(colony: Colony): number {
  const breach = breachOf(colony);
  if (!breach) return Infinity;
  const byTowers = sumBy(loadedTowersIn(colony.room), ({ pos }) => towerRepair(range(tileOf(pos), breach.tile)));
  const byCreeps = partsIn(creepsOf(colony, 'wallRepairer'), WORK) * REPAIR_POWER * AT_WORK;
  return breach.barrier.hits / Math.max(0, breach.damage - byTowers - byCreeps);
}

const atWork = (repairers: readonly Unit[]): Unit[] => repairers.filter(({ spawning }) => !spawning);

/** One tick of feeding the wall repairer that is nearest to running out. False once there is no breach. */
function feed(hauler: Unit, colony: Colony): boolean {
  const repairer = minBy(atWork(creepsOf(colony, 'wallRepairer')), unit => cargoOf(unit) / unit.parts.work);
  if (!repairer || !breachOf(colony)) return false;
  if (travel(hauler, near(repairer), 'laden')) give(hauler, repairer.creep, spaceOf(repairer));
  return true;
}

export function breachRequests(colony: Colony, repairers: readonly Unit[]): Request[] {
  const breach = breachOf(colony);
  const [first] = atWork(repairers) as (Unit | undefined)[];
  if (!breach || !first) return [];
  return [
    {
      kind: 'request',
      key: 'breach',
      label: 'the wall repairers',
      room: first.room,
      tile: first.tile,
      priority: HAULING_PRIORITY.site,
      resource: RESOURCE_ENERGY,
      amount: partsIn(repairers, WORK) * SUPPLY_TICKS,
      fetch: 'stores',
      target: hauler => feed(hauler, colony),
    },
  ];
}
