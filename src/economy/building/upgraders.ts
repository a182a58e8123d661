// Building comes before upgrading, so a large job leaves upgraders with no energy. They build instead.
import { type Colony, creepsOf } from '../../colony/colony';
import { releaseCreep, spendingOf } from '../../mission/registry';
import { partsIn } from '../../mission/spawning/staffing';
import { maxBy } from '../../util/lists';
import { ticksToLive, type Unit } from '../../world/units';
import { surplusAfter } from '../../stock/budget';

/** With more WORK for each CARRY, a creep is empty after two ticks of building, and too slow to fetch more. */
const MOST_WORK_PER_CARRY = 3;

const suitsBuilding = ({ parts }: Unit): boolean => parts.work <= MOST_WORK_PER_CARRY * parts.carry;

/** Releases the youngest upgrader if the others can spend all that is left for them. That saves a builder's body. */
export function releaseSpareUpgrader(colony: Colony): void {
  const upgraders = creepsOf(colony, 'upgrader');
  const suitable = upgraders.filter(unit => !unit.spawning && suitsBuilding(unit));
  const youngest = maxBy(suitable, ticksToLive);
  if (!youngest || upgraders.length < 2) return;
  const workOfOthers = partsIn(upgraders, WORK) - youngest.parts.work;
  if (workOfOthers >= surplusAfter(colony, spendingOf(colony))) releaseCreep(youngest);
}
