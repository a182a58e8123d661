// Which barrier the wall repairers work on, and how much energy goes into barriers.
import { canReach, type Colony } from '../../colony/colony';
import { REACH } from '../../combat/orders';
import { neighbours, range, type Tile, tileOf, tilesInRange } from '../../grid/tile';
import { spendingOf } from '../../mission/registry';
import { barriersOf, fortOf } from '../../planner/layout/plan';
import { BUILD_RANGE } from '../../rules/ranges';
import { isBarrier } from '../../rules/structures';
import { setting } from '../../runtime/settings/settings';
import { HeapTable, stateFor } from '../../runtime/state/heap';
import { perTickBy } from '../../runtime/tick';
import { backlogOf, surplusOf } from '../../stock/budget';
import { WORTH_OF_ENERGY, worthOfEnergyIn } from '../../stock/worth';
import { isInLockdown } from '../../threat/lockdown';
import { ticksToLanding } from '../../threat/nukes';
import { minBy, sumBy } from '../../util/lists';
import { approachesIn } from '../../world/ground/fort';
import { wallsOf } from '../../world/ground/walls';
import { intelOf, knownRooms } from '../../world/intel/intel';
import { isRival } from '../../world/intel/players';
import { roomsAway } from '../../world/intel/portals';
import { ownSites, ownStructures, structureIndexOf, structures } from '../../world/structures';
import { type Barrier, behind, type Breach, breachOf, outerBreachesOf } from './breach';
import { nukeRampartsOf } from './nuke-ramparts';

/** A site to build, or a barrier to bring up to so many hits. */
export interface BarrierJob {
  target: Barrier | ConstructionSite;
  hits: number;
}

/** Enough to outlast decay while the rest of the wall is built. */
const FOOTING = 5000;

/** Every barrier gets these hits at any cost: they hold unboosted attackers until a defender comes. */
const LEAST_HITS = 60_000;

/** A low barrier is raised this far above the minimum, so that decay does not call the wall repairers straight back. */
const HEADROOM = 1.25;

/** By RCL, the hits that the wall should have while no rival is near. Below RCL 8 more would delay towers and spawns. */
const HITS_IN_PEACE = [0, 0, 0, 0, 100_000, 150_000, 500_000, 2_000_000, 5_000_000];

/** With a rival's base within a squad's reach, the wall should be this many times as high. */
const NEAR_RIVAL_FACTOR = 3;

/** At RCL 8 the wall gets at least what it lacks, spread over this many ticks. */
const GOAL_TICKS = 100_000;

/** The share of spare energy that barriers get on top, until no controller can take more. */
const PEACE_SHARE = 0.1;

/** A new wall is brought up to `LEAST_HITS` within this many ticks. */
const RAISING_TICKS = 1000;

/** Once the barrier under attack has only this long left, the second line behind it matters more. */
const ABANDON_TICKS = 30;

const keptIn = stateFor<Colony, { key?: readonly unknown[]; ids: [Tile, Id<Barrier>][] }>(() => ({ ids: [] }));

function isInReach(colony: Colony, { pos }: RoomObject): boolean {
  const tile = tileOf(pos);
  return canReach(colony, tile) || tilesInRange(tile, BUILD_RANGE - 1).some(other => canReach(colony, other));
}

function findKept(colony: Colony): Barrier[] {
  const { room, plan } = colony;
  const wanted = new Set([
    ...barriersOf(plan?.placements ?? []),
    ...wallsOf(room).perimeter,
    ...nukeRampartsOf(colony).keys(),
  ]);
  const barriers = [...structures(room, STRUCTURE_WALL), ...ownStructures(room, STRUCTURE_RAMPART)];
  // A novice area's walls have no hits.
  const repairable = barriers.filter(({ hits }) => hits > 0);
  return repairable.filter(barrier => wanted.has(tileOf(barrier.pos)) && isInReach(colony, barrier));
}

