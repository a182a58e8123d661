// A room's ground, with the game's rounded corners. Each room's shapes are made once.
import { POSITIONS, ROOM_SIZE, TERRAIN_DIGIT, tileOf } from '../../../geometry/terrain';
import type { Pen } from './pen';

export const GROUND = { plain: '#2b2b2b', swamp: '#29331c', wall: '#131313' };

/** The corners in the order of `roundRect`, as the two sides that meet at each. */
const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

const shapes = new Map<string, Record<'swamp' | 'wall', Path2D>>();
const thumbnails = new Map<string, HTMLCanvasElement>();

/** A wall that was made over a swamp has both bits. */
function groundOf(digit: string): keyof typeof GROUND {
  if (digit === TERRAIN_DIGIT.plain) return 'plain';
  if (digit === TERRAIN_DIGIT.swamp) return 'swamp';
  return 'wall';
}

function shapeOf(terrain: string, ground: keyof typeof GROUND): Path2D {
  const clamp = (value: number): number => Math.min(ROOM_SIZE - 1, Math.max(0, value));
  const isIt = (x: number, y: number): boolean => groundOf(terrain[tileOf({ x: clamp(x), y: clamp(y) })]) === ground;
  const path = new Path2D();
  for (const { x, y } of POSITIONS) {
    if (!isIt(x, y)) continue;
    const radii = CORNERS.map(([dx, dy]) => {
      const touchesMore = isIt(x + dx, y) || isIt(x, y + dy);
      return touchesMore ? 0 : 0.45;
    });
    path.roundRect(x - 0.5, y - 0.5, 1, 1, radii);
  }
  return path;
}

export function drawTerrain(pen: Pen, terrain: string): void {
  if (!shapes.has(terrain)) shapes.set(terrain, { swamp: shapeOf(terrain, 'swamp'), wall: shapeOf(terrain, 'wall') });
  pen.fillStyle = GROUND.plain;
  pen.fillRect(-0.5, -0.5, ROOM_SIZE, ROOM_SIZE);
  for (const [ground, shape] of Object.entries(shapes.get(terrain)!)) {
    pen.fillStyle = GROUND[ground as keyof typeof GROUND];
    pen.fill(shape);
  }
}

function thumbnailOf(terrain: string): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: ROOM_SIZE, height: ROOM_SIZE });
  const pen = canvas.getContext('2d')!;
  POSITIONS.forEach(({ x, y }, tile) => {
    pen.fillStyle = GROUND[groundOf(terrain[tile])];
    pen.fillRect(x, y, 1, 1);
  });
  return canvas;
}

/** A pixel for each tile, which is quick enough for a map of many rooms. */
export function drawThumbnail(pen: Pen, terrain: string): void {
  if (!thumbnails.has(terrain)) thumbnails.set(terrain, thumbnailOf(terrain));
  pen.drawImage(thumbnails.get(terrain)!, -0.5, -0.5);
}
