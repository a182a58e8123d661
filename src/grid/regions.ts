import { NEIGHBOURS, type Tile, TILE_COUNT } from './tile';

/** Connected tiles; never empty. */
export type Region = Tile[];

/** Splits the tiles whose value is at or above the threshold into connected regions, the largest first. */
export function partition(values: ArrayLike<number>, threshold: number): Region[] {
  const taken = new Uint8Array(TILE_COUNT);
  const regions: Region[] = [];
  for (let seed = 0; seed < TILE_COUNT; seed++) {
    if (taken[seed] || values[seed] < threshold) continue;
    const region = [seed];
    taken[seed] = 1;
    for (const tile of region) {
      for (let i = tile * 8, end = i + 8; i < end; i++) {
        const next = NEIGHBOURS[i];
        if (taken[next] || values[next] < threshold) continue;
        taken[next] = 1;
        region.push(next);
      }
    }
    regions.push(region);
  }
  return regions.sort((a, b) => b.length - a.length);
}
