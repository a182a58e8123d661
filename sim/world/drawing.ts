import type { Fields } from '../engine/objects';
import {
  distanceToEdge,
  type Ground,
  isInRoom,
  POSITIONS,
  ROOM_SIZE,
  TERRAIN_DIGIT,
  tileOf,
  type Position,
} from '../geometry/terrain';

/** Sources, controllers and minerals stand on walls, as the official generator puts them. */
const LEGEND: Record<string, { ground: Ground; object?: Fields } | undefined> = {
  '.': { ground: 'plain' },
  '#': { ground: 'wall' },
  '~': { ground: 'swamp' },
  S: { ground: 'wall', object: { type: 'source', energy: 3000, energyCapacity: 3000, ticksToRegeneration: 300 } },
  C: { ground: 'wall', object: { type: 'controller', level: 0 } },
  M: { ground: 'wall', object: { type: 'mineral', mineralType: 'H', mineralAmount: 70_000, density: 3 } },
};
const MARK = /[a-z0-9]/;

export interface DrawingOptions {
  /** Where the top left character goes. By default the drawing is centred. */
  at?: Position;
  /** The ground that the drawing does not cover: wall by default. The room's edge is wall unless it is drawn. */
  rest?: Ground;
}

export interface Drawing {
  terrain: string;
  objects: (Fields & Position)[];
  /** Where each mark and each object's letter was drawn, in reading order. */
  marks: Record<string, Position[]>;
}

/** Reads a room from rows of characters. A lower-case letter or a digit is plain ground, marked for later use. */
export function parseDrawing(text: string, { at, rest = 'wall' }: DrawingOptions = {}): Drawing {
  const rows = text.trim().split(/\s*\n\s*/);
  const width = rows[0].length;
  const ragged = rows.findIndex(row => row.length !== width);
  if (ragged >= 0) throw new Error(`Row ${ragged + 1} of the drawing is ${rows[ragged].length} wide, not ${width}`);
  const origin = at ?? { x: Math.floor((ROOM_SIZE - width) / 2), y: Math.floor((ROOM_SIZE - rows.length) / 2) };
  const farCorner = { x: origin.x + width - 1, y: origin.y + rows.length - 1 };
  if (!isInRoom(origin) || !isInRoom(farCorner)) {
    throw new Error(`A drawing of ${width}×${rows.length} at ${origin.x},${origin.y} does not fit in a room`);
  }

  const undrawnGround = (position: Position): Ground => (distanceToEdge(position) === 0 ? 'wall' : rest);
  const digits = POSITIONS.map(position => TERRAIN_DIGIT[undrawnGround(position)]);
  const objects: Drawing['objects'] = [];
  const marks: Drawing['marks'] = {};
  for (const [dy, row] of rows.entries()) {
    for (const [dx, character] of [...row].entries()) {
      const position = { x: origin.x + dx, y: origin.y + dy };
      const isMark = MARK.test(character);
      const meaning = LEGEND[isMark ? '.' : character];
      if (!meaning) {
        const known = Object.keys(LEGEND).join(' ');
        throw new Error(`Row ${dy + 1} of the drawing has "${character}": use ${known}, or a-z and 0-9 as marks`);
      }
      digits[tileOf(position)] = TERRAIN_DIGIT[meaning.ground];
      if (meaning.object) objects.push({ ...meaning.object, ...position });
      if (meaning.object || isMark) {
        marks[character] ??= [];
        marks[character].push(position);
      }
    }
  }
  return { terrain: digits.join(''), objects, marks };
}
