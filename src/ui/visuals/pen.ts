// Draws an overlay's marks into a RoomVisual, within the game's limit on its size.
import { type Tile, xOf, yOf } from '../../grid/tile';

export const WHITE = '#ffffff';

/** The few marks that overlays are made of, so that they can be drawn in the game and into a file alike. */
export interface Pen {
  square(tile: Tile, colour: string, opacity: number): void;
  /** The radius is in tiles. */
  dot(tile: Tile, colour: string, radius: number): void;
  line(from: Tile, to: Tile, colour: string): void;
  label(tile: Tile, text: string, colour: string): void;
}

/** A RoomVisual throws beyond 500 KB. The rest is left for one more mark. */
const MOST_BYTES = 499 * 1024;

/** Draws in the game. Call `finish` at the end: it tells whether everything fitted. */
export function penFor(visual: RoomVisual): Pen & { finish(): boolean } {
  let isFull = false;
  /** Squares that follow one another in a row and look alike are drawn as one rectangle. */
  let run: { tile: Tile; length: number; fill: string; opacity: number } | undefined;

  function draw(mark: () => unknown): void {
    isFull ||= visual.getSize() > MOST_BYTES;
    if (!isFull) mark();
  }

  function endRun(): void {
    if (!run) return;
    const { tile, length, fill, opacity } = run;
    draw(() => visual.rect(xOf(tile) - 0.5, yOf(tile) - 0.5, length, 1, { fill, opacity }));
    run = undefined;
  }

  function drawOver(mark: () => unknown): void {
    endRun();
    draw(mark);
  }

  return {
    square(tile, fill, exact) {
      const opacity = Math.round(exact * 100) / 100;
      if (run?.fill === fill && run.opacity === opacity && tile === run.tile + run.length && xOf(tile) > 0)
        return void run.length++;
      endRun();
      run = { tile, length: 1, fill, opacity };
    },
    dot: (tile, fill, radius) => drawOver(() => visual.circle(xOf(tile), yOf(tile), { fill, radius, opacity: 0.8 })),
    line: (from, to, color) =>
      drawOver(() => visual.line(xOf(from), yOf(from), xOf(to), yOf(to), { color, width: 0.2 })),
    // The game's text is white unless it is told otherwise.
    label: (tile, text, color) =>
      drawOver(() =>
        visual.text(text, xOf(tile), yOf(tile) + 0.2, color === WHITE ? { font: 0.5 } : { color, font: 0.5 }),
      ),
    finish() {
      endRun();
      return !isFull;
    },
  };
}
