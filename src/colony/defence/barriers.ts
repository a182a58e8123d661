// Which barrier the masons work on, and how much energy goes into barriers.
import { type Tile, neighbours, range, tileOf, tilesInRange } from '../../grid/tile';
import { barriersOf, fortOf } from '../../planner/plan';
import { BUILD_RANGE } from '../../rules/ranges';
import { isBarrier } from '../../rules/structures';
import { perTickBy } from '../../runtime/tick';
import { ticksToLanding } from '../../threat/nukes';
import { minBy, sumBy } from '../../util/lists';
import { approachesIn } from '../../world/fort';
import { ownSites, ownStructures, structures } from '../../world/structures';
import { wallsOf } from '../../world/walls';
import { type Colony, canReach } from '../colony';
import { backlogOf, surplusOf } from '../economy';
import { type Barrier, behind, breachOf } from './breach';
import { shieldsOf } from './shields';

/** A site to build, or a barrier to bring up to so many hits. */
export interface Masonry {
  target: Barrier | ConstructionSite;
  hits: number;
}

/** Enough to outlast decay while the rest of the wall is built. */
const FOOTING = 5000;

/** What every barrier gets, whatever it costs: an unboosted raid needs longer for it than a defender takes to come. */
const LEAST_HITS = 60_000;

/** It is then raised by this much more, so that decay does not call the masons straight back. */
const HEADROOM = 1.25;

/** By controller level: above this, energy does more for safety in the controller, which brings towers and spawns. */
const MOST_HITS = [0, 0, 0, 0, 150_000, 300_000, 1_000_000, 5_000_000, Infinity];

/** The share of spare energy that barriers get on top, until the controller can take no more. */
const PEACE_SHARE = 0.1;

/** A new wall is brought up to its least within this many ticks. */
const RAISING_TICKS = 1000;

/** Once the breach has only this long left, what stands behind it matters more. */
const ABANDON_TICKS = 30;

const keptBy = perTickBy((colony: Colony): Map<Tile, Barrier> => {
  const { room, plan } = colony;
  const isInReach = (tile: Tile): boolean => tilesInRange(tile, BUILD_RANGE - 1).some(other => canReach(colony, other));
  const wanted = new Set([
    ...barriersOf(plan?.placements ?? []),
    ...wallsOf(room).perimeter,
    ...shieldsOf(colony).keys(),
  ]);
  const all = [...structures(room, STRUCTURE_WALL), ...ownStructures(room, STRUCTURE_RAMPART)];
  // A novice area's walls have no hits.
  return new Map(
    all
      .filter(
        ({ pos, hits }) =>
          hits > 0 && wanted.has(tileOf(pos)) && (canReach(colony, tileOf(pos)) || isInReach(tileOf(pos))),
      )
      .map(one => [tileOf(one.pos), one]),
  );
});

const sitesOf = ({ room }: Colony): ConstructionSite[] => ownSites(room).filter(site => isBarrier(site.structureType));

const shortOf = (barrier: Barrier | undefined, hits: number): number => Math.max(0, hits - (barrier?.hits ?? 0));

const ceilingOf = (barrier: Barrier, { controller }: Colony): number =>
  Math.min(barrier.hitsMax, Math.max(LEAST_HITS * HEADROOM, MOST_HITS[controller.level]));

/** In energy a tick. What is `urgent` is spent even if the controller gets nothing. */
export const barrierSpending = perTickBy((colony: Colony): { urgent: number; spare: number } => {
  const kept = keptBy(colony);
  const barriers = [...kept.values()];
  const low = barriers.filter(({ hits }) => hits < LEAST_HITS);
  const raising = sumBy(low, barrier => shortOf(barrier, LEAST_HITS * HEADROOM)) + sitesOf(colony).length * LEAST_HITS;
  const shielding = sumBy(shieldsOf(colony), ([tile, hits]) => shortOf(kept.get(tile), hits));
  // Half of the time is kept in hand, for a second nuke or a siege.
  const hits =
    raising / RAISING_TICKS + (2 * shielding) / ticksToLanding(colony.name) + (breachOf(colony)?.damage ?? 0);
  const isGrowing = colony.storage && backlogOf(colony) > 0 && barriers.some(one => one.hits < ceilingOf(one, colony));
  const surplus = isGrowing ? surplusOf(colony) : 0;
  const spare = colony.controller.level === 8 ? surplus - CONTROLLER_MAX_UPGRADE_PER_TICK : surplus * PEACE_SHARE;
  return { urgent: hits * REPAIR_COST, spare: Math.max(0, spare) };
});

/** The busiest approach is given twice the hits of one that nobody would take. */
function nextInPeace(colony: Colony): Masonry | undefined {
  const { name, plan, heart } = colony;
  const weights = approachesIn(name, fortOf(plan, heart.tile));
  const traffic = (tile: Tile): number => sumBy(neighbours(tile), other => weights[other]) + weights[tile];
  const open = [...keptBy(colony)].filter(([, barrier]) => barrier.hits < ceilingOf(barrier, colony) - FOOTING);
  const busiest = Math.max(1, ...open.map(([tile]) => traffic(tile)));
  const [, target] =
    minBy(open, ([, { hits }]) => (hits < LEAST_HITS ? hits : Infinity)) ??
    minBy(open, ([tile, { hits }]) => hits / (1 + traffic(tile) / busiest)) ??
    [];
  return target && { target, hits: target.hits < LEAST_HITS ? LEAST_HITS * HEADROOM : ceilingOf(target, colony) };
}

/** The barrier under attack; when that is about to fall, the weakest of those behind it. */
export function nextInSiege(colony: Colony): Masonry | undefined {
  const breach = breachOf(colony);
  if (!breach) return undefined;
  const line = behind(colony, breach.tile);
  const site = sitesOf(colony).find(({ pos }) => line.includes(tileOf(pos)));
  const second = ownStructures(colony.room, STRUCTURE_RAMPART).filter(({ pos }) => line.includes(tileOf(pos)));
  const weakest = minBy(second, ({ hits }) => (hits < FOOTING || breach.ticks < ABANDON_TICKS ? hits : Infinity));
  return { target: site ?? weakest ?? breach.barrier, hits: Infinity };
}

/** For a mason at `from`: what is new and near, then what a nuke needs, then the wall. */
export function nextBarrier(colony: Colony, from: Tile): Masonry | undefined {
  const kept = keptBy(colony);
  const fresh = [...[...kept.values()].filter(({ hits }) => hits < FOOTING / 2), ...sitesOf(colony)];
  const nearest = minBy(fresh, ({ pos }) => range(tileOf(pos), from));
  if (nearest) return { target: nearest, hits: FOOTING };
  for (const [tile, hits] of shieldsOf(colony)) {
    const target = kept.get(tile);
    if (target && target.hits < hits) return { target, hits: hits + FOOTING };
  }
  return nextInPeace(colony);
}
