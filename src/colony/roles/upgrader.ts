import { every } from '../../runtime/tick';
import { cargoOf } from '../../world/energy';
import { ticksToLive, type Unit } from '../../world/units';
import { type Colony, depotWalk, teamOf } from '../colony';
import { retire } from '../commissions';
import { barrierSpending } from '../defence/barriers';
import { bodyBudget, hasGlut, surplusOf } from '../economy';
import { workBoosts } from '../industry/boosting';
import { upgraderBody } from '../mining/bodies';
import { PRIORITY } from '../priority';
import type { Role } from '../role';
import type { SpawnRequest } from '../spawn-queue';
import { outlasts, partsIn, wouldOverstaff } from '../staffing';
import { seatsOf, upgrade } from '../upgrading';
import { workLeft } from '../works';

/** Time enough to spawn an upgrader from nothing, and to bring it energy. */
const DOWNGRADE_MARGIN = 4000;

const isSlipping = ({ controller }: Colony): boolean => controller.ticksToDowngrade < DOWNGRADE_MARGIN;

function request(colony: Colony): SpawnRequest | undefined {
  const walk = depotWalk(colony);
  const upgraders = teamOf(colony, 'upgrader').filter(unit =>
    outlasts(unit, (walk * unit.parts.work) / unit.parts.move),
  );
  if (upgraders.length >= seatsOf(colony).size) return undefined;
  const work = partsIn(upgraders, WORK);
  const barriers = barrierSpending(colony);
  const spare = surplusOf(colony) - workLeft(colony) / CREEP_LIFE_TIME - barriers.urgent - barriers.spare;
  const wanted = Math.min(
    colony.controller.level === 8 ? CONTROLLER_MAX_UPGRADE_PER_TICK : Infinity,
    Math.max(1, spare),
  );
  const helping = workLeft(colony) > 0 ? 0 : partsIn(teamOf(colony, 'builder'), WORK);
  const parts = upgraderBody(bodyBudget(colony), walk, Math.ceil(wanted));
  if (work > 0 && wouldOverstaff(work + helping, parts, wanted)) return undefined;
  const priority =
    (work === 0 && isSlipping(colony)) || hasGlut(colony) ? PRIORITY.urgentUpgrading : PRIORITY.upgrading;
  return { priority, parts, memory: { role: 'upgrader', boosts: workBoosts(colony, 'upgrade', parts) } };
}

/** Construction lasts for hundreds of ticks, so this is soon enough to notice it. */
const REDUNDANCY_PERIOD = 50;

/** Building comes first. One that would get no energy for the rest of its life is worth more recycled. */
function isRedundant(unit: Unit, colony: Colony): boolean {
  const energy = (surplusOf(colony) - barrierSpending(colony).urgent) * ticksToLive(unit);
  return cargoOf(unit) === 0 && teamOf(colony, 'upgrader')[0] !== unit && workLeft(colony) > Math.max(0, energy);
}

function run(unit: Unit, colony: Colony): void {
  if (every(REDUNDANCY_PERIOD) && isRedundant(unit, colony)) retire(unit);
  else upgrade(unit, colony);
}

export const upgrader: Role = {
  name: 'upgrader',
  rank: colony => (isSlipping(colony) ? 'vital' : 'routine'),
  suits: ({ parts }) => parts.carry > 0 && parts.work > parts.carry,
  request,
  run,
};
