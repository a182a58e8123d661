// Moves a squad as one, from room to room and within one.
import _ from 'lodash';
import { closestTile } from '../grid/closest';
import { BLOCKED, blocking, type Costs } from '../grid/costs';
import { distanceFrom, UNREACHED, weightedDistanceMap } from '../grid/distance';
import { advance, blockAt, type Course, fits, QUAD, unbrokenCosts } from '../grid/formation';
import { isEdge, range, rangeToEdge, ROOM_SIZE, type Tile, tilesInRange, tilesWhere } from '../grid/tile';
import { cachePath, type Goal, knownCachedPath } from '../movement/cached-paths';
import { canMove, hold, order, pushTo, stay, stepTo } from '../movement/moves';
import { near, travel } from '../movement/travel';
import { leadsOut, wholeExit } from '../movement/ways';
import { threatsIn } from '../threat/tracker';
import { groundOf } from '../world/ground/walking';
import { foreignCreepsIn } from '../world/hostiles';
import { baseIn } from '../world/intel/bases';
import { KEEPER_RANGE } from '../world/intel/keepers';
import { portalAt, shortcuts } from '../world/intel/portals';
import { tilesUnder } from '../world/place';
import { portalTilesIn } from '../world/structures';
import { allUnits, type Unit } from '../world/units';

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
  /** How many members should end in range, where the ground allows it. */
  weapons?: number;
}

/** A shunned tile is worth a detour of twenty steps on plain. */
const SHUNNED_COST = 40;

/** A hot tile costs one more for this much damage, so that a squad leaves by the coolest. */
const DAMAGE_PER_COST = 100;

/** The leader goes this far into a room, and waits for the others. */
const GATHERING_DEPTH = 2;

/** A squad gives up its formation this near to the portal that it takes. */
const PORTAL_RANGE = 3;

/** The exits that lead towards another room, the cheapest first. */
function* exitsTowards(room: string, to: Destination): Generator<Tile[]> {
  const cachedPath = knownCachedPath(room, to, 'laden') ?? [];
  const exits = [...cachedPath].filter(([tile]) => leadsOut(room, tile));
  const { costs } = groundOf(room, 'laden');
  for (const [tile] of _.sortBy(exits, ([, price]) => price)) yield wholeExit(room, costs, tile);
}

function isAtPortal({ room, tile }: Unit, to: Destination): boolean {
  if (room === to.room || shortcuts().length === 0) return false;
  const [exit = []] = exitsTowards(room, to);
  return exit.some(other => !isEdge(other) && range(other, tile) <= PORTAL_RANGE);
}

/** No block fits through a portal. The leader goes first, and the others follow as they would into any room. */
function fileThroughPortal([head, ...others]: readonly Unit[], to: Destination): void {
  travel(head, to);
  for (const unit of others) travel(unit, near(head));
}

/** How many of a quad's members should end in range. A shot reaches from the back of the block too. */
function membersInRangeAt(to: Destination): number {
  if (to.range > 1) return QUAD;
  return to.weapons ?? 1;
}

/** Sets of tiles at which the march could end, the best set first. */
function* endsOf(members: readonly Unit[], to: Destination, costs: Costs): Generator<Tile[]> {
  const [head] = members;
  if (head.room !== to.room) {
    yield* exitsTowards(head.room, to);
    return;
  }

  const isWelcome = (tile: Tile): boolean => costs[tile] !== BLOCKED && !to.shunned?.has(tile);
  const isEnd = (tile: Tile): boolean => isWelcome(tile) && range(tile, to.tile) <= to.range;
  const around = tilesInRange(to.tile, to.range + 1);
  if (members.length === QUAD) {
    const anchors = around
      .filter(tile => fits(costs, tile))
      .filter(tile => blockAt(tile).some(isEnd) && blockAt(tile).every(isWelcome));
    const wanted = membersInRangeAt(to);
    const best = anchors.filter(tile => blockAt(tile).filter(isEnd).length >= wanted);
    if (best.length > 0) yield best;
    if (anchors.length > best.length) yield anchors;
  }
  if (to.isWide) return;
  // A step nearer, the leader brings the shots of those behind it into range too.
  const hasGunnersBehind = to.range > 1 && (to.weapons ?? 1) > 1;
  if (hasGunnersBehind) yield around.filter(tile => isEnd(tile) && range(tile, to.tile) < to.range);
  yield around.filter(isEnd);
  if (to.shunned && !to.mayWait) yield tilesWhere(isWelcome);
}

/** What a step costs the squad as a whole. A wide quad keeps all of its block clear of structures and hot tiles. */
function costsForSquad(costs: Costs, members: readonly Unit[], to: Destination): Costs {
  if (members.length !== QUAD) return costs;
  if (!to.isWide) return unbrokenCosts(costs, []);
  const hot = to.hot?.keys() ?? [];
  return unbrokenCosts(costs, [...baseIn(to.room).blocks.keys(), ...hot]);
}

function courseOver(costs: Costs, members: readonly Unit[], to: Destination): Course | undefined {
  const { misfit = () => 0 } = to;
  const priced = costsForSquad(costs, members, to);
  for (const ends of endsOf(members, to, costs)) {
    const distances = weightedDistanceMap(priced, ends);
    if (distanceFrom(distances, members[0].tile) !== UNREACHED) return { costs, distances, misfit };
  }
  return undefined;
}

