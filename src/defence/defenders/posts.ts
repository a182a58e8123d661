// Where each defender stands at the wall. It keeps its post and its path until they are clearly beaten.
import { type Colony, creepsOf } from '../../colony/colony';
import { battleOf } from '../../combat/battle';
import { type Hostile, hostilesIn } from '../../combat/fighters';
import { reachOfUnit } from '../../combat/strike';
import { BLOCKED, blocking, type Costs } from '../../grid/costs';
import {
  descend,
  distanceFrom,
  distanceMap,
  type Distances,
  UNREACHED,
  weightedDistanceMap,
} from '../../grid/distance';
import { range, type Tile, tileOf, tilesInRange } from '../../grid/tile';
import { hold, stepTo, ticksWaited } from '../../movement/moves';
import { costsUnderFire, derive } from '../../movement/wary';
import { damageTaken } from '../../rules/damage';
import { towerHealing } from '../../rules/tower';
import { stateFor } from '../../runtime/state/heap';
import { perTickBy } from '../../runtime/tick';
import { dangerIn } from '../../threat/field';
import { minBy, sumBy } from '../../util/lists';
import { groundOf } from '../../world/ground/walking';
import { type Walls, wallsOf } from '../../world/ground/walls';
import { loadedTowersIn } from '../../world/structures';
import type { Unit } from '../../world/units';
import { breachOf } from '../barriers/breach';
import { type Front, frontOf } from './fronts';

interface Post {
  tile?: Tile;
  /** The rest of the path to it. */
  path: Tile[];
  /** For how many ticks in a row another place has been better, and the last tick on which that was looked at. */
  beaten: number;
  time: number;
  /** Where the defender's hostile stood in the last two ticks, the latest first. */
  trail: Tile[];
}

/** In walking cost: a step nearer to the hostile is worth any walk, and the rampart that is being broken is avoided. */
const WEIGHT = { gap: 1000, breach: 50 };

/** A defender crosses fire only if it would keep this share of its hits. */
const CROSSING_RESERVE = 0.5;

/** A hostile that steps to and fro stays within this many tiles, so a defender on its way turns only for more. */
const FEINT_RANGE = 3;

/** A defender leaves its post for a longer walk only once the hostile has stayed away, or the path shut, this long. */
const PATIENCE = 3;

/** With no closed wall, a defender may also stand this near to the anchor. */
const ANCHOR_RANGE = 2;

const postOf = stateFor<Unit, Post>(() => ({ path: [], beaten: 0, time: -1, trail: [] }));

/** The ramparts, and the ground near the anchor while the wall is open. */
const placesIn = perTickBy(({ room, name, anchor }: Colony): Tile[] => {
  const { ramparts, isSealed } = wallsOf(room);
  const { indoors } = groundOf(name, 'laden');
  const places = [...ramparts];
  if (!isSealed) places.push(...tilesInRange(anchor.tile, ANCHOR_RANGE));
  return places.filter(tile => indoors[tile] !== BLOCKED);
});

/** The towers' target, or else the hostile that most ramparts are beside, or else the nearest. */
function focusAt({ hostiles }: Front, colony: Colony): Hostile {
  const { ramparts } = wallsOf(colony.room);
  const { target } = battleOf(colony);
  const placesBeside = ({ tile }: Hostile): number => tilesInRange(tile, 1).filter(place => ramparts.has(place)).length;
  if (target && hostiles.includes(target)) return target;
  return minBy(hostiles, one => range(one.tile, colony.anchor.tile) - WEIGHT.gap * placesBeside(one)) ?? hostiles[0];
}

const distanceMapsOf = stateFor<Walls, Map<Tile, Distances>>(() => new Map());

/** A siege is fought over a few tiles, so the maps from this many are kept. */
const MAPS_KEPT = 20;

/** The walking distance from a hostile's tile to each tile. */
function walkFrom(tile: Tile, walls: Walls): Distances {
  const known = distanceMapsOf(walls);
  if (known.size > MAPS_KEPT) known.clear();
  if (!known.has(tile)) known.set(tile, distanceMap(walls.hostileGround, [tile]));
  return known.get(tile)!;
}

/** How far a place is from being able to strike the hostile, by the hostile's own path. */
function gapsTo(unit: Unit, hostile: Tile, { room }: Colony): (place: Tile) => number {
  const reach = reachOfUnit(unit);
  const walls = wallsOf(room);
  return place => {
    const distance = range(place, hostile);
    // A defender with a longer reach leaves the adjacent tiles to melee defenders.
    if (distance === 1 && reach > 1) return 0.5;
    if (distance <= reach) return 0;
    return Math.max(distance - 1, distanceFrom(walkFrom(hostile, walls), place));
  };
}

/** A hostile that steps to and fro is on two tiles, and a post has to reach both. */
function gapsFor(unit: Unit, { tile }: Hostile, colony: Colony): (place: Tile) => number {
  const post = postOf(unit);
  const [last, beforeLast] = post.trail;
  post.trail = [tile, last];
  const gap = gapsTo(unit, tile, colony);
  if (tile !== beforeLast || tile === last) return gap;
  const gapAtLast = gapsTo(unit, last, colony);
  return place => gap(place) + gapAtLast(place);
}

