import { type Parts, costOf, sizeOf } from './body';

/** A band of raiders, summed. */
export interface Band {
  hits: number;
  damage: number;
  healing: number;
  /** Some of them shoot and keep their distance, so melee would never land. */
  kites: boolean;
}

const PART_HITS = 100;

/** A guard weakens as it loses parts, so it has to be able to last this many times as long as the raiders. */
const MARGIN = 2;

/** The smallest guard that beats the band, if the energy pays for one. MOVE comes first, so weapons are lost last. */
export function guardAgainst(band: Band, energy: number): Parts | undefined {
  for (let size = 1; ; size++) {
    const parts: Parts = band.kites ? { move: size, ranged_attack: size } : { move: size, attack: size };
    if (costOf(parts) > energy || sizeOf(parts) > MAX_CREEP_SIZE) return undefined;
    const net = size * (band.kites ? RANGED_ATTACK_POWER : ATTACK_POWER) - band.healing;
    if (net > 0 && (MARGIN * band.damage * band.hits) / net <= sizeOf(parts) * PART_HITS) return parts;
  }
}
