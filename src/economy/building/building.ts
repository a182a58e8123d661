// Builders for a colony's sites and repairs, at home and in its remotes.
import { type Colony, creepsOf } from '../../colony/colony';
import { HAULING_PRIORITY, type Request } from '../../logistics/entries';
import { fitByRole, type Mission, type MissionType, type SpawnRequest } from '../../mission/mission';
import { bodyBudget } from '../../mission/spawning/energy';
import { PRIORITY } from '../../mission/spawning/priority';
import { lasting, partsIn, wouldOverstaff } from '../../mission/spawning/staffing';
import type { Goal } from '../../movement/cached-paths';
import { hasReached, near, travel } from '../../movement/travel';
import { isLastSiteKept } from '../../planner/sites';
import { costOf, largestBody, type Parts, sizeOf, workerBody } from '../../rules/body';
import { every } from '../../runtime/tick';
import { hasLargeSurplus, SUPPLY_TICKS, surplusOf } from '../../stock/budget';
import { sumBy } from '../../util/lists';
import { drop, type Stock, stocksNear, totalOf } from '../../world/stocks';
import type { Unit } from '../../world/units';
import { build, describeJob } from './build';
import {
  type BuildJob,
  type Construction,
  currentJob,
  jobFor,
  planConstruction,
  stalledJobs,
  SUPPLIED_FROM,
} from './jobs';
import { PAVING_PERIOD, pavingLeft, placeImprovements } from './paving';
import { releaseSpareUpgrader } from './upgraders';

/** Between fetching and walking, a WORK part builds about four energy a tick of the five that it could. */
const ENERGY_PER_WORK = 4;

/** More builders than would finish everything in this many ticks are not worth their bodies. */
const SHORTEST_JOB = 300;

/** About what it takes to spawn the upgraders again, and to walk them to the controller. */
const HANDOVER_TICKS = 400;

/** Work for one large builder. The haulers in one room could not supply more. */
const MOST_PAVING = 9600;

/** With less than this to build, a builder would carry its boost to the controller, where that does nothing. */
const WORTH_BOOSTING = 30_000;

/** The spawn gets energy first, so a builder may have to wait until the sources refill. */
const PATIENCE = 300;

/** A builder at home has its energy brought to it, so it needs less CARRY and MOVE than one that goes to a remote. */
const atHome = (size: number): Parts => ({ work: 2 * size, carry: size, move: size });

/** A builder in a remote gets energy only when a hauler passes, so it takes most of the load. */
const inRemote = (size: number): Parts => ({ work: size, carry: 3 * size, move: 2 * size });

const LARGEST_IN_REMOTE = Math.floor(MAX_CREEP_SIZE / sizeOf(inRemote(1)));

const energyFor = ({ jobs }: Construction): number => sumBy(jobs, ({ energy }) => energy);

/** Builders take all that is spare until near the end, so upgraders are spawned only in time for that. */
function spendingOn(construction: Construction, colony: Colony): number {
  const left = energyFor(construction);
  if (left === 0) return 0;
  return Math.max(left / CREEP_LIFE_TIME, Math.min(left / HANDOVER_TICKS, surplusOf(colony)));
}

/** The WORK that the colony has the energy and the building for. */
function workWanted(colony: Colony, construction: Construction): number {
  const { jobs } = construction;
  let toBuild = energyFor(construction);
  if (jobs[0].structureType === STRUCTURE_ROAD) {
    const rooms = new Set(jobs.map(({ room }) => room));
    toBuild = Math.max(toBuild, Math.min(rooms.size * MOST_PAVING, pavingLeft(colony)));
  }
  const rate = Math.min(Math.max(1, surplusOf(colony)), toBuild / SHORTEST_JOB);
  return Math.ceil(rate / ENERGY_PER_WORK);
}

function bodyFor(colony: Colony, next: BuildJob, work: number): Parts {
  const energy = bodyBudget(colony);
  const isSupplied = next.room === colony.name && next.energy >= SUPPLIED_FROM;
  if (isSupplied && energy >= costOf(atHome(1))) return largestBody(atHome, energy, Math.ceil(work / 2));
  if (next.room !== colony.name && energy >= costOf(inRemote(Math.min(work, LARGEST_IN_REMOTE))))
    return largestBody(inRemote, energy, work);
  return largestBody(workerBody, energy, work);
}

