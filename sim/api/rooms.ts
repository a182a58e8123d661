// A room as the websocket tells it: all of its objects at first, and then what has changed in each tick.
import type { RoomObject } from '../engine/objects';
import { isObject } from '../util/json-file';
import type { Account } from './account';
import { noAnswer } from './answer';

type Fields = Record<string, unknown>;

export interface RoomMessage {
  /** By id. Null means that the object is gone. */
  objects: Record<string, Fields | null>;
  users?: Record<string, { username?: string }>;
  /** The account's flags, as the server packs them. */
  flags?: string | null;
  /** `Game.time` in the next tick. The first message has none. */
  gameTime?: number;
  /** The account's RoomVisual shapes, one a line. */
  visual?: string;
}

export function channelOf({ shard }: Account, room: string): string {
  if (shard === undefined) return `room:${room}`;
  return `room:${shard}/${room}`;
}

/** Fails if a room's first message does not come within the account's timeout. */
export function inTime<Result>({ api }: Account, room: string, first: Promise<Result>): Promise<Result> {
  const { destination, timeout } = api;
  return new Promise((resolve, reject) => {
    // The socket keeps the process alive for as long as there is anything to wait for.
    setTimeout(() => reject(noAnswer(destination, `waited ${timeout} s for ${room}`)), timeout * 1000).unref();
    first.then(resolve, reject);
  });
}

/** The server gives the changes in a store or a body by key, and those of any deeper value whole. */
function changedField(before: unknown, change: unknown): unknown {
  if (!isObject(change)) return change;
  if (Array.isArray(before)) return Object.assign([...(before as unknown[])], change);
  if (isObject(before)) return { ...before, ...change };
  return change;
}

function changedObject(before: Fields | undefined, changes: Fields): RoomObject {
  const object = { ...before };
  for (const [field, change] of Object.entries(changes)) object[field] = changedField(object[field], change);
  // These are the private server's own records of the document.
  delete object.$loki;
  delete object.meta;
  return object as RoomObject;
}

/** An object that has not changed stays the same object. */
export function objectsAfter(
  before: ReadonlyMap<string, RoomObject>,
  { objects }: RoomMessage,
): Map<string, RoomObject> {
  const now = new Map(before);
  for (const [id, changes] of Object.entries(objects)) {
    if (changes) now.set(id, changedObject(before.get(id), changes));
    else now.delete(id);
  }
  return now;
}

/** Adds the names of a message's users, by id. */
export function noteNames(names: Map<string, string>, { users = {} }: Pick<RoomMessage, 'users'>): void {
  for (const [id, { username }] of Object.entries(users)) if (username) names.set(id, username);
}
