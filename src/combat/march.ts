// Moves a squad as one, from room to room and within one.
import _ from 'lodash';
import { closestTile } from '../grid/closest';
import { BLOCKED, blocking, type Costs } from '../grid/costs';
import { distanceFrom, type Distances, UNREACHED, weightedDistanceMap } from '../grid/distance';
import { advance, blockAt, type Course, fits, QUAD, unbrokenCosts } from '../grid/formation';
import { isEdge, range, rangeToEdge, ROOM_SIZE, type Tile, tilesInRange, tilesWhere } from '../grid/tile';
import { cachePath, type Goal, knownCachedPath } from '../movement/cached-paths';
import { canMove, hold, order, pushTo, stay, stepTo } from '../movement/moves';
import { near, travel } from '../movement/travel';
import { wholeExit } from '../movement/wary';
import { threatsIn } from '../threat/tracker';
import { baseIn } from '../world/intel/bases';
import { foreignCreepsIn } from '../world/hostiles';
import { KEEPER_RANGE } from '../world/intel/keepers';
import { tilesUnder } from '../world/place';
import { allUnits, type Unit } from '../world/units';
import { groundOf } from '../world/ground/walking';

export interface Destination extends Goal {
  /** Tiles that no member should be on. */
  shunned?: ReadonlySet<Tile>;
  /** What it costs for a member to stand on a tile, which decides who goes in front. */
  misfit?: Course['misfit'];
  /** Tiles that a member would not live on, each with the damage beyond what it bears. */
  hot?: ReadonlyMap<Tile, number>;
  /** The squad is at its work, and so does not cross hot tiles even if there is no other path. */
  mayWait?: boolean;
  /** The quad does not break up its block for a gap between structures. */
  isWide?: boolean;
  /** How many of a quad's members should end in range, where the ground allows it. */
  weapons?: number;
}

/** A shunned tile is worth a detour of twenty steps on plain. */
const SHUNNED_COST = 40;

/** A hot tile costs one more for this much damage, so that a squad leaves by the coolest. */
const DAMAGE_PER_COST = 100;

/** The leader goes this far into a room, and waits for the others. */
const GATHERING_DEPTH = 2;

/** Sets of tiles at which the march could end, the best set first. */
function* endsOf(members: readonly Unit[], to: Destination, costs: Costs): Generator<Tile[]> {
  const [head] = members;
  if (head.room !== to.room) {
    const cachedPath = knownCachedPath(head.room, to, 'laden') ?? [];
    const exits = _.sortBy(
      [...cachedPath].filter(([tile]) => isEdge(tile)),
      ([, price]) => price,
    );
    for (const [tile] of exits) yield wholeExit(groundOf(head.room, 'laden').costs, tile);
    return;
  }

  const isWelcome = (tile: Tile): boolean => costs[tile] !== BLOCKED && !to.shunned?.has(tile);
  const isEnd = (tile: Tile): boolean => isWelcome(tile) && range(tile, to.tile) <= to.range;
  const around = tilesInRange(to.tile, to.range + 1);
  const anchors =
    members.length === QUAD
      ? around.filter(tile => fits(costs, tile) && blockAt(tile).some(isEnd) && blockAt(tile).every(isWelcome))
      : [];
  const wanted = to.range > 1 ? QUAD : (to.weapons ?? 1);
  const best = wanted > 1 ? anchors.filter(tile => blockAt(tile).filter(isEnd).length >= wanted) : [];
  if (best.length > 0) yield best;
  if (anchors.length > 0) yield anchors;
  if (to.isWide) return;
  yield around.filter(isEnd);
  if (to.shunned && !to.mayWait) yield tilesWhere(isWelcome);
}

function courseOver(costs: Costs, members: readonly Unit[], to: Destination): Course | undefined {
  const closed = to.isWide ? [...baseIn(to.room).blocks.keys(), ...(to.hot?.keys() ?? [])] : [];
  const priced = members.length === QUAD ? unbrokenCosts(costs, closed) : costs;
  for (const ends of endsOf(members, to, costs)) {
    const distances: Distances = weightedDistanceMap(priced, ends);
    if (distanceFrom(distances, members[0].tile) !== UNREACHED)
      return { costs, distances, misfit: to.misfit ?? (() => 0) };
  }
  return undefined;
}

/** The tiles under the members of other teams of the same role in the room. */
export function tilesOfOtherSquads({ room, memory }: Unit): Tile[] {
  return allUnits()
    .filter(unit => unit.room === room && unit.memory.role === memory.role && unit.memory.mission !== memory.mission)
    .map(({ tile }) => tile);
}

