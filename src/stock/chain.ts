// The commodity that the empire's factories are making together, as the steps that are left.
import * as v from 'valibot';
import { type ChainStep, levelOf } from '../rules/chains';
import { componentsOf, type Product } from '../rules/commodities';
import { listOf, type Resources, totalResources } from '../rules/resources';
import { NUMBER, TEXT } from '../runtime/state/shapes';
import { table } from '../runtime/state/tables';

export const COMMODITY = v.custom<Product>(name => typeof name === 'string' && name in COMMODITIES);

const chain = table<ChainStep[]>('chain', {
  keyedBy: 'name',
  shape: v.array(v.object({ room: TEXT, product: COMMODITY, runs: NUMBER })),
});

/** What one OPERATE_FACTORY takes. */
export const FACTORY_OPS = POWER_INFO[PWR_OPERATE_FACTORY].ops;

/** Each step comes after those that it needs. */
export function chainSteps(room?: string): ChainStep[] {
  const { steps = [] } = chain();
  return steps.filter(step => room === undefined || step.room === room);
}

export function setChain(steps: ChainStep[]): void {
  if (steps.length > 0) chain().steps = steps;
  else delete chain().steps;
}

function componentsOfStep({ product, runs }: ChainStep): Resources {
  const components = listOf(componentsOf(product)).map(([resource, amount]): [string, number] => [
    resource,
    amount * runs,
  ]);
  const ops = levelOf(product) > 0 ? FACTORY_OPS : 0;
  return { ...Object.fromEntries(components), energy: 0, ops };
}

/** What the steps in one colony use up, or those in all. A colony's reserve covers the energy. */
export const componentsFor = (room?: string): Resources => totalResources(chainSteps(room).map(componentsOfStep));
