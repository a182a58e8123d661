import type { Colony } from '../colony/colony';
import { isWellOff, reserveOf } from '../economy/budget';
import { HAULING_PRIORITY } from '../logistics/entries';
import { levelsOf, type StockLevel } from '../logistics/levels';
import { chooseProduct, componentsOf, type Product } from '../rules/commodities';
import { amountOf, covers, listOf, type Resources, without } from '../rules/resources';
import { act } from '../runtime/intents';
import { prune, section } from '../runtime/memory';
import { setting } from '../runtime/settings';
import { priceOf } from '../world/market';
import { ownStructures } from '../world/structures';
import { bulkIn, mayUse, resourcesIn, spareIn, usableIn, wantedIn } from './stock';

/** The factory holds the components of this many runs, so that the hub manager brings whole loads. */
const RUNS_STOCKED = 4;

/** What has been made is taken out when there is this much of it. */
const LOAD = 400;

/** A bar is unpacked only when its mineral is this far down, or else packing and unpacking would follow one another. */
const LOW_SHARE = 0.5;

const products = section<Product>('factories');

const factoryOf = ({ room }: Colony): StructureFactory | undefined => ownStructures(room, STRUCTURE_FACTORY)[0];

export function reviewFactory(colony: Colony): void {
  delete products()[colony.name];
  if (!setting('factory') || !factoryOf(colony)) return;
  const stock = usableIn(colony);
  const low: Resources = Object.fromEntries(
    listOf(wantedIn(colony)).map(([resource, amount]) => [resource, amount * LOW_SHARE]),
  );
  const spare = {
    ...spareIn(colony),
    energy: isWellOff(colony) ? Math.min(reserveOf(colony), amountOf(stock, RESOURCE_ENERGY)) : 0,
  };
  const product = chooseProduct(
    { stock, spare, bulk: bulkIn(colony), lacking: without(low, resourcesIn(colony)) },
    priceOf,
  );
  if (product) products()[colony.name] = product;
}

export function factoryLevels(colony: Colony): StockLevel[] {
  const [factory, product] = [factoryOf(colony), products()[colony.name]];
  if (!factory) return [];
  const components = product ? componentsOf(product) : {};
  const wanted = Object.fromEntries(listOf(components).map(([resource, amount]) => [resource, amount * RUNS_STOCKED]));
  const priority = HAULING_PRIORITY.industry;
  const levels = levelsOf(factory, wanted, priority, resource => (amountOf(components, resource) * RUNS_STOCKED) / 2);
  if (!product) return levels;
  return [
    ...levels.filter(({ resource }) => resource !== product),
    { holder: factory.id, resource: product, priority, amount: 0, least: 0, most: LOAD - 1 },
  ];
}

export function runFactory(colony: Colony): void {
  const product = products()[colony.name];
  const factory = product && factoryOf(colony);
  if (!product || factory?.cooldown !== 0 || !covers(factory.store, componentsOf(product))) return;
  // The energy in the factory was checked as usable when it was brought.
  if (
    listOf(componentsOf(product)).every(
      ([resource, amount]) => resource === RESOURCE_ENERGY || mayUse(colony, resource, amount),
    )
  )
    act(factory, 'produce', product);
}

export const forgetProductsExcept = (rooms: readonly string[]): void =>
  prune(products(), (_product, room) => rooms.includes(room));
