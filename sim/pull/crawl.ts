// Reads the rooms that an account is in, and those round them, as nearly in one tick as the server allows.
import _ from 'lodash';
import type { Account } from '../api/account';
import { channelOf, inTime, noteNames, objectsAfter, type RoomMessage } from '../api/rooms';
import { GameSocket } from '../api/socket';
import type { RoomObject } from '../engine/objects';
import { roomsAround } from '../geometry/world-map';

/** The server answers a subscription at once, and counts it against the account only if it lasts to the next tick. */
const AT_ONCE = 9;

export interface Seen {
  objects: RoomObject[];
  flags: string | undefined;
}

interface Crawl {
  account: Account;
  colonies: readonly string[];
  /** The rooms that may be read. The server does not answer for one that it lacks. */
  known: ReadonlySet<string>;
  /** Gets the names of the users who are met, by id. */
  names: Map<string, string>;
}

function readRoom(socket: GameSocket, { account, names }: Crawl, room: string): Promise<Seen> {
  const channel = channelOf(account, room);
  const seen = new Promise<Seen>(resolve => {
    socket.subscribe<RoomMessage>(channel, message => {
      socket.unsubscribe(channel);
      noteNames(names, message);
      resolve({ objects: [...objectsAfter(new Map(), message).values()], flags: message.flags ?? undefined });
    });
  });
  return inTime(account, room, seen);
}

function isPresent({ user }: Account, { objects, flags }: Seen): boolean {
  const isOwn = (object: RoomObject): boolean => [object.user, _.get(object, 'reservation.user')].includes(user._id);
  return !!flags || objects.some(isOwn);
}

export async function crawl(given: Crawl, say: (line: string) => void): Promise<Map<string, Seen>> {
  const { account, colonies, known } = given;
  const rooms = new Map<string, Seen>();
  const wanted = new Set(colonies);
  async function read(room: string): Promise<void> {
    const seen = await readRoom(socket, given, room);
    rooms.set(room, seen);
    if (!isPresent(account, seen)) return;
    for (const next of roomsAround(room, 1)) if (known.has(next)) wanted.add(next);
  }
  const socket = await GameSocket.open(account.api, say);
  try {
    for (;;) {
      // The rooms that matter are read first. The others may still hold a flag, or a remote that lies apart.
      const unread = _.union([...wanted], [...known]).filter(room => !rooms.has(room));
      if (unread.length === 0) break;
      await Promise.race([Promise.all(unread.slice(0, AT_ONCE).map(read)), socket.ended]);
    }
  } finally {
    socket.close();
  }
  return new Map([...rooms].filter(([room]) => wanted.has(room)));
}
