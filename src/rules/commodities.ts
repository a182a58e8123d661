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
function isPacked(product: Product): boolean {
  if (isRaw(product)) return false;
  return PRODUCTS.some(raw => raw in componentsOf(product) && product in componentsOf(raw));
}

export const isRaw = (product: Product): boolean => product === RESOURCE_ENERGY || product in REACTIONS;

/** Bars, batteries and what deposits yield. */
export const FACTORY_INPUTS = [
  ...new Set(PRODUCTS.flatMap(product => Object.keys(componentsOf(product)) as Product[])),
].filter(resource => !isRaw(resource));

/** The credits that one run gains over selling its components; none if that is too little or unknown. */
export function profitOn(product: Product, priceOf: PriceList): number | undefined {
  const cost = sumBy(listOf(componentsOf(product)), ([resource, amount]) => amount * (priceOf(resource) ?? 0));
  const worth = COMMODITIES[product].amount * (priceOf(product) ?? 0);
  if (worth > cost * LEAST_MARKUP) return worth - cost;
  return undefined;
}

const canPack = (product: Product, stock: Resources): boolean =>
  isPacked(product) && covers(stock, componentsOf(product));

/** The product itself, or else a bar that it lacks, if the spare stock is enough to finish it. */
function stepTowards(product: Product, spare: Resources): Product | undefined {
  const short = listOf(componentsOf(product)).filter(([resource, amount]) => amountOf(spare, resource) < amount);
  if (short.length === 0) return product;
  const bars = short.map(([resource]) => PRODUCTS.find(bar => bar === resource && canPack(bar, spare)));
  if (bars.includes(undefined)) return undefined;
  return bars[0];
}

function productToUnpack({ stock, lacking }: Inventory): Product | undefined {
  const wanted = PRODUCTS.filter(product => isRaw(product) && amountOf(lacking, product) > 0);
  return wanted.find(raw => covers(stock, componentsOf(raw)));
}

/** The next step towards the product that gains most. */
function productToSell({ spare }: Inventory, priceOf: PriceList): Product | undefined {
  const goods = PRODUCTS.filter(product => !isRaw(product) && !isPacked(product));
  const makeable = goods.filter(product => stepTowards(product, spare));
  const best = maxBy(makeable, product => profitOn(product, priceOf) ?? -Infinity);
  if (!best) return undefined;
  return stepTowards(best, spare);
}

/** A bar may use any spare energy, but a battery is made only of energy that takes up space. */
function productToPack({ spare, bulk }: Inventory): Product | undefined {
  const forBars = { ...bulk, energy: spare.energy };
  return PRODUCTS.find(product => canPack(product, product === RESOURCE_BATTERY ? bulk : forBars));
}

/** Unpacks what is lacking; or else makes what gains most; or else packs what takes up room. */
export function chooseProduct(inventory: Inventory, priceOf: PriceList): Product | undefined {
  return productToUnpack(inventory) ?? productToSell(inventory, priceOf) ?? productToPack(inventory);
}
