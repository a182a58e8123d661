// What a factory can make with no level, and which of those products are worth making.
import { maxBy, sumBy } from '../util/lists';
import { amountOf, covers, listOf, type Resources } from './resources';

export type Product = keyof typeof COMMODITIES;

/** A resource's price in credits, if the market has traded it. */
export type PriceList = (resource: ResourceConstant) => number | undefined;

interface Inventory {
  stock: Resources;
  /** What the colony can do without. */
  spare: Resources;
  /** What the colony has so much of that it only takes up space. */
  bulk: Resources;
  /** What the colony has too little of. */
  lacking: Resources;
}

/** A product must be worth this many times its components: a sale costs energy, and fetches less than the average. */
const LEAST_MARKUP = 1.2;

const PRODUCTS = (Object.keys(COMMODITIES) as Product[]).filter(product => COMMODITIES[product].level === undefined);

export const componentsOf = (product: Product): Resources => COMMODITIES[product].components;

/** A bar or a battery, which can be turned back into what it was made of. */
const isPacked = (product: Product): boolean =>
  PRODUCTS.some(raw => raw in componentsOf(product) && product in componentsOf(raw)) && !isRaw(product);

export const isRaw = (product: Product): boolean => product === RESOURCE_ENERGY || product in REACTIONS;

/** Bars, batteries and what deposits yield. */
export const FACTORY_INPUTS = [
  ...new Set(PRODUCTS.flatMap(product => Object.keys(componentsOf(product)) as Product[])),
].filter(resource => !isRaw(resource));

/** The credits that one run gains over selling its components; none if that is too little or unknown. */
export function profitOn(product: Product, priceOf: PriceList): number | undefined {
  const cost = sumBy(listOf(componentsOf(product)), ([resource, amount]) => amount * (priceOf(resource) ?? 0));
  const worth = COMMODITIES[product].amount * (priceOf(product) ?? 0);
  return worth > cost * LEAST_MARKUP ? worth - cost : undefined;
}

/** The product itself, or else a bar that it lacks, if the spare stock is enough to finish it. */
function stepTowards(product: Product, spare: Resources): Product | undefined {
  const short = listOf(componentsOf(product)).filter(([resource, amount]) => amountOf(spare, resource) < amount);
  const bars = short.map(([resource]) =>
    PRODUCTS.find(bar => bar === resource && isPacked(bar) && covers(spare, componentsOf(bar))),
  );
  return bars.includes(undefined) ? undefined : (bars[0] ?? product);
}

/** Unpacks what is lacking; or else makes what gains most; or else packs what takes up room. */
export function chooseProduct({ stock, spare, bulk, lacking }: Inventory, priceOf: PriceList): Product | undefined {
  const toUnpack = PRODUCTS.find(raw => isRaw(raw) && amountOf(lacking, raw) > 0 && covers(stock, componentsOf(raw)));
  const best = maxBy(PRODUCTS, product =>
    !isRaw(product) && !isPacked(product) && stepTowards(product, spare)
      ? (profitOn(product, priceOf) ?? -Infinity)
      : -Infinity,
  );
  const packable = { ...bulk, energy: spare.energy };
  const toPack = PRODUCTS.find(
    product => isPacked(product) && covers(product === RESOURCE_BATTERY ? bulk : packable, componentsOf(product)),
  );
  return toUnpack ?? (best && stepTowards(best, spare)) ?? toPack;
}
