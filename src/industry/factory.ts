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
  const steps = chainSteps(colony.name).filter(
    ({ product }) =>
      covers(usableIn(colony), componentsOf(product)) && (levelOf(product) === 0 || isLevelReady(colony, factory)),
  );
  return steps.pop()?.product;
}

export function reviewFactory(colony: Colony): void {
  delete products()[colony.name];
  const factory = factoryOf(colony);
  if (!setting('factory', colony.name) || !factory || isEvacuating(colony)) return;
  const stock = without(usableIn(colony), componentsFor());
  const low: Resources = Object.fromEntries(
    listOf(ownWantsOf(colony)).map(([resource, amount]) => [resource, amount * LOW_SHARE]),
  );
  // Packing is what makes space in a storage that goods have filled, so it gets energy even when that is short.
  const hasEnergy = isWellOff(colony) || isStorageFull(colony);
  const energy = hasEnergy ? Math.min(reserveOf(colony), amountOf(stock, RESOURCE_ENERGY)) : 0;
  const spare = { ...limitedTo(spareIn(colony), stock), energy };
  const product =
    (isWellOff(colony) ? nextInChain(colony, factory) : undefined) ??
    chooseProduct({ stock, spare, bulk: bulkIn(colony), lacking: without(low, resourcesIn(colony)) }, priceOf);
  if (product) products()[colony.name] = product;
}

export function factoryStockLevels(colony: Colony): StockLevel[] {
  const [factory, product] = [factoryOf(colony), products()[colony.name]];
  if (!factory || isHaven(colony, factory)) return [];
  const components = product ? componentsOf(product) : {};
  const wanted = Object.fromEntries(listOf(components).map(([resource, amount]) => [resource, amount * RUNS_STOCKED]));
  const priority = HAULING_PRIORITY.industry;
  const levels = levelsOf(factory, wanted, priority, resource => (amountOf(components, resource) * RUNS_STOCKED) / 2);
  if (!product) return levels;
  return [
    ...levels.filter(({ resource }) => resource !== product),
    { holder: factory.id, resource: product, priority, amount: 0, least: 0, most: levelOf(product) > 0 ? 0 : LOAD - 1 },
  ];
}

export function runFactory(colony: Colony): void {
  const product = products()[colony.name];
  const factory = product && factoryOf(colony);
  if (!product || !factory || !isFactoryLoaded(factory, product) || awaitsOperator(colony)) return;
  // The energy in the factory was checked as usable when it was brought.
  const mayUseComponents = listOf(componentsOf(product)).every(
    ([resource, amount]) => resource === RESOURCE_ENERGY || mayUse(colony, resource, amount),
  );
  if (mayUseComponents) act(factory, 'produce', product);
}
