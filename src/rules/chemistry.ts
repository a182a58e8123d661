// Reaction chains, planned backwards from the compound that is wanted.
import _ from 'lodash';
import { sumBy } from '../util/lists';
import { amountOf, listOf, type Resources } from './resources';

export type Substance = MineralConstant | MineralCompoundConstant;

export interface Batch {
  product: MineralCompoundConstant;
  amount: number;
}

export interface Want {
  /** From the weakest to the strongest. A weaker one is made only for lack of the minerals for a stronger. */
  tiers: readonly MineralCompoundConstant[];
  amount: number;
}

/** Enough for forty parts. More would save a little carrying, and keep every other want waiting. */
const LARGEST_BATCH = 1200;

/** Batches come in steps of this much. Less is not worth emptying the labs for. */
const BATCH_STEP = 300;

const REAGENTS = new Map(
  Object.entries(REACTIONS).flatMap(([first, products]) =>
    Object.entries(products).map(([second, product]) => [product, [first, second] as Substance[]]),
  ),
);

/** A raw mineral has no reagents. */
export const reagentsOf = (product: ResourceConstant): Substance[] => REAGENTS.get(product) ?? [];

/** Labs work in fives. */
const wholeReactions = (amount: number): number => Math.ceil(amount / LAB_REACTION_AMOUNT) * LAB_REACTION_AMOUNT;

/** The batches that lead to this one, in order, and the minerals that the stock lacks for them. */
export function chainFor(goal: Batch, stock: Resources): { batches: Batch[]; missing: Resources } {
  const left = { ...stock };
  const missing: Resources = {};
  const batches: Batch[] = [];
  const make = ({ product, amount }: Batch): void => {
    for (const reagent of reagentsOf(product)) {
      const short = Math.max(0, amount - amountOf(left, reagent));
      left[reagent] = amountOf(left, reagent) - (amount - short);
      if (short === 0) continue;
      if (reagentsOf(reagent).length === 0) missing[reagent] = amountOf(missing, reagent) + short;
      else make({ product: reagent as MineralCompoundConstant, amount: wholeReactions(short) });
    }
    batches.push({ product, amount });
  };
  make(goal);
  return { batches, missing };
}

/** What would help with a want, the strongest first. */
function goalsFor({ tiers, amount }: Want, stock: Resources): Batch[] {
  return tiers
    .map((product, tier) => {
      const short = amount - sumBy(tiers.slice(tier), compound => amountOf(stock, compound));
      return { product, amount: Math.min(LARGEST_BATCH, Math.ceil(short / BATCH_STEP) * BATCH_STEP) };
    })
    .filter(goal => goal.amount > 0)
    .reverse();
}

/** Sorts the wants, the least met first, so that there is some of everything before there is plenty of anything. */
function byNeed(wants: readonly Want[], stock: Resources): Want[] {
  const batchesHeld = ({ tiers }: Want): number => Math.floor(amountOf(stock, tiers[tiers.length - 1]) / LARGEST_BATCH);
  return _.sortBy([...wants], batchesHeld);
}

/** The first step of the most needed chain that can be followed to its end. */
export function nextBatch(wants: readonly Want[], stock: Resources): Batch | undefined {
  for (const goal of byNeed(wants, stock).flatMap(want => goalsFor(want, stock)))
    for (let amount = goal.amount; amount > 0; amount -= BATCH_STEP) {
      const { batches, missing } = chainFor({ ...goal, amount }, stock);
      if (listOf(missing).length === 0) return batches[0];
    }
  return undefined;
}

/** The minerals that hold up each want's strongest compound, the most needed first. */
export function shortagesOf(wants: readonly Want[], stock: Resources): Resources[] {
  const shortages: Resources[] = [];
  for (const want of byNeed(wants, stock)) {
    const [strongest] = goalsFor(want, stock);
    if (strongest) shortages.push(chainFor(strongest, stock).missing);
  }
  return shortages;
}
