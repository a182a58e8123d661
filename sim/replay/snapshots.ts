// Reads the objects of the rooms that are recorded.
import type { RoomObject } from '../engine/objects';
import { toReplayObject, type Translator } from './objects';
import type { Replay, ReplayObject, Snapshot } from './replay';
import type { Sight } from './sight';

interface Known {
  /** A short id, since every frame repeats it. */
  id: string;
  version: unknown;
  object: ReplayObject;
}

/** What a bot says of these may change while the server's object does not. */
const EXPLAINED = ['creep', 'spawn'];

/** The game takes a nuke away only in the tick after its blast. */
const hasLanded = ({ type, until = Infinity }: ReplayObject, tick: number): boolean => type === 'nuke' && until <= tick;

export class Snapshots {
  readonly rooms: Replay['rooms'] = {};
  private readonly known = new Map<string, Known>();
  private readonly controllers = new Map<string, string>();
  private elsewhere = new Map<string, string>();
  private count = 0;

  readonly idOf = (engineId: string): string | undefined => this.known.get(engineId)?.id;

  readonly controllerIn = (room: string): string | undefined => this.controllers.get(room);

  /** The room of a creep that has walked out of the recorded rooms. */
  readonly roomBeyond = (id: string): string | undefined => this.elsewhere.get(id);

  /** An object that has not changed is the same object as in the last snapshot. */
  take(sight: Sight): Snapshot {
    const { tick, time } = sight;
    for (const room of sight.rooms) this.rooms[room] ??= { terrain: sight.terrainOf(room), firstTick: tick };
    const translator: Translator = { ownerOf: user => sight.nameOf(user), tickOf: other => other + tick - time };
    const snapshot = new Map<string, ReplayObject>();
    this.elsewhere = new Map();
    for (const stored of sight.objects) {
      if (!this.rooms[stored.room]) {
        this.noteElsewhere(stored);
        continue;
      }
      const { id, object } = this.read(stored, translator, sight);
      if (!hasLanded(object, tick)) snapshot.set(id, object);
    }
    return snapshot;
  }

  /** Forgets the objects that are not in this snapshot. One that comes back gets a new id. */
  keepOnly(snapshot: Snapshot): void {
    for (const [engineId, { id }] of this.known) if (!snapshot.has(id)) this.known.delete(engineId);
  }

  private noteElsewhere({ _id, type, room }: RoomObject): void {
    if (type !== 'creep') return;
    const id = this.idOf(_id);
    if (id !== undefined) this.elsewhere.set(id, room);
  }

  private read(stored: RoomObject, translator: Translator, sight: Sight): Known {
    const { _id, type, room } = stored;
    const last = this.known.get(_id);
    const version = sight.versionOf(stored);
    const isExplained = EXPLAINED.includes(type);
    if (last && last.version === version && !isExplained) return last;
    const object = toReplayObject(stored, translator);
    if (isExplained) Object.assign(object, sight.reasonOf(object));
    const known = { id: last?.id ?? (this.count++).toString(36), version, object };
    this.known.set(_id, known);
    if (type === 'controller') this.controllers.set(room, known.id);
    return known;
  }
}
