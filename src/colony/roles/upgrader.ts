import { type Colony, depotWalk, teamOf } from '../colony';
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

export const upgrader: Role = {
  name: 'upgrader',
  rank: colony => (isSlipping(colony) ? 'vital' : 'routine'),
  suits: ({ parts }) => parts.carry > 0 && parts.work > parts.carry,
  request,
  run: upgrade,
};
