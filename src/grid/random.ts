/** Numbers from 0 up to, but not including, 1. */
export type Random = () => number;

/** The same seed gives the same numbers, so an analysis that is built twice comes out the same. */
export function seeded(seed: number): Random {
  let state = seed | 0;
  return () => {
    // A Weyl sequence through MurmurHash3's finaliser.
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

export const pick = <T>(items: readonly T[], random: Random): T => items[Math.floor(random() * items.length)];
