// A squad in a fight: whom it strikes, where it stands, and when it gives way.
import { type Foe, fighterOf, foesIn } from '../combat/fighters';
import { healAhead } from '../combat/heal';
import { batter, hasWeapon, reachOfUnit, strike } from '../combat/strike';
import { exitsOf } from '../grid/area';
import { distanceFrom, weightedDistanceMap } from '../grid/distance';
import { type Tile, neighbours, range, tileOf } from '../grid/tile';
import { boostsOn } from '../rules/boosts';
import { paceOf } from '../rules/composition';
import type { Fighter } from '../rules/fight';
import { ticksToLose, wins } from '../rules/forecast';
import { hasLiving, healPower, meleePower, rangedPower } from '../rules/power';
import { RANGED_REACH } from '../rules/ranges';
import { isObstacle } from '../rules/structures';
import { threatsIn } from '../threat/tracker';
import { minBy, sumBy } from '../util/lists';
import { baseIn } from '../world/bases';
import { isKeeper } from '../world/hostiles';
import type { Place } from '../world/place';
import { allStructures, structureAt, structures } from '../world/structures';
import type { Unit } from '../world/units';
import { STEP_COSTS, groundOf } from '../world/walking';
import { towersOfBase } from './assessment';
import type { Destination } from './march';

/** Beyond the step itself: the tick in which it is ordered, and one for a blow that was not foreseen. */
const RETREAT_MARGIN = 2;

/** A member with less than this share of its hits can hardly walk or heal, and counts as lost. */
const RESERVE = 0.25;

/** In moves, which turning costs: a weapon out of reach, a dying member at the front, and each point of damage on it. */
const MISFIT = { idleWeapon: 8, front: 12, perDamage: 0.03 };

/** Melee strikes at 1, and takes a step while we do. */
const KITING_GAP = 2;

/** Those whom a blow would hurt: the rest stand on ramparts. */
const exposedIn = (room: Room): Foe[] => foesIn(room).filter(({ cover }) => cover === 0);

/** The one that the most of our fire reaches for its hits; of equals, a healer. */
function focusOf(members: readonly Unit[], foes: readonly Foe[]): Foe | undefined {
  const fireOn = ({ tile }: Foe): number =>
    sumBy(members, unit =>
      range(unit.tile, tile) <= reachOfUnit(unit) ? meleePower(unit.creep.body) + rangedPower(unit.creep.body) : 0,
    );
  return minBy(foes, foe => (foe.hits - healPower(foe.body)) / fireOn(foe));
}

/** What stands at the objective, its rampart first. On the way there, any extension in reach: it makes room, and starves the spawn. */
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

/** Heals, and uses every weapon that reaches: on creeps first, and then on what stands at the `objective`. */
export function useWeapons(members: readonly Unit[], objective: Place | undefined, isPeaceful: boolean): void {
  const busy = healAhead(members);
  for (const unit of members.filter(member => !busy.has(member))) {
    const { room } = unit.creep;
    // On the march it starts no fight with a keeper, or with someone's workers.
    const foes = exposedIn(room).filter(
      ({ creep, body }) => !isPeaceful || (!isKeeper(creep) && meleePower(body) + rangedPower(body) > 0),
    );
    const beside = members.filter(other => other.room === unit.room);
    strike(unit, foes, focusOf(beside, foes));
    const target = objective?.room === unit.room && structureFor(unit, objective.tile);
    if (target) batter(unit, target, foes);
  }
}

/** Where to stand to strike at a tile: those who shoot keep away from melee, and the hurt go to the back. */
export function stanceAt(members: readonly Unit[], tile: Tile): Destination {
  const [head] = members;
  const foes = foesIn(head.creep.room);
  const reach = reachOfUnit(head);
  const { blocks } = baseIn(head.room);
  const melee = foes.filter(({ body }) => meleePower(body) > 0);
  // One who has come out to fight goes before the wall.
  const assailants = melee.filter(foe => foe.cover === 0 && members.some(unit => range(unit.tile, foe.tile) <= 1));
  const targets = assailants.length > 0 && head.parts.attack > 0 ? assailants.map(foe => foe.tile) : [tile];
  const damageOn = (seat: Tile): number =>
    sumBy(foes, ({ body, tile: from }) => {
      const gap = range(from, seat);
      return (gap <= 1 ? meleePower(body) : 0) + (gap <= RANGED_REACH ? rangedPower(body) : 0);
    });
  const misfit = (member: number, seat: Tile): number => {
    const { creep } = members[member];
    const wounds = 1 - creep.hits / creep.hitsMax;
    const gap = Math.min(...targets.map(target => range(target, seat)));
    const isIdle = hasWeapon(members[member]) && gap > reachOfUnit(members[member]);
    const depth = neighbours(seat).some(other => blocks.has(other)) ? 1 : gap;
    return MISFIT.idleWeapon * Number(isIdle) + wounds * (damageOn(seat) * MISFIT.perDamage - depth * MISFIT.front);
  };
  const shuns = (seat: Tile): boolean =>
    melee.some(foe => range(foe.tile, seat) <= (hasLiving(foe.body, MOVE) ? KITING_GAP : 1));
  return { room: head.room, tile, range: reach, misfit, shuns: reach > 1 && melee.length > 0 ? shuns : undefined };
}

function ticksToLeave({ room, tile }: Place, pace: number): number {
  const { costs, indoors } = groundOf(room, 'laden');
  return (distanceFrom(weightedDistanceMap(indoors, exitsOf(costs)), tile) / STEP_COSTS.laden.plain) * pace;
}

/** Whether the forecast has a member die before the squad could get away: from creeps by a step, from towers by the exit. */
export function mustRetreat(members: readonly Unit[]): boolean {
  const [head] = members;
  const ours = members.map(fighterOf);
  const towers = threatsIn(head.room).some(({ kind }) => kind === 'tower') ? towersOfBase(baseIn(head.room)) : [];
  const foes = foesIn(head.creep.room).filter(foe => ours.some(({ tile }) => range(tile, foe.tile) <= RANGED_REACH));
  const pace = Math.max(1, ...members.map(({ parts, creep }) => paceOf([parts], boostsOn(creep.body))));
  const weakest = minBy(ours, ({ hits, body }) => hits - healPower(body)) ?? ours[0];
  const underTowers = towers.length > 0 ? ticksToLose(weakest, [ours, towers], RESERVE) : Infinity;
  if (underTowers < Infinity && underTowers <= ticksToLeave(head, pace) + RETREAT_MARGIN) return true;
  const isDoomed = (member: Fighter): boolean =>
    ticksToLose(member, [ours, [...towers, ...foes]], RESERVE, pace + RETREAT_MARGIN) < Infinity;
  return foes.length > 0 && ours.some(isDoomed) && (towers.length > 0 || !wins([ours, foes], RESERVE));
}
