// A block in a fight: where it stands, and when it retreats.
import { exitsOf } from '../grid/area';
import { distanceFrom, weightedDistanceMap } from '../grid/distance';
import { neighbours, range, type Tile, tilesInRange } from '../grid/tile';
import { hasLiving, healPower, meleePower } from '../rules/damage';
import { LEAST_HITS } from '../rules/endurance';
import type { Fighter } from '../rules/fight';
import { ticksToLose, wins } from '../rules/forecast';
import { RANGED_REACH } from '../rules/ranges';
import { threatsIn } from '../threat/tracker';
import { minBy, sumBy } from '../util/lists';
import { groundOf, STEP_COSTS } from '../world/ground/walking';
import { baseIn } from '../world/intel/bases';
import type { Place } from '../world/place';
import type { Unit } from '../world/units';
import { colonyFightersIn } from './colony-fighters';
import { fighterOf, type Hostile, hostilesIn } from './fighters';
import { paceOfSquad, RETREAT_MARGIN, towersOfBase } from './fire';
import type { Destination } from './march';
import { tilesInFrontOf } from './relief';
import { hasWeapon, reachOfUnit, weaponDamageAt } from './strike';

/** What a position costs, in moves: a weapon out of range, a dying member in front, and each point of damage. */
const MISFIT = { idleWeapon: 8, front: 12, perDamage: 0.03 };

/** A ranged member stays beyond this range of a melee hostile, which strikes at 1 and takes a step while we do. */
const KITING_GAP = 2;

/** A healer's few RANGED_ATTACK parts are no reason to put it in front. */
const isFrontLine = (unit: Unit, head: Unit): boolean => hasWeapon(unit) && reachOfUnit(unit) <= reachOfUnit(head);

const isWithinReachOf = (members: readonly Unit[], { tile }: Hostile, reach: number): boolean =>
  members.some(unit => range(unit.tile, tile) <= reach);

/** The tile, and if a hostile stands on it, those of its block. Walls may leave room to strike at only some of them. */
function blockOfHostile({ creep }: Unit, tile: Tile): Tile[] {
  const exposed = hostilesIn(creep.room).filter(({ cover }) => cover === 0);
  const tiles = exposed.map(hostile => hostile.tile);
  if (!tiles.includes(tile)) return [tile];
  return tiles.filter(other => range(other, tile) <= 1);
}

/** A melee squad attacks the hostiles that have come out to fight it, before it goes on with the `tile`. */
function tilesToFace(members: readonly Unit[], melee: readonly Hostile[], tile: Tile): Tile[] {
  if (members[0].parts.attack === 0) return [tile];
  const assailants = melee.filter(hostile => hostile.cover === 0 && isWithinReachOf(members, hostile, 1));
  if (assailants.length === 0) return blockOfHostile(members[0], tile);
  return assailants.map(hostile => hostile.tile);
}

/** Weapons belong in range of the `targets`, and hurt members at the back. */
function misfitFor(members: readonly Unit[], targets: readonly Tile[]): Destination['misfit'] {
  const [head] = members;
  const hostiles = hostilesIn(head.creep.room);
  const { blocks } = baseIn(head.room);
  return (member, place) => {
    const unit = members[member];
    const gap = Math.min(...targets.map(target => range(target, place)));
    const isIdle = isFrontLine(unit, head) && gap > reachOfUnit(unit);
    const forIdleness = MISFIT.idleWeapon * Number(isIdle);
    const wounds = 1 - unit.creep.hits / unit.creep.hitsMax;
    if (wounds === 0) return forIdleness;
    const damage = sumBy(hostiles, hostile => weaponDamageAt(hostile, range(hostile.tile, place)));
    const isAtWall = neighbours(place).some(other => blocks.has(other));
    const depth = isAtWall ? 1 : gap;
    return forIdleness + wounds * (damage * MISFIT.perDamage - depth * MISFIT.front);
  };
}

/** A defender is taken to keep to its ramparts until it has left them. */
function tilesThreatenedBy({ tile, body, cover }: Hostile): readonly Tile[] {
  const gap = hasLiving(body, MOVE) && cover === 0 ? KITING_GAP : 1;
  return tilesInRange(tile, gap);
}

/** Shooters keep away from melee, and a squad that has not met the besiegers yet comes at them from behind. */
function tilesToShun(members: readonly Unit[], melee: readonly Hostile[], tile: Tile): Set<Tile> {
  const [head] = members;
  const reach = reachOfUnit(head);
  const shunned: Tile[] = [];
  if (reach > 1) shunned.push(...melee.flatMap(tilesThreatenedBy));
  const isJoined = hostilesIn(head.creep.room).some(hostile => isWithinReachOf(members, hostile, reach));
  if (!isJoined) shunned.push(...tilesInFrontOf(head.room, tile));
  return new Set(shunned);
}

/** Where to stand to attack a tile: ranged members keep away from melee, and hurt members go to the back. */
export function stanceAt(members: readonly Unit[], tile: Tile): Destination {
  const [head] = members;
  const melee = hostilesIn(head.creep.room).filter(({ body }) => meleePower(body) > 0);
  const shunned = tilesToShun(members, melee, tile);
  return {
    room: head.room,
    tile,
    range: reachOfUnit(head),
    weapons: members.filter(unit => isFrontLine(unit, head)).length,
    misfit: misfitFor(members, tilesToFace(members, melee, tile)),
    shunned: shunned.size > 0 ? shunned : undefined,
  };
}

function ticksToLeave({ room, tile }: Place, pace: number): number {
  const { costs, indoors } = groundOf(room, 'laden');
  return (distanceFrom(weightedDistanceMap(indoors, exitsOf(costs)), tile) / STEP_COSTS.laden.plain) * pace;
}

function loadedTowersIn(room: string): Fighter[] {
  if (!threatsIn(room).some(({ kind }) => kind === 'tower')) return [];
  return towersOfBase(baseIn(room));
}

/** Whether the towers alone would kill a member before the squad could be out of the room. */
function isLosingToTowers(head: Unit, ours: readonly Fighter[], towers: readonly Fighter[], pace: number): boolean {
  if (towers.length === 0) return false;
  const weakest = minBy(ours, ({ hits, body }) => hits - healPower(body)) ?? ours[0];
  const ticksLeft = ticksToLose(weakest, [ours, towers], LEAST_HITS);
  return ticksLeft < Infinity && ticksLeft <= ticksToLeave(head, pace) + RETREAT_MARGIN;
}

/** Whether a member would die before the squad could get away: from creeps by a step, from towers by the exit. */
export function mustRetreat(members: readonly Unit[]): boolean {
  const [head] = members;
  if (threatsIn(head.room).length === 0) return false;
  const ours = members.map(fighterOf);
  const towers = loadedTowersIn(head.room);
  const pace = paceOfSquad(members);
  if (isLosingToTowers(head, ours, towers, pace)) return true;

  const hostiles = hostilesIn(head.creep.room).filter(hostile => isWithinReachOf(members, hostile, RANGED_REACH));
  if (hostiles.length === 0) return false;
  const isDoomed = (member: Fighter): boolean =>
    ticksToLose(member, [ours, [...towers, ...hostiles]], LEAST_HITS, pace + RETREAT_MARGIN) < Infinity;
  if (!ours.some(isDoomed)) return false;
  if (towers.length > 0) return true;
  return !wins([[...ours, ...colonyFightersIn(head.room)], hostiles], LEAST_HITS);
}
