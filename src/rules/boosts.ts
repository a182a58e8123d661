// Which compounds do what, and which of those in stock to put on a body.
import _ from 'lodash';
import type { Parts } from './body';
import type { BodyPart } from './damage';
import { amountOf, type Resources, totalResources } from './resources';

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

/** What the labs use up on these bodies. */
export const boostAmountsFor = (bodies: readonly Parts[], boosts: Boosts): Resources =>
  totalResources(
    bodies.flatMap(parts =>
      boostsIn(boosts).map(([type, compound]) => ({ [compound]: (parts[type] ?? 0) * LAB_BOOST_MINERAL })),
    ),
  );

/** For each use, the strongest compound up to a tier of which there is enough for so many parts. */
export function strongestBoostSet(uses: readonly Use[], stock: Resources, parts: number, tier = TIERS.length): Boosts {
  const boostSet: Boosts = {};
  for (const use of uses)
    for (const compound of USES[use].tiers.slice(0, tier))
      if (amountOf(stock, compound) >= parts * LAB_BOOST_MINERAL) boostSet[USES[use].part] = compound;
  return boostSet;
}

/** The sets of boosts to try, from none at all to the most expensive in stock. */
export const boostSetsFor = (uses: readonly Use[], stock: Resources, parts: number): Boosts[] =>
  _.uniq([{}, ...TIERS.map(tier => strongestBoostSet(uses, stock, parts, tier))], boostSet =>
    Object.values(boostSet).join(),
  );

/** How many plain MOVE parts one of these is worth. */
export const strideOf = ({ move }: Boosts): number => (move ? BOOSTS.move[move as 'ZO'].fatigue : 1);

export const boostsOn = (body: readonly BodyPart[]): Boosts =>
  Object.fromEntries(body.flatMap(({ type, boost }) => (boost ? [[type, boost]] : [])));
