import { sumBy } from '../util/lists';

export interface BodyPart {
  type: BodyPartConstant;
  hits: number;
  boost?: string | number;
}

type BoostTable = Record<string, Record<string, Record<string, number | undefined> | undefined> | undefined>;

function boostFactor({ type, boost }: BodyPart, action: string): number {
  return boost === undefined ? 1 : ((BOOSTS as BoostTable)[type]?.[boost]?.[action] ?? 1);
}

/** How many plain parts the living parts of a type are worth for an action, boosts included. */
function strength(body: readonly BodyPart[], type: BodyPartConstant, action: string): number {
  return sumBy(body, part => (part.type === type && part.hits > 0 ? boostFactor(part, action) : 0));
}

export const healPower = (body: readonly BodyPart[]): number => strength(body, HEAL, 'heal') * HEAL_POWER;

export const meleePower = (body: readonly BodyPart[]): number => strength(body, ATTACK, 'attack') * ATTACK_POWER;

export const rangedPower = (body: readonly BodyPart[]): number =>
  strength(body, RANGED_ATTACK, 'rangedAttack') * RANGED_ATTACK_POWER;

/** What it does to a structure beside it: attacking and dismantling exclude each other, so the greater. */
export function siegePower(body: readonly BodyPart[]): number {
  return Math.max(meleePower(body), strength(body, WORK, 'dismantle') * DISMANTLE_POWER);
}

/** The hits lost to one tick's damage. Boosted TOUGH softens it part by part, from the front. */
export function damageTaken(body: readonly BodyPart[], damage: number): number {
  let left = damage;
  let softened = 0;
  for (const part of body) {
    const ratio = boostFactor(part, 'damage');
    const absorbed = Math.min(part.hits / ratio, left);
    softened += absorbed * (1 - ratio);
    left -= absorbed;
  }
  return damage - Math.round(softened);
}

/** How far a ranged attack carries. */
export const RANGED_REACH = 3;
