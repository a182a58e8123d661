import type { RoomObject } from '../engine/objects';
import type { World } from '../world/world';
import { eventsBetween } from './events';
import { changesTo, toReplayObject } from './objects';
import { OverlayRecorder } from './overlays';
import { pack } from './pack';
import { type PicketMemory, Plots, SAMPLE_TICKS } from './plots';
import { CHUNK_TICKS, type Frame, type ReplayEvent, type Replay, type ReplayObject } from './replay';

/** Ticks between readings of creeps' jobs. Reading Memory on every tick would slow the game down by a tenth. */
const JOB_TICKS = 5;

/** The most console lines to keep, so that a bot that logs on every tick does not fill the page. */
const MAX_LINES = 300;

/** Records a world as it is played: every room that a player has been in. */
export class Recorder {
  private tick = -1;
  private snapshot = new Map<string, ReplayObject>();
  private frames: Frame[] = [];
  private readonly chunks: string[] = [];
  private readonly terrain: Record<string, string> = {};
  private readonly events: ReplayEvent[] = [];
  private readonly known = new Map<string, { id: string; revision: unknown }>();
  private readonly seenLines = new Set<string>();
  private readonly plots = new Plots();
  private readonly overlayRecorder: OverlayRecorder;
  private memory: PicketMemory = {};

  /** With `asksForOverlays`, the recorder requests overlays through the first player's console. */
  constructor(
    private readonly world: World,
    asksForOverlays = false,
  ) {
    this.overlayRecorder = new OverlayRecorder(asksForOverlays);
    world.watchers.push({ before: () => this.tick < 0 && this.capture(), after: () => this.capture() });
  }

  get ticksPlayed(): number {
    return Math.max(0, this.tick);
  }

  toReplay(title: string): Replay {
    const { terrain, events, plots } = this;
    return {
      title,
      lastTick: this.ticksPlayed,
      players: this.world.accounts.map(({ id }) => id),
      terrain,
      chunks: this.frames.length > 0 ? [...this.chunks, pack(JSON.stringify(this.frames))] : this.chunks,
      events,
      overlays: this.overlayRecorder.overlays,
      sampled: plots.sampled,
      plots: plots.all,
    };
  }

  private capture(): void {
    const tick = ++this.tick;
    const players = this.world.accounts;
    const names = players.map(({ id }) => id);
    if (tick % JOB_TICKS === 0) this.memory = players[0]?.memoryIfJson ?? {};
    const before = this.snapshot;
    this.snapshot = this.takeSnapshot(names);
    this.addFrame(tick % CHUNK_TICKS === 0 ? new Map() : before);
    this.events.push(...eventsBetween(before, this.snapshot, names, tick));
    this.recordConsoleLines();
    if (tick % SAMPLE_TICKS === 0) this.plots.sample(tick, players, this.memory);
    if (players.length > 0) this.overlayRecorder.collect(tick, players[0], this.isFighting(names[0]));
  }

  private isFighting(player: string): boolean {
    const snapshot = [...this.snapshot.values()];
    const homes = snapshot
      .filter(({ type, owner }) => type === 'controller' && owner === player)
      .map(({ room }) => room);
    return snapshot.some(({ type, owner, room }) => type === 'creep' && owner !== player && homes.includes(room));
  }

  private takeSnapshot(players: readonly string[]): Map<string, ReplayObject> {
    const { world, terrain, tick } = this;
    const { storage } = world.engine;
    const objects = storage.peek<RoomObject>('rooms.objects');
    for (const { user, room } of objects)
      if (user && players.includes(user)) terrain[room] ??= world.room(room).terrain;
    const users = storage.peek<{ _id: string; username: string }>('users');
    const ownerOf = (id: string): string => users.find(({ _id }) => _id === id)?.username ?? id;
    const snapshot = new Map<string, ReplayObject>();
    for (const object of objects.filter(({ room }) => room in terrain)) {
      const { revision } = (object.meta ?? {}) as { revision?: number };
      const last = this.known.get(object._id);
      const id = last?.id ?? this.known.size.toString(36);
      this.known.set(object._id, { id, revision });
      const same = last?.revision === revision && object.type !== 'creep' ? this.snapshot.get(id) : undefined;
      snapshot.set(
        id,
        same ?? {
          ...toReplayObject(object, ownerOf, time => tick + time - world.time),
          job: this.jobOf(object, players[0]),
        },
      );
    }
    return snapshot;
  }

  private jobOf({ type, user, name = '' }: RoomObject, player: string): string | undefined {
    const { role, mission } = (type === 'creep' && user === player && this.memory.picket?.creeps?.[name]) || {};
    return role && (mission ? `${role}, on the mission ${mission}` : role);
  }

  private addFrame(before: ReadonlyMap<string, ReplayObject>): void {
    const frame: Frame = {};
    for (const id of before.keys()) if (!this.snapshot.has(id)) frame[id] = null;
    for (const [id, object] of this.snapshot) {
      const changes = object !== before.get(id) && changesTo(object, before.get(id));
      if (changes) frame[id] = changes;
    }
    if (this.frames.push(frame) < CHUNK_TICKS) return;
    this.chunks.push(pack(JSON.stringify(this.frames)));
    this.frames = [];
  }

  private recordConsoleLines(): void {
    const isNew = ({ tick }: { tick: number }): boolean => tick === this.world.time - 1;
    for (const { id, record } of this.world.accounts) {
      for (const [kind, lines] of [
        ['error', record.errors],
        ['log', record.log],
      ] as const) {
        for (const { text } of lines.slice(-MAX_LINES).filter(isNew)) {
          if (this.seenLines.has(id + text) || this.seenLines.size >= MAX_LINES * (kind === 'error' ? 2 : 1)) continue;
          this.seenLines.add(id + text);
          const room = Object.keys(this.terrain).find(name => text.includes(name)) ?? '';
          this.events.push({ tick: this.tick, kind, room, text: `${id}: ${text}` });
        }
      }
    }
  }
}