/** The tiles under the members of other teams of the same role in the room. */
export function tilesOfOtherSquads({ room, memory }: Unit): Tile[] {
  return allUnits()
    .filter(unit => unit.room === room)
    .filter(unit => unit.memory.role === memory.role && unit.memory.mission !== memory.mission)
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
  const foreignCreeps = tilesUnder(foreignCreepsIn(head.creep.room));
  const fellows = tilesOfOtherSquads(head);
  function courseRound(tiles: readonly Tile[]): Course | undefined {
    if (tiles.length === 0) return undefined;
    return courseOver(blocking(costs, tiles), members, to);
  }

  const everyone = [...foreignCreeps, ...fellows];
  const roundEveryone = courseRound(everyone);
  if (roundEveryone) return roundEveryone;

  const avoided = mayPush ? foreignCreeps : fellows;
  if (avoided.length < everyone.length) {
    const roundAvoided = courseRound(avoided);
    if (roundAvoided) return roundAvoided;
  }

  const direct = courseOver(costs, members, to);
  if (!direct || mayPush) return direct;
  const isBehindFellows = fellows.length > 0 && head.room === to.room;
  if (isBehindFellows) return 'blocked';
  return direct;
}

/** The room's costs, with more for the tiles that are shunned, near a keeper, or hot. */
function waryCosts(room: string, to: Destination, hot: ReadonlyMap<Tile, number>): Costs {
  const costs = groundOf(room, 'laden').indoors.slice();
  function addCost(tile: Tile, more: number): void {
    if (costs[tile] !== BLOCKED) costs[tile] = Math.min(BLOCKED - 1, costs[tile] + more);
  }
  const keepers = threatsIn(room).filter(({ kind, tile }) => ['keeper', 'lair'].includes(kind) && tile !== to.tile);
  const nearKeepers = keepers.flatMap(({ tile }) => tilesInRange(tile, KEEPER_RANGE));
  for (const tile of new Set([...nearKeepers, ...(to.shunned ?? [])])) addCost(tile, SHUNNED_COST);
  for (const [tile, excess] of hot) addCost(tile, SHUNNED_COST + excess / DAMAGE_PER_COST);
  return costs;
}

/** A squad on hot tiles leaves them first, and another squad has to make way for it. */
function courseTo(members: readonly Unit[], to: Destination): Course | 'blocked' | undefined {
  const [{ room, tile: here }] = members;
  const { hot = new Map<Tile, number>(), misfit } = to;
  const costs = waryCosts(room, to, hot);

  if (members.some(({ tile }) => hot.has(tile))) {
    const away = { room, tile: here, range: ROOM_SIZE, shunned: new Set(hot.keys()), misfit };
    return courseAmong(costs, members, away, true) ?? courseAmong(costs, members, { ...to, isWide: false }, true);
  }
  const cool = courseAmong(blocking(costs, hot.keys()), members, to);
  if (cool) return cool;
  if (hot.size === 0 || to.mayWait) return undefined;
  return courseAmong(costs, members, to);
}

function gatheringPlaceFor({ room, tile }: Unit): Destination {
  const portalTiles = portalTilesIn(room);
  const depthOf = (other: Tile): number => Math.min(rangeToEdge(other), ...portalTiles.map(each => range(each, other)));
  const atDepth = (depth: number): Tile | undefined =>
    closestTile(groundOf(room, 'laden').indoors, tile, other => depthOf(other) >= depth);
  // A wall may stand right behind the exit.
  const clear = atDepth(GATHERING_DEPTH) ?? atDepth(1);
  return { room, tile: clear ?? tile, range: 0 };
}

function isSearchingForPath(head: Unit, to: Destination): boolean {
  if (head.room === to.room || knownCachedPath(head.room, to, 'laden')) return false;
  return cachePath(head, to, 'laden') === 'searching';
}

function stepAlong(members: readonly Unit[], course: Course, mayStep: (unit: Unit) => boolean): void {
  const tiles = members.map(({ tile }) => tile);
  const next = advance(tiles, course);
  members.forEach((unit, i) => {
    if (next[i] !== unit.tile && mayStep(unit)) pushTo(unit, next[i]);
    // The member stays on the exit, to be carried across.
    else if (isEdge(unit.tile) && course.distances[unit.tile] === 0) stepTo(unit, []);
  });
}

/** Takes the squad a step. Members in another room come to the leader. False if no path leads to the destination. */
export function march(members: readonly Unit[], to: Destination): boolean {
  const [head] = members;
  const [present, away] = _.partition([...members], ({ room }) => room === head.room);
  members.forEach(order);
  for (const unit of away) travel(unit, { ...near(head), isArmed: to.isArmed });
  for (const unit of present) hold(unit, { tile: unit.tile, range: 0 });

  const isTogether = away.length === 0;
  // A tired leader cannot step off a portal, and is carried to and fro until it can.
  const mayGoOn = isTogether || portalAt(head.room, head.tile) !== undefined;
  if (mayGoOn && isAtPortal(head, to)) {
    fileThroughPortal(present, to);
    return true;
  }

  const isReady = present.every(canMove);
  const isAstray = ({ tile }: Unit): boolean => isEdge(tile) || range(tile, head.tile) >= QUAD;
  if (!isReady && !present.some(isAstray)) return true;

  if (isTogether && isSearchingForPath(head, to)) {
    // Members on an exit step off it, or they would be carried back across.
    for (const unit of present) if (isEdge(unit.tile)) stay(unit);
    return true;
  }

  const destination = isTogether ? to : gatheringPlaceFor(head);
  const course = courseTo(present, destination);
  if (!course) return false;
  if (course !== 'blocked') stepAlong(present, course, unit => isReady || isAstray(unit));
  return true;
}
