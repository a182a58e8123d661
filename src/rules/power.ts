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

export const rangedHealPower = (body: readonly BodyPart[]): number =>
  strength(body, HEAL, 'rangedHeal') * RANGED_HEAL_POWER;

export const meleePower = (body: readonly BodyPart[]): number => strength(body, ATTACK, 'attack') * ATTACK_POWER;

export const rangedPower = (body: readonly BodyPart[]): number =>
  strength(body, RANGED_ATTACK, 'rangedAttack') * RANGED_ATTACK_POWER;

/** The share of a ranged attack that a mass attack does, by range. */
const MASS_SHARE = [1, 1, 0.4, 0.1];

export const massPower = (body: readonly BodyPart[], range: number): number =>
  Math.round(rangedPower(body) * (MASS_SHARE[range] ?? 0));

export const dismantlePower = (body: readonly BodyPart[]): number =>
  strength(body, WORK, 'dismantle') * DISMANTLE_POWER;

export const hasLiving = (body: readonly BodyPart[], type: BodyPartConstant): boolean =>
  body.some(part => part.type === type && part.hits > 0);

/** The hits lost to one tick's damage. Boosted TOUGH softens it part by part, from the front. */
export function damageTaken(body: readonly BodyPart[], damage: number): number {
  let left = damage;
  let softened = 0;
  for (const part of body) {
    if (left <= 0) break;
    const ratio = boostFactor(part, 'damage');
    const absorbed = Math.min(part.hits / ratio, left);
    softened += absorbed * (1 - ratio);
    left -= absorbed;
  }
  return damage - Math.round(softened);
}

/** How far a ranged attack carries. */
export const RANGED_REACH = 3;
