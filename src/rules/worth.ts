// What a resource is worth in energy, by what it is made of. No rival can move these figures, as he can a price.
import { sumBy } from '../util/lists';
import { reagentsOf } from './chemistry';
import { amountOf, listOf, type Resources } from './resources';

/** Roughly what a unit trades for on the official shards, in energy, rounded down. */
const MINERAL_WORTH = 5;
const DEPOSIT_WORTH = 20;
const FIXED_WORTH: Resources = { energy: 1, ops: 5, power: 50 };

const known: Resources = { ...FIXED_WORTH };

function workOut(resource: ResourceConstant): number {
  if (resource in MINERAL_MIN_AMOUNT) return MINERAL_WORTH;
  if (reagentsOf(resource).length > 0) return sumBy(reagentsOf(resource), valueOfResource);
  if (!(resource in COMMODITIES)) return DEPOSIT_WORTH;
  const { components, amount } = COMMODITIES[resource as keyof typeof COMMODITIES];
  return valueOfResources(components) / amount;
}

export function valueOfResource(resource: ResourceConstant): number {
  const value = known[resource] ?? workOut(resource);
  known[resource] = value;
  return value;
}

export const valueOfResources = (resources: Resources): number =>
  sumBy(listOf(resources), ([resource, amount]) => amount * valueOfResource(resource));

export const dearestFirst = (resources: Resources): [ResourceConstant, number][] =>
  listOf(resources).sort(([a], [b]) => valueOfResource(b) - valueOfResource(a));

/** A long list would not fit in a mail. */
const MOST_NAMED = 6;

/** For example "9000 XLHO2, 200000 energy": those that are worth most in all, and how many others there are. */
export function describeGoods(resources: Resources): string {
  const worthOf = (resource: ResourceConstant): number => amountOf(resources, resource) * valueOfResource(resource);
  const all = listOf(resources).sort(([a], [b]) => worthOf(b) - worthOf(a));
  const named = all.slice(0, MOST_NAMED).map(([resource, amount]) => `${amount} ${resource}`);
  if (all.length <= MOST_NAMED) return named.join(', ');
  return `${named.join(', ')} and ${all.length - MOST_NAMED} more`;
}

/** The dearest of the resources that fit into so much space. */
export function dearestOf(resources: Resources, space: number): Resources {
  const chosen: Resources = {};
  let left = space;
  for (const [resource, amount] of dearestFirst(resources)) {
    chosen[resource] = Math.min(amount, left);
    left = Math.max(0, left - amount);
  }
  return chosen;
}
