import { createHash } from 'node:crypto';
import { type Random, seeded } from '../../src/grid/random';

export { pick, type Random, seeded } from '../../src/grid/random';

/**
 * A generator seeded by the labels. Each caller uses its own labels, so that one caller never changes another's
 * numbers.
 */
export function randomFor(...labels: readonly (string | number)[]): Random {
  return seeded(createHash('sha256').update(labels.join(' ')).digest().readUInt32BE());
}

/** A whole number from `least` to `most`. */
export function between(least: number, most: number, random: Random): number {
  return least + Math.floor(random() * (most - least + 1));
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const keyed = items.map(item => ({ item, key: random() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}
