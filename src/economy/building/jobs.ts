// What builders work on: one thing at a time in a room, so that it is of use soon and its energy goes to one place.
import _ from 'lodash';
import { type Colony, creepsOf } from '../../colony/colony';
import { range, ROOM_SIZE } from '../../grid/tile';
import { missionById, missionId } from '../../mission/registry';
import type { Buildable } from '../../planner/layout/plan';
import { buildRank } from '../../planner/sites';
import { listOf } from '../../rules/resources';
import { isBarrier } from '../../rules/structures';
import { backOff } from '../../runtime/back-off';
import { stateFor } from '../../runtime/state/heap';
import { perTickBy } from '../../runtime/tick';
import { minBy } from '../../util/lists';
import { isRaided } from '../../world/intel/intel';
import { type Place, placeOf } from '../../world/place';
import { allStructures, isForeign, ownSites } from '../../world/structures';
import type { Unit } from '../../world/units';
import { isMinersSite } from '../mining/container';
import { roomsInSight } from '../mining/mines';
import { isImprovement } from './paving';

export interface BuildJob extends Place {
  id: Id<ConstructionSite | Structure>;
  structureType: StructureConstant;
  isRepair: boolean;
  /** The energy needed to finish the job. */
  energy: number;
}

/** What the building mission has planned. */
export interface Construction {
  /** In the order in which they are done. */
  jobs: BuildJob[];
  /** The structures that need repair, and when they were last looked for. */
  worn: Id<Structure>[];
  inspectedAt: number;
}

/** The jobs on which a builder has stalled. A wall or a neighbour's guard takes long to go. */
export const stalledJobs = backOff('job', { first: 2 * CREEP_LIFE_TIME, longest: 8 * CREEP_LIFE_TIME });

/** Haulers bring energy to a job of this size; for less, a pile would be left over. */
export const SUPPLIED_FROM = 500;

/** Repair starts at half, which leaves thousands of ticks before a road or a container is gone. */
const WORN = 0.5;

/** Once a room needs repair, all below this is repaired too. Otherwise a builder would cross rooms for each road in turn. */
const NEARLY_WORN = 0.75;

/** A repair that has begun goes on to here, at the least. */
const MENDED = 0.9;

/** Decay is slow, and reading every structure's hits is not. */
const INSPECTION_PERIOD = 200;

/** Builders finish fewer jobs than this between two plans, so the rest are not sorted. */
const JOBS_ORDERED = 10;

function holdsGoods(structure: Structure): boolean {
  if (structure.structureType !== STRUCTURE_CONTAINER) return false;
  return listOf((structure as StructureContainer).store).some(([resource]) => resource !== RESOURCE_ENERGY);
}

function isPlanned({ name, plan }: Colony, place: Place, structureType: StructureConstant): boolean {
  if (place.room !== name || !plan) return false;
  return plan.placements.some(({ tile, type }) => tile === place.tile && type === structureType);
}

/** Roads and containers that the colony has no use for are left to decay. Barriers are the wall repairers' work. */
function isKept(structure: Structure, colony: Colony): boolean {
  const { structureType } = structure;
  if (isBarrier(structureType)) return false;
  if ('my' in structure) return !isForeign(structure);
  if (holdsGoods(structure)) return structure.pos.roomName === colony.name;
  const place = placeOf(structure);
  return isPlanned(colony, place, structureType) || isImprovement(colony, place, structureType);
}

function findWorn(colony: Colony, underWay: readonly string[]): Id<Structure>[] {
  const isBelow = ({ hits, hitsMax }: Structure, share: number): boolean => hits < hitsMax * share;
  return roomsInSight(colony).flatMap(room => {
    const damaged = allStructures(room).filter(one => isBelow(one, MENDED));
    const needsRepair = damaged.some(one => isBelow(one, WORN) && isKept(one, colony));
    function isDue(one: Structure): boolean {
      if (underWay.includes(one.id)) return true;
      return needsRepair && isBelow(one, NEARLY_WORN);
    }
    return damaged.filter(one => isDue(one) && isKept(one, colony)).map(({ id }) => id);
  });
}

function energyLeft(target: ConstructionSite | Structure): number {
  if ('progress' in target) return target.progressTotal - target.progress;
  return (target.hitsMax - target.hits) * REPAIR_COST;
}

