// Reads the world's objects, in every room that a player has been in.
import type { RoomObject } from '../engine/objects';
import type { World } from '../world/world';
import { toReplayObject, type Translator } from './objects';
import type { Reasons } from './reasons';
import type { Replay, ReplayObject, Snapshot } from './replay';

interface Known {
  /** A short id, since every frame repeats it. */
  id: string;
  revision: number | undefined;
  object: ReplayObject;
}

export class Snapshots {
  readonly rooms: Replay['rooms'] = {};
  private readonly known = new Map<string, Known>();
  private readonly controllers = new Map<string, string>();
  private elsewhere = new Map<string, string>();

  constructor(
    private readonly world: World,
    private readonly reasons: Reasons,
  ) {}

  readonly idOf = (engineId: string): string | undefined => this.known.get(engineId)?.id;

  readonly controllerIn = (room: string): string | undefined => this.controllers.get(room);

  /** The room of a creep that has walked out of the recorded rooms. */
  readonly roomBeyond = (id: string): string | undefined => this.elsewhere.get(id);

  /** An object that has not changed is the same object as in the last snapshot. */
  take(tick: number, players: readonly string[]): Snapshot {
    const { world, rooms, known } = this;
    const { storage } = world.engine;
    const objects = storage.peek<RoomObject>('rooms.objects');
    // The first player's room comes first, since the page opens on it.
    for (const player of players)
      for (const { user, room } of objects)
        if (user === player) rooms[room] ??= { terrain: world.room(room).terrain, firstTick: tick };
    const users = storage.peek<{ _id: string; username: string }>('users');
    const offset = tick - world.time;
    const translator: Translator = {
      ownerOf: user => users.find(({ _id }) => _id === user)?.username ?? user,
      tickOf: time => time + offset,
    };
    const snapshot = new Map<string, ReplayObject>();
    this.elsewhere = new Map();
    for (const stored of objects) {
      const { _id, type, room } = stored;
      let last = type === 'creep' || rooms[room] ? known.get(_id) : undefined;
      if (!rooms[room]) {
        if (last) this.elsewhere.set(last.id, room);
        continue;
      }
      const { revision } = (stored.meta ?? {}) as { revision?: number };
      if (!last || last.revision !== revision || type === 'creep') {
        const object = toReplayObject(stored, translator);
        if (type === 'creep') Object.assign(object, this.reasons.of(object));
        known.set(_id, (last = { id: last?.id ?? known.size.toString(36), revision, object }));
        if (type === 'controller') this.controllers.set(room, last.id);
      }
      snapshot.set(last.id, last.object);
    }
    return snapshot;
  }
}