/** A course around other creeps if there is one; otherwise up to a hostile, or 'blocked' behind another squad. */
function courseAmong(
  costs: Costs,
  members: readonly Unit[],
  to: Destination,
  mayPush = false,
): Course | 'blocked' | undefined {
  const [head] = members;
  const [foreignCreeps, fellows] = [tilesUnder(foreignCreepsIn(head.creep.room)), tilesOfOtherSquads(head)];
  const roundAll = (tiles: readonly Tile[]): Course | undefined =>
    tiles.length > 0 ? courseOver(blocking(costs, tiles), members, to) : undefined;
  const round = roundAll([...foreignCreeps, ...fellows]) ?? roundAll(mayPush ? foreignCreeps : fellows);
  const direct = round ?? courseOver(costs, members, to);
  return direct && !round && !mayPush && fellows.length > 0 && head.room === to.room ? 'blocked' : direct;
}

/** A squad on hot tiles leaves them first, and another squad has to make way for it. */
function courseTo(members: readonly Unit[], to: Destination): Course | 'blocked' | undefined {
  const [{ room, tile: here }] = members;
  const { hot = new Map<Tile, number>(), misfit } = to;
  const costs = groundOf(room, 'laden').indoors.slice();
  const addCost = (tile: Tile, more: number): void => {
    if (costs[tile] !== BLOCKED) costs[tile] = Math.min(BLOCKED - 1, costs[tile] + more);
  };
  const keepers = threatsIn(room).filter(({ kind, tile }) => ['keeper', 'lair'].includes(kind) && tile !== to.tile);
  const shunned = [...keepers.flatMap(({ tile }) => tilesInRange(tile, KEEPER_RANGE)), ...(to.shunned ?? [])];
  for (const tile of new Set(shunned)) addCost(tile, SHUNNED_COST);
  for (const [tile, excess] of hot) addCost(tile, SHUNNED_COST + excess / DAMAGE_PER_COST);

  if (members.some(({ tile }) => hot.has(tile))) {
    const away = { room, tile: here, range: ROOM_SIZE, shunned: new Set(hot.keys()), misfit };
    return courseAmong(costs, members, away, true) ?? courseAmong(costs, members, { ...to, isWide: false }, true);
  }
  const cool = courseAmong(blocking(costs, hot.keys()), members, to);
  return cool ?? (hot.size === 0 || to.mayWait ? undefined : courseAmong(costs, members, to));
}

function gatheringPlaceFor({ room, tile }: Unit): Destination {
  const atDepth = (depth: number): Tile | undefined =>
    closestTile(groundOf(room, 'laden').indoors, tile, other => rangeToEdge(other) >= depth);
  // A wall may stand right behind the exit.
  const clear = atDepth(GATHERING_DEPTH) ?? atDepth(1);
  return { room, tile: clear ?? tile, range: 0 };
}

/** Takes the squad a step. Members in another room come to the leader. False if no path leads to the destination. */
export function march(members: readonly Unit[], to: Destination): boolean {
  const [head] = members;
  const [present, away] = _.partition([...members], ({ room }) => room === head.room);
  members.forEach(order);
  for (const unit of away) travel(unit, { ...near(head), isArmed: to.isArmed });
  const isReady = present.every(canMove);
  const isAstray = ({ tile }: Unit): boolean => isEdge(tile) || range(tile, head.tile) >= QUAD;
  for (const unit of present) hold(unit, { tile: unit.tile, range: 0 });
  if (!isReady && !present.some(isAstray)) return true;

  const needsCachedPath = away.length === 0 && head.room !== to.room && !knownCachedPath(head.room, to, 'laden');
  if (needsCachedPath && cachePath(head, to, 'laden') === 'searching') {
    // Members on an exit step off it, or they would be carried back across.
    for (const unit of present) if (isEdge(unit.tile)) stay(unit);
    return true;
  }
  const course = courseTo(present, away.length > 0 ? gatheringPlaceFor(head) : to);
  if (!course || course === 'blocked') return !!course;
  const next = advance(
    present.map(({ tile }) => tile),
    course,
  );
  present.forEach((unit, i) => {
    if (next[i] !== unit.tile && (isReady || isAstray(unit))) pushTo(unit, next[i]);
    // The member stays on the exit, to be carried across.
    else if (isEdge(unit.tile) && course.distances[unit.tile] === 0) stepTo(unit, []);
  });
  return true;
}
