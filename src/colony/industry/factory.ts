import { type Product, chooseProduct, componentsOf } from '../../rules/commodities';
import { type Goods, amountOf, covers, listOf, without } from '../../rules/goods';
import { section } from '../../runtime/memory';
import { setting } from '../../runtime/settings';
import { priceOf } from '../../world/market';
import { ownStructures } from '../../world/structures';
import type { Colony } from '../colony';
import { isWellOff, reserveOf } from '../economy';
import { type Gap, gapsOf } from './carrying';
import { bulkIn, spareIn, goodsIn, wantedIn } from './stock';

/** The factory holds the components of this many runs, so that the steward brings whole loads. */
const RUNS_STOCKED = 4;

/** What has been made is taken out when there is this much of it. */
const LOAD = 400;

/** A bar is unpacked only when its mineral is this far down, or else packing and unpacking would follow one another. */
const LOW_SHARE = 0.5;

export const products = section<Product>('factories');

const factoryOf = ({ room }: Colony): StructureFactory | undefined => ownStructures(room, STRUCTURE_FACTORY)[0];

export function reviewFactory(colony: Colony): void {
  delete products()[colony.name];
  if (!setting('factory') || !factoryOf(colony)) return;
  const stock = goodsIn(colony);
  const low: Goods = Object.fromEntries(
    listOf(wantedIn(colony)).map(([resource, amount]) => [resource, amount * LOW_SHARE]),
  );
  const spare = { ...spareIn(colony), energy: isWellOff(colony) ? reserveOf(colony) : 0 };
  const product = chooseProduct({ stock, spare, bulk: bulkIn(colony), lacking: without(low, stock) }, priceOf);
  if (product) products()[colony.name] = product;
}

export function factoryGaps(colony: Colony): Gap[] {
  const [factory, product] = [factoryOf(colony), products()[colony.name]];
  if (!factory) return [];
  const components = product ? componentsOf(product) : {};
  const wanted = Object.fromEntries(listOf(components).map(([resource, amount]) => [resource, amount * RUNS_STOCKED]));
  return gapsOf(factory, wanted, resource => (amountOf(components, resource) * RUNS_STOCKED) / 2).filter(
    ({ resource, amount }) => resource !== product || -amount >= LOAD,
  );
}

export function runFactory(colony: Colony): void {
  const product = products()[colony.name];
  const factory = product && factoryOf(colony);
  if (product && factory?.cooldown === 0 && covers(factory.store, componentsOf(product))) factory.produce(product);
}
