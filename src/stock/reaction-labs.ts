// The batch that a colony's labs are making, and which labs hold its reagents.
import * as v from 'valibot';
import { canReach, type Colony } from '../colony/colony';
import { range, tileOf } from '../grid/tile';
import { type Batch, reagentsOf } from '../rules/chemistry';
import { REACTION_RANGE } from '../rules/ranges';
import { stateFor } from '../runtime/state/heap';
import { NUMBER } from '../runtime/state/shapes';
import { table } from '../runtime/state/tables';
import { perTickBy } from '../runtime/tick';
import { maxBy } from '../util/lists';
import { type StructureIndex, structureIndexOf } from '../world/structures';
import { labsOf } from './holdings';

/** Each colony's batch, whose `amount` is what is still to be made. */
export const batches = table<Batch>('labs', {
  keyedBy: 'colony',
  shape: v.object({
    product: v.custom<MineralCompoundConstant>(name => typeof name === 'string' && name in REACTION_TIME),
    amount: NUMBER,
  }),
});

export function reagentsInUse({ name }: Colony): ResourceConstant[] {
  const batch = batches()[name];
  if (!batch) return [];
  return reagentsOf(batch.product);
}

const isNear = (a: StructureLab, b: StructureLab): boolean => range(tileOf(a.pos), tileOf(b.pos)) <= REACTION_RANGE;

/** For each structure index, the ids of the two labs that reach most of the others. */
const inputIds = stateFor<StructureIndex, { ids?: string[] }>(() => ({}));

/** The labs that hold the reagents, and those that can make something of them. */
export const reactionLabsOf = perTickBy((colony: Colony): { inputs: StructureLab[]; outputs: StructureLab[] } => {
  const labs = labsOf(colony).filter(({ pos }) => canReach(colony, tileOf(pos)));
  const reachedBy = (pair: StructureLab[]): StructureLab[] =>
    labs.filter(lab => pair.every(input => input !== lab && isNear(input, lab)));
  const chosen = inputIds(structureIndexOf(colony.room));
  const isUsable = (id: string): boolean => labs.some(lab => lab.id === id);
  if (!chosen.ids?.every(isUsable)) {
    const pairs = labs.flatMap((first, i) => labs.slice(i + 1).map(second => [first, second]));
    chosen.ids = maxBy(pairs, pair => reachedBy(pair).length)?.map(({ id }) => id) ?? [];
  }
  const inputs = labs.filter(({ id }) => chosen.ids?.includes(id));
  if (inputs.length === 0) return { inputs, outputs: [] };
  return { inputs, outputs: reachedBy(inputs) };
});
