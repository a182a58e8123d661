// The world at any tick, from the reel.
import { CHUNK_TICKS, type Frame, type Reel, type Sketch, type Thing } from '../reel';

function unpack(packed: string): Promise<string> {
  const bytes = Uint8Array.from(atob(packed), character => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).text();
}

export class Projector {
  private chunk = { index: -1, frames: [] as Frame[] };
  private things = new Map<string, Thing>();
  private applied = 0;
  private readonly shown = new Map<string, { sketch: Sketch; marks: unknown[] }>();

  constructor(private readonly reel: Reel) {}

  /** Wait for one call before the next. */
  async thingsAt(tick: number): Promise<ReadonlyMap<string, Thing>> {
    const [index, offset] = [Math.floor(tick / CHUNK_TICKS), tick % CHUNK_TICKS];
    if (index !== this.chunk.index || offset + 1 < this.applied)
      [this.things, this.applied] = [new Map<string, Thing>(), 0];
    if (index !== this.chunk.index)
      this.chunk = { index, frames: JSON.parse(await unpack(this.reel.chunks[index])) as Frame[] };
    for (; this.applied <= offset; this.applied++) {
      for (const [id, changes] of Object.entries(this.chunk.frames[this.applied])) {
        const fields = Object.entries({ ...this.things.get(id), ...changes }).filter(([, value]) => value !== null);
        if (changes) this.things.set(id, Object.fromEntries(fields) as unknown as Thing);
        else this.things.delete(id);
      }
    }
    return this.things;
  }

  /** The latest drawing of that overlay. */
  async marksAt(name: string, room: string, tick: number): Promise<unknown[]> {
    const sketch = this.reel.sketches.findLast(
      other => other.name === name && other.room === room && other.tick <= tick,
    );
    if (!sketch) return [];
    if (this.shown.get(name)?.sketch !== sketch) {
      const lines = (await unpack(sketch.marks)).split('\n').filter(Boolean);
      this.shown.set(name, { sketch, marks: lines.map(line => JSON.parse(line) as unknown) });
    }
    return this.shown.get(name)?.marks ?? [];
  }
}
