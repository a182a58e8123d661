import { createHash } from 'node:crypto';

/** Numbers from 0 up to, but not including, 1. */
export type Random = () => number;

// Park and Miller's generator, whose products fit exactly in a double.
const MODULUS = 2 ** 31 - 1;
const MULTIPLIER = 48_271;

/**
 * A generator seeded by the labels. Each caller uses its own labels, so that one caller never changes another's
 * numbers.
 */
export function randomFor(...labels: readonly (string | number)[]): Random {
  let state = (createHash('sha256').update(labels.join(' ')).digest().readUInt32BE() % (MODULUS - 1)) + 1;
  return () => (state = (state * MULTIPLIER) % MODULUS) / MODULUS;
}

/** A whole number from `least` to `most`. */
export function between(least: number, most: number, random: Random): number {
  return least + Math.floor(random() * (most - least + 1));
}

export function pick<T>(items: readonly T[], random: Random): T {
  return items[between(0, items.length - 1, random)];
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const keyed = items.map(item => ({ item, key: random() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}
