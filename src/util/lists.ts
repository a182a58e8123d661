// The game's lodash 3 has no typed equivalent of these, and its `min` answers Infinity for an empty list.

/** The first item with the lowest finite score. */
export function minBy<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let best: T | undefined;
  let lowest = Infinity;
  for (const item of items) {
    const value = score(item);
    if (value < lowest) {
      best = item;
      lowest = value;
    }
  }
  return best;
}

/** The first item with the highest score above -Infinity. */
export function maxBy<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  return minBy(items, item => -score(item));
}

export function sumBy<T>(items: Iterable<T>, amount: (item: T) => number): number {
  let sum = 0;
  for (const item of items) sum += amount(item);
  return sum;
}

/** For example "12 × extension, 1 × nuker". */
export const describeCounts = (counts: Partial<Record<string, number>>): string =>
  Object.entries(counts)
    .map(([name, count]) => `${count} × ${name}`)
    .join(', ');
