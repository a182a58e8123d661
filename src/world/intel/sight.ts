// Rooms that someone wants a look at. An observer takes those in its range, and the nearest colony's scouts the rest.
import { act } from '../../runtime/intents';
import { setting } from '../../runtime/settings/settings';
import { HeapTable } from '../../runtime/state/heap';
import { prune } from '../../runtime/state/memory';
import { UNTIL_TICK } from '../../runtime/state/shapes';
import { table } from '../../runtime/state/tables';
import { perTick } from '../../runtime/tick';
import { roomsApart } from './world-map';
import { ownRooms, ownStructures } from '../structures';

/** A request to see a room lasts this long. A caller that still wants it asks again. */
const ASK_LIFETIME = 300;

/** For each room that is wanted, the tick on which the request ends. */
const asked = table('wanted', { keyedBy: 'room', ...UNTIL_TICK });

/** The rooms that an order is waiting for. The order asks again in each tick. */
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
  ownRooms()
    .filter(room => setting('observe', room.name))
    .flatMap(room => ownStructures(room, STRUCTURE_OBSERVER)),
);

const canObserve = ({ room }: StructureObserver, target: string): boolean =>
  roomsApart(room.name, target) <= OBSERVER_RANGE;

export const isObservable = (room: string): boolean => observers().some(observer => canObserve(observer, room));

/** The rooms in the order in which this tick's observers take them. */
function queueOf(watched: readonly string[], wanted: readonly string[]): string[] {
  // Two lists come first in turn, so then each moves on by one room in two ticks.
  const ticksPerTurn = wanted.length > 0 ? 2 : 1;
  const turn = Math.floor(Game.time / ticksPerTurn);
  const fromTurn = (rooms: readonly string[]): string[] => rooms.map((_room, i) => rooms[(i + turn) % rooms.length]);
  if (Game.time % 2 === 0) return [...fromTurn(wanted), ...fromTurn(watched)];
  return [...fromTurn(watched), ...fromTurn(wanted)];
}

/** The observers take the `watched` rooms in turn, and on every other tick put the wanted rooms first. */
export function runObservers(watched: readonly string[]): void {
  if (observers().length === 0) return;
  const queue = queueOf(watched, roomsWanted());
  if (queue.length === 0) return;
  for (const observer of observers()) {
    const index = queue.findIndex(room => canObserve(observer, room));
    if (index < 0) continue;
    const [room] = queue.splice(index, 1);
    act(observer, 'observeRoom', room);
  }
}
