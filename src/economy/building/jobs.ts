// What builders work on: one thing at a time, so that it is of use soon and its energy goes to one place.
import _ from 'lodash';
import type { Colony } from '../../colony/colony';
import { range, ROOM_SIZE } from '../../grid/tile';
import { missionById, missionId } from '../../mission/registry';
import type { Buildable } from '../../planner/layout/plan';
import { buildRank } from '../../planner/sites';
import { listOf } from '../../rules/resources';
import { isBarrier } from '../../rules/structures';
import { backOff } from '../../runtime/back-off';
import { perTickBy } from '../../runtime/tick';
import { minBy } from '../../util/lists';
import { isRaided } from '../../world/intel/intel';
import { type Place, placeOf } from '../../world/place';
import { allStructures, isForeign, ownSites } from '../../world/structures';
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

/** Roads and containers that the colony has no use for are left to decay. Barriers are the wall repairers' work. */
function isKept(structure: Structure, colony: Colony): boolean {
  const { structureType } = structure;
  if (isBarrier(structureType)) return false;
  if ('my' in structure) return !isForeign(structure);
  if (
    structureType === STRUCTURE_CONTAINER &&
    listOf((structure as StructureContainer).store).some(([resource]) => resource !== RESOURCE_ENERGY)
  )
    return structure.pos.roomName === colony.name;
  const place = placeOf(structure);
  const planned = place.room === colony.name ? (colony.plan?.placements ?? []) : [];
  return (
    planned.some(({ tile, type }) => tile === place.tile && type === structureType) ||
    isImprovement(colony, place, structureType)
  );
}

function findWorn(colony: Colony, underWay: readonly string[]): Id<Structure>[] {
  const isBelow = ({ hits, hitsMax }: Structure, share: number): boolean => hits < hitsMax * share;
  return roomsInSight(colony).flatMap(room => {
    const damaged = allStructures(room).filter(one => isBelow(one, MENDED));
    const needsRepair = damaged.some(one => isBelow(one, WORN) && isKept(one, colony));
    return damaged
      .filter(one => (underWay.includes(one.id) || (needsRepair && isBelow(one, NEARLY_WORN))) && isKept(one, colony))
      .map(({ id }) => id);
  });
}

const energyLeft = (target: ConstructionSite | Structure): number =>
  'progress' in target ? target.progressTotal - target.progress : (target.hitsMax - target.hits) * REPAIR_COST;

const jobAt = (target: ConstructionSite | Structure): BuildJob => ({
  id: target.id,
  structureType: target.structureType,
  isRepair: !('progress' in target),
  energy: energyLeft(target),
  ...placeOf(target),
});

/** Spawns come first; then repair, which is cheaper than building again; then sites in the planner's order. */
const urgency = ({ isRepair, structureType }: BuildJob): number =>
  isRepair ? 0.5 : buildRank(structureType as Buildable);

/** Sorts the jobs by urgency, and within one urgency puts each nearest to the job before. */
function inOrder(jobs: BuildJob[], start: Place): BuildJob[] {
  const ordered: BuildJob[] = [];
  for (let last = start; ordered.length < JOBS_ORDERED;) {
    const from = last;
    const next = minBy(
      jobs,
      job => urgency(job) * 4 * ROOM_SIZE + (job.room === from.room ? range(job.tile, from.tile) : 2 * ROOM_SIZE),
    );
    if (!next) break;
    _.pull(jobs, next);
    ordered.push(next);
    last = next;
  }
  return [...ordered, ...jobs];
}

export function planConstruction(colony: Colony, previous: Construction | undefined): Construction {
  const { inspectedAt = -Infinity, worn: known = [] } = previous ?? {};
  const isDue = Game.time - inspectedAt >= INSPECTION_PERIOD;
  const repairs = (isDue ? findWorn(colony, known) : known)
    .flatMap(id => Game.getObjectById(id) ?? [])
    .filter(one => energyLeft(one) >= 1);
  const sites = roomsInSight(colony)
    .flatMap(ownSites)
    .filter(site => !isBarrier(site.structureType) && !isMinersSite(site, colony));
  const jobs = [...repairs, ...sites].map(jobAt).filter(({ room, id }) => !isRaided(room) && !stalledJobs.isHeld(id));
  // Builders spend little in a remote, so a large site at home would hold back the upgraders' energy while it waited.
  const [atHome, inRemotes] = _.partition(jobs, ({ room }) => room === colony.name);
  const start = currentJob(colony) ?? previous?.jobs[0] ?? colony.anchor;
  return {
    jobs: [...inOrder(atHome, start), ...inOrder(inRemotes, start)],
    worn: repairs.map(({ id }) => id),
    inspectedAt: isDue ? Game.time : inspectedAt,
  };
}

const jobInHand = perTickBy(
  (jobs: readonly BuildJob[]): (BuildJob & { target: ConstructionSite | Structure }) | null => {
    for (const job of jobs) {
      const target = Game.getObjectById(job.id);
      if (target && job.room in Game.rooms && energyLeft(target) >= 1)
        return { ...job, target, energy: energyLeft(target) };
    }
    return null;
  },
);

/** The first planned job that is not done yet. */
export function currentJob(colony: Colony): NonNullable<ReturnType<typeof jobInHand>> | undefined {
  const { jobs } = (missionById(missionId('building', colony.name))?.plan?.state ?? {}) as Partial<Construction>;
  return (jobs?.length && jobInHand(jobs)) || undefined;
}
