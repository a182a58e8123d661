// How a squad moves as one: four creeps as a 2×2 block where that fits, and otherwise close behind the leader.
import { minBy, sumBy } from '../util/lists';
import { BLOCKED, blocking, type Costs } from './costs';
import { descend, distanceFrom, distanceMap, type Distances, lowestAround } from './distance';
import { isEdge, neighbours, range, ROOM_SIZE, type Tile, TILE_COUNT, tilesInRange } from './tile';

export const QUAD = 4;

/** A tile that a block has to squeeze through is worth a detour of four steps on plain. */
const SQUEEZE_COST = 8;

/** A block is formed again only where it can then take this many steps. */
const CLEAR_STEPS = 3;

export interface Course {
  /** What a step costs one creep, with the exits closed. */
  costs: Costs;
  /** Distances to the goal; for a quad, by `quadCosts`. */
  distances: Distances;
  /** How badly a tile suits a member, by its place in the list. */
  misfit(member: number, tile: Tile): number;
}

/** A block is known by its top left tile, the anchor. */
export const blockAt = (anchor: Tile): Tile[] => [anchor, anchor + 1, anchor + ROOM_SIZE, anchor + ROOM_SIZE + 1];

function highestCostIn(costs: Costs, anchor: Tile): number {
  if (isEdge(anchor)) return BLOCKED;
  return Math.max(costs[anchor], costs[anchor + 1], costs[anchor + ROOM_SIZE], costs[anchor + ROOM_SIZE + 1]);
}

export const fits = (costs: Costs, anchor: Tile): boolean => highestCostIn(costs, anchor) !== BLOCKED;

/** A block moves at the speed of the member on the worst ground. */
export function quadCosts(costs: Costs): Costs {
  const quad = costs.slice();
  for (let tile = 0; tile < TILE_COUNT; tile++) {
    if (costs[tile] === BLOCKED) continue;
    const highest = highestCostIn(costs, tile);
    if (highest === BLOCKED) quad[tile] = Math.min(BLOCKED - 1, costs[tile] + SQUEEZE_COST);
    else quad[tile] = highest;
  }
  return quad;
}

/** The anchors of the blocks that cover a tile. */
export const anchorsOver = (tile: Tile): Tile[] => blockAt(tile - ROOM_SIZE - 1).filter(anchor => anchor >= 0);

/** Like `quadCosts`, for a block that may squeeze past walls, but must keep clear of the `closed` tiles. */
export const unbrokenCosts = (costs: Costs, closed: Iterable<Tile>): Costs =>
  blocking(quadCosts(costs), [...closed].flatMap(anchorsOver));

/** The anchor of the block that the members stand in, if they stand in one. */
export function anchorOf(tiles: readonly Tile[]): Tile | undefined {
  if (tiles.length !== QUAD) return undefined;
  const anchor = Math.min(...tiles);
  const isBlock = blockAt(anchor).every(tile => tiles.includes(tile));
  return isBlock ? anchor : undefined;
}

function permutationsOf(items: readonly number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap(first => {
    const others = items.filter(item => item !== first);
    return permutationsOf(others).map(rest => [first, ...rest]);
  });
}

const ARRANGEMENTS = permutationsOf([0, 1, 2, 3]);

/** The best tile for each of the four in the block at `anchor`, if all can get there in one move. */
function arrange(tiles: readonly Tile[], anchor: Tile, course: Course): Tile[] | undefined {
  const block = blockAt(anchor);
  const costOfMove = (member: number, to: Tile): number => {
    const steps = range(tiles[member], to);
    if (steps > 1) return Infinity;
    return steps + course.misfit(member, to);
  };
  const arrangement = minBy(ARRANGEMENTS, spots =>
    sumBy(spots.keys(), member => costOfMove(member, block[spots[member]])),
  );
  return arrangement?.map(spot => block[spot]);
}

const isBeforeExit = (distances: Distances, tile: Tile): boolean => isEdge(lowestAround(distances, tile));

/** Whether a block fits here, and on its next steps. It need not fit on the goal, or before an exit. */
function isClear({ costs, distances }: Course, anchor: Tile): boolean {
  if (!fits(costs, anchor)) return false;
  const endsWalk = (step: Tile): boolean => distances[step] === 0 || isBeforeExit(distances, step);
  const nextSteps = descend(distances, anchor).slice(0, CLEAR_STEPS);
  return nextSteps.every(step => fits(costs, step) || endsWalk(step));
}

