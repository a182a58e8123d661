// A room's terrain: noise smoothed into caves, as on the shard. The server's generator does that too, but it takes
// minutes for a thousand rooms, and it rejects every room whose ground is in more than one part.
import { distanceToEdge, POSITIONS, ROOM_SIZE, TERRAIN_DIGIT, tileOf } from '../geometry/terrain';
import { onSide, SIDES } from '../geometry/world-map';
import { pick, type Random } from '../util/random';
import type { Outline, Split } from './exits';
import type { RoomKind } from './layout';
import { AROUND, joinCaves } from './tunnels';

/** The share of tiles that start filled, and how often they are smoothed. */
type Texture = readonly [fill: number, passes: number];

const OPEN: Texture[] = [
  [0.35, 3],
  [0.37, 5],
];
/** Strongholds and portals need clearings. */
const ROOMY: Texture[] = [
  [0.42, 5],
  [0.44, 7],
];
const ANY: Texture[] = [...ROOMY, [0.4, 3], [0.46, 4], [0.47, 8], [0.49, 6], [0.51, 5]];
const WALLS: Record<RoomKind, Texture[]> = {
  crossing: OPEN,
  highway: OPEN,
  centre: ROOMY,
  keeper: ROOMY,
  claimable: ANY,
};
const DRY: Texture[] = [
  [0, 0],
  [0.28, 2],
];
const WET: Texture[] = [...DRY, [0.3, 1], [0.35, 3], [0.38, 3], [0.45, 3]];

/** Smoothing fills a tile if this many of the nine tiles in its 3×3 square are filled. */
const MAJORITY = 5;
/** A diagonal step moves two tiles across a diagonal wall, so the wall must be thicker than that. */
const DIAGONAL_HALF_WIDTH = 1.5;
/** Scales how far the diagonal wall bends, so that split rooms differ in shape. */
const DIAGONAL_BEND = 12;

const INTERIOR = POSITIONS.filter(at => distanceToEdge(at) > 0).map(tileOf);
const EDGE = POSITIONS.filter(at => distanceToEdge(at) === 0).map(tileOf);

export function generateTerrain(kind: RoomKind, { exits, split }: Outline, random: Random): string {
  const entrances = SIDES.flatMap(side =>
    exits[side].flatMap(along => [0, 1].map(depth => onSide(side, along, depth))),
  );
  const entranceTiles = entrances.map(tileOf);
  const fixedWalls = new Uint8Array(POSITIONS.length);
  const fixedWallTiles = [...EDGE];
  if (split) fixedWallTiles.push(...diagonalWall(split, random));
  for (const tile of fixedWallTiles) fixedWalls[tile] = 1;

  const walls = blobs(pick(WALLS[kind], random), random, tiles => {
    for (const tile of fixedWallTiles) tiles[tile] = 1;
    for (const tile of entranceTiles) tiles[tile] = 0;
  });
  joinCaves(walls, fixedWalls, entranceTiles);
  const swampTextures = WALLS[kind] === OPEN ? DRY : WET;
  const swamps = blobs(pick(swampTextures, random), random);

  const [plain, wall, swamp] = [TERRAIN_DIGIT.plain, TERRAIN_DIGIT.wall, TERRAIN_DIGIT.swamp].map(digit =>
    digit.charCodeAt(0),
  );
  const codes = walls.map((isWall, tile) => {
    if (isWall) return wall;
    if (swamps[tile]) return swamp;
    return plain;
  });
  return Buffer.from(codes).toString('latin1');
}

/** Random noise, smoothed into blobs. After each pass, `pin` restores the tiles that must not be random. */
function blobs([fill, passes]: Texture, random: Random, pin?: (tiles: Uint8Array) => void): Uint8Array {
  let tiles = new Uint8Array(POSITIONS.length);
  for (const tile of INTERIOR) tiles[tile] = Number(random() < fill);
  pin?.(tiles);
  for (let pass = 0; pass < passes; pass++) {
    const next = new Uint8Array(tiles.length);
    for (const tile of INTERIOR) {
      let filled = tiles[tile];
      for (let i = 0; i < AROUND.length; i++) filled += tiles[tile + AROUND[i]];
      next[tile] = Number(filled >= MAJORITY);
    }
    tiles = next;
    pin?.(tiles);
  }
  return tiles;
}

/** A winding wall from corner to corner. */
function diagonalWall(split: Split, random: Random): number[] {
  const bend = DIAGONAL_BEND * (2 * random() - 1);
  const last = ROOM_SIZE - 1;
  return POSITIONS.filter(({ x, y }) => {
    const down = split === 'falling' ? y : last - y;
    const angle = (Math.PI * (x + down)) / (2 * last);
    return Math.abs(x - down - bend * Math.sin(angle) * Math.sin(2 * angle)) <= DIAGONAL_HALF_WIDTH;
  }).map(tileOf);
}
