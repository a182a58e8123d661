// All that the canvas and the panels show of one tick.
import type { Fate, Index, Replay, ReplayObject, Snapshot, Span } from '../../replay';
import { type Moment, Playback } from './playback';
import { type Story, storyOf } from './story';
import type { View } from './view';

export type Entry = [id: string, object: ReplayObject];

export interface Selection {
  id: string;
  /** Undefined before it begins and after it ends. */
  object?: ReplayObject;
  fate?: Fate;
  story: Story;
}

export interface Scene extends Moment {
  /** Like `before`, but what has ended is as it was before its last tick. */
  was: Snapshot;
  replay: Replay;
  room: string;
  byRoom: ReadonlyMap<string, Entry[]>;
  cast: ReadonlyMap<string, ReplayObject>;
  spans: Span[];
  selection?: Selection;
}

export class Scenes {
  private readonly playback: Playback;

  constructor(
    private readonly replay: Replay,
    private readonly index: Index,
  ) {
    this.playback = new Playback(replay);
  }

  /** Calls share state, so await each call before the next. */
  async sceneOf({ tick, room, selected }: View): Promise<Scene> {
    const { replay, playback } = this;
    const moment = await playback.momentAt(tick);
    const byRoom = new Map<string, Entry[]>(Object.keys(replay.rooms).map(name => [name, []]));
    for (const entry of moment.now) byRoom.get(entry[1].room)?.push(entry);
    const spans = replay.spans.filter(({ from, to }) => from <= tick && tick <= to);
    const selection = await this.selectionOf(selected, moment);
    // A creep that has just died is where its fate has it, which may be a step on.
    const before = new Map([...moment.before].map(([id, last]) => [id, this.index.fates[id]?.last ?? last]));
    return { ...moment, before, was: moment.before, replay, room, byRoom, cast: playback.cast, spans, selection };
  }

  /** The id may come from the address, so it must not find an inherited property. */
  private fateOf(id: string): Fate | undefined {
    if (!Object.hasOwn(this.index.fates, id)) return undefined;
    return this.index.fates[id];
  }

  /** The story of one that has ended stays as it was at the end. */
  private async selectionOf(id: string, { tick, now }: Moment): Promise<Selection | undefined> {
    if (!id) return undefined;
    const object = now.get(id);
    const fate = this.fateOf(id);
    let until = tick;
    if (!object && fate) until = Math.min(tick, fate.tick);
    return { id, object, fate, story: storyOf(id, await this.playback.stepsAround(id, until), until) };
  }
}

/** Where the selection is, or where it ended. */
export function whereIs({ selection, tick }: Scene): ReplayObject | undefined {
  if (!selection) return undefined;
  const { object, fate } = selection;
  if (object) return object;
  if (fate && fate.tick <= tick) return fate.last;
  return undefined;
}

export const controllerIn = ({ byRoom }: Scene, room: string): ReplayObject | undefined =>
  byRoom.get(room)?.find(([, { type }]) => type === 'controller')?.[1];

/** Who holds a room and what goes on in it, a fact a line. */
export function factsOf(scene: Scene, room: string): string[] {
  const { owner, level, reserver } = controllerIn(scene, room) ?? {};
  if (scene.tick < (scene.replay.rooms[room]?.firstTick ?? Infinity)) return ['not yet visited'];
  const facts: string[] = [];
  if (owner) facts.push(`${owner}, level ${level}`);
  if (reserver) facts.push(`reserved by ${reserver}`);
  for (const span of scene.spans.filter(each => each.room === room)) {
    if (span.kind === 'fight') facts.push('a fight');
    if (span.kind === 'blast') facts.push('a nuke has landed');
    if (span.kind === 'remote') facts.push(`remote of ${span.owner}`);
  }
  return facts;
}
