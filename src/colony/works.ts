// What builders work on: one thing at a time, so that it is of use soon and its energy goes to one place.
import { ROOM_SIZE, range } from '../grid/tile';
import { buildRank } from '../planner/sites';
import { isBarrier } from '../rules/structures';
import { dropExpired, perTickBy } from '../runtime/tick';
import { minBy, sumBy } from '../util/lists';
import { isRaided } from '../world/intel';
import { type Place, placeOf } from '../world/place';
import { allStructures, isForeign, ownSites } from '../world/structures';
import { type Colony, teamOf } from './colony';
import { roomsInSight } from './mining/mines';
import { isImprovement } from './paving';

export interface Work extends Place {
  target: ConstructionSite | Structure;
  /** What finishing it takes. */
  energy: number;
}

/** Haulers bring energy to a job of this size; for less, a pile would be left over. */
export const SUPPLIED_FROM = 500;

/** Repair starts at half, which leaves thousands of ticks before a road or a container is gone. */
const WORN = 0.5;

/** A repair that has begun goes on to here, at the least. */
const MENDED = 0.9;

/** Decay is slow, and reading every structure's hits is not. */
const INSPECTION_PERIOD = 100;

const worn = new Map<string, { time: number; ids: Id<Structure>[] }>();

/** Roads and containers that the colony has no use for are left to decay. Barriers are the masons' work. */
function isKept(structure: Structure, colony: Colony): boolean {
  const { structureType } = structure;
  if (isBarrier(structureType)) return false;
  if ('my' in structure) return !isForeign(structure);
  const place = placeOf(structure);
  const planned = place.room === colony.name ? (colony.plan?.placements ?? []) : [];
  return (
    planned.some(({ tile, type }) => tile === place.tile && type === structureType) ||
    isImprovement(colony, place, structureType)
  );
}

function wornStructures(colony: Colony): Id<Structure>[] {
  let last = worn.get(colony.name);
  if (!last || Game.time - last.time >= INSPECTION_PERIOD) {
    const underWay = last?.ids ?? [];
    const ids = roomsInSight(colony)
      .flatMap(allStructures)
      .filter(structure => structure.hits < structure.hitsMax * (underWay.includes(structure.id) ? MENDED : WORN))
      .filter(structure => isKept(structure, colony))
      .map(({ id }) => id);
    worn.set(colony.name, (last = { time: Game.time, ids }));
  }
  return last.ids;
}

function repairs(colony: Colony): Work[] {
  const ids = wornStructures(colony);
  const works: Work[] = [];
  for (const id of [...ids]) {
    const target = Game.getObjectById(id);
    const energy = target ? (target.hitsMax - target.hits) * REPAIR_COST : 0;
    if (target && energy >= 1) works.push({ target, energy, ...placeOf(target) });
    else ids.splice(ids.indexOf(id), 1);
  }
  return works;
}

/** Longer than a builder takes to be spawned and to walk to a far remote. */
const STALLED_TICKS = 500;

/** Jobs that made no progress, with the tick on which each is tried again. */
const setAside = new Map<string, number>();

const worksOf = perTickBy((colony: Colony): Work[] =>
  [
    ...repairs(colony),
    ...roomsInSight(colony)
      .flatMap(ownSites)
      .filter(site => !isBarrier(site.structureType))
      .map(site => ({
        target: site,
        energy: site.progressTotal - site.progress,
        ...placeOf(site),
      })),
  ].filter(({ room, target }) => !isRaided(room) && (setAside.get(target.id) ?? 0) <= Game.time),
);

export const workLeft = (colony: Colony): number => sumBy(worksOf(colony), ({ energy }) => energy);

/** A spawn before all; then repair, which is cheaper than building again; then sites in the planner's order. */
function urgency({ target }: Work): number {
  if (!('progress' in target)) return 0.5;
  return buildRank(target.structureType);
}

const current = new Map<string, { work: Work; energy: number; since: number }>();

/** One that cannot be reached or supplied must not hold up the rest. */
function watchProgress(colony: Colony, work: Work): void {
  const last = current.get(colony.name);
  const isStill = last?.work.target.id === work.target.id && work.energy >= last.energy;
  const since = isStill && teamOf(colony, 'builder').length > 0 ? last.since : Game.time;
  current.set(colony.name, { work, energy: work.energy, since });
  if (Game.time - since < STALLED_TICKS) return;
  dropExpired(setAside);
  setAside.set(work.target.id, Game.time + 2 * CREEP_LIFE_TIME);
}

/** Among the most urgent, the nearest to the last. */
export const nextWork = perTickBy((colony: Colony): Work | undefined => {
  const last = current.get(colony.name)?.work ?? colony.heart;
  const work = minBy(
    worksOf(colony),
    other => urgency(other) * 4 * ROOM_SIZE + (other.room === last.room ? range(other.tile, last.tile) : 2 * ROOM_SIZE),
  );
  if (work) watchProgress(colony, work);
  return work;
});
