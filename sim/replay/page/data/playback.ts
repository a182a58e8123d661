// Rebuilds the world at any tick from the replay's data.
import {
  type Act,
  type Changes,
  type Chunk,
  CHUNK_TICKS,
  type Replay,
  type ReplayObject,
  type Snapshot,
} from '../../replay';

export function unpack(packed: string): Promise<string> {
  const bytes = Uint8Array.from(atob(packed), character => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).text();
}

/** The world after a tick. */
export interface Moment {
  tick: number;
  now: Snapshot;
  /** The objects that ended in this tick, as they last were. */
  before: Snapshot;
  acts: readonly Act[];
}

/** One tick of one object's life, with the acts that it did or had done to it. */
export interface Step {
  tick: number;
  object: ReplayObject | undefined;
  acts: Act[];
}

/** A story spans three chunks, and one more is kept for a step back. */
const KEPT_CHUNKS = 4;

function changed(object: ReplayObject | undefined, changes: Changes): ReplayObject {
  const result: Record<string, unknown> = { ...object };
  for (const [field, value] of Object.entries(changes)) result[field] = value ?? undefined;
  return result as unknown as ReplayObject;
}

/** An object after a frame. Undefined changes leave it as it is, and null ends it. */
function afterFrame(object: ReplayObject | undefined, changes: Changes | null | undefined): ReplayObject | undefined {
  if (changes === undefined) return object;
  if (changes === null) return undefined;
  return changed(object, changes);
}

export class Playback {
  /** Every object of the chunks that have been read, as it first was in the latest of them. */
  readonly cast = new Map<string, ReplayObject>();
  private readonly chunks = new Map<number, Chunk>();
  private played = {
    chunk: undefined as Chunk | undefined,
    frames: 0,
    now: new Map<string, ReplayObject>(),
    before: new Map<string, ReplayObject>(),
  };

  constructor(private readonly replay: Replay) {}

  /** Calls share state, so await each call before the next. */
  async momentAt(tick: number): Promise<Moment> {
    const chunk = await this.chunkAt(Math.floor(tick / CHUNK_TICKS));
    const offset = tick % CHUNK_TICKS;
    const isBackwards = offset + 1 < this.played.frames;
    if (chunk !== this.played.chunk || isBackwards)
      this.played = { chunk, frames: 0, now: new Map(Object.entries(chunk.start)), before: new Map() };
    const { played } = this;
    const { now, before } = played;
    for (; played.frames <= offset; played.frames++) {
      before.clear();
      for (const [id, changes] of Object.entries(chunk.frames[played.frames].changes)) {
        const last = now.get(id);
        if (changes) now.set(id, changed(last, changes));
        else if (last) {
          now.delete(id);
          before.set(id, last);
        }
      }
    }
    return { tick, now, before, acts: chunk.frames[offset].acts };
  }

  /** An object's ticks round one: at least a chunk's length of them each way, as far as the replay goes. */
  async stepsAround(id: string, tick: number): Promise<Step[]> {
    const middle = Math.floor(tick / CHUNK_TICKS);
    const steps: Step[] = [];
    const first = Math.max(0, middle - 1);
    const last = Math.min(middle + 1, this.replay.chunks.length - 1);
    for (let index = first; index <= last; index++) {
      const { start, frames } = await this.chunkAt(index);
      let object = start[id] as ReplayObject | undefined;
      frames.forEach(({ changes, acts }, offset) => {
        object = afterFrame(object, changes[id]);
        steps.push({
          tick: index * CHUNK_TICKS + offset,
          object,
          acts: acts.filter(([, actor, target]) => actor === id || target === id),
        });
      });
    }
    return steps;
  }

  private async chunkAt(index: number): Promise<Chunk> {
    const chunk = this.chunks.get(index) ?? (await this.read(index));
    this.chunks.delete(index);
    this.chunks.set(index, chunk);
    for (const oldest of [...this.chunks.keys()].slice(0, -KEPT_CHUNKS)) this.chunks.delete(oldest);
    return chunk;
  }

  private async read(index: number): Promise<Chunk> {
    const chunk = JSON.parse(await unpack(this.replay.chunks[index])) as Chunk;
    for (const objects of [chunk.start, ...chunk.frames.map(({ changes }) => changes)])
      for (const id in objects) if (objects[id]?.type) this.cast.set(id, objects[id] as ReplayObject);
    return chunk;
  }
}
