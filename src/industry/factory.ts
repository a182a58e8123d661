// Chooses what a colony's factory makes, says what it has to be stocked with, and runs it.
import { type Colony, isStorageFull } from '../colony/colony';
import { isEvacuating, isHaven } from '../colony/evacuation';
import { HAULING_PRIORITY } from '../logistics/entries';
import { levelsOf, type StockLevel } from '../logistics/levels';
import { levelOf } from '../rules/chains';
import { chooseProduct, componentsOf, type Product } from '../rules/commodities';
import { amountOf, covers, limitedTo, listOf, type Resources, without } from '../rules/resources';
import { act } from '../runtime/intents';
import { setting } from '../runtime/settings/settings';
import { isWellOff, reserveOf } from '../stock/budget';
import { chainSteps, componentsFor } from '../stock/chain';
import { factoryOf, isLevelReady } from '../stock/factory-posts';
import { awaitsOperator, isFactoryLoaded, products } from '../stock/factory-product';
import { bulkIn, mayUse, ownWantsOf, resourcesIn, spareIn, usableIn } from '../stock/holdings';
import { priceOf } from '../world/market';

/** The factory holds the components of this many runs, so that the hub manager brings whole loads. */
const RUNS_STOCKED = 4;

/** What has been made is taken out when there is this much of it, and a higher commodity at once. */
const LOAD = 400;

/** A bar is unpacked only below this share of its mineral's wanted stock, or packing and unpacking would alternate. */
const LOW_SHARE = 0.5;

/** The last of the colony's steps in the chain that it has the components for. */
function nextInChain(colony: Colony, factory: StructureFactory): Product | undefined {
  function canMake(product: Product): boolean {
    if (!covers(usableIn(colony), componentsOf(product))) return false;
    return levelOf(product) === 0 || isLevelReady(colony, factory);
  }
  const steps = chainSteps(colony.name).filter(({ product }) => canMake(product));
  return steps.pop()?.product;
}

/** Packing is what makes space in a storage that goods have filled, so it gets energy even when that is short. */
function spareEnergyIn(colony: Colony, stock: Resources): number {
  if (!isWellOff(colony) && !isStorageFull(colony)) return 0;
  return Math.min(reserveOf(colony), amountOf(stock, RESOURCE_ENERGY));
}

/** A step in the chain comes first, and then what suits the colony's own stock. */
function nextProduct(colony: Colony, factory: StructureFactory): Product | undefined {
  if (isWellOff(colony)) {
    const step = nextInChain(colony, factory);
    if (step) return step;
  }
  const stock = without(usableIn(colony), componentsFor());
  const low: Resources = Object.fromEntries(
    listOf(ownWantsOf(colony)).map(([resource, amount]) => [resource, amount * LOW_SHARE]),
  );
  const spare = { ...limitedTo(spareIn(colony), stock), energy: spareEnergyIn(colony, stock) };
  return chooseProduct({ stock, spare, bulk: bulkIn(colony), lacking: without(low, resourcesIn(colony)) }, priceOf);
}

export function reviewFactory(colony: Colony): void {
  delete products()[colony.name];
  const factory = factoryOf(colony);
  if (!factory) return;
  if (!setting('factory', colony.name) || isEvacuating(colony)) return;
  const product = nextProduct(colony, factory);
  if (product) products()[colony.name] = product;
}

export function factoryStockLevels(colony: Colony): StockLevel[] {
  const factory = factoryOf(colony);
  if (!factory || isHaven(colony, factory)) return [];
  const priority = HAULING_PRIORITY.industry;
  const product = products()[colony.name];
  if (!product) return levelsOf(factory, {}, priority);
  const components = componentsOf(product);
  const wanted = Object.fromEntries(listOf(components).map(([resource, amount]) => [resource, amount * RUNS_STOCKED]));
  const levels = levelsOf(factory, wanted, priority, resource => (amountOf(components, resource) * RUNS_STOCKED) / 2);
  const most = levelOf(product) > 0 ? 0 : LOAD - 1;
  return [
    ...levels.filter(({ resource }) => resource !== product),
    { holder: factory.id, resource: product, priority, amount: 0, least: 0, most },
  ];
}

export function runFactory(colony: Colony): void {
  const product = products()[colony.name];
  if (!product) return;
  const factory = factoryOf(colony);
  if (!factory || !isFactoryLoaded(factory, product)) return;
  if (awaitsOperator(colony)) return;
  // The energy in the factory was checked as usable when it was brought.
  const mayUseComponents = listOf(componentsOf(product)).every(
    ([resource, amount]) => resource === RESOURCE_ENERGY || mayUse(colony, resource, amount),
  );
  if (mayUseComponents) act(factory, 'produce', product);
}
