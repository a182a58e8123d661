// Wall repairers build the barriers and keep them up, in peace and under attack.
import { hasIntruders } from '../../colony/attack';
import { type Colony, PARKING_RANGE } from '../../colony/colony';
import { book } from '../../colony/ledger';
import { fetchEnergy } from '../../logistics/fetch';
import { upgrade } from '../../logistics/upgrade-line';
import { fitByRole, type Mission, type MissionType, type SpawnRequest } from '../../mission/mission';
import { bodyBudget } from '../../mission/spawning/energy';
import { PRIORITY } from '../../mission/spawning/priority';
import { lasting, partsIn, spawnLoadFor, wouldOverstaff } from '../../mission/spawning/staffing';
import { near, travel } from '../../movement/travel';
import { largestBody, workerBody } from '../../rules/body';
import { type Account, creepAccount, NO_WORK, plus } from '../../rules/prices';
import { BUILD_RANGE } from '../../rules/ranges';
import { hasLargeSurplus } from '../../stock/budget';
import { WORTH_OF_ENERGY } from '../../stock/worth';
import { describePlace, type Place, placeOf } from '../../world/place';
import { cargoOf, energyOf } from '../../world/stocks';
import { perform, type Unit } from '../../world/units';
import { type BarrierJob, barrierSpending, nextBarrier, nextInSiege } from './barriers';
import { breachOf } from './breach';
import { AT_WORK, breachRequests, menderBody } from './mending';

/** The WORK of the largest body. */
const WORK_PER_CREEP = 16;

/** In peace, three wall repairers of the largest size. At a breach, as many as the roads let the haulers feed. */
const MOST_WORK = { inPeace: 3 * WORK_PER_CREEP, atBreach: 100 };

/** A wall repairer with less WORK spends its life walking. */
const LEAST_WORK = 3;

/** A breach changes from tick to tick, and barriers in peace change slowly. */
const PERIOD = { breached: 10, usual: 50 };

interface State {
  isBreached: boolean;
  /** A barrier is under attack, too thin, or under a nuke. */
  isUrgent: boolean;
  /** Each creep's job, which it keeps until its load is spent. */
  jobs: WeakMap<Unit, Place & { id: Id<BarrierJob['target']>; hits: number }>;
}

/** A small wall repairer costs as much CPU as a large one, so where CPU has a price, spare work is for whole creeps. */
function workWanted(colony: Colony, urgent: number, spare: number): number {
  if (breachOf(colony)) return Math.min(MOST_WORK.atBreach, Math.ceil(urgent / AT_WORK));
  const work = Math.min(MOST_WORK.inPeace, Math.ceil((urgent + spare) / AT_WORK));
  if (urgent > 0 || colony.prices.cpu === 0 || work <= WORK_PER_CREEP) return work;
  return Math.floor(work / WORK_PER_CREEP) * WORK_PER_CREEP;
}

/** `urgent` is in energy a tick, and `wanted` in WORK parts. */
function nextRepairer({ colony, creeps }: Mission, urgent: number, wanted: number): SpawnRequest | undefined {
  const work = partsIn(lasting(creeps, 0), WORK);
  const isBreached = breachOf(colony) !== null;
  const shape = isBreached && colony.store ? menderBody : workerBody;
  const parts = largestBody(shape, bodyBudget(colony), Math.max(LEAST_WORK, wanted - work));
  if (wanted === 0) return undefined;
  if (work > 0 && wouldOverstaff(work, parts, wanted)) return undefined;

  const request = { role: 'wallRepairer', parts };
  if (isBreached) return { ...request, priority: PRIORITY.mending, reason: 'the wall is being broken' };
  const isUrgentWorkStaffed = work * AT_WORK >= urgent;
  if (isUrgentWorkStaffed) {
    const hasNoOtherUse = colony.controller.level === 8 && hasLargeSurplus(colony);
    const priority = hasNoOtherUse ? PRIORITY.industry : PRIORITY.building;
    return { ...request, priority, boostFor: 'build', reason: 'there is energy to spare for the wall' };
  }
  return { ...request, priority: PRIORITY.urgentBuilding, reason: 'the wall is too thin' };
}

