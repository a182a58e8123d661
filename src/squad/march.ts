// Moves a squad as one, from room to room and within one.
import _ from 'lodash';
import { closestTile } from '../grid/closest';
import { BLOCKED, type Costs, blocking } from '../grid/costs';
import { type Distances, UNREACHED, distanceFrom, weightedDistanceMap } from '../grid/distance';
import { type Course, QUAD, advance, blockAt, fits, quadCosts } from '../grid/formation';
import { type Tile, isEdge, range, rangeToEdge, tilesInRange, tilesWhere } from '../grid/tile';
import { canMove, hold, order, pushTo, stepTo } from '../movement/traffic';
import { type Goal, blazeTrail, knownTrail } from '../movement/trails';
import { near, travel } from '../movement/travel';
import { wholeExit } from '../movement/wary';
import { threatsIn } from '../threat/tracker';
import { strangersIn } from '../world/hostiles';
import { tilesUnder } from '../world/place';
import { type Unit, allUnits } from '../world/units';
import { groundOf } from '../world/walking';
import { KEEPER_RANGE } from './route';

export interface Destination extends Goal {
  /** Tiles that no member should be on. */
  shuns?: (tile: Tile) => boolean;
  misfit?: Course['misfit'];
}

/** A shunned tile is worth a detour of twenty steps on plain. */
const SHUNNED_COST = 40;

/** The first goes this far into a room, and waits for the others. */
const LANDING_DEPTH = 2;

/** Each list is a choice of goal tiles, the best first. */
function endsOf(members: readonly Unit[], to: Destination, costs: Costs): Tile[][] {
  const [head] = members;
  if (head.room !== to.room) {
    const trail = knownTrail(head.room, to, 'laden') ?? blazeTrail(head, to, 'laden') ?? [];
    const exits = _.sortBy(
      [...trail].filter(([tile]) => isEdge(tile)),
      ([, price]) => price,
    );
    return exits.map(([tile]) => wholeExit(groundOf(head.room, 'laden').costs, tile));
  }
  const { shuns = (): boolean => false } = to;
  const isWelcome = (tile: Tile): boolean => costs[tile] !== BLOCKED && !shuns(tile);
  const isEnd = (tile: Tile): boolean => isWelcome(tile) && range(tile, to.tile) <= to.range;
  const around = tilesInRange(to.tile, to.range + 1);
  const anchors =
    members.length === QUAD
      ? around.filter(tile => fits(costs, tile) && blockAt(tile).some(isEnd) && blockAt(tile).every(isWelcome))
      : [];
  return [anchors, around.filter(isEnd), to.shuns ? tilesWhere(isWelcome) : []];
}

function courseOver(costs: Costs, members: readonly Unit[], to: Destination): Course | undefined {
  const priced = members.length === QUAD ? quadCosts(costs) : costs;
  for (const ends of endsOf(members, to, costs)) {
    const distances: Distances = weightedDistanceMap(priced, ends);
    if (distanceFrom(distances, members[0].tile) !== UNREACHED)
      return { costs, distances, misfit: to.misfit ?? (() => 0) };
  }
  return undefined;
}

/** Round other creeps if it can be; otherwise up to an enemy, or with no step at all behind another squad. */
function courseTo(members: readonly Unit[], to: Destination): Course | 'blocked' | undefined {
  const [{ room, creep, memory }] = members;
  const costs = groundOf(room, 'laden').indoors.slice();
  const keepers = threatsIn(room).filter(({ kind, tile }) => ['keeper', 'lair'].includes(kind) && tile !== to.tile);
  const shunned = [
    ...keepers.flatMap(({ tile }) => tilesInRange(tile, KEEPER_RANGE)),
    ...(to.shuns ? tilesWhere(to.shuns) : []),
  ];
  for (const tile of new Set(shunned)) if (costs[tile] !== BLOCKED) costs[tile] += SHUNNED_COST;
  const strangers = tilesUnder(strangersIn(creep.room));
  const fellows = allUnits()
    .filter(unit => unit.room === room && unit.parts.heal + unit.parts.attack + unit.parts.work > 0)
    .filter(unit => unit.memory.role === memory.role && unit.memory.post !== memory.post)
    .map(({ tile }) => tile);
  const roundAll = (tiles: readonly Tile[]): Course | undefined =>
    tiles.length > 0 ? courseOver(blocking(costs, tiles), members, to) : undefined;
  const round = roundAll([...strangers, ...fellows]) ?? roundAll(fellows);
  const direct = round ?? courseOver(costs, members, to);
  return direct && !round && fellows.length > 0 && room === to.room ? 'blocked' : direct;
}

function landingFor({ room, tile }: Unit): Destination {
  const atDepth = (depth: number): Tile | undefined =>
    closestTile(groundOf(room, 'laden').indoors, tile, other => rangeToEdge(other) >= depth);
  // A wall may stand right behind the exit.
  const landing = atDepth(LANDING_DEPTH) ?? atDepth(1);
  return { room, tile: landing ?? tile, range: 0 };
}

/** Takes the squad a step. Those who are in another room come to the first. False if no way leads there. */
export function march(members: readonly Unit[], to: Destination): boolean {
  const [head] = members;
  const [present, away] = _.partition([...members], ({ room }) => room === head.room);
  members.forEach(order);
  for (const unit of away) travel(unit, near(head));
  const isReady = present.every(canMove);
  const isAstray = ({ tile }: Unit): boolean => isEdge(tile) || range(tile, head.tile) >= QUAD;
  for (const unit of present) hold(unit, { tile: unit.tile, range: 0 });
  if (!isReady && !present.some(isAstray)) return true;

  const course = courseTo(present, away.length > 0 ? landingFor(head) : to);
  if (!course || course === 'blocked') return !!course;
  const next = advance(
    present.map(({ tile }) => tile),
    course,
  );
  present.forEach((unit, i) => {
    if (next[i] !== unit.tile && (isReady || isAstray(unit))) pushTo(unit, next[i]);
    // It stays on the exit, to be carried across.
    else if (isEdge(unit.tile) && course.distances[unit.tile] === 0) stepTo(unit, []);
  });
  return true;
}
