// Rooms that someone wants a look at. An observer takes those in its range, and the nearest colony's scouts the rest.
import { act } from '../../runtime/intents';
import { prune, section } from '../../runtime/state/memory';
import { setting } from '../../runtime/settings/settings';
import { perTick } from '../../runtime/tick';
import { ownStructures } from '../structures';
import { roomsApart } from '../ground/world-map';

/** A request to see a room lasts this long. A caller that still wants it asks again. */
const ASK_LIFETIME = 300;

/** For each room that is wanted, the tick on which the request ends. */
const asked = section<number>('wanted');

/** For each room that an order is waiting for, the last tick on which it said so. */
const urgent = section<number>('awaited');

export function askToSee(room: string): void {
  asked()[room] = Game.time + ASK_LIFETIME;
}

/** For a room that an order is waiting for: it gets a scout of its own. */
export function askToSeeNow(room: string): void {
  askToSee(room);
  urgent()[room] = Game.time;
}

export const isAwaited = (room: string): boolean => Game.time - (urgent()[room] ?? -Infinity) <= 1;

export function roomsWanted(): string[] {
  prune(asked(), (until, room) => until > Game.time && !Game.rooms[room]);
  prune(urgent(), (_time, room) => room in asked());
  return Object.keys(asked());
}

export const observers = perTick((): StructureObserver[] =>
  Object.values(Game.rooms).flatMap(room =>
    room.controller?.my && setting('observe', room.name) ? ownStructures(room, STRUCTURE_OBSERVER) : [],
  ),
);

const canObserve = ({ room }: StructureObserver, target: string): boolean =>
  roomsApart(room.name, target) <= OBSERVER_RANGE;

export const isObservable = (room: string): boolean => observers().some(observer => canObserve(observer, room));

/** The observers take the `watched` rooms in turn, and on every other tick put the wanted rooms first. */
export function runObservers(watched: readonly string[]): void {
  if (observers().length === 0) return;
  const wanted = roomsWanted();
  const turn = wanted.length > 0 ? Game.time >> 1 : Game.time;
  const fromTurn = (rooms: readonly string[]): string[] => rooms.map((_room, i) => rooms[(i + turn) % rooms.length]);
  const queue =
    Game.time % 2 === 0 ? [...fromTurn(wanted), ...fromTurn(watched)] : [...fromTurn(watched), ...fromTurn(wanted)];
  if (queue.length === 0) return;
  for (const observer of observers()) {
    const next = queue.findIndex(room => canObserve(observer, room));
    if (next >= 0) act(observer, 'observeRoom', queue.splice(next, 1)[0]);
  }
}
