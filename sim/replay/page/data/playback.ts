// Rebuilds the world at any tick from the replay's data.
import type { Act, Changes, Chunk, PackedChunk, Replay, ReplayObject, Snapshot } from '../../replay';

export function unpack(packed: string): Promise<string> {
  const bytes = Uint8Array.from(atob(packed), character => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).text();
}

/** The world after a tick. */
export interface Moment {
  tick: number;
  now: Snapshot;
  /** The objects that changed or ended in this tick, as they were before it. */
  before: Snapshot;
  acts: readonly Act[];
}

/** One tick of one object's life, with the acts that it did or had done to it. */
export interface Step {
  tick: number;
  object: ReplayObject | undefined;
  acts: Act[];
}

/** The chunk that is shown, those on either side, and one that a story reads. */
const KEPT_CHUNKS = 4;

/** A creep's whole life, with its spawning. Whatever lasts longer has its story told in parts. */
const STORY_TICKS = 1650;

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

/** An object's steps in one chunk, and whether it was there before them. */
interface Episode {
  steps: Step[];
  wasThere: boolean;
}

function episodeOf(id: string, { start, frames }: Chunk, firstTick: number): Episode {
  let object = start[id] as ReplayObject | undefined;
  const wasThere = object !== undefined;
  const steps = frames.map(({ changes, acts }, offset) => {
    object = afterFrame(object, changes[id]);
    return {
      tick: firstTick + offset,
      object,
      acts: acts.filter(([, actor, target]) => actor === id || target === id),
    };
  });
  return { steps, wasThere };
}

export class Playback {
  /** Every object of the chunks that have been read, as it first was in the latest of them. */
  readonly cast = new Map<string, ReplayObject>();
  private readonly chunks = new Map<PackedChunk, Chunk>();
  private life = { id: '', episodes: new WeakMap<PackedChunk, Episode>() };
  private played = {
    chunk: undefined as Chunk | undefined,
    frames: 0,
    now: new Map<string, ReplayObject>(),
    before: new Map<string, ReplayObject>(),
  };

  constructor(private readonly replay: Replay) {}

  /** Calls share state, so await each call before the next. */
  async momentAt(tick: number): Promise<Moment> {
    const packed = this.replay.chunks[this.chunkNumberOf(tick)];
    const chunk = await this.unpacked(packed);
    // A live game has no frames for the time that its connection was lost.
    const offset = Math.min(tick, packed.to) - packed.from;
    const isBackwards = offset + 1 < this.played.frames;
    if (chunk !== this.played.chunk || isBackwards)
      this.played = { chunk, frames: 0, now: new Map(Object.entries(chunk.start)), before: new Map() };
    const { played } = this;
    const { now, before } = played;
    for (; played.frames <= offset; played.frames++) {
      before.clear();
      for (const [id, changes] of Object.entries(chunk.frames[played.frames].changes)) {
        const last = now.get(id);
        if (last) before.set(id, last);
        if (changes) now.set(id, changed(last, changes));
        else now.delete(id);
      }
    }
    return { tick, now, before, acts: chunk.frames[offset].acts };
  }

  /** An object's ticks from its beginning to at least a chunk's length after this one, as far as the replay goes. */
  async stepsAround(id: string, tick: number): Promise<Step[]> {
    const number = this.chunkNumberOf(tick);
    const episodes: Step[][] = [];
    for (const packed of this.replay.chunks.slice(0, number + 2).reverse()) {
      const { steps, wasThere } = await this.episodeIn(packed, id);
      episodes.unshift(steps);
      const reachesBack = packed.from <= tick && !wasThere;
      if (reachesBack || packed.from <= tick - STORY_TICKS) break;
    }
    return episodes.flat();
  }

  private chunkNumberOf(tick: number): number {
    return Math.max(
      0,
      this.replay.chunks.findLastIndex(({ from }) => from <= tick),
    );
  }

  private async episodeIn(packed: PackedChunk, id: string): Promise<Episode> {
    if (this.life.id !== id) this.life = { id, episodes: new WeakMap() };
    const { episodes } = this.life;
    const episode = episodes.get(packed) ?? episodeOf(id, await this.unpacked(packed), packed.from);
    episodes.set(packed, episode);
    return episode;
  }

  private async unpacked(packed: PackedChunk): Promise<Chunk> {
    const chunk = this.chunks.get(packed) ?? (await this.read(packed));
    this.chunks.delete(packed);
    this.chunks.set(packed, chunk);
    for (const oldest of [...this.chunks.keys()].slice(0, -KEPT_CHUNKS)) this.chunks.delete(oldest);
    return chunk;
  }

  private async read({ text }: PackedChunk): Promise<Chunk> {
    const chunk = JSON.parse(await unpack(text)) as Chunk;
    for (const objects of [chunk.start, ...chunk.frames.map(({ changes }) => changes)])
      for (const id in objects) if (objects[id]?.type) this.cast.set(id, objects[id] as ReplayObject);
    return chunk;
  }
}
