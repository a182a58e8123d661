// What each factory is making, which its operator has to know too.
import type { Colony } from '../colony/colony';
import { levelOf } from '../rules/chains';
import { componentsOf, type Product } from '../rules/commodities';
import { covers } from '../rules/resources';
import { table } from '../runtime/state/tables';
import { COMMODITY } from './chain';
import { factoryOf, isOperated } from './factory-posts';

export const products = table('factories', { keyedBy: 'colony', shape: COMMODITY });

export const productOf = ({ name }: Colony): Product | undefined => products()[name];

export const isFactoryLoaded = ({ cooldown, store }: StructureFactory, product: Product): boolean =>
  cooldown === 0 && covers(store, componentsOf(product));

/** Whether the factory lacks only its operator's power for the next run. */
export function awaitsOperator(colony: Colony): boolean {
  const factory = factoryOf(colony);
  const product = productOf(colony);
  if (!factory || !product) return false;
  if (levelOf(product) === 0) return false;
  return isFactoryLoaded(factory, product) && !isOperated(factory);
}

/** The level of the product that the factory has in hand. */
export function levelInHand(colony: Colony): number {
  const product = productOf(colony);
  if (!product) return 0;
  return levelOf(product);
}
