// Two labs hold the reagents, the rest make the product, and any of them may be lent for boosting.
import { nextBatch, reagentsOf } from '../../rules/chemistry';
import { amountOf } from '../../rules/goods';
import { setting } from '../../runtime/settings';
import { perTickBy } from '../../runtime/tick';
import { energyOf } from '../../world/energy';
import type { Colony } from '../colony';
import { batches, benchOf } from './bench';
import { loansOf } from './boosting';
import { type Gap, gapsOf } from './carrying';
import { compoundsWanted, labsOf, goodsIn } from './stock';

/** A lab is topped up, or emptied of its product, when that makes a load of this much. */
const LOAD = 400;

/** Keeps a batch for as long as its reagents last, and then plans the next. */
export function reviewLabs(colony: Colony): void {
  const batch = batches()[colony.name];
  const isOpen = setting('labs') && benchOf(colony).outputs.length > 0;
  const lasts = (reagent: ResourceConstant): boolean => amountOf(goodsIn(colony), reagent) >= LAB_REACTION_AMOUNT;
  if (isOpen && batch && batch.amount > 0 && reagentsOf(batch.product).every(lasts)) return;
  const next = isOpen && nextBatch(compoundsWanted(colony), goodsIn(colony));
  if (next) batches()[colony.name] = next;
  else delete batches()[colony.name];
}

export function runReactions(colony: Colony): void {
  const batch = batches()[colony.name];
  if (!batch || batch.amount <= 0) return;
  const { inputs, outputs } = benchOf(colony);
  const idle = outputs.filter(lab => lab.cooldown === 0 && (lab.mineralType ?? batch.product) === batch.product);
  if (idle.length === 0) return;
  let reagents = Math.min(...reagentsOf(batch.product).map((reagent, i) => inputs[i].store[reagent]));
  for (const lab of idle) {
    if (batch.amount <= 0 || reagents < LAB_REACTION_AMOUNT) return;
    if (loansOf(colony).has(lab) || lab.runReaction(inputs[0], inputs[1]) !== OK) continue;
    batch.amount -= LAB_REACTION_AMOUNT;
    reagents -= LAB_REACTION_AMOUNT;
  }
}

const mineralGaps = (lab: StructureLab, resource: ResourceConstant | undefined, amount: number, slack: number): Gap[] =>
  gapsOf(lab, { energy: energyOf(lab), ...(resource && { [resource]: amount }) }, () => slack);

const isOnLoan = (colony: Colony, resource: ResourceConstant): boolean =>
  [...loansOf(colony).values()].some(({ compound }) => compound === resource);

function reactionGaps(colony: Colony, lab: StructureLab): Gap[] {
  const batch = batches()[colony.name];
  const place = benchOf(colony).inputs.indexOf(lab);
  if (!batch || place < 0)
    return mineralGaps(lab, undefined, 0, 0).filter(
      gap => gap.resource !== batch?.product || -gap.amount >= LOAD || isOnLoan(colony, gap.resource),
    );
  const reagent = reagentsOf(batch.product)[place];
  return mineralGaps(lab, reagent, batch.amount, lab.store[reagent] < LOAD ? 0 : LOAD);
}

/** Boosts first, since a creep is ageing while it waits for them. */
export const labGaps = perTickBy((colony: Colony): Gap[] => {
  const loans = loansOf(colony);
  const boosts = [...loans].flatMap(([lab, { compound, amount }]) => {
    const energy = Math.min(LAB_ENERGY_CAPACITY, (amount / LAB_BOOST_MINERAL) * LAB_BOOST_ENERGY);
    const gaps = gapsOf(lab, { [compound]: Math.min(LAB_MINERAL_CAPACITY, amount), energy }, () => 0);
    return gaps.filter(gap => gap.amount > 0 || (gap.resource !== compound && gap.resource !== RESOURCE_ENERGY));
  });
  const { inputs } = benchOf(colony);
  const working = [...inputs, ...labsOf(colony).filter(lab => !inputs.includes(lab))].filter(lab => !loans.has(lab));
  const energy = working
    .filter(lab => setting('boosts') && energyOf(lab) <= LAB_ENERGY_CAPACITY - LOAD)
    .map(holder => ({ holder, resource: RESOURCE_ENERGY, amount: LAB_ENERGY_CAPACITY - energyOf(holder) }));
  return [...boosts, ...working.flatMap(lab => reactionGaps(colony, lab)), ...energy];
});
