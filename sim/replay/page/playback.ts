// Rebuilds the world at any tick from the replay's data.
import { CHUNK_TICKS, type Frame, type Replay, type Overlay, type ReplayObject } from '../replay';

function unpack(packed: string): Promise<string> {
  const bytes = Uint8Array.from(atob(packed), character => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).text();
}

export class Playback {
  private chunk = { index: -1, frames: [] as Frame[] };
  private objects = new Map<string, ReplayObject>();
  private applied = 0;
  private readonly shown = new Map<string, { overlay: Overlay; visuals: unknown[] }>();

  constructor(private readonly replay: Replay) {}

  /** The objects at a tick. Calls share state, so await each call before the next. */
  async objectsAt(tick: number): Promise<ReadonlyMap<string, ReplayObject>> {
    const [index, offset] = [Math.floor(tick / CHUNK_TICKS), tick % CHUNK_TICKS];
    if (index !== this.chunk.index || offset + 1 < this.applied)
      [this.objects, this.applied] = [new Map<string, ReplayObject>(), 0];
    if (index !== this.chunk.index)
      this.chunk = { index, frames: JSON.parse(await unpack(this.replay.chunks[index])) as Frame[] };
    for (; this.applied <= offset; this.applied++) {
      for (const [id, changes] of Object.entries(this.chunk.frames[this.applied])) {
        const fields = Object.entries({ ...this.objects.get(id), ...changes }).filter(([, value]) => value !== null);
        if (changes) this.objects.set(id, Object.fromEntries(fields) as unknown as ReplayObject);
        else this.objects.delete(id);
      }
    }
    return this.objects;
  }

  /** The visuals of an overlay's latest drawing at or before `tick`. */
  async visualsAt(name: string, room: string, tick: number): Promise<unknown[]> {
    const overlay = this.replay.overlays.findLast(
      other => other.name === name && other.room === room && other.tick <= tick,
    );
    if (!overlay) return [];
    if (this.shown.get(name)?.overlay !== overlay) {
      const lines = (await unpack(overlay.visuals)).split('\n').filter(Boolean);
      this.shown.set(name, { overlay, visuals: lines.map(line => JSON.parse(line) as unknown) });
    }
    return this.shown.get(name)?.visuals ?? [];
  }
}
