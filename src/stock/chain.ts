// The commodity that the empire's factories are making together, as the steps that are left.
import { type ChainStep, levelOf } from '../rules/chains';
import { componentsOf } from '../rules/commodities';
import { listOf, type Resources, totalResources } from '../rules/resources';
import { section } from '../runtime/state/memory';

const chain = section<ChainStep[]>('chain');

/** What one OPERATE_FACTORY takes. */
export const FACTORY_OPS = POWER_INFO[PWR_OPERATE_FACTORY].ops;

/** Each step comes after those that it needs. */
export function chainSteps(room?: string): ChainStep[] {
  const { steps } = chain();
  return Array.isArray(steps) ? steps.filter(step => step.room === (room ?? step.room)) : [];
}

export function setChain(steps: ChainStep[]): void {
  chain().steps = steps.length > 0 ? steps : undefined;
}

/** What the steps in one colony use up, or those in all. A colony's reserve covers the energy. */
export const componentsFor = (room?: string): Resources =>
  totalResources(
    chainSteps(room).map(({ product, runs }) => ({
      ...Object.fromEntries(listOf(componentsOf(product)).map(([resource, amount]) => [resource, amount * runs])),
      energy: 0,
      ops: levelOf(product) > 0 ? FACTORY_OPS : 0,
    })),
  );
