/** How much of each resource. */
export type Goods = Partial<Record<ResourceConstant, number>>;

export const amountOf = (goods: Goods, resource: ResourceConstant): number => goods[resource] ?? 0;

/** Those of which there is any. It reads a structure's or a creep's `store` too. */
export const listOf = (goods: Goods): [resource: ResourceConstant, amount: number][] =>
  (Object.entries(goods) as [ResourceConstant, number][]).filter(([, amount]) => amount > 0);

export function totalGoods(heaps: readonly Goods[]): Goods {
  const total: Goods = {};
  for (const heap of heaps)
    for (const [resource, amount] of listOf(heap)) total[resource] = amountOf(total, resource) + amount;
  return total;
}

export const covers = (stock: Goods, needed: Goods): boolean =>
  listOf(needed).every(([resource, amount]) => amountOf(stock, resource) >= amount);

/** What is left of the stock once the rest is set aside. */
export const without = (stock: Goods, kept: Goods): Goods =>
  Object.fromEntries(
    listOf(stock).map(([resource, amount]) => [resource, Math.max(0, amount - amountOf(kept, resource))]),
  );
