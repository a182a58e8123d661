import { type Tile, xOf, yOf } from '../grid/tile';

/** The few marks that overlays are made of, so that they can be drawn in the game and into a file alike. */
export interface Pen {
  square(tile: Tile, colour: string, opacity: number): void;
  /** The radius is in tiles. */
  dot(tile: Tile, colour: string, radius: number): void;
  line(from: Tile, to: Tile, colour: string): void;
  label(tile: Tile, text: string, colour: string): void;
}

export function penFor(visual: RoomVisual): Pen {
  return {
    square: (tile, fill, opacity) => visual.rect(xOf(tile) - 0.5, yOf(tile) - 0.5, 1, 1, { fill, opacity }),
    dot: (tile, fill, radius) => visual.circle(xOf(tile), yOf(tile), { fill, radius, opacity: 0.8 }),
    line: (from, to, color) => visual.line(xOf(from), yOf(from), xOf(to), yOf(to), { color, width: 0.2 }),
    label: (tile, text, color) => visual.text(text, xOf(tile), yOf(tile) + 0.2, { color, font: 0.5 }),
  };
}
