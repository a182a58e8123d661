import { type Tile, range, tileOf } from '../grid/tile';
import { massPower, rangedPower } from '../rules/power';
import { RANGED_REACH } from '../rules/ranges';
import { minBy, sumBy } from '../util/lists';
import { isAlly, strangersIn } from '../world/hostiles';
import type { Unit } from '../world/units';
import type { Foe } from './fighters';

export const hasWeapon = ({ parts }: Unit): boolean => parts.attack + parts.work + parts.ranged_attack > 0;

export const reachOfUnit = ({ parts }: Unit): number => (parts.attack + parts.work > 0 ? 1 : RANGED_REACH);

/** A mass attack strikes all that is not ours. */
const wouldHitAlly = (room: Room, from: Tile): boolean =>
  isAlly(room.controller?.owner?.username ?? '') ||
  strangersIn(room).some(({ owner, pos }) => isAlly(owner.username) && range(tileOf(pos), from) <= RANGED_REACH);

/** Uses every weapon that reaches: on the `focus` if it can, and otherwise where it does most. */
export function strike({ creep, parts, tile }: Unit, foes: readonly Foe[], focus?: Foe): void {
  const within = (reach: number): Foe | undefined =>
    minBy(foes, foe => (range(foe.tile, tile) > reach ? Infinity : foe === focus ? 0 : foe.hits + foe.cover));
  const beside = parts.attack > 0 && within(1);
  if (beside) creep.attack(beside.creep);
  const target = parts.ranged_attack > 0 && within(RANGED_REACH);
  if (!target) return;
  const mass = sumBy(foes, foe => massPower(creep.body, range(foe.tile, tile)));
  const mayMass = target !== focus || range(target.tile, tile) <= 1;
  if (mayMass && mass > rangedPower(creep.body) && !wouldHitAlly(creep.room, tile)) creep.rangedMassAttack();
  else creep.rangedAttack(target.creep);
}

/** Uses on a structure the weapons that no creep is in reach of. */
export function batter({ creep, parts, tile }: Unit, target: Structure, foes: readonly Foe[]): void {
  const isFree = (reach: number): boolean =>
    range(tileOf(target.pos), tile) <= reach && foes.every(foe => range(foe.tile, tile) > reach);
  if (parts.work > 0 && range(tileOf(target.pos), tile) <= 1) creep.dismantle(target);
  if (parts.attack > 0 && isFree(1)) creep.attack(target);
  if (parts.ranged_attack > 0 && isFree(RANGED_REACH)) creep.rangedAttack(target);
}