/** The best block near the leader that the four can form in one move, and then walk on in. */
function formUp(tiles: readonly Tile[], course: Course): Tile[] | undefined {
  const anchors = tilesInRange(tiles[0], 2).filter(tile => isClear(course, tile) && arrange(tiles, tile, course));
  const anchor = minBy(anchors, tile => course.distances[tile]);
  if (anchor === undefined) return undefined;
  return arrange(tiles, anchor, course);
}

/** Each of these members in turn takes the lowest free tile that it can, and `next` is filled in with it. */
function closeUp(
  tiles: readonly Tile[],
  members: readonly number[],
  next: Tile[],
  rank: (tile: Tile) => number,
): Tile[] {
  for (const member of members) {
    const free = [tiles[member], ...neighbours(tiles[member])].filter(tile => !next.includes(tile));
    next[member] = minBy(free, rank) ?? tiles[member];
  }
  return next;
}

/** The leader takes its step, and the others close up, the nearest first. The leader waits for any that fell behind. */
function huddle(tiles: readonly Tile[], step: Tile, { costs, distances }: Course): Tile[] {
  const [leader] = tiles;
  const toLeader = distanceMap(costs, [leader]);
  const stepsBehind = (member: number): number => distanceFrom(toLeader, tiles[member]) + 1;
  const followers = [...tiles.keys()].slice(1).sort((a, b) => stepsBehind(a) - stepsBehind(b));
  const areTogether = followers.every((member, place) => stepsBehind(member) <= place + 1);
  // A leader on an exit cannot wait there.
  const goesOn = areTogether || isEdge(leader);
  const leaderNext = goesOn ? step : leader;

  const followDown = (map: Distances): Tile[] => closeUp(tiles, followers, [leaderNext], tile => map[tile]);
  // Behind the leader, the followers cross an exit side by side.
  if (isEdge(leaderNext)) return followDown(distances);
  if (leaderNext === leader) return followDown(toLeader);
  return followDown(distanceMap(costs, [leaderNext]));
}

/** Members that are already in the block move to its far side, to make room for the rest. */
function fileIn(tiles: readonly Tile[], anchor: Tile, costs: Costs): Tile[] {
  const toBlock = distanceMap(costs, blockAt(anchor));
  const stillOutside = tiles.filter(tile => toBlock[tile] > 0);
  const fromOutside = distanceMap(costs, stillOutside);
  const rank = (tile: Tile): number => {
    if (toBlock[tile] > 0) return toBlock[tile];
    return -fromOutside[tile];
  };
  const foremostFirst = [...tiles.keys()].sort((a, b) => rank(tiles[a]) - rank(tiles[b]));
  return closeUp(tiles, foremostFirst, [], rank);
}

/** The block's next step, if the block fits there. */
function stepAsBlock(tiles: readonly Tile[], anchor: Tile, course: Course): Tile[] | undefined {
  const next = lowestAround(course.distances, anchor);
  if (!fits(course.costs, next)) return undefined;
  return arrange(tiles, next, course);
}

/** At an exit, a leader at the back changes places with the member in front of it. */
function swapAtExit(tiles: readonly Tile[], step: Tile, { distances }: Course): Tile[] | undefined {
  if (!tiles.includes(step) || !isBeforeExit(distances, step)) return undefined;
  const swapped = [...tiles];
  swapped[tiles.indexOf(step)] = tiles[0];
  swapped[0] = step;
  return swapped;
}

/** A leader that stands in a block on the goal lets the others into that block. */
function fileInAtGoal(tiles: readonly Tile[], { costs, distances }: Course): Tile[] | undefined {
  const goal = anchorsOver(tiles[0]).find(tile => distances[tile] === 0 && fits(costs, tile));
  if (goal === undefined) return undefined;
  return fileIn(tiles, goal, costs);
}

/** The move that keeps or makes a block, if there is one. `step` is the tile that the leader would go to alone. */
function advanceAsQuad(tiles: readonly Tile[], step: Tile, course: Course): Tile[] | undefined {
  if (tiles.length !== QUAD) return undefined;
  const anchor = anchorOf(tiles);
  const isFormed = anchor !== undefined && fits(course.costs, anchor);
  if (isFormed) return stepAsBlock(tiles, anchor, course) ?? swapAtExit(tiles, step, course);
  if (isEdge(step)) return undefined;
  return formUp(tiles, course) ?? fileInAtGoal(tiles, course);
}

/** Where each member should be after this move. */
export function advance(tiles: readonly Tile[], course: Course): Tile[] {
  const step = lowestAround(course.distances, tiles[0]);
  return advanceAsQuad(tiles, step, course) ?? huddle(tiles, step, course);
}