/** A strong wall gets only energy that has no other use, so that costs the colony nothing. */
function accountOf(colony: Colony, work: number, worth: number): Account {
  const body = largestBody(workerBody, colony.room.energyCapacityAvailable, work);
  const rate = work * AT_WORK;
  const isSpare = worth <= WORTH_OF_ENERGY.inStrongWall;
  const hits = { ...NO_WORK, yields: rate * worth, net: isSpare ? 0 : -rate };
  return plus(hits, creepAccount(body), work / (body.work ?? 1));
}

/** The target of the creep's last job, while that is not done. */
function unfinishedTargetOf(unit: Unit, { jobs }: State): BarrierJob['target'] | undefined {
  const last = jobs.get(unit);
  if (!last) return undefined;
  const target = Game.getObjectById(last.id);
  if (!target) return undefined;
  const isUnfinished = 'progress' in target || target.hits < last.hits;
  if (!isUnfinished) return undefined;
  return target;
}

function beginJob(unit: Unit, { jobs }: State, job: BarrierJob | undefined): BarrierJob['target'] | undefined {
  if (job) jobs.set(unit, { id: job.target.id, hits: job.hits, ...placeOf(job.target) });
  return job?.target;
}

function targetOf(unit: Unit, state: State, colony: Colony): BarrierJob['target'] | undefined {
  const inSiege = nextInSiege(colony);
  if (inSiege) return beginJob(unit, state, inSiege);
  return unfinishedTargetOf(unit, state) ?? beginJob(unit, state, nextBarrier(colony, unit.tile));
}

export const fortifying: MissionType<State> = {
  name: 'fortifying',
  roles: ['wallRepairer'],
  period: PERIOD.usual,
  wakesOn: ['structures', 'hostiles'],
  rank: colony => (breachOf(colony) ? 'vital' : 'routine'),
  defends: ({ plan }) => !!plan?.state.isUrgent,

  plan(mission, previous) {
    const { colony, creeps } = mission;
    const { urgent, spare, worth } = barrierSpending(colony);
    const wanted = workWanted(colony, urgent, spare);
    const isBreached = breachOf(colony) !== null;
    const isAttacked = isBreached || hasIntruders(colony);
    const spendsOnlySpare = urgent === 0 && spare > 0;
    const isOptional = spendsOnlySpare && !hasIntruders(colony);

    return {
      state: { isBreached, isUrgent: urgent > 0, jobs: previous?.jobs ?? new WeakMap() },
      spawns: [nextRepairer(mission, urgent, wanted)],
      spends: urgent + spare,
      // Below RCL 8 the upgraders spend the surplus, and each mine's account has the parts for that.
      spawnLoad: colony.controller.level === 8 ? spawnLoadFor(creeps) : 0,
      account: isOptional ? accountOf(colony, wanted, worth) : undefined,
      period: isAttacked ? PERIOD.breached : PERIOD.usual,
    };
  },

  runCreep(unit, state, { colony }) {
    const cargo = cargoOf(unit);
    if (cargo === 0) {
      state.jobs.delete(unit);
      if (!fetchEnergy(unit, colony)) travel(unit, near(colony.anchor, PARKING_RANGE));
      return;
    }
    const target = targetOf(unit, state, colony);
    if (!target) return upgrade(unit, colony);
    if (!travel(unit, near(placeOf(target), BUILD_RANGE), 'laden')) return;
    if ('progress' in target) perform(unit, 'build', target);
    else if (perform(unit, 'repair', target)) book(colony, 'repair', Math.min(cargo, unit.parts.work));
  },

  logistics: { field: (_state, { colony, creeps }) => breachRequests(colony, creeps) },

  fit: fitByRole,

  explain(unit, { jobs, isBreached }) {
    const job = jobs.get(unit);
    if (energyOf(unit.creep) === 0) return 'fetching energy for the wall';
    if (!job) return 'upgrading the controller, because the wall needs nothing';
    const reason = isBreached ? 'under attack' : 'the weakest';
    return `repairing the barrier at ${describePlace(job)}, because it is ${reason}`;
  },
};
