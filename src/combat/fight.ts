// One tick of any team's fighting: it heals, and uses every weapon that reaches, on creeps first.
import { colonyIn } from '../colony/colony';
import { range, type Tile, tileOf } from '../grid/tile';
import { combatPower, healPower, isWarlike, meleePower } from '../rules/damage';
import { bearable } from '../rules/endurance';
import { RANGED_REACH } from '../rules/ranges';
import { isObstacle } from '../rules/structures';
import { mayStrike } from '../threat/first-strike';
import { minBy, sumBy } from '../util/lists';
import type { Place } from '../world/place';
import { allStructures, structureAt, structures } from '../world/structures';
import type { Unit } from '../world/units';
import { battleOf } from './battle';
import { fighterOf, type Hostile, hostilesIn } from './fighters';
import { towerFireIn } from './fire';
import { healAhead } from './heal';
import { batter, hasWeapon, reachOfUnit, strike } from './strike';

/** What a team's feature lets it shoot. A hostile that Picket may not strike first is left alone in any case. */
export interface Engagement {
  isTarget(hostile: Hostile, unit: Unit): boolean;
  /** The hostile that the team is after, if the towers fire at none. */
  focus?: Hostile;
  /** The tile whose structures the team is breaking. */
  objective?: Place;
  /** The team can retreat, so it gives no blow whose answer could cost it a member. Other teams fight to the end. */
  avoidsHitBack?: true;
}

/** The hostile that we can kill soonest: a fighter before a worker, and of equals a healer. */
function focusOf(members: readonly Unit[], hostiles: readonly Hostile[]): Hostile | undefined {
  function fireOn({ tile }: Hostile): number {
    const inReach = members.filter(unit => range(unit.tile, tile) <= reachOfUnit(unit));
    return sumBy(inReach, ({ creep }) => combatPower(creep.body));
  }
  const ticksToKill = (hostile: Hostile): number => (hostile.hits - healPower(hostile.body)) / fireOn(hostile);
  const fighters = hostiles.filter(({ body }) => isWarlike(body));
  return minBy(fighters, ticksToKill) ?? minBy(hostiles, ticksToKill);
}

/** Whether a member can afford to attack: a hostile with ATTACK hits back in the open, on top of its own blow. */
function bearsHitBack(members: readonly Unit[], unit: Unit, { body, tile }: Hostile): boolean {
  const strikesInMelee = unit.parts.attack > 0 && range(tile, unit.tile) <= 1;
  if (!strikesInMelee || meleePower(body) === 0) return true;
  if (structureAt(unit.creep.room, STRUCTURE_RAMPART, unit.tile)) return true;
  const fire = towerFireIn(unit.room)[unit.tile] + 2 * meleePower(body);
  return fire <= bearable(members.map(fighterOf), { ticks: 1 });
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

/** In a colony of ours, a team fires with the towers. */
function towersTargetIn({ name }: Room, hostiles: readonly Hostile[]): Hostile | undefined {
  const colony = colonyIn(name);
  return colony && hostiles.find(hostile => hostile === battleOf(colony).target);
}

function targetsOf(unit: Unit, beside: readonly Unit[], engagement: Engagement): Hostile[] {
  const allowed = hostilesIn(unit.creep.room).filter(
    hostile => mayStrike(hostile.creep) && engagement.isTarget(hostile, unit),
  );
  if (!engagement.avoidsHitBack) return allowed;
  return allowed.filter(hostile => bearsHitBack(beside, unit, hostile));
}

/** Choosing a focus takes work, which is wasted on a member that can hit no creep. */
function mayReachAny({ parts, tile }: Unit, targets: readonly Hostile[]): boolean {
  if (parts.attack + parts.ranged_attack === 0) return false;
  return targets.some(hostile => range(hostile.tile, tile) <= RANGED_REACH);
}

function useWeapons(unit: Unit, members: readonly Unit[], engagement: Engagement): void {
  const beside = members.filter(other => other.room === unit.room);
  const targets = targetsOf(unit, beside, engagement);
  if (mayReachAny(unit, targets)) {
    const focus = towersTargetIn(unit.creep.room, targets) ?? engagement.focus ?? focusOf(beside, targets);
    strike(unit, targets, focus);
  }

  const { objective } = engagement;
  if (objective?.room !== unit.room) return;
  const structure = structureFor(unit, objective.tile);
  if (structure) batter(unit, structure, targets);
}

export function fight(members: readonly Unit[], engagement: Engagement): void {
  const healing = healAhead(members);
  for (const unit of members) if (!healing.has(unit)) useWeapons(unit, members, engagement);
}
