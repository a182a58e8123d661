// The wall is the cheapest cut that shelters enough plots, so the base takes the shape of the pocket that it is in.
import { rangeMap } from '../../grid/area';
import { BLOCKED, isWall } from '../../grid/costs';
import { minimumCut, type Prices, UNCUTTABLE } from '../../grid/cut';
import { descend, distanceFrom, distanceMap, type Distances } from '../../grid/distance';
import { exposureOf, outsideOf } from '../../grid/enclosure';
import { range, type Tile, TILE_COUNT, tilesInRange, tilesWhere } from '../../grid/tile';
import { RANGED_REACH } from '../../rules/ranges';
import type { Job } from '../../runtime/cpu/jobs';
import type { Draft } from './draft';
import { naturalObstaclesOf, tilesOf } from './plan';
import type { Streets } from './streets';

/** What a new barrier costs the cut, where one that stands costs 1. */
const BARRIER_PRICE = 8;

/** Out to here, six towers in the middle do 2,500 or more to whoever stands at the wall. */
const WELL_COVERED = 9;

/** A plot that the wall happens to shelter counts only if it is at most this many steps beyond the nearest ones. */
const STEP_SLACK = 4;

/** The first cut shelters only this share of the plots, to find a pocket that holds the rest for nothing. */
const FIRST_SHARE = 0.4;
/** Each try costs a minimum cut, so a cramped room gets the last wall found. */
const MAX_CUTS = 6;

/** The wall is at range 1 from the outside, and the walkway behind it at this range. */
const WALKWAY_RANGE = 2;

/** What a wall has to achieve. */
export interface WallSpec {
  storage: Tile;
  /** What has to be out of range of the outside. */
  vitals: Tile[];
  /** What has to be on or behind the wall. */
  enclosed: Tile[];
  plotsWanted: number;
  /** How fast a barrier's price grows beyond the towers' good range. */
  tightness: number;
}

export interface Enclosure {
  wall: Tile[];
  /** Plots that are reached without leaving the wall, the nearest first: out of range of the outside, and in range. */
  safe: Tile[];
  exposed: Tile[];
}

export function barrierPrices(draft: Draft, priceAt: (tile: Tile) => number): Prices {
  const prices = new Uint8Array(TILE_COUNT).fill(BLOCKED);
  const natural = naturalObstaclesOf(draft);
  for (let tile = 0; tile < TILE_COUNT; tile++) {
    if (draft.ground[tile] === BLOCKED) continue;
    const isNatural = isWall(draft.terrain, tile) || natural.includes(tile);
    if (isNatural || draft.exitRange[tile] <= 1) prices[tile] = UNCUTTABLE;
    else prices[tile] = Math.min(BLOCKED - 1, Math.round(priceAt(tile)));
  }
  for (const type of [STRUCTURE_RAMPART, STRUCTURE_WALL])
    for (const tile of tilesOf(draft.standing, type)) prices[tile] = 1;
  return prices;
}

function sortPlots(draft: Draft, { plots, steps }: Streets, wall: Tile[]): Enclosure {
  const outside = outsideOf(draft.ground, wall, draft.portals);
  const exposure = exposureOf(outside);
  const within = plots.filter(
    plot => exposure[plot] > WALKWAY_RANGE && descend(steps, plot).every(tile => !outside[tile]),
  );
  return {
    wall,
    safe: within.filter(plot => exposure[plot] > RANGED_REACH),
    exposed: within.filter(plot => exposure[plot] <= RANGED_REACH),
  };
}

/**
 * The tiles from which a seed could be shot. A plot that can be shot over a thin natural wall is given up before the
 * far side is walled in for its sake, so only the last cuts count shots over walls.
 */
function marginOf(draft: Draft, seeds: readonly Tile[], cuts: number): Tile[] {
  const inReach = (distances: Distances): Tile[] => tilesWhere(tile => distances[tile] <= RANGED_REACH);
  if (cuts < MAX_CUTS - 1) return inReach(distanceMap(draft.ground, seeds));
  return inReach(rangeMap(seeds));
}

/** Walls in some plots, the seeds, and adds more seeds until the wall shelters enough plots. */
export function* enclose(draft: Draft, streets: Streets, spec: WallSpec): Job<Enclosure | undefined> {
  const { storage, plotsWanted, tightness } = spec;
  const prices = barrierPrices(
    draft,
    tile => BARRIER_PRICE + tightness * Math.max(0, range(tile, storage) - WELL_COVERED) ** 2,
  );
  const lastPlot = streets.plots[Math.min(plotsWanted, streets.plots.length) - 1] ?? storage;
  const isNear = (plot: Tile): boolean =>
    distanceFrom(streets.steps, plot) <= distanceFrom(streets.steps, lastPlot) + STEP_SLACK;
  const fixed = [...spec.enclosed, ...spec.vitals.flatMap(tile => tilesInRange(tile, RANGED_REACH))];
  const seeds = streets.plots.slice(0, Math.ceil(plotsWanted * FIRST_SHARE));

  let enclosure: Enclosure | undefined;
  for (let cuts = 1; cuts <= MAX_CUTS; cuts++) {
    const margin = marginOf(draft, seeds, cuts);
    const paths = seeds.flatMap(seed => descend(streets.steps, seed));
    const inside = [...fixed, ...margin, ...paths].filter(tile => draft.exitRange[tile] > 1);
    const wall = minimumCut(prices, inside, draft.exits);
    if (!wall) break;
    enclosure = sortPlots(draft, streets, wall);
    yield;
    const { safe } = enclosure;
    const short = plotsWanted - safe.filter(isNear).length;
    if (short <= 0) break;
    const more = streets.plots.filter(plot => !safe.includes(plot) && !seeds.includes(plot)).slice(0, short);
    seeds.push(...more);
  }
  return enclosure;
}
