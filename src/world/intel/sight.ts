// Rooms that someone wants a look at. An observer takes those in its range, and the nearest colony's scouts the rest.
import { act } from '../../runtime/intents';
import { setting } from '../../runtime/settings/settings';
import { HeapTable } from '../../runtime/state/heap';
import { prune } from '../../runtime/state/memory';
import { UNTIL_TICK } from '../../runtime/state/shapes';
import { table } from '../../runtime/state/tables';
import { perTick } from '../../runtime/tick';
import { roomsApart } from '../ground/world-map';
import { ownStructures } from '../structures';

/** A request to see a room lasts this long. A caller that still wants it asks again. */
const ASK_LIFETIME = 300;

/** For each room that is wanted, the tick on which the request ends. */
const asked = table('wanted', { keyedBy: 'room', ...UNTIL_TICK });

/** The rooms that an order is waiting for. It says so each time that it is reviewed. */
const urgent = new HeapTable<string, true>({ ticks: 2 });

export function askToSee(room: string): void {
  asked()[room] = Game.time + ASK_LIFETIME;
}

/** For a room that an order is waiting for: it gets a scout of its own. */
export function askToSeeNow(room: string): void {
  askToSee(room);
  urgent.set(room, true);
}

export const isAwaited = (room: string): boolean => urgent.has(room);

export function roomsWanted(): string[] {
  prune(asked(), (until, room) => until > Game.time && !Game.rooms[room]);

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