const jobAt = (target: ConstructionSite | Structure): BuildJob => ({
  id: target.id,
  structureType: target.structureType,
  isRepair: !('progress' in target),
  energy: energyLeft(target),
  ...placeOf(target),
});

/** Spawns come first; then repair, which is cheaper than building again; then sites in the planner's order. */
function urgency({ isRepair, structureType }: BuildJob): number {
  if (isRepair) return 0.5;
  return buildRank(structureType as Buildable);
}

/** Sorts one room's jobs by urgency, and within one urgency puts each nearest to the job before. */
function inOrder(jobs: BuildJob[], start: Place): BuildJob[] {
  const ordered: BuildJob[] = [];
  while (ordered.length < JOBS_ORDERED) {
    const from = ordered[ordered.length - 1] ?? start;
    const next = minBy(jobs, job => urgency(job) * ROOM_SIZE * 2 + range(job.tile, from.tile));
    if (!next) break;
    _.pull(jobs, next);
    ordered.push(next);
  }
  return [...ordered, ...jobs];
}

export function planConstruction(colony: Colony, previous: Construction | undefined): Construction {
  let { inspectedAt = -Infinity, worn = [] } = previous ?? {};
  if (Game.time - inspectedAt >= INSPECTION_PERIOD) {
    worn = findWorn(colony, worn);
    inspectedAt = Game.time;
  }
  const repairs = worn.flatMap(id => Game.getObjectById(id) ?? []).filter(one => energyLeft(one) >= 1);
  const sites = roomsInSight(colony)
    .flatMap(ownSites)
    .filter(site => !isBarrier(site.structureType) && !isMinersSite(site, colony));
  const jobs = [...repairs, ...sites].map(jobAt).filter(({ room, id }) => !isRaided(room) && !stalledJobs.isHeld(id));
  // Builders spend little in a remote, so a large site at home would hold back the upgraders' energy while it waited.
  const rooms = _.uniq([colony.name, ..._.sortBy(jobs, urgency).map(({ room }) => room)]);
  function jobsIn(room: string): BuildJob[] {
    const here = _.filter(jobs, { room });
    const last = jobsInHand(colony).get(room) ?? _.find(previous?.jobs ?? [], { room });
    return inOrder(here, last ?? (room === colony.name ? colony.anchor : here[0]));
  }
  return {
    jobs: rooms.flatMap(jobsIn),
    worn: repairs.map(({ id }) => id),
    inspectedAt,
  };
}

export type JobInHand = BuildJob & { target: ConstructionSite | Structure };

/** For each room, the first of its jobs that is not done. */
const firstUndone = perTickBy((jobs: readonly BuildJob[]): Map<string, JobInHand> => {
  const first = new Map<string, JobInHand>();
  for (const job of jobs) {
    if (first.has(job.room) || !(job.room in Game.rooms)) continue;
    const target = Game.getObjectById(job.id);
    if (!target) continue;
    const energy = energyLeft(target);
    if (energy >= 1) first.set(job.room, { ...job, target, energy });
  }
  return first;
});

const NO_JOBS: ReadonlyMap<string, JobInHand> = new Map();

function jobsInHand(colony: Colony): ReadonlyMap<string, JobInHand> {
  const construction = missionById(missionId('building', colony.name))?.plan?.state as Construction | undefined;
  if (!construction || construction.jobs.length === 0) return NO_JOBS;
  return firstUndone(construction.jobs);
}

/** The first planned job that is not done yet. */
export function currentJob(colony: Colony): JobInHand | undefined {
  const [first] = jobsInHand(colony).values();
  return first;
}

const workplaceOf = stateFor<Unit, { room?: string }>(() => ({}));

/** All builders work at home while there is a job. Otherwise each keeps to a remote, whose haulers feed it as they pass. */
export function jobFor(unit: Unit, colony: Colony): JobInHand | undefined {
  const jobs = jobsInHand(colony);
  const workplace = workplaceOf(unit);
  const job = jobs.get(colony.name) ?? jobs.get(workplace.room ?? colony.name);
  if (job) return job;
  const buildersAt = ({ room }: BuildJob): number =>
    creepsOf(colony, 'builder').filter(other => workplaceOf(other).room === room).length;
  const leastStaffed = minBy(jobs.values(), buildersAt);
  workplace.room = leastStaffed?.room;
  return leastStaffed;
}
