// One fighter's attacks in a tick, on creeps and on structures.
import { range, type Tile, tileOf } from '../grid/tile';
import { massPower, meleePower, rangedPower } from '../rules/damage';
import type { Fighter } from '../rules/fight';
import { RANGED_REACH } from '../rules/ranges';
import { act } from '../runtime/intents';
import { mayAttack, mayStrike } from '../threat/first-strike';
import { minBy, sumBy } from '../util/lists';
import { foreignCreepsIn, isFriendly } from '../world/hostiles';
import { objectionToFighting } from '../world/intel/diplomacy';
import type { Unit } from '../world/units';
import type { Hostile } from './fighters';

export const hasWeapon = ({ parts }: Unit): boolean => parts.attack + parts.work + parts.ranged_attack > 0;

export const reachOfUnit = ({ parts }: Unit): number => (parts.attack + parts.work > 0 ? 1 : RANGED_REACH);

/** The damage that a fighter does to what is so many tiles from it. */
export function weaponDamageAt({ body }: Fighter, gap: number): number {
  if (gap > RANGED_REACH) return 0;
  if (gap > 1) return rangedPower(body);
  return meleePower(body) + rangedPower(body);
}

function isOwnerSpared({ name, controller }: Room): boolean {
  const owner = controller?.owner?.username;
  if (owner === undefined) return false;
  return !!objectionToFighting(owner) || !mayAttack(owner, name);
}

const isBystander = (creep: AnyCreep): boolean => isFriendly(creep) || !mayStrike(creep);

/** A mass attack strikes all that is not ours, structures too. */
function wouldHitBystander(room: Room, from: Tile): boolean {
  if (isOwnerSpared(room)) return true;
  return foreignCreepsIn(room).some(creep => range(tileOf(creep.pos), from) <= RANGED_REACH && isBystander(creep));
}

/** The focus if it is in reach, or else the hostile that is nearest to death. */
function targetWithin(reach: number, from: Tile, hostiles: readonly Hostile[], focus?: Hostile): Hostile | undefined {
  const inReach = hostiles.filter(({ tile }) => range(tile, from) <= reach);
  if (focus && inReach.includes(focus)) return focus;
  return minBy(inReach, ({ hits, cover }) => hits + cover);
}

function isMassAttackBetter({ creep, tile }: Unit, hostiles: readonly Hostile[]): boolean {
  const mass = sumBy(hostiles, hostile => massPower(creep.body, range(hostile.tile, tile)));
  return mass > rangedPower(creep.body) && !wouldHitBystander(creep.room, tile);
}

function hitInMelee({ creep, tile }: Unit, hostiles: readonly Hostile[], focus?: Hostile): void {
  const target = targetWithin(1, tile, hostiles, focus);
  if (target) act(creep, 'attack', target.creep);
}

function shoot(unit: Unit, hostiles: readonly Hostile[], focus?: Hostile): void {
  const target = targetWithin(RANGED_REACH, unit.tile, hostiles, focus);
  if (!target) return;
  // A mass attack does its full damage only to what is adjacent, and the focus must get all of it.
  const needsSingleShot = target === focus && range(target.tile, unit.tile) > 1;
  if (!needsSingleShot && isMassAttackBetter(unit, hostiles)) act(unit.creep, 'rangedMassAttack');
  else act(unit.creep, 'rangedAttack', target.creep);
}

/** Uses every weapon that reaches a hostile that may be shot: on the `focus` if it can, or else where it does most. */
export function strike(unit: Unit, candidates: readonly Hostile[], focus?: Hostile): void {
  const hostiles = candidates.filter(hostile => mayStrike(hostile.creep));
  if (unit.parts.attack > 0) hitInMelee(unit, hostiles, focus);
  if (unit.parts.ranged_attack > 0) shoot(unit, hostiles, focus);
}

/** Attacks a structure with each weapon that has no hostile creep in range. */
export function batter({ creep, parts, tile }: Unit, target: Structure, hostiles: readonly Hostile[]): void {
  const gap = range(tileOf(target.pos), tile);
  const isFree = (reach: number): boolean =>
    gap <= reach && hostiles.every(hostile => range(hostile.tile, tile) > reach);
  if (parts.work > 0 && gap <= 1) act(creep, 'dismantle', target);
  if (parts.attack > 0 && isFree(1)) act(creep, 'attack', target);
  if (parts.ranged_attack > 0 && isFree(RANGED_REACH)) act(creep, 'rangedAttack', target);
}

/** A skirmisher heals too, but it has more weapons than HEAL. */
export const isHealer = ({ parts }: Unit): boolean => parts.heal > parts.attack + parts.ranged_attack;
