// What a body does in a tick, and what it takes, boosts included.

export interface BodyPart {
  type: BodyPartConstant;
  hits: number;
  boost?: string | number;
}

type BoostTable = Record<string, Record<string, Record<string, number | undefined> | undefined> | undefined>;

function boostFactor({ type, boost }: BodyPart, action: string): number {
  if (boost === undefined) return 1;
  return (BOOSTS as BoostTable)[type]?.[boost]?.[action] ?? 1;
}

interface Powers {
  melee: number;
  ranged: number;
  dismantle: number;
  heal: number;
}

/** A forecast asks about the same bodies again and again. A body is never changed, only replaced. */
const known = new WeakMap<readonly BodyPart[], Powers>();

/** What the living parts do in a tick, boosts included. */
function powersOf(body: readonly BodyPart[]): Powers {
  const cached = known.get(body);
  if (cached) return cached;
  const powers = { melee: 0, ranged: 0, dismantle: 0, heal: 0 };
  for (const part of body) {
    if (part.hits === 0) continue;
    if (part.type === ATTACK) powers.melee += ATTACK_POWER * boostFactor(part, 'attack');
    else if (part.type === RANGED_ATTACK) powers.ranged += RANGED_ATTACK_POWER * boostFactor(part, 'rangedAttack');
    else if (part.type === WORK) powers.dismantle += DISMANTLE_POWER * boostFactor(part, 'dismantle');
    else if (part.type === HEAL) powers.heal += HEAL_POWER * boostFactor(part, 'heal');
  }
  known.set(body, powers);
  return powers;
}

export const healPower = (body: readonly BodyPart[]): number => powersOf(body).heal;

export const rangedHealPower = (body: readonly BodyPart[]): number =>
  (healPower(body) * RANGED_HEAL_POWER) / HEAL_POWER;

export const meleePower = (body: readonly BodyPart[]): number => powersOf(body).melee;

export const rangedPower = (body: readonly BodyPart[]): number => powersOf(body).ranged;

/** What a body does in a tick to a creep beside it. */
export const combatPower = (body: readonly BodyPart[]): number => meleePower(body) + rangedPower(body);

/** The share of a ranged attack that a mass attack does, by range. */
const MASS_SHARE = [1, 1, 0.4, 0.1];

export const massPower = (body: readonly BodyPart[], range: number): number =>
  Math.round(rangedPower(body) * (MASS_SHARE[range] ?? 0));

export const dismantlePower = (body: readonly BodyPart[]): number => powersOf(body).dismantle;

export const hasLiving = (body: readonly BodyPart[], type: BodyPartConstant): boolean =>
  body.some(part => part.type === type && part.hits > 0);

/** What ten WORK dismantle. A miner may lack CARRY as a dismantler does, but rarely has more WORK than that. */
const MINER_DISMANTLE = 500;

/** Whether the body can hurt creeps or structures, or heal creeps that do. */
export function isWarlike(body: readonly BodyPart[]): boolean {
  if ([ATTACK, RANGED_ATTACK, HEAL].some(type => hasLiving(body, type))) return true;
  if (!hasLiving(body, WORK) || hasLiving(body, CARRY)) return false;
  return dismantlePower(body) > MINER_DISMANTLE;
}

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
