import { seeded } from '../../../src/grid/random';
import { distanceToEdge, POSITIONS, square, tileOf } from '../../geometry/terrain';

/** Noise this dense, smoothed this often, leaves about a quarter of the room wall, and patches of swamp. */
const WALL_NOISE = 0.44;
const SWAMP_NOISE = 0.38;
const SMOOTHINGS = 4;

/** The first and last tile of the exit on each side. */
const EXIT = [15, 34];

const AROUND = POSITIONS.map(position => square(position, 1).map(tileOf));

/** Terrain like the game's, for code that runs without the server's own generator. */
export function caveTerrain(seed: number): Uint8Array {
  const random = seeded(seed);
  const blobs = (density: number): boolean[] => {
    let cells = POSITIONS.map(() => random() < density);
    for (let round = 0; round < SMOOTHINGS; round++)
      cells = AROUND.map(tiles => tiles.filter(tile => cells[tile]).length >= 5);
    return cells;
  };
  const [walls, swamps] = [blobs(WALL_NOISE), blobs(SWAMP_NOISE)];
  return Uint8Array.from(POSITIONS, (position, tile) => {
    const depth = distanceToEdge(position);
    if (depth <= 1 && [position.x, position.y].some(along => along >= EXIT[0] && along <= EXIT[1])) return 0;
    return depth === 0 || walls[tile] ? 1 : swamps[tile] ? 2 : 0;
  });
}
