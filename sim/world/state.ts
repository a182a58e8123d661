import type { Engine } from '../engine/engine';
import type { Fields, RoomObject } from '../engine/objects';
import type { Query } from '../engine/storage';

/** The part of `World` that reads and edits objects. `World` creates rooms and players, so they cannot import it. */
export interface WorldState {
  readonly engine: Engine;
  readonly time: number;
  find(query: Query): RoomObject[];
  update(object: RoomObject, fields: Fields): void;
  remove(object: RoomObject): void;
}
