// Carries between the storage and the labs, and brings in what the digger has dug.
import { order } from '../../movement/traffic';
import { largestBody } from '../../rules/body';
import { USES } from '../../rules/boosts';
import { listOf } from '../../rules/goods';
import { setting } from '../../runtime/settings';
import { isUnderCurfew } from '../../threat/curfew';
import { type Unit, ticksToLive } from '../../world/units';
import { type Colony, isBrimming, teamOf } from '../colony';
import { bodyBudget } from '../economy';
import { boostsOnHand, loansOf } from '../industry/boosting';
import { type Gap, carry } from '../industry/carrying';
import { quarryOf } from '../industry/extraction';
import { labGaps } from '../industry/labs';
import { storesOf } from '../industry/stock';
import { PRIORITY } from '../priority';
import type { Role } from '../role';
import type { SpawnRequest } from '../spawn-queue';
import { lasting } from '../staffing';

/** Loading the labs for three defenders takes four trips. One that they are waiting for is spawned smaller, to be out first. */
const SIZE = { usual: 10, hurried: 6 };

/** Less in the digger's container is not worth the walk. */
const LEAST_LOAD = 1000;

/** Time to walk to a mineral in a far corner and back. */
const QUARRY_TICKS = 120;

function quarryGaps(colony: Colony): Gap[] {
  const quarry = !isUnderCurfew(colony.name) && !isBrimming(colony) && quarryOf(colony);
  if (!quarry) return [];
  const { container: holder, mineral } = quarry;
  const load = mineral.mineralAmount > 0 ? LEAST_LOAD : 1;
  return listOf(holder.store).flatMap(([resource, amount]) =>
    amount >= load ? [{ holder, resource, amount: -amount }] : [],
  );
}

function request(colony: Colony): SpawnRequest | undefined {
  if (!setting('hub') || !colony.storage || CONTROLLER_STRUCTURES.lab[colony.controller.level] === 0) return undefined;
  if (lasting(teamOf(colony, 'porter'), 0).length > 0) return undefined;
  const stores = storesOf(colony);
  const hasWork = [...labGaps(colony), ...quarryGaps(colony)].some(
    ({ resource, amount }) => amount < 0 || stores[resource],
  );
  const isHurried = loansOf(colony).size > 0;
  const isOnCall = USES.attack.tiers.some(compound => boostsOnHand(colony)[compound]);
  if (!hasWork && !isOnCall) return undefined;
  const parts = largestBody(
    size => ({ carry: 2 * size, move: size }),
    bodyBudget(colony),
    isHurried ? SIZE.hurried : SIZE.usual,
  );
  return { priority: isHurried ? PRIORITY.boosting : PRIORITY.industry, parts, memory: { role: 'porter' } };
}

function run(unit: Unit, colony: Colony): void {
  // Two would fetch for the same gap, so a relief waits its turn.
  if (teamOf(colony, 'porter')[0] !== unit) return;
  const isAwaited = loansOf(colony).size > 0;
  if (isAwaited) order(unit);
  const canLeave = !isAwaited && ticksToLive(unit) > QUARRY_TICKS;
  carry(unit, colony, () => [...labGaps(colony), ...(canLeave ? quarryGaps(colony) : [])]);
}

export const porter: Role = { name: 'porter', rank: () => 'vital', suits: () => false, request, run };
