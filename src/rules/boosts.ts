// Which compounds do what, and which of those in stock to put on a body.
import _ from 'lodash';
import type { Parts } from './body';
import type { BodyPart } from './damage';
import { amountOf, type Resources } from './resources';

/** The compound for each kind of part that is boosted. */
export type Boosts = Partial<Record<BodyPartConstant, MineralBoostConstant>>;

/** For each use, the part that takes it, and its compounds from the weakest to the strongest. */
export const USES = {
  attack: { part: 'attack', tiers: ['UH', 'UH2O', 'XUH2O'] },
  shoot: { part: 'ranged_attack', tiers: ['KO', 'KHO2', 'XKHO2'] },
  heal: { part: 'heal', tiers: ['LO', 'LHO2', 'XLHO2'] },
  armour: { part: 'tough', tiers: ['GO', 'GHO2', 'XGHO2'] },
  move: { part: 'move', tiers: ['ZO', 'ZHO2', 'XZHO2'] },
  dismantle: { part: 'work', tiers: ['ZH', 'ZH2O', 'XZH2O'] },
  build: { part: 'work', tiers: ['LH', 'LH2O', 'XLH2O'] },
  upgrade: { part: 'work', tiers: ['GH', 'GH2O', 'XGH2O'] },
} as const;

export type Use = keyof typeof USES;

const TIERS = [1, 2, 3];

export const boostsIn = (boosts: Boosts): [BodyPartConstant, MineralBoostConstant][] =>
  Object.entries(boosts) as [BodyPartConstant, MineralBoostConstant][];

const TIER_OF = new Map<ResourceConstant, number>();
for (const { tiers } of Object.values(USES)) tiers.forEach((compound, i) => TIER_OF.set(compound, i + 1));

/** 1 for the weakest compound of a use, and 3 for the strongest; 0 for a resource that is in none of the `USES`. */
export const tierOf = (compound: ResourceConstant): number => TIER_OF.get(compound) ?? 0;

/** What the labs use up on these bodies. */
export function boostAmountsFor(bodies: readonly Parts[], boosts: Boosts): Resources {
  const boosted = boostsIn(boosts);
  const amounts: Resources = {};
  for (const parts of bodies) {
    for (const [type, compound] of boosted) {
      const count = parts[type] ?? 0;
      if (count > 0) amounts[compound] = amountOf(amounts, compound) + count * LAB_BOOST_MINERAL;
    }
  }
  return amounts;
}

/** For each use, the strongest compound up to a tier of which there is enough for so many parts. */
export function strongestBoostSet(uses: readonly Use[], stock: Resources, parts: number, tier = TIERS.length): Boosts {
  const boostSet: Boosts = {};
  for (const use of uses)
    for (const compound of USES[use].tiers.slice(0, tier))
      if (amountOf(stock, compound) >= parts * LAB_BOOST_MINERAL) boostSet[USES[use].part] = compound;
  return boostSet;
}

/** The sets of boosts to try, from none at all to the most expensive in stock. */
export function boostSetsFor(uses: readonly Use[], stock: Resources, parts: number): Boosts[] {
  const byTier = TIERS.map(tier => strongestBoostSet(uses, stock, parts, tier));
  return _.uniq([{}, ...byTier], boostSet => Object.values(boostSet).join());
}

/** How many plain MOVE parts one of these is worth. */
export function strideOf({ move }: Boosts): number {
  if (!move) return 1;
  return BOOSTS.move[move as 'ZO'].fatigue;
}

export function boostsOn(body: readonly BodyPart[]): Boosts {
  const boosts: Boosts = {};
  for (const { type, boost } of body) if (boost) boosts[type] = boost as MineralBoostConstant;
  return boosts;
}