/** A defender that is inside a closed wall stays inside. */
function groundFor(unit: Unit, { name, room }: Colony): Costs {
  const field = dangerIn(name);
  if (!field) return groundOf(name, 'laden').indoors;
  const underFire = costsUnderFire(name, 'laden', field);
  const { outside, isSealed } = wallsOf(room);
  if (!isSealed || outside[unit.tile]) return underFire;
  const inside = (): Costs => underFire.map((cost, tile) => (outside[tile] ? BLOCKED : cost));
  return derive(field, `inside ${groundOf(name, 'laden').key}`, inside);
}

function costsFor(unit: Unit, colony: Colony): Costs {
  const hostiles = hostilesIn(colony.room).map(({ tile }) => tile);
  return blocking(groundFor(unit, colony), hostiles);
}

function wouldSurvive(unit: Unit, colony: Colony, path: readonly Tile[]): boolean {
  const field = dangerIn(colony.name);
  if (!field || field.warning[unit.tile] <= 1) return true;
  const healing = (tile: Tile): number =>
    sumBy(loadedTowersIn(colony.room), ({ pos }) => towerHealing(range(tileOf(pos), tile)));
  const underFire = path.filter(tile => field.danger[tile] > 0);
  const damage = sumBy(underFire, tile =>
    Math.max(0, damageTaken(unit.creep.body, field.danger[tile]) - healing(tile)),
  );
  return unit.creep.hits - damage > unit.creep.hitsMax * CROSSING_RESERVE;
}

/** The places that no hostile is on, and that are not the post of a defender with at least half as much ATTACK. */
function freePlaces(unit: Unit, colony: Colony): Tile[] {
  const taken = new Set(hostilesIn(colony.room).map(({ tile }) => tile));
  for (const other of creepsOf(colony, 'defender')) {
    const { tile, time } = postOf(other);
    if (other === unit || tile === undefined) continue;
    const isManned = Game.time - time <= 1;
    const isStrongEnough = other.parts.attack * 2 >= unit.parts.attack;
    if (isManned && isStrongEnough) taken.add(tile);
  }
  return placesIn(colony).filter(tile => !taken.has(tile));
}

function choosePost(unit: Unit, colony: Colony, places: readonly Tile[], gap: (place: Tile) => number): void {
  const walk = weightedDistanceMap(costsFor(unit, colony), [unit.tile]);
  const breach = breachOf(colony)?.tile;
  const tile = minBy(places, place => {
    if (walk[place] === UNREACHED) return Infinity;
    const cost = WEIGHT.gap * gap(place) + walk[place];
    const movesOntoBreach = place === breach && place !== unit.tile;
    if (movesOntoBreach) return cost + WEIGHT.breach;
    return cost;
  });
  const post = postOf(unit);
  post.tile = tile;
  post.path = [];
  post.beaten = 0;
  if (tile !== undefined) post.path = [tile, ...descend(walk, tile)].reverse().slice(1);
}

function isOnCourse(unit: Unit, { tile, path, time }: Post): boolean {
  if (time !== Game.time - 1) return false;
  if (path.length === 0) return tile === unit.tile;
  return range(path[0], unit.tile) === 1;
}

/** The places whose gap to the hostile is less than the post's by more than `margin`. */
function betterPlaces(post: Tile, places: readonly Tile[], gap: (place: Tile) => number, margin: number): Tile[] {
  const gapAtPost = gap(post);
  if (gapAtPost <= margin) return [];
  return places.filter(place => gap(place) + margin < gapAtPost);
}

/** Notes whether a better place is free, and tells whether the post has to be chosen again. */
function reviewPost(unit: Unit, places: readonly Tile[], gap: (place: Tile) => number): boolean {
  const post = postOf(unit);
  const { tile, path } = post;
  if (tile === undefined || !places.includes(tile)) return true;
  if (!isOnCourse(unit, post)) return true;

  const margin = path.length > 1 ? FEINT_RANGE : 0;
  const better = betterPlaces(tile, places, gap, margin);
  if (better.length > 0) post.beaten++;
  else post.beaten = 0;

  const isOneStep = path.length === 0 && better.some(place => range(place, tile) === 1);
  if (isOneStep) return true;
  return post.beaten > PATIENCE || ticksWaited(unit) > PATIENCE;
}

/** Takes a defender a step towards the free rampart that its hostiles' own path leads to. */
export function manPost(unit: Unit, colony: Colony): void {
  const post = postOf(unit);
  const focus = focusAt(frontOf(unit, colony), colony);
  const places = freePlaces(unit, colony);
  const gap = gapsFor(unit, focus, colony);
  if (post.path[0] === unit.tile) post.path.shift();
  if (reviewPost(unit, places, gap)) choosePost(unit, colony, places, gap);
  post.time = Game.time;
  if (post.path.length > 0 && wouldSurvive(unit, colony, post.path)) return stepTo(unit, [post.path[0]]);
  // A path that has come under fire is given up, in case there is another.
  if (post.path.length > 0 && Game.time % PATIENCE === 0) post.tile = undefined;
  hold(unit, { tile: focus.tile, range: Math.max(reachOfUnit(unit), range(focus.tile, unit.tile)) });
}
