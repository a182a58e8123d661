// The frames of a recording, packed some ticks at a time.
import { changesTo } from './objects';
import { pack } from './pack';
import {
  type Act,
  type Chunk,
  CHUNK_TICKS,
  type Frame,
  type PackedChunk,
  type ReplayObject,
  type Snapshot,
} from './replay';
import type { Tick } from './tick';

type Difference = Pick<Tick, 'changed' | 'gone'>;

function differenceOf(before: Snapshot, now: Snapshot): Difference & Pick<Frame, 'changes'> {
  const changes: Frame['changes'] = {};
  const gone = new Map<string, ReplayObject>();
  for (const [id, object] of before) {
    if (now.has(id)) continue;
    changes[id] = null;
    gone.set(id, object);
  }
  const changed = new Map<string, ReplayObject>();
  for (const [id, object] of now) {
    const last = before.get(id);
    if (object === last) continue;
    const fields = changesTo(object, last);
    if (!fields) continue;
    changes[id] = fields;
    changed.set(id, object);
  }
  return { changes, changed, gone };
}

export class Chunks {
  private closed: PackedChunk[] = [];
  private open?: Chunk & { from: number };

  /** A live server may skip ticks. They show the world as it was. */
  add(tick: number, before: Snapshot, now: Snapshot, acts: Act[]): Difference {
    if (this.open && tick - this.open.from >= CHUNK_TICKS) {
      this.closed.push(...this.packOpen());
      this.open = undefined;
    }
    this.open ??= { from: tick, start: Object.fromEntries(before), frames: [] };
    const { from, frames } = this.open;
    while (from + frames.length < tick) frames.push({ changes: {}, acts: [] });
    const { changes, ...difference } = differenceOf(before, now);
    frames.push({ changes, acts });
    return difference;
  }

  since(tick: number): PackedChunk[] {
    return [...this.closed, ...this.packOpen()].filter(({ to }) => to >= tick);
  }

  /** Drops the chunks that end before a tick, and returns the first tick that is left. */
  forgetBefore(tick: number): number {
    this.closed = this.closed.filter(({ to }) => to >= tick);
    return (this.closed.at(0) ?? this.open)?.from ?? tick;
  }

  private packOpen(): PackedChunk[] {
    if (!this.open) return [];
    const { from, ...chunk } = this.open;
    return [{ from, to: from + chunk.frames.length - 1, text: pack(JSON.stringify(chunk)) }];
  }
}
