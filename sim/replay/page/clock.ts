// Turns the time between frames into ticks, while the replay plays.
import { byId } from './panels/dom';

/** A frame counts as this long at most, so that a tab that was hidden continues from where it was. */
const LONGEST_FRAME_MS = 250;

export class Clock {
  isPlaying = false;
  /** The share of the next tick that has been played. */
  private fraction = 0;
  private lastFrame = performance.now();

  /** Waits for the next frame, and returns the ticks that have passed. */
  async nextFrame(): Promise<number> {
    const now = await new Promise(requestAnimationFrame);
    const frameMs = Math.min(LONGEST_FRAME_MS, Math.max(0, now - this.lastFrame));
    this.lastFrame = now;
    if (!this.isPlaying) return 0;
    this.fraction += (Number(byId<HTMLSelectElement>('speed').value) * frameMs) / 1000;
    const ticks = Math.floor(this.fraction);
    this.fraction -= ticks;
    return ticks;
  }
}
