// A squad in a fight: what it attacks, where it stands, and when it retreats.
import { colonyIn } from '../colony/colony';
import { fighterOf, type Hostile, hostilesIn } from './fighters';
import { healAhead } from './heal';
import { batter, hasWeapon, reachOfUnit, strike } from './strike';
import { battleOf } from '../defence/battle';
import { exitsOf } from '../grid/area';
import { distanceFrom, weightedDistanceMap } from '../grid/distance';
import { neighbours, range, type Tile, tileOf, tilesInRange } from '../grid/tile';
import { combatPower, hasLiving, healPower, meleePower, rangedPower } from '../rules/damage';
import { bearable, LEAST_HITS } from '../rules/endurance';
import type { Fighter } from '../rules/fight';
import { ticksToLose, wins } from '../rules/forecast';
import { RANGED_REACH } from '../rules/ranges';
import { isObstacle } from '../rules/structures';
import { mayStrike } from '../threat/first-strike';
import { threatsIn } from '../threat/tracker';
import { minBy, sumBy } from '../util/lists';
import { baseIn } from '../world/intel/bases';
import { isKeeper } from '../world/hostiles';
import type { Place } from '../world/place';
import { allStructures, structureAt, structures } from '../world/structures';
import type { Unit } from '../world/units';
import { groundOf, STEP_COSTS } from '../world/ground/walking';
import { colonyFightersIn } from './colony-fighters';
import { paceOfSquad, RETREAT_MARGIN, towerFireIn } from './fire';
import { towersOfBase } from '../squad/garrison';
import type { Destination } from './march';
import { tilesInFrontOf } from './relief';

/** What a position costs, in moves: a weapon out of range, a dying member in front, and each point of damage. */
const MISFIT = { idleWeapon: 8, front: 12, perDamage: 0.03 };

/** A ranged member stays beyond this range of a melee hostile, which strikes at 1 and takes a step while we do. */
const KITING_GAP = 2;

/** The hostiles that may be shot, and that it would hurt: the rest stand on ramparts. */
const exposedIn = (room: Room): Hostile[] =>
  hostilesIn(room).filter(({ cover, creep }) => cover === 0 && mayStrike(creep));

/** The hostile with the fewest hits for the damage that we can do to it; of equals, a healer. */
function focusOf(members: readonly Unit[], hostiles: readonly Hostile[]): Hostile | undefined {
  const fireOn = ({ tile }: Hostile): number =>
    sumBy(members, unit => (range(unit.tile, tile) <= reachOfUnit(unit) ? combatPower(unit.creep.body) : 0));
  return minBy(hostiles, hostile => (hostile.hits - healPower(hostile.body)) / fireOn(hostile));
}

/** The structure at the objective, its rampart first; before that is in range, any extension, to starve the spawn. */
function structureFor(unit: Unit, objective: Tile): Structure | undefined {
  const { room } = unit.creep;
  const isInReach = (tile: Tile): boolean => range(tile, unit.tile) <= reachOfUnit(unit);
  if (!hasWeapon(unit)) return undefined;
  if (!isInReach(objective))
    return structures(room, STRUCTURE_EXTENSION).find(({ pos, my }) => !my && isInReach(tileOf(pos)));
  return (
    structureAt(room, STRUCTURE_RAMPART, objective) ??
    allStructures(room).find(({ pos, structureType }) => isObstacle(structureType) && tileOf(pos) === objective)
  );
}

/** In a colony of ours, a squad fires with the towers. */
function towersTargetIn({ name }: Room, hostiles: readonly Hostile[]): Hostile | undefined {
  const colony = colonyIn(name);
  return colony && hostiles.find(hostile => hostile === battleOf(colony).target);
}

/** Whether a member can afford to attack: a hostile with ATTACK hits back in the open, on top of its own blow. */
function bearsHitBack(members: readonly Unit[], unit: Unit, { body, tile }: Hostile): boolean {
  if (meleePower(body) === 0 || range(tile, unit.tile) > 1) return true;
  const fire = towerFireIn(unit.room)[unit.tile] + 2 * meleePower(body);
  return fire <= bearable(members.map(fighterOf), { ticks: 1 });
}

/** Heals, and uses every weapon that reaches: on creeps first, and then on what stands at the `objective`. */
export function useWeapons(members: readonly Unit[], objective: Place | undefined, isPeaceful: boolean): void {
  const busy = healAhead(members);
  for (const unit of members.filter(member => !busy.has(member))) {
    const { room } = unit.creep;
    // On the march a squad starts no fight with a keeper, or with another player's workers.
    const hostiles = exposedIn(room).filter(
      ({ creep, body }) => !isPeaceful || (!isKeeper(creep) && combatPower(body) > 0),
    );
    const beside = members.filter(other => other.room === unit.room);
    const targets = unit.parts.attack > 0 ? hostiles.filter(hostile => bearsHitBack(beside, unit, hostile)) : hostiles;
    strike(unit, targets, towersTargetIn(room, targets) ?? focusOf(beside, targets));
    const target = objective?.room === unit.room && structureFor(unit, objective.tile);
    if (target) batter(unit, target, targets);
  }
}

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