function nextBuilder({ colony, creeps }: Mission, construction: Construction): SpawnRequest | undefined {
  const left = energyFor(construction);
  if (left === 0) return undefined;
  const [next] = construction.jobs;
  const wanted = workWanted(colony, construction);
  const parts = bodyFor(colony, next, wanted);
  const work = partsIn(lasting(creeps, 0), WORK);
  if (work > 0 && wouldOverstaff(work, parts, wanted)) return undefined;
  const isUrgent = work === 0 || hasLargeSurplus(colony);
  return {
    role: 'builder',
    priority: isUrgent ? PRIORITY.urgentBuilding : PRIORITY.building,
    parts,
    boostFor: left > WORTH_BOOSTING ? 'build' : undefined,
    reason: `there is ${Math.ceil(left)} energy of building to do`,
  };
}

/** A hauler drops its energy on the pile at the job if there is one, and otherwise near the job. */
function dropPointFor(unit: Unit, job: BuildJob): Goal {
  if (!hasReached(unit, job, 4)) return near(job, 2);
  const [stock] = stocksNear(job.room, job.tile, 3) as (Stock | undefined)[];
  if (!stock) return near(job, 2);
  const isPile = 'resourceType' in stock.holder;
  if (isPile && stock.tile !== job.tile) return near(stock, 0);
  return near(job, 2);
}

/** One tick of bringing energy to the current job. False if that is not at home. */
function supply(unit: Unit, colony: Colony): boolean {
  const job = currentJob(colony);
  if (job?.room !== colony.name) return false;
  if (travel(unit, dropPointFor(unit, job), 'laden')) drop(unit);
  return true;
}

function siteRequests(construction: Construction, { colony, creeps }: Mission): Request[] {
  const job = currentJob(colony);
  if (job?.room !== colony.name || job.energy < SUPPLIED_FROM) return [];
  const { room, tile } = job;
  const use = partsIn([...creeps, ...creepsOf(colony, 'pioneer')], WORK) * BUILD_POWER * SUPPLY_TICKS;
  const amount = Math.min(use, energyFor(construction)) - totalOf(stocksNear(room, tile, 4));
  const target = (unit: Unit): boolean => supply(unit, colony);
  return [
    {
      kind: 'request',
      key: 'site',
      label: 'the builders',
      room,
      tile,
      priority: HAULING_PRIORITY.site,
      resource: RESOURCE_ENERGY,
      amount,
      target,
    },
  ];
}

export const building: MissionType<Construction> = {
  name: 'building',
  roles: ['builder'],
  period: 20,
  wakesOn: ['structures', 'mines'],
  rank: 'routine',

  plan(mission, previous) {
    const state = planConstruction(mission.colony, previous);
    return { state, spawns: [nextBuilder(mission, state)], spends: spendingOn(state, mission.colony) };
  },

  run(construction, { colony, plan, plannedAt }) {
    const wantsBuilder = plannedAt === Game.time && !!plan?.spawns?.[0];
    if (wantsBuilder && construction.jobs[0].room === colony.name) releaseSpareUpgrader(colony);
    if (every(PAVING_PERIOD) && !isLastSiteKept()) placeImprovements(colony);
  },

  runCreep: (unit, _construction, { colony }) => build(unit, colony),
  logistics: { field: siteRequests },

  /** An idle upgrader's body builds as well as a new builder's would. */
  fit(unit, mission) {
    const request = mission.plan?.spawns?.[0];
    const isIdleUpgrader = unit.memory.role === 'upgrader' && unit.memory.mission !== undefined;
    if (isIdleUpgrader && request) return request.priority;
    return fitByRole(unit, mission);
  },

  patience: () => PATIENCE,

  /** A job that cannot be reached or supplied must not block the rest. At home, no energy is not its fault. */
  onStall(unit, reason, { jobs }, { colony }) {
    const job = jobFor(unit, colony);
    if (!job) return false;
    const planned = jobs.find(({ room }) => room === job.room);
    const hasProgressed = job.id !== planned?.id || job.energy < planned.energy;
    if (hasProgressed) return false;
    if (reason === 'noEnergy' && job.room === colony.name) return false;
    stalledJobs.fail(job.id);
    return true;
  },

  explain: (unit, _construction, { colony }) =>
    describeJob(jobFor(unit, colony)) ?? 'upgrading the controller, because there is nothing to build',
};
