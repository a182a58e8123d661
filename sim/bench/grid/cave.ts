import { seeded } from '../../../src/grid/random';
import {
  distanceToEdge,
  type Ground,
  POSITIONS,
  type Position,
  square,
  TERRAIN_DIGIT,
  tileOf,
} from '../../geometry/terrain';

/** Noise this dense, smoothed this often, leaves about a quarter of the room wall, and patches of swamp. */
const WALL_NOISE = 0.44;
const SWAMP_NOISE = 0.38;
const SMOOTHINGS = 4;

/** The first and last tile of the exit on each side. */
const EXIT = { first: 15, last: 34 };

const AROUND = POSITIONS.map(position => square(position, 1).map(tileOf));

const isAlongExit = (along: number): boolean => along >= EXIT.first && along <= EXIT.last;

/** Terrain like the game's, for code that runs without the server's own generator. */
export function caveTerrain(seed: number): Uint8Array {
  const random = seeded(seed);
  const blobs = (density: number): boolean[] => {
    let cells = POSITIONS.map(() => random() < density);
    for (let round = 0; round < SMOOTHINGS; round++)
      cells = AROUND.map(tiles => tiles.filter(tile => cells[tile]).length >= 5);
    return cells;
  };
  const walls = blobs(WALL_NOISE);
  const swamps = blobs(SWAMP_NOISE);
  const groundOf = (position: Position): Ground => {
    const depth = distanceToEdge(position);
    const facesExit = isAlongExit(position.x) || isAlongExit(position.y);
    if (depth <= 1 && facesExit) return 'plain';
    if (depth === 0 || walls[tileOf(position)]) return 'wall';
    if (swamps[tileOf(position)]) return 'swamp';
    return 'plain';
  };
  return Uint8Array.from(POSITIONS, position => Number(TERRAIN_DIGIT[groundOf(position)]));
}
