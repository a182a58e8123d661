// A block in a fight: where it stands, and when it retreats.
import { exitsOf } from '../grid/area';
import { distanceFrom, weightedDistanceMap } from '../grid/distance';
import { neighbours, range, type Tile, tilesInRange } from '../grid/tile';
import { hasLiving, healPower, meleePower, rangedPower } from '../rules/damage';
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
import { fighterOf, hostilesIn } from './fighters';
import { paceOfSquad, RETREAT_MARGIN, towersOfBase } from './fire';
import type { Destination } from './march';
import { tilesInFrontOf } from './relief';
import { hasWeapon, reachOfUnit } from './strike';

/** What a position costs, in moves: a weapon out of range, a dying member in front, and each point of damage. */
const MISFIT = { idleWeapon: 8, front: 12, perDamage: 0.03 };

/** A ranged member stays beyond this range of a melee hostile, which strikes at 1 and takes a step while we do. */
const KITING_GAP = 2;

/** A healer's few RANGED_ATTACK parts are no reason to put it in front. */
const isFrontLine = (unit: Unit, head: Unit): boolean => hasWeapon(unit) && reachOfUnit(unit) <= reachOfUnit(head);

/** Where to stand to attack a tile: ranged members keep away from melee, and hurt members go to the back. */
export function stanceAt(members: readonly Unit[], tile: Tile): Destination {
  const [head] = members;
  const hostiles = hostilesIn(head.creep.room);
  const reach = reachOfUnit(head);
  const { blocks } = baseIn(head.room);
  const melee = hostiles.filter(({ body }) => meleePower(body) > 0);
  // A hostile that has come out to fight is attacked before the wall.
  const assailants = melee.filter(
    hostile => hostile.cover === 0 && members.some(unit => range(unit.tile, hostile.tile) <= 1),
  );
  const targets = assailants.length > 0 && head.parts.attack > 0 ? assailants.map(hostile => hostile.tile) : [tile];
  const damageOn = (place: Tile): number =>
    sumBy(hostiles, ({ body, tile: from }) => {
      const gap = range(from, place);
      return (gap <= 1 ? meleePower(body) : 0) + (gap <= RANGED_REACH ? rangedPower(body) : 0);
    });
  const misfit = (member: number, place: Tile): number => {
    const { creep } = members[member];
    const wounds = 1 - creep.hits / creep.hitsMax;
    const gap = Math.min(...targets.map(target => range(target, place)));
    const isIdle = isFrontLine(members[member], head) && gap > reachOfUnit(members[member]);
    const depth = neighbours(place).some(other => blocks.has(other)) ? 1 : gap;
    return MISFIT.idleWeapon * Number(isIdle) + wounds * (damageOn(place) * MISFIT.perDamage - depth * MISFIT.front);
  };
  const isJoined = hostiles.some(hostile => members.some(unit => range(unit.tile, hostile.tile) <= reach));
  const shunned = new Set([
    ...(reach > 1 ? melee : []).flatMap(({ tile: at, body }) =>
      tilesInRange(at, hasLiving(body, MOVE) ? KITING_GAP : 1),
    ),
    ...(isJoined ? [] : tilesInFrontOf(head.room, tile)),
  ]);
  return { room: head.room, tile, range: reach, misfit, shunned: shunned.size > 0 ? shunned : undefined };
}

function ticksToLeave({ room, tile }: Place, pace: number): number {
  const { costs, indoors } = groundOf(room, 'laden');
  return (distanceFrom(weightedDistanceMap(indoors, exitsOf(costs)), tile) / STEP_COSTS.laden.plain) * pace;
}

/** Whether a member would die before the squad could get away: from creeps by a step, from towers by the exit. */
export function mustRetreat(members: readonly Unit[]): boolean {
  const [head] = members;
  if (threatsIn(head.room).length === 0) return false;
  const ours = members.map(fighterOf);
  const towers = threatsIn(head.room).some(({ kind }) => kind === 'tower') ? towersOfBase(baseIn(head.room)) : [];
  const hostiles = hostilesIn(head.creep.room).filter(hostile =>
    ours.some(({ tile }) => range(tile, hostile.tile) <= RANGED_REACH),
  );
  const pace = paceOfSquad(members);
  const weakest = minBy(ours, ({ hits, body }) => hits - healPower(body)) ?? ours[0];
  const underTowers = towers.length > 0 ? ticksToLose(weakest, [ours, towers], LEAST_HITS) : Infinity;
  if (underTowers < Infinity && underTowers <= ticksToLeave(head, pace) + RETREAT_MARGIN) return true;
  const isDoomed = (member: Fighter): boolean =>
    ticksToLose(member, [ours, [...towers, ...hostiles]], LEAST_HITS, pace + RETREAT_MARGIN) < Infinity;
  return (
    hostiles.length > 0 &&
    ours.some(isDoomed) &&
    (towers.length > 0 || !wins([[...ours, ...colonyFightersIn(head.room)], hostiles], LEAST_HITS))
  );
}
