import type { RoomEvent } from '../engine/room-events';
import type { World } from '../world/world';
import { toActs } from './acts';
import { ConsoleLines } from './console-lines';
import { LevelsAndRaids } from './events';
import { Fates } from './fates';
import { type Ledger, LedgerKeeper } from './ledger';
import { changesTo } from './objects';
import { OverlayRecorder } from './overlays';
import { pack } from './pack';
import { Plots } from './plots';
import { Reasons } from './reasons';
import {
  type Chunk,
  CHUNK_TICKS,
  type Frame,
  type Index,
  type Replay,
  type ReplayEvent,
  type ReplayObject,
  type Snapshot,
} from './replay';
import { Snapshots } from './snapshots';
import { Spans } from './spans';
import { objectIn, type Tick } from './tick';
import { Waste } from './waste';

export interface RecorderOptions {
  /** Asks each bot between ticks why its creeps do what they do. That warms its caches, so a seeded game may change. */
  asksForReasons?: boolean;
  /** Requests Picket's overlays through the first player's console. Drawing them costs that player CPU. */
  asksForOverlays?: boolean;
}

/** The types that are looked at in every tick, changed or not. */
const WATCHED = ['creep', 'spawn', 'energy'];

/** Records a world as it is played: every room that a player has been in. */
export class Recorder {
  private tick = -1;
  private snapshot: Snapshot = new Map();
  private chunk: Chunk = { start: {}, frames: [] };
  private readonly chunks: string[] = [];
  private readonly events: ReplayEvent[] = [];
  private readonly reasons: Reasons;
  private readonly snapshots: Snapshots;
  private readonly levelsAndRaids = new LevelsAndRaids();
  private readonly fates = new Fates();
  private readonly waste = new Waste();
  private readonly spans = new Spans();
  private readonly lines = new ConsoleLines();
  private readonly ledger = new LedgerKeeper();
  private readonly plots = new Plots();
  private readonly overlays = new OverlayRecorder();
  private takesCommands = false;

  constructor(
    private readonly world: World,
    private readonly options: RecorderOptions = {},
  ) {
    this.reasons = new Reasons(world, !!options.asksForReasons);
    this.snapshots = new Snapshots(world, this.reasons);
    world.watchers.push({ before: () => this.captureStart(), after: () => this.capture() });
  }

  get ticksPlayed(): number {
    return Math.max(0, this.tick);
  }

  /** With `start`, the page opens at that tick and room, with the object of that id chosen. */
  toReplay(title: string, start?: { tick: number; room: string; subject?: string }): Replay {
    const index: Index = { fates: this.fates.all, plots: this.plots.all };
    const chunks = [...this.chunks];
    if (this.chunk.frames.length > 0) chunks.push(pack(JSON.stringify(this.chunk)));
    const replay: Replay = {
      title,
      lastTick: this.ticksPlayed,
      players: this.world.accounts.map(({ id }) => id),
      rooms: this.snapshots.rooms,
      chunks,
      index: pack(JSON.stringify(index)),
      events: [...this.events, ...this.waste.events].sort((a, b) => a.tick - b.tick),
      spans: this.spans.all,
      overlays: this.overlays.all,
    };
    if (start) {
      const selected = this.snapshots.idOf(start.subject ?? '') ?? '';
      replay.start = { tick: start.tick, room: start.room, selected };
    }
    return replay;
  }

  /** Tick 0 is the world before any tick was played, so it has no events. */
  private get roomEvents(): readonly RoomEvent[] {
    if (this.tick === 0) return [];
    return this.world.engine.events;
  }

  private captureStart(): void {
    if (this.tick < 0) this.capture();
  }

  private capture(): void {
    this.tick++;
    const { world, snapshots, tick } = this;
    const { accounts } = world;
    const time = world.time - 1;
    this.reasons.read(tick);
    const players = accounts.map(({ id }) => id);
    const played = this.addFrame(tick, players);
    const watched = [...played.now].filter(([, { type }]) => WATCHED.includes(type));
    const news = this.levelsAndRaids.note(played, watched);
    this.events.push(
      ...news,
      ...this.fates.note(played, snapshots.roomBeyond),
      ...this.lines.read(tick, time, accounts, Object.keys(snapshots.rooms)),
    );
    this.waste.note(played, watched);
    this.spans.note(played, room => !!this.ownerOf(room));
    const objects = watched.map(([, object]) => object);
    this.plots.sample(tick, time, accounts, this.ledgerFor(played, objects));
    for (const { kind, subject = '' } of news)
      if (kind === 'level') this.overlays.refresh(!played.before.get(subject)?.owner);
    this.collectOverlays(objects);
  }

  private addFrame(tick: number, players: readonly string[]): Tick {
    const { snapshots, snapshot: before } = this;
    const now = snapshots.take(tick, players);
    this.snapshot = now;
    const { idOf, controllerIn } = snapshots;
    const frame: Frame = { changes: {}, acts: toActs(this.roomEvents, { now, before, idOf, controllerIn }) };
    const gone = new Map<string, ReplayObject>();
    for (const [id, object] of before) {
      if (now.has(id)) continue;
      frame.changes[id] = null;
      gone.set(id, object);
    }
    const changed = new Map<string, ReplayObject>();
    for (const [id, object] of now) {
      const last = before.get(id);
      if (object === last) continue;
      const changes = changesTo(object, last);
      if (!changes) continue;
      frame.changes[id] = changes;
      changed.set(id, object);
    }
    this.chunk.frames.push(frame);
    if (this.chunk.frames.length === CHUNK_TICKS) {
      this.chunks.push(pack(JSON.stringify(this.chunk)));
      this.chunk = { start: Object.fromEntries(now), frames: [] };
    }
    return { tick, players, before, now, changed, gone, acts: frame.acts };
  }

  private ownerOf(room: string): string | undefined {
    return this.snapshot.get(this.snapshots.controllerIn(room) ?? '')?.owner;
  }

  private ledgerFor(played: Tick, objects: readonly ReplayObject[]): Ledger | undefined {
    const { world, snapshots, spans } = this;
    const [player] = world.accounts;
    if (!player) return undefined;
    const isWorked = (room: string): boolean =>
      this.ownerOf(room) === player.id || spans.isRemoteOf(player.id, room, played.tick);
    return this.ledger.entryFor(played, {
      player: player.id,
      counters: player.record.counters,
      events: this.roomEvents,
      objectOf: engineId => objectIn(played, snapshots.idOf(engineId) ?? null),
      piles: objects.filter(({ type, room }) => type === 'energy' && isWorked(room)),
    });
  }

  private collectOverlays(objects: readonly ReplayObject[]): void {
    const { world, options } = this;
    const [player] = world.accounts;
    if (!player) return;
    if (options.asksForOverlays && !this.takesCommands)
      this.takesCommands = world.engine.inspect(player.id, '!!global.bot?.show') === true;
    const foreignCreeps = objects.filter(({ type, owner }) => type === 'creep' && owner !== player.id);
    const isFighting = foreignCreeps.some(({ room }) => this.ownerOf(room) === player.id);
    this.overlays.collect(this.tick, player, { isFighting, mayAsk: this.takesCommands });
  }
}
