import { range, tileOf } from '../../grid/tile';
import { type Batch, reagentsOf } from '../../rules/chemistry';
import { REACTION_RANGE } from '../../rules/ranges';
import { section } from '../../runtime/memory';
import { perTickBy } from '../../runtime/tick';
import { maxBy } from '../../util/lists';
import { censusOf } from '../../world/structures';
import type { Colony } from '../colony';
import { labsOf } from './stock';

/** `amount` is what is still to be made. */
export const batches = section<Batch>('labs');

export function reagentsInUse({ name }: Colony): ResourceConstant[] {
  const batch = batches()[name];
  return batch ? reagentsOf(batch.product) : [];
}

const isNear = (a: StructureLab, b: StructureLab): boolean => range(tileOf(a.pos), tileOf(b.pos)) <= REACTION_RANGE;

/** For each census, the ids of the two labs that reach most of the others. */
const inputIds = new WeakMap<object, string[]>();

/** The labs that hold the reagents, and those that can make something of them. */
export const benchOf = perTickBy((colony: Colony): { inputs: StructureLab[]; outputs: StructureLab[] } => {
  const labs = labsOf(colony);
  const reachedBy = (pair: StructureLab[]): StructureLab[] =>
    labs.filter(lab => pair.every(input => input !== lab && isNear(input, lab)));
  const census = censusOf(colony.room);
  if (!inputIds.has(census)) {
    const pairs = labs.flatMap((first, i) => labs.slice(i + 1).map(second => [first, second]));
    inputIds.set(census, maxBy(pairs, pair => reachedBy(pair).length)?.map(({ id }) => id) ?? []);
  }
  const inputs = labs.filter(({ id }) => inputIds.get(census)?.includes(id));
  return { inputs, outputs: inputs.length > 0 ? reachedBy(inputs) : [] };
});
