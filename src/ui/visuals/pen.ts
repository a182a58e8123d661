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

/** Squares that follow one another in a row and look alike. They are drawn as one rectangle. */
interface Run {
  tile: Tile;
  length: number;
  fill: string;
  opacity: number;
}

function continues(run: Run, { tile, fill, opacity }: Run): boolean {
  const looksAlike = fill === run.fill && opacity === run.opacity;
  const isNextInRow = tile === run.tile + run.length && xOf(tile) > 0;
  return looksAlike && isNextInRow;
}

/** Draws in the game. Call `finish` at the end: it tells whether everything fitted. */
export function penFor(visual: RoomVisual): Pen & { finish(): boolean } {
  let isFull = false;
  let run: Run | undefined;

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
      const square = { tile, length: 1, fill, opacity };
      if (run && continues(run, square)) {
        run.length++;
        return;
      }
      endRun();
      run = square;
    },
    dot: (tile, fill, radius) => drawOver(() => visual.circle(xOf(tile), yOf(tile), { fill, radius, opacity: 0.8 })),
    line: (from, to, color) =>
      drawOver(() => visual.line(xOf(from), yOf(from), xOf(to), yOf(to), { color, width: 0.2 })),
    label(tile, text, color) {
      // The game's text is white unless it is told otherwise.
      const style = color === WHITE ? { font: 0.5 } : { color, font: 0.5 };
      drawOver(() => visual.text(text, xOf(tile), yOf(tile) + 0.2, style));
    },
    finish() {
      endRun();
      return !isFull;
    },
  };
}
