// Carries between the storage and the labs, and brings in what the digger has dug.
import { listOf } from '../../rules/goods';
import { setting } from '../../runtime/settings';
import { isUnderCurfew } from '../../threat/curfew';
import { type Unit, ticksToLive } from '../../world/units';
import { type Colony, isBrimming, teamOf } from '../colony';
import { loansOf } from '../industry/boosting';
import { type Gap, carry } from '../industry/carrying';
import { quarryOf } from '../industry/extraction';
import { labGaps } from '../industry/labs';
import { storesOf } from '../industry/stock';
import { PRIORITY } from '../priority';
import type { Role } from '../role';
import type { SpawnRequest } from '../spawn-queue';
import { lasting } from '../staffing';

/** It brings the boost for twenty parts at one go, and is out before a defender of that size. */
const BODY = { carry: 12, move: 6 };

/** Time to walk to a mineral in a far corner and back. */
const QUARRY_TICKS = 120;

function quarryGaps(colony: Colony): Gap[] {
  const quarry = !isUnderCurfew(colony.name) && !isBrimming(colony) && quarryOf(colony);
  if (!quarry) return [];
  const { container: holder, mineral } = quarry;
  const load = mineral.mineralAmount > 0 ? BODY.carry * CARRY_CAPACITY : 1;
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
  const priority = loansOf(colony).size > 0 ? PRIORITY.boosting : PRIORITY.industry;
  return hasWork ? { priority, parts: BODY, memory: { role: 'porter' } } : undefined;
}

function run(unit: Unit, colony: Colony): void {
  // Two would fetch for the same gap, so a relief waits its turn.
  if (!colony.storage || teamOf(colony, 'porter')[0] !== unit) return;
  const canLeave = (): boolean => ticksToLive(unit) > QUARRY_TICKS && loansOf(colony).size === 0;
  carry(unit, colony.storage, () => [...labGaps(colony), ...(canLeave() ? quarryGaps(colony) : [])]);
}

export const porter: Role = { name: 'porter', rank: () => 'vital', suits: () => false, request, run };
