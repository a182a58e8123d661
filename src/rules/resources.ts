/** How much of each resource. */
export type Resources = Partial<Record<ResourceConstant, number>>;

export const amountOf = (resources: Resources, resource: ResourceConstant): number => resources[resource] ?? 0;

/** The resources of which there is any. Works on a structure's or a creep's `store` too. */
export const listOf = (resources: Resources): [resource: ResourceConstant, amount: number][] =>
  (Object.entries(resources) as [ResourceConstant, number][]).filter(([, amount]) => amount > 0);

export function totalResources(stocks: readonly Resources[]): Resources {
  const total: Resources = {};
  for (const stock of stocks)
    for (const [resource, amount] of listOf(stock)) total[resource] = amountOf(total, resource) + amount;
  return total;
}

export const covers = (stock: Resources, needed: Resources): boolean =>
  listOf(needed).every(([resource, amount]) => amountOf(stock, resource) >= amount);

/** What is left of the stock once the rest is set aside. */
export const without = (stock: Resources, kept: Resources): Resources =>
  Object.fromEntries(
    listOf(stock).map(([resource, amount]) => [resource, Math.max(0, amount - amountOf(kept, resource))]),
  );

/** The stock, with no more of each resource than the limit has. */
export const limitedTo = (stock: Resources, limit: Resources): Resources =>
  Object.fromEntries(
    listOf(stock).map(([resource, amount]) => [resource, Math.min(amount, amountOf(limit, resource))]),
  );
