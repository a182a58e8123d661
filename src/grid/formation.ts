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

const highestCostIn = (costs: Costs, anchor: Tile): number =>
  isEdge(anchor)
    ? BLOCKED
    : Math.max(costs[anchor], costs[anchor + 1], costs[anchor + ROOM_SIZE], costs[anchor + ROOM_SIZE + 1]);

export const fits = (costs: Costs, anchor: Tile): boolean => highestCostIn(costs, anchor) !== BLOCKED;

/** A block moves at the speed of the member on the worst ground. */
export function quadCosts(costs: Costs): Costs {
  const quad = costs.slice();
  for (let tile = 0; tile < TILE_COUNT; tile++) {
    if (costs[tile] === BLOCKED) continue;
    const highest = highestCostIn(costs, tile);
    quad[tile] = highest === BLOCKED ? Math.min(BLOCKED - 1, costs[tile] + SQUEEZE_COST) : highest;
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
  const anchor = Math.min(...tiles);
  return tiles.length === QUAD && blockAt(anchor).every(tile => tiles.includes(tile)) ? anchor : undefined;
}

const permutationsOf = (items: readonly number[]): number[][] =>
  items.length === 0
    ? [[]]
    : items.flatMap(first => permutationsOf(items.filter(item => item !== first)).map(rest => [first, ...rest]));

const ARRANGEMENTS = permutationsOf([0, 1, 2, 3]);

/** The best tile for each of the four in the block at `anchor`, if all can get there in one move. */
function arrange(tiles: readonly Tile[], anchor: Tile, course: Course): Tile[] | undefined {
  const block = blockAt(anchor);
  const arrangement = minBy(ARRANGEMENTS, spots =>
    sumBy(spots.keys(), member => {
      const steps = range(tiles[member], block[spots[member]]);
      return steps > 1 ? Infinity : steps + course.misfit(member, block[spots[member]]);
    }),
  );
  return arrangement?.map(place => block[place]);
}

/** The best block near the leader that the four can form in one move, and then walk on in. */
function formUp(tiles: readonly Tile[], course: Course): Tile[] | undefined {
  const { costs, distances } = course;
  const isClear = (anchor: Tile): boolean =>
    fits(costs, anchor) &&
    descend(distances, anchor)
      .slice(0, CLEAR_STEPS)
      .every(step => fits(costs, step) || distances[step] === 0 || isEdge(lowestAround(distances, step)));
  const anchor = minBy(tilesInRange(tiles[0], 2), tile =>
    isClear(tile) && arrange(tiles, tile, course) ? distances[tile] : Infinity,
  );
  return anchor === undefined ? undefined : arrange(tiles, anchor, course);
}

/** Each of these members in turn takes the lowest free tile that it can, and `next` is filled in with it. */
function closeUp(
  tiles: readonly Tile[],
  members: readonly number[],
  next: Tile[],
  rank: (tile: Tile) => number,
): Tile[] {
  for (const member of members) {
    const options = [tiles[member], ...neighbours(tiles[member])];
    next[member] = minBy(options, tile => (next.includes(tile) ? Infinity : rank(tile))) ?? tiles[member];
  }
  return next;
}

/** The leader takes its step, and the others close up, the nearest first. The leader waits for any that fell behind. */
function huddle(tiles: readonly Tile[], step: Tile, { costs, distances }: Course): Tile[] {
  const toFirst = distanceMap(costs, [tiles[0]]);
  const walk = (tile: Tile): number => distanceFrom(toFirst, tile) + 1;
  const followers = [...tiles.keys()].slice(1).sort((a, b) => walk(tiles[a]) - walk(tiles[b]));
  const areTogether = followers.every((member, place) => walk(tiles[member]) <= place + 1);
  const next = [areTogether || isEdge(tiles[0]) ? step : tiles[0]];
  const toNext = next[0] === tiles[0] ? toFirst : distanceMap(costs, next);
  // Behind the leader, the followers cross an exit side by side.
  const nearness = isEdge(next[0]) ? distances : toNext;
  return closeUp(tiles, followers, next, tile => nearness[tile]);
}

/** Members that are already in the block move to its far side, to make room for the rest. */
function fileIn(tiles: readonly Tile[], anchor: Tile, costs: Costs): Tile[] {
  const toBlock = distanceMap(costs, blockAt(anchor));
  const fromOutside = distanceMap(
    costs,
    tiles.filter(tile => toBlock[tile] > 0),
  );
  const rank = (tile: Tile): number => toBlock[tile] || -fromOutside[tile];
  const foremostFirst = [...tiles.keys()].sort((a, b) => rank(tiles[a]) - rank(tiles[b]));
  return closeUp(tiles, foremostFirst, [], rank);
}

/** Where each member should be after this move. */
export function advance(tiles: readonly Tile[], course: Course): Tile[] {
  const { costs, distances } = course;
  const anchor = anchorOf(tiles);
  const [first] = tiles;
  const step = lowestAround(distances, first);
  if (anchor !== undefined && fits(costs, anchor)) {
    const next = lowestAround(distances, anchor);
    const block = fits(costs, next) && arrange(tiles, next, course);
    if (block) return block;
    // At an exit, a leader at the back changes places with the member in front of it.
    if (tiles.includes(step) && isEdge(lowestAround(distances, step)))
      return tiles.map(tile => (tile === first ? step : tile === step ? first : tile));
  } else if (tiles.length === QUAD && !isEdge(step)) {
    const block = formUp(tiles, course);
    if (block) return block;
    const goal = anchorsOver(first).find(tile => distances[tile] === 0 && fits(costs, tile));
    if (goal !== undefined) return fileIn(tiles, goal, costs);
  }
  return huddle(tiles, step, course);
}
