// Rooms that someone wants a look at. An observer takes those in its range, and the nearest colony's scouts the rest.
import { prune, section } from '../runtime/memory';
import { setting } from '../runtime/settings';
import { perTick } from '../runtime/tick';
import { roomsApart } from './atlas';
import { ownStructures } from './structures';

/** Whoever still wants it asks again. */
const ASK_LIFETIME = 300;

const asked = section<number>('wanted');

export function askToSee(room: string): void {
  asked()[room] = Game.time + ASK_LIFETIME;
}

export function roomsWanted(): string[] {
  prune(asked(), (until, room) => until > Game.time && !Game.rooms[room]);
  return Object.keys(asked());
}

export const observers = perTick((): StructureObserver[] =>
  Object.values(Game.rooms).flatMap(room =>
    room.controller?.my && setting('observe') ? ownStructures(room, STRUCTURE_OBSERVER) : [],
  ),
);

const canObserve = ({ room }: StructureObserver, target: string): boolean =>
  roomsApart(room.name, target) <= OBSERVER_RANGE;

export const isObservable = (room: string): boolean => observers().some(observer => canObserve(observer, room));

/** Each observer takes turns over the rooms that are `posts`, and gives every other tick to those that are wanted. */
export function runObservers(posts: readonly string[]): void {
  const wanted = roomsWanted();
  const turn = wanted.length > 0 ? Game.time >> 1 : Game.time;
  const fromTurn = (rooms: readonly string[]): string[] => rooms.map((_room, i) => rooms[(i + turn) % rooms.length]);
  const queue =
    Game.time % 2 === 0 ? [...fromTurn(wanted), ...fromTurn(posts)] : [...fromTurn(posts), ...fromTurn(wanted)];
  if (queue.length === 0) return;
  for (const observer of observers()) {
    const next = queue.findIndex(room => canObserve(observer, room));
    if (next >= 0) observer.observeRoom(queue.splice(next, 1)[0]);
  }
}
