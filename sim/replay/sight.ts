// What a recording is given after each tick, by the simulator or from a live server.
import type { RoomObject } from '../engine/objects';
import type { RoomEvent } from '../engine/room-events';
import type { ConsoleLine, ReplayObject } from './replay';

export type Reason = Pick<ReplayObject, 'mission' | 'reason' | 'memory'>;

export interface PlayersLine extends ConsoleLine {
  player: string;
}

export interface Sight {
  tick: number;
  /** `Game.time` in the next tick. */
  time: number;
  /** The names of the players whose work is followed. */
  players: readonly string[];
  /** The rooms to record from now on, beside those that are already. */
  rooms: Iterable<string>;
  objects: readonly RoomObject[];
  events: readonly RoomEvent[];
  lines: readonly PlayersLine[];
  terrainOf(room: string): string;
  nameOf(user: string): string;
  /** A value that differs once the object has changed. */
  versionOf(object: RoomObject): unknown;
  /** Every field has to be there, so that one that is gone shows as a change. */
  reasonOf(object: ReplayObject): Reason;
}
