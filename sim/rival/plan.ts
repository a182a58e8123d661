// A plan of attack, as parameters that a search can vary.
import _ from 'lodash';
import * as v from 'valibot';
import '../util/game-constants';
import type { BodyPart } from '../world/creeps';
import { GOALS, type Tactic } from './bot/tactic';
import type { Body } from './partner';

/** Each parameter of a wave, with the values that it can have. */
export const CHOICES = {
  weapon: ['attack', 'ranged_attack', 'work', 'heal', 'claim', 'carry', 'move'],
  /** The parts of each body, other than MOVE, and the shares of those that are TOUGH and HEAL. */
  parts: [1, 2, 4, 8, 12, 18, 25, 33, 40],
  armour: [0, 0.1, 0.15, 0.25],
  healing: [0, 0.05, 0.25, 0.45],
  /** Of every boost. 0 is none. */
  tier: [0, 1, 2, 3],
  /** The creeps that carry the weapon, and the healers of the same size that follow them. */
  count: [1, 2, 3, 4, 8],
  healers: [0, 1, 2, 3],
  /** Only four creeps can form a block. */
  formation: ['loose', 'block'],
  goal: GOALS,
  stepsBack: ['never', 'fromFighters', 'whenHurt'],
  sidesteps: [0, 1, 2],
  heals: [true, false],
  /** The room, and how far along its exits the wave enters. */
  place: ['home', 'remote', 'remotes'],
  entry: [0, 0.125, 0.25, 0.375, 0.5, 0.625, 0.75, 0.875, 1],
  /** When the wave first comes, and how often again. 0 is never. */
  at: [0, 30, 100, 200, 301],
  period: [0, 60, 130, 250],
  leavesAfter: [0, 10, 25],
} as const;

export type Wave = { [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

export const LEVELS = [3, 5, 7, 8] as const;
export const NUKES = [0, 1, 2] as const;
export const MOST_WAVES = 3;

export interface Plan {
  rcl: (typeof LEVELS)[number];
  waves: Wave[];
  /** They land on the wall, where it is nearest to the first wave's entry. */
  nukes: (typeof NUKES)[number];
}

const oneOf = (values: readonly unknown[]): v.GenericSchema =>
  v.custom(value => values.includes(value), `Give one of ${values.join(', ')}`);

export const PLAN = v.strictObject({
  rcl: oneOf(LEVELS),
  waves: v.pipe(
    v.array(v.strictObject(_.mapValues(CHOICES, oneOf) as v.ObjectEntries)),
    v.nonEmpty(),
    v.maxLength(MOST_WAVES),
  ),
  nukes: oneOf(NUKES),
});

/** A scout, with these parameters changed. */
export const wave = (given: Partial<Wave>): Wave => ({
  weapon: 'move',
  parts: 1,
  armour: 0,
  healing: 0,
  tier: 0,
  count: 1,
  healers: 0,
  formation: 'loose',
  goal: 'spawn',
  stepsBack: 'never',
  sidesteps: 0,
  heals: true,
  place: 'home',
  entry: 0.5,
  at: 0,
  period: 0,
  leavesAfter: 0,
  ...given,
});

const BOOSTS_BY_TIER: Record<string, string[] | undefined> = {
  attack: ['UH', 'UH2O', 'XUH2O'],
  ranged_attack: ['KO', 'KHO2', 'XKHO2'],
  work: ['ZH', 'ZH2O', 'XZH2O'],
  heal: ['LO', 'LHO2', 'XLHO2'],
  carry: ['KH', 'KH2O', 'XKH2O'],
  tough: ['GO', 'GHO2', 'XGHO2'],
  move: ['ZO', 'ZHO2', 'XZHO2'],
};

/** The most that a body can cost at RCL 8. */
const MOST_ENERGY = 12_900;

/** A body that keeps full speed on plain, cut down to what a spawn can make. */
function bodyOf(weapon: Wave['weapon'], size: number, given: Wave): Body {
  const { armour, healing, tier } = given;
  const run = (type: string, count: number): BodyPart => [type, count, BOOSTS_BY_TIER[type]?.[tier - 1]];
  if (weapon === 'move') return [run('move', size)];
  const [tough, heal] = [armour, healing].map(share => Math.round(share * (size - 1)));
  const counts = { tough, [weapon]: size - tough - heal, move: Math.ceil(size / (tier + 1)) };
  const runs = [...Object.entries(counts), ['heal', heal] as const].filter(([, count]) => count > 0);
  const cost = _.sum(runs, ([type, count]) => count * BODYPART_COST[type as BodyPartConstant]);
  if (size + counts.move > MAX_CREEP_SIZE || cost > MOST_ENERGY) return bodyOf(weapon, size - 1, given);
  return runs.map(([type, count]) => run(type, count));
}

const isBlock = ({ formation, count, healers }: Wave): boolean => formation === 'block' && count + healers === 4;

/** A block's weapons stand on a diagonal, so that one is in front whichever way it faces. */
export function bodiesOf(given: Wave): Body[] {
  const [first, ...armed] = Array<Body>(given.count).fill(bodyOf(given.weapon, given.parts, given));
  return [first, ...Array<Body>(given.healers).fill(bodyOf('heal', given.parts, given)), ...armed];
}

export function tacticOf(given: Wave): Tactic {
  const { goal, stepsBack, sidesteps, heals, leavesAfter } = given;
  const tactic: Tactic = { goal, sidesteps, neverHeals: !heals, isBlock: isBlock(given) };
  if (stepsBack !== 'never') tactic.stepsBack = stepsBack;
  if (leavesAfter > 0) tactic.leavesAfter = leavesAfter;
  return tactic;
}
