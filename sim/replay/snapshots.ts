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
    const objects = this.world.engine.storage.peek<RoomObject>('rooms.objects');
    // The first player's room comes first, since the page opens on it.
    for (const player of players) this.addRoomsOf(player, objects, tick);
    const translator = this.translatorAt(tick);
    const snapshot = new Map<string, ReplayObject>();
    this.elsewhere = new Map();
    for (const stored of objects) {
      if (!this.rooms[stored.room]) {
        this.noteElsewhere(stored);
        continue;
      }
      const { id, object } = this.read(stored, translator);
      snapshot.set(id, object);
    }
    return snapshot;
  }

  private addRoomsOf(player: string, objects: readonly RoomObject[], tick: number): void {
    for (const { user, room } of objects) {
      if (user === player) this.rooms[room] ??= { terrain: this.world.room(room).terrain, firstTick: tick };
    }
  }

  private translatorAt(tick: number): Translator {
    const users = this.world.engine.storage.peek<{ _id: string; username: string }>('users');
    const offset = tick - this.world.time;
    return {
      ownerOf: user => users.find(({ _id }) => _id === user)?.username ?? user,
      tickOf: time => time + offset,
    };
  }

  private noteElsewhere({ _id, type, room }: RoomObject): void {
    if (type !== 'creep') return;
    const id = this.idOf(_id);
    if (id !== undefined) this.elsewhere.set(id, room);
  }

  private read(stored: RoomObject, translator: Translator): Known {
    const { _id, type, room } = stored;
    const last = this.known.get(_id);
    const { revision } = (stored.meta ?? {}) as { revision?: number };
    const isUnchanged = last !== undefined && last.revision === revision;
    // A creep's reasons may change while the server's object does not.
    if (isUnchanged && type !== 'creep') return last;
    const object = toReplayObject(stored, translator);
    if (type === 'creep') Object.assign(object, this.reasons.of(object));
    const known = { id: last?.id ?? this.known.size.toString(36), revision, object };
    this.known.set(_id, known);
    if (type === 'controller') this.controllers.set(room, known.id);
    return known;
  }
}
