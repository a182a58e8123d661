// A squad in a fight: whom it strikes, where it stands, and when it gives way.
import { type Foe, fighterOf, foesIn } from '../combat/fighters';
import { healAhead } from '../combat/heal';
import { batter, reachOfUnit, strike } from '../combat/strike';
import { exitsOf } from '../grid/area';
import { distanceFrom } from '../grid/breach';
import { weightedDistanceMap } from '../grid/distance';
import { type Tile, range, tileOf } from '../grid/tile';
import { paceOf } from '../rules/composition';
import { ticksToLoseOne, wins } from '../rules/forecast';
import { RANGED_REACH, hasLiving, healPower, meleePower, rangedPower } from '../rules/power';
import { isObstacle } from '../rules/structures';
import { minBy, sumBy } from '../util/lists';
import { baseIn } from '../world/bases';
import { isKeeper } from '../world/hostiles';
import type { Place } from '../world/place';
import { allStructures } from '../world/structures';
import type { Unit } from '../world/units';
import { STEP_COSTS, groundOf } from '../world/walking';
import { towersOfBase } from './assessment';
import type { Destination } from './march';

/** Beyond the step itself: the tick in which it is ordered, and one for a blow that was not foreseen. */
const RETREAT_MARGIN = 2;

/** A fight that is won is seen through if each keeps this share of its hits. */
const FINISHING_RESERVE = 0.2;

/** In moves, which turning costs: a weapon out of reach, a dying member at the front, and each point of damage on it. */
const MISFIT = { idleWeapon: 8, front: 8, perDamage: 0.03 };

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
    if (objective?.room !== unit.room || range(objective.tile, unit.tile) > RANGED_REACH) continue;
    const standing = allStructures(room).filter(({ pos }) => tileOf(pos) === objective.tile);
    const target =
      standing.find(({ structureType }) => structureType === STRUCTURE_RAMPART) ??
      standing.find(({ structureType }) => isObstacle(structureType));
    if (target) batter(unit, target, foes);
  }
}

/** Where to stand to strike at a tile: those who shoot keep away from melee, and the hurt go to the back. */
export function stanceAt(members: readonly Unit[], tile: Tile): Destination {
  const [head] = members;
  const foes = foesIn(head.creep.room);
  const reach = reachOfUnit(head);
  const melee = foes.filter(({ body }) => meleePower(body) > 0);
  const targets = [tile, ...exposedIn(head.creep.room).map(foe => foe.tile)];
  const damageOn = (seat: Tile): number =>
    sumBy(foes, ({ body, tile: from }) => {
      const gap = range(from, seat);
      return (gap <= 1 ? meleePower(body) : 0) + (gap <= RANGED_REACH ? rangedPower(body) : 0);
    });
  const misfit = (member: number, seat: Tile): number => {
    const { creep, parts } = members[member];
    const wounds = 1 - creep.hits / creep.hitsMax;
    const isAtFront = targets.some(target => range(target, seat) <= reachOfUnit(members[member]));
    const isArmed = parts.attack + parts.work + parts.ranged_attack > 0;
    const atFront = isAtFront ? wounds * MISFIT.front : isArmed ? MISFIT.idleWeapon : 0;
    return atFront + wounds * damageOn(seat) * MISFIT.perDamage;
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
  const ours = members.filter(({ room }) => room === head.room).map(fighterOf);
  const towers = towersOfBase(baseIn(head.room));
  const foes = foesIn(head.creep.room).filter(foe => ours.some(({ tile }) => range(tile, foe.tile) <= RANGED_REACH));
  const pace = Math.max(1, paceOf(members.map(({ parts }) => parts)));
  const underTowers = towers.length > 0 ? ticksToLoseOne([ours, towers]) : Infinity;
  if (underTowers < Infinity && underTowers <= ticksToLeave(head, pace) + RETREAT_MARGIN) return true;
  if (foes.length === 0 || ticksToLoseOne([ours, [...towers, ...foes]]) > pace + RETREAT_MARGIN) return false;
  return towers.length > 0 || !wins([ours, foes], FINISHING_RESERVE);
}