/** The barriers that the colony keeps up, by tile. */
const keptBy = perTickBy((colony: Colony): Map<Tile, Barrier> => {
  const kept = keptIn(colony);
  const key = [structureIndexOf(colony.room), colony.plan, colony.area, nukeRampartsOf(colony).size];
  const isUpToDate = kept.key?.every((part, i) => part === key[i]);
  if (!isUpToDate) {
    kept.ids = findKept(colony).map(({ pos, id }) => [tileOf(pos), id]);
    kept.key = key;
  }
  return new Map(kept.ids.map(([tile, id]) => [tile, Game.getObjectById(id)!]));
});

/** The hits of the barriers that the colony keeps up; 0 if it has none. */
export function barrierHitsOf(colony: Colony): { least: number; mean: number } {
  const hits = [...keptBy(colony).values()].map(barrier => barrier.hits);
  if (hits.length === 0) return { least: 0, mean: 0 };
  return { least: Math.min(...hits), mean: Math.round(sumBy(hits, each => each) / hits.length) };
}

const sitesOf = (colony: Colony): ConstructionSite[] =>
  ownSites(colony.room).filter(site => isBarrier(site.structureType) && isInReach(colony, site));

const shortOf = (barrier: Barrier | undefined, hits: number): number => Math.max(0, hits - (barrier?.hits ?? 0));

const limitOf = ({ name, controller }: Colony): number =>
  Math.min(RAMPART_HITS_MAX[controller.level] ?? 0, setting('barrierHits', name));

/** Rivals come and go slowly, and looking for them reads all the intel. */
const nearRival = new HeapTable<string, boolean>({ ticks: 500 });

function hasRivalNear({ name }: Colony): boolean {
  const isThreat = (room: string): boolean => isRival(intelOf(room)?.owner) && roomsAway(name, room) <= REACH;
  return nearRival.ensure(name, () => knownRooms().some(isThreat));
}

/** The hits that the threat warrants. */
function goalOf(colony: Colony): number {
  let hits = HITS_IN_PEACE[colony.controller.level];
  if (hasRivalNear(colony)) hits *= NEAR_RIVAL_FACTOR;
  return Math.min(limitOf(colony), Math.max(LEAST_HITS * HEADROOM, hits));
}

/** Whether the colony's energy has no better use left than a wall that is strong already. */
const hasNoOtherUse = (colony: Colony): boolean => worthOfEnergyIn(colony) <= WORTH_OF_ENERGY.inStrongWall;

/** At RCL 8 a wall repairer has no controller to help, so one that is alive goes on past the goal. */
const ceilingOf = (colony: Colony): number => (colony.controller.level === 8 ? limitOf(colony) : goalOf(colony));

/** The barrier that wall repairers hold: one of the wall, or else an outer rampart if they may leave the wall. */
function heldBy(colony: Colony): Breach | undefined {
  const breach = breachOf(colony);
  if (breach) return breach;
  if (isInLockdown(colony.name)) return undefined;
  return minBy(outerBreachesOf(colony), ({ ticks }) => ticks);
}

/** The hits a tick that thin barriers, nuke ramparts and the barrier under attack need. */
function urgentHitsOf(colony: Colony): number {
  const kept = keptBy(colony);
  const low = [...kept.values()].filter(({ hits }) => hits < LEAST_HITS);
  const raising = sumBy(low, barrier => shortOf(barrier, LEAST_HITS * HEADROOM)) + sitesOf(colony).length * LEAST_HITS;
  // While safe mode lasts there is time, and fewer wall repairers do the same work.
  const raisingTicks = Math.max(RAISING_TICKS, (colony.controller.safeMode ?? 0) / 2);
  const nukeHits = sumBy(nukeRampartsOf(colony), ([tile, hits]) => shortOf(kept.get(tile), hits));
  // Nuke ramparts are finished in half of the time left, in case of a second nuke or a siege.
  const againstNukes = (2 * nukeHits) / ticksToLanding(colony.name);
  const againstAttack = heldBy(colony)?.damage ?? 0;
  return raising / raisingTicks + againstNukes + againstAttack;
}

function storedSurplusOf(colony: Colony): number {
  if (!colony.store || backlogOf(colony) <= 0) return 0;
  return surplusOf(colony);
}

