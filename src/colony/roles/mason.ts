// Builds barriers and keeps them up, in peace and under attack.
import { isWithin, near, travel } from '../../movement/travel';
import { largestBody, workerBody } from '../../rules/body';
import { BUILD_RANGE } from '../../rules/ranges';
import { cargoOf } from '../../world/energy';
import { placeOf } from '../../world/place';
import type { Unit } from '../../world/units';
import { type Colony, PARKING_RANGE, teamOf } from '../colony';
import { type Masonry, barrierSpending, nextBarrier, nextInSiege } from '../defence/barriers';
import { breachOf } from '../defence/breach';
import { bodyBudget } from '../economy';
import { fetchEnergy } from '../fetch';
import { workBoosts } from '../industry/boosting';
import { book } from '../ledger';
import { PRIORITY } from '../priority';
import type { Role } from '../role';
import type { SpawnRequest } from '../spawn-queue';
import { lasting, partsIn, wouldOverstaff } from '../staffing';
import { upgrade } from '../upgrading';

/** The share of its time that a mason repairs; the rest goes on fetching energy. */
const AT_WORK = 0.6;

/** Three of the largest, which is as many as can be kept in energy. */
const MOST_WORK = 48;

/** A smaller one spends its life walking. */
const LEAST_WORK = 3;

/** What each mason is on until its load is spent. It is chosen again after a global reset. */
const jobs = new WeakMap<Unit['parts'], { id: Id<Masonry['target']>; hits: number }>();

function request(colony: Colony): SpawnRequest | undefined {
  const { urgent, spare } = barrierSpending(colony);
  const wanted = Math.min(MOST_WORK, Math.ceil((urgent + spare) / AT_WORK));
  const work = partsIn(lasting(teamOf(colony, 'mason'), 0), WORK);
  const size = Math.max(LEAST_WORK, wanted - work);
  const parts = largestBody(workerBody, bodyBudget(colony), size);
  if (wanted === 0 || (work > 0 && wouldOverstaff(work, parts, wanted))) return undefined;
  const isUrgent = work * AT_WORK < urgent;
  const priority = !isUrgent ? PRIORITY.building : breachOf(colony) ? PRIORITY.mending : PRIORITY.urgentBuilding;
  return {
    priority,
    parts,
    memory: { role: 'mason', boosts: isUrgent ? undefined : workBoosts(colony, 'build', parts) },
  };
}

function jobOf(unit: Unit, colony: Colony): Masonry['target'] | undefined {
  const last = jobs.get(unit.parts);
  const target = last && Game.getObjectById(last.id);
  const isUnfinished = last && target && ('progress' in target || target.hits < last.hits);
  const job = nextInSiege(colony) ?? (isUnfinished ? { ...last, target } : nextBarrier(colony, unit.tile));
  if (job) jobs.set(unit.parts, { id: job.target.id, hits: job.hits });
  return job?.target;
}

function run(unit: Unit, colony: Colony): void {
  const cargo = cargoOf(unit);
  if (cargo === 0) {
    jobs.delete(unit.parts);
    if (!fetchEnergy(unit, colony)) travel(unit, near(colony.heart, PARKING_RANGE));
    return;
  }
  const target = jobOf(unit, colony);
  if (!target) return upgrade(unit, colony);
  const place = placeOf(target);
  travel(unit, near(place, BUILD_RANGE));
  if (!isWithin(unit, place, BUILD_RANGE)) return;
  if ('progress' in target) unit.creep.build(target);
  else if (unit.creep.repair(target) === OK) book(colony, 'repair', Math.min(cargo, unit.parts.work));
}

export const mason: Role = {
  name: 'mason',
  rank: colony => (breachOf(colony) ? 'vital' : 'routine'),
  suits: () => false,
  request,
  run,
};
