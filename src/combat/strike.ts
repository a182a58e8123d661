// One fighter's attacks in a tick, on creeps and on structures.
import { range, type Tile, tileOf } from '../grid/tile';
import { massPower, rangedPower } from '../rules/damage';
import { RANGED_REACH } from '../rules/ranges';
import { act } from '../runtime/intents';
import { mayAttack, mayStrike } from '../threat/first-strike';
import { minBy, sumBy } from '../util/lists';
import { objectionToFighting } from '../world/intel/diplomacy';
import { foreignCreepsIn, isFriendly } from '../world/hostiles';
import type { Unit } from '../world/units';
import type { Hostile } from './fighters';

export const hasWeapon = ({ parts }: Unit): boolean => parts.attack + parts.work + parts.ranged_attack > 0;

export const reachOfUnit = ({ parts }: Unit): number => (parts.attack + parts.work > 0 ? 1 : RANGED_REACH);

/** A mass attack strikes all that is not ours, structures too. */
function wouldHitBystander(room: Room, from: Tile): boolean {
  const owner = room.controller?.owner?.username;
  if (owner !== undefined && (objectionToFighting(owner) || !mayAttack(owner, room.name))) return true;
  return foreignCreepsIn(room).some(
    creep => range(tileOf(creep.pos), from) <= RANGED_REACH && (isFriendly(creep) || !mayStrike(creep)),
  );
}

/** Uses every weapon that reaches a hostile that may be shot: on the `focus` if it can, or else where it does most. */
export function strike({ creep, parts, tile }: Unit, candidates: readonly Hostile[], focus?: Hostile): void {
  const hostiles = candidates.filter(hostile => mayStrike(hostile.creep));
  const within = (reach: number): Hostile | undefined =>
    minBy(hostiles, hostile =>
      range(hostile.tile, tile) > reach ? Infinity : hostile === focus ? 0 : hostile.hits + hostile.cover,
    );
  const beside = parts.attack > 0 && within(1);
  if (beside) act(creep, 'attack', beside.creep);
  const target = parts.ranged_attack > 0 && within(RANGED_REACH);
  if (!target) return;
  const mass = sumBy(hostiles, hostile => massPower(creep.body, range(hostile.tile, tile)));
  const mayMass = target !== focus || range(target.tile, tile) <= 1;
  if (mayMass && mass > rangedPower(creep.body) && !wouldHitBystander(creep.room, tile)) act(creep, 'rangedMassAttack');
  else act(creep, 'rangedAttack', target.creep);
}

/** Attacks a structure with each weapon that has no hostile creep in range. */
export function batter({ creep, parts, tile }: Unit, target: Structure, hostiles: readonly Hostile[]): void {
  const isFree = (reach: number): boolean =>
    range(tileOf(target.pos), tile) <= reach && hostiles.every(hostile => range(hostile.tile, tile) > reach);
  if (parts.work > 0 && range(tileOf(target.pos), tile) <= 1) act(creep, 'dismantle', target);
  if (parts.attack > 0 && isFree(1)) act(creep, 'attack', target);
  if (parts.ranged_attack > 0 && isFree(RANGED_REACH)) act(creep, 'rangedAttack', target);
}

/** A skirmisher heals too, but it has more weapons than HEAL. */
export const isHealer = ({ parts }: Unit): boolean => parts.heal > parts.attack + parts.ranged_attack;
