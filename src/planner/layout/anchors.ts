// Where a storage might go.
import { BLOCKED } from '../../grid/costs';
import { distanceMap, UNREACHED } from '../../grid/distance';
import { partition } from '../../grid/regions';
import { range, type Tile } from '../../grid/tile';
import { distanceTransform } from '../../grid/transform';
import { sumBy } from '../../util/lists';
import { type Grounds, isBuildable } from './draft';
import { SAFE_EXIT_RANGE } from './hub';
import { tilesOf } from './plan';

/** Each candidate costs the CPU of a whole design. */
const CANDIDATES = 24;

/** Candidates that are nearer to each other would give much the same plan. */
const SPACING = 4;

/** With fewer candidates than this, less open places are tried too. */
const FEWEST_CANDIDATES = 4;

/** Deeper than this, ground is open enough for a whole base, and only the walks matter. */
const AMPLE_DEPTH = 4;

/** A tile of depth is worth this many steps to the spawn, the sources and the controller together. */
const DEPTH_STEPS = 12;

/** Tried in turn: a cramped room has no open region, and a tiny one no tile that is safe from its exits. */
const STANDARDS = [
  { leastDepth: 2, leastExitRange: SAFE_EXIT_RANGE + 1 },
  { leastDepth: 1, leastExitRange: SAFE_EXIT_RANGE },
  { leastDepth: 1, leastExitRange: 0 },
];

export function suitsStorage(grounds: Grounds, tile: Tile): boolean {
  const isWorkplace = [...grounds.sources, grounds.controller].some(other => range(tile, other) <= 1);
  return isBuildable(grounds, tile) && !isWorkplace;
}

/** Tiles spread over the open regions, the most promising first. */
function promisingAnchors(grounds: Grounds): Tile[] {
  const { walk, exitRange, controller, sources } = grounds;
  const [home = controller] = tilesOf(grounds.standing, STRUCTURE_SPAWN);
  const fromHome = distanceMap(walk, [home]);
  const fromWork = [controller, ...sources].map(tile => distanceMap(walk, [tile]));
  const reachable = walk.map((cost, tile) => (fromHome[tile] === UNREACHED ? BLOCKED : cost));
  const depth = distanceTransform(reachable);
  const cost = (tile: Tile): number => {
    const stepsToWork = sumBy(fromWork, map => (map[tile] === UNREACHED ? 0 : map[tile]));
    return fromHome[tile] + stepsToWork - DEPTH_STEPS * Math.min(depth[tile], AMPLE_DEPTH);
  };

  const anchors: Tile[] = [];
  for (const { leastDepth, leastExitRange } of STANDARDS) {
    const open = partition(depth, leastDepth)
      .flat()
      .filter(tile => exitRange[tile] >= leastExitRange && suitsStorage(grounds, tile));
    for (const tile of open.sort((a, b) => cost(a) - cost(b))) {
      if (anchors.length >= CANDIDATES) break;
      if (anchors.every(anchor => range(anchor, tile) >= SPACING)) anchors.push(tile);
    }
    if (anchors.length >= FEWEST_CANDIDATES) break;
  }
  return anchors;
}

/** The tiles to try for the storage. A storage that stands, or a pinned tile, leaves no choice. */
export function candidateAnchors(grounds: Grounds): Tile[] {
  const standing = tilesOf(grounds.standing, STRUCTURE_STORAGE);
  if (standing.length > 0) return [standing[0]];
  if (grounds.pinned === undefined) return promisingAnchors(grounds);
  if (suitsStorage(grounds, grounds.pinned)) return [grounds.pinned];
  return [];
}
