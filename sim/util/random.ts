import { createHash } from 'node:crypto';
import type { Random } from '../../src/grid/random';

export { pick, type Random } from '../../src/grid/random';

/** Park and Miller's generator, for a seed above 0. Scripts get it as text, so it must use nothing from outside. */
export function seeded(seed: number): Random {
  let state = seed;
  return () => {
    state = (state * 48_271) % (2 ** 31 - 1);
    return state / (2 ** 31 - 1);
  };
}

/**
 * A generator seeded by the labels. Each caller uses its own labels, so that one caller never changes another's
 * numbers.
 */
export function randomFor(...labels: readonly (string | number)[]): Random {
  const hash = createHash('sha256').update(labels.join(' ')).digest().readUInt32BE();
  return seeded((hash % (2 ** 31 - 2)) + 1);
}

/** A whole number from `least` to `most`. */
export function between(least: number, most: number, random: Random): number {
  return least + Math.floor(random() * (most - least + 1));
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const keyed = items.map(item => ({ item, key: random() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}
