// A game's frames, events and plots, from whatever tells it the ticks.
import { toActs } from './acts';
import { Chunks } from './chunks';
import { ConsoleLines } from './console-lines';
import { LevelsAndRaids } from './events';
import { Fates } from './fates';
import type { OverlayRecorder } from './overlays';
import { pack } from './pack';
import { Plots } from './plots';
import type { Index, Replay, ReplayEvent, ReplayObject, Snapshot } from './replay';
import type { Sight } from './sight';
import { Snapshots } from './snapshots';
import { Spans } from './spans';
import { plotSpawnTime } from './spawn-time';
import type { Tick } from './tick';
import { Waste } from './waste';

/** The types that are looked at in every tick, changed or not. */
const WATCHED = ['creep', 'spawn', 'energy'];

export interface Recorded extends Tick {
  /** The creeps, spawns and piles. */
  watched: ReplayObject[];
  /** The new levels and raids. */
  news: ReplayEvent[];
}

export class Recording {
  firstTick = 0;
  lastTick = -1;
  readonly snapshots = new Snapshots();
  readonly spans = new Spans();
  readonly plots = new Plots();
  private players: readonly string[] = [];
  private snapshot: Snapshot = new Map();
  private events: ReplayEvent[] = [];
  private readonly chunks = new Chunks();
  private readonly levelsAndRaids = new LevelsAndRaids();
  private readonly fates = new Fates();
  private readonly waste = new Waste();
  private readonly lines = new ConsoleLines();

  constructor(private readonly overlays: OverlayRecorder) {}

  add(sight: Sight): Recorded {
    const { snapshots } = this;
    const played = this.addFrame(sight);
    const entries = [...played.now].filter(([, { type }]) => WATCHED.includes(type));
    const watched = entries.map(([, object]) => object);
    const news = this.levelsAndRaids.note(played, entries);
    this.events.push(
      ...news,
      ...this.fates.note(played, snapshots.roomBeyond),
      ...this.lines.read(sight.tick, sight.lines, Object.keys(snapshots.rooms)),
      ...this.waste.note(played, entries),
    );
    this.spans.note(played, room => !!this.ownerOf(room));
    plotSpawnTime(this.plots, played, watched);
    return { ...played, watched, news };
  }

  ownerOf(room: string): string | undefined {
    return this.snapshot.get(this.snapshots.controllerIn(room) ?? '')?.owner;
  }

  /** With `since`, only what is new or has changed from that tick on. */
  toReplay(title: string, since = this.firstTick): Replay {
    const index: Index = { fates: this.fates.since(since), plots: this.plots.since(since) };
    return {
      title,
      firstTick: this.firstTick,
      lastTick: Math.max(this.firstTick, this.lastTick),
      players: [...this.players],
      rooms: this.snapshots.rooms,
      chunks: this.chunks.since(since),
      index: pack(JSON.stringify(index)),
      events: this.eventsSince(since).sort((a, b) => a.tick - b.tick),
      spans: this.spans.since(since),
      overlays: this.overlays.since(since),
    };
  }

  /** Keeps a live recording from growing for ever. */
  forgetBefore(tick: number): void {
    this.firstTick = this.chunks.forgetBefore(tick);
    this.events = this.eventsSince(this.firstTick);
    for (const part of [this.fates, this.plots, this.spans, this.overlays]) part.forgetBefore(this.firstTick);
    this.snapshots.keepOnly(this.snapshot);
  }

  private eventsSince(since: number): ReplayEvent[] {
    return this.events.filter(({ tick, to = tick }) => to >= since);
  }

  private addFrame(sight: Sight): Tick {
    const { tick, players, events } = sight;
    const { snapshots, snapshot: before } = this;
    const isAfterGap = this.lastTick >= 0 && tick > this.lastTick + 1;
    if (this.lastTick < 0) {
      this.firstTick = tick;
      this.plots.forgetBefore(tick);
    }
    const now = snapshots.take(sight);
    Object.assign(this, { lastTick: tick, players, snapshot: now });
    const { idOf, controllerIn } = snapshots;
    const acts = toActs(events, { now, before, idOf, controllerIn });
    return { tick, players, before, now, acts, isAfterGap, ...this.chunks.add(tick, before, now, acts) };
  }
}
