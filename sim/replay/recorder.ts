import type { RoomObject } from '../world/objects';
import type { World } from '../world/world';
import { happeningsBetween } from './happenings';
import { pack } from './pack';
import { type PicketMemory, Plots, SAMPLE_TICKS } from './plots';
import { CHUNK_TICKS, type Frame, type Happening, type Reel, type Thing } from './reel';
import { Sketcher } from './sketcher';
import { changesTo, thingOf } from './things';

/** Reading Memory on every tick would slow the game down by a tenth. */
const JOB_TICKS = 5;

/** A bot that fails or chatters on every tick must not fill the page. */
const MOST_LINES = 300;

/** Records a world as it is played: every room that a player has been in. */
export class Recorder {
  private tick = -1;
  private things = new Map<string, Thing>();
  private frames: Frame[] = [];
  private readonly chunks: string[] = [];
  private readonly terrain: Record<string, string> = {};
  private readonly happenings: Happening[] = [];
  private readonly known = new Map<string, { id: string; revision: unknown }>();
  private readonly told = new Set<string>();
  private readonly plots = new Plots();
  private readonly sketcher: Sketcher;
  private memory: PicketMemory = {};

  /** With `asksForOverlays`, it types into the first player's console. */
  constructor(
    private readonly world: World,
    asksForOverlays = false,
  ) {
    this.sketcher = new Sketcher(asksForOverlays);
    world.watchers.push({ before: () => this.tick < 0 && this.capture(), after: () => this.capture() });
  }

  get ticksPlayed(): number {
    return Math.max(0, this.tick);
  }

  reel(title: string): Reel {
    const { terrain, happenings, plots } = this;
    return {
      title,
      lastTick: this.ticksPlayed,
      players: this.world.accounts.map(({ id }) => id),
      terrain,
      chunks: this.frames.length > 0 ? [...this.chunks, pack(JSON.stringify(this.frames))] : this.chunks,
      happenings,
      sketches: this.sketcher.sketches,
      sampled: plots.sampled,
      plots: plots.all,
    };
  }

  private capture(): void {
    const tick = ++this.tick;
    const players = this.world.accounts;
    const names = players.map(({ id }) => id);
    if (tick % JOB_TICKS === 0) this.memory = players[0]?.memoryIfJson ?? {};
    const before = this.things;
    this.things = this.look(names);
    this.addFrame(tick % CHUNK_TICKS === 0 ? new Map() : before);
    this.happenings.push(...happeningsBetween(before, this.things, names, tick));
    this.noteLines();
    if (tick % SAMPLE_TICKS === 0) this.plots.sample(tick, players, this.memory);
    if (players.length > 0) this.sketcher.collect(tick, players[0], this.isFighting(names[0]));
  }

  private isFighting(player: string): boolean {
    const things = [...this.things.values()];
    const homes = things.filter(({ type, owner }) => type === 'controller' && owner === player).map(({ room }) => room);
    return things.some(({ type, owner, room }) => type === 'creep' && owner !== player && homes.includes(room));
  }

  private look(players: readonly string[]): Map<string, Thing> {
    const { world, terrain, tick } = this;
    const { storage } = world.engine;
    const objects = storage.peek<RoomObject>('rooms.objects');
    for (const { user, room } of objects)
      if (user && players.includes(user)) terrain[room] ??= world.room(room).terrain;
    const users = storage.peek<{ _id: string; username: string }>('users');
    const ownerOf = (id: string): string => users.find(({ _id }) => _id === id)?.username ?? id;
    const things = new Map<string, Thing>();
    for (const object of objects.filter(({ room }) => room in terrain)) {
      const { revision } = (object.meta ?? {}) as { revision?: number };
      const last = this.known.get(object._id);
      const id = last?.id ?? this.known.size.toString(36);
      this.known.set(object._id, { id, revision });
      const same = last?.revision === revision && object.type !== 'creep' ? this.things.get(id) : undefined;
      things.set(
        id,
        same ?? { ...thingOf(object, ownerOf, time => tick + time - world.time), job: this.jobOf(object, players[0]) },
      );
    }
    return things;
  }

  private jobOf({ type, user, name = '' }: RoomObject, player: string): string | undefined {
    const { role, post, task } = (type === 'creep' && user === player && this.memory.picket?.creeps?.[name]) || {};
    return role && [role, post && `post ${post}`, task && `task ${task}`].filter(Boolean).join(', ');
  }

  private addFrame(before: ReadonlyMap<string, Thing>): void {
    const frame: Frame = {};
    for (const id of before.keys()) if (!this.things.has(id)) frame[id] = null;
    for (const [id, thing] of this.things) {
      const changes = thing !== before.get(id) && changesTo(thing, before.get(id));
      if (changes) frame[id] = changes;
    }
    if (this.frames.push(frame) < CHUNK_TICKS) return;
    this.chunks.push(pack(JSON.stringify(this.frames)));
    this.frames = [];
  }

  private noteLines(): void {
    const isNew = ({ tick }: { tick: number }): boolean => tick === this.world.time - 1;
    for (const { id, record } of this.world.accounts) {
      for (const [kind, lines] of [
        ['error', record.errors],
        ['log', record.log],
      ] as const) {
        for (const { text } of lines.slice(-MOST_LINES).filter(isNew)) {
          if (this.told.has(id + text) || this.told.size >= MOST_LINES * (kind === 'error' ? 2 : 1)) continue;
          this.told.add(id + text);
          const room = Object.keys(this.terrain).find(name => text.includes(name)) ?? '';
          this.happenings.push({ tick: this.tick, kind, room, text: `${id}: ${text}` });
        }
      }
    }
  }
}