/** `lacking` is the energy that would bring the wall to its goal. */
function surplusForBarriers(colony: Colony, lacking: number): number {
  const surplus = storedSurplusOf(colony);
  if (colony.controller.level < 8) return surplus * PEACE_SHARE;
  const left = surplus - CONTROLLER_MAX_UPGRADE_PER_TICK - spendingOf(colony, 'supplying');
  const isInHurry = lacking > 0 && hasRivalNear(colony);
  if (isInHurry || hasNoOtherUse(colony)) return left;
  return Math.min(left, lacking / GOAL_TICKS);
}

interface BarrierSpending {
  /** In energy a tick. The `urgent` part is spent even if the controller gets nothing. */
  urgent: number;
  spare: number;
  /** What each energy of the spare part is worth. */
  worth: number;
}

export function barrierSpending(colony: Colony): BarrierSpending {
  const barriers = [...keptBy(colony).values()];
  const energyUpTo = (hits: number): number => sumBy(barriers, each => shortOf(each, hits - FOOTING)) * REPAIR_COST;
  const lacking = energyUpTo(goalOf(colony));
  const spare = Math.min(surplusForBarriers(colony, lacking), energyUpTo(ceilingOf(colony)) / RAISING_TICKS);
  return {
    urgent: urgentHitsOf(colony) * REPAIR_COST,
    spare: Math.max(0, spare),
    worth: lacking > 0 ? WORTH_OF_ENERGY.inWeakWall : WORTH_OF_ENERGY.inStrongWall,
  };
}

/** The busiest approach is given twice the hits of one that nobody would take. */
function nextInPeace(colony: Colony): BarrierJob | undefined {
  const { name, plan, anchor } = colony;
  const ceiling = ceilingOf(colony);
  const open = [...keptBy(colony).values()].filter(({ hits }) => hits < ceiling - FOOTING);
  const weakest = minBy(open, ({ hits }) => hits);
  if (!weakest) return undefined;
  if (weakest.hits < LEAST_HITS) return { target: weakest, hits: LEAST_HITS * HEADROOM };

  const weights = approachesIn(name, fortOf(plan, anchor.tile));
  function trafficAt({ pos }: Barrier): number {
    const tile = tileOf(pos);
    return sumBy(neighbours(tile), other => weights[other]) + weights[tile];
  }
  const busiest = Math.max(1, ...open.map(trafficAt));
  const target = minBy(open, barrier => barrier.hits / (1 + trafficAt(barrier) / busiest));
  return target && { target, hits: ceiling };
}

/** The barrier under attack; when that is about to fall, the weakest of those behind it. */
export const nextInSiege = perTickBy((colony: Colony): BarrierJob | null => {
  const breach = heldBy(colony);
  if (!breach) return null;
  const line = behind(colony, breach.tile);
  const site = sitesOf(colony).find(({ pos }) => line.includes(tileOf(pos)));
  const second = ownStructures(colony.room, STRUCTURE_RAMPART).filter(({ pos }) => line.includes(tileOf(pos)));
  const isAboutToFall = breach.ticks < ABANDON_TICKS;
  const due = second.filter(({ hits }) => isAboutToFall || hits < FOOTING);
  const weakest = minBy(due, ({ hits }) => hits);
  return { target: site ?? weakest ?? breach.barrier, hits: Infinity };
});

/** The next job for a wall repairer at `from`: the nearest new barrier, then nuke ramparts, then the wall. */
export function nextBarrier(colony: Colony, from: Tile): BarrierJob | undefined {
  const kept = keptBy(colony);
  const fresh = [...[...kept.values()].filter(({ hits }) => hits < FOOTING / 2), ...sitesOf(colony)];
  const nearest = minBy(fresh, ({ pos }) => range(tileOf(pos), from));
  if (nearest) return { target: nearest, hits: FOOTING };
  for (const [tile, hits] of nukeRampartsOf(colony)) {
    const target = kept.get(tile);
    if (target && target.hits < hits) return { target, hits: hits + FOOTING };
  }
  return nextInPeace(colony);
}
