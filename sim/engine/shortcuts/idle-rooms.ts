// The engine processes some rooms on every tick although nothing happens in them, and each costs as much as a room with
// a creep. The simulator skips them until a visitor comes. Their timers hold absolute times, so skipping delays none.
import type { Engine } from '../engine';
import { KEEPER, type RoomObject } from '../objects';

interface User {
  _id: string;
  active?: boolean | number;
  /** The room of a player whose script has nothing to do until somebody comes. */
  sleepsIn?: string;
}

const VISITORS = ['creep', 'powerCreep', 'nuke', 'spawn'];

/** Whether the object keeps the engine busy with its room although it does nothing. */
function isIdle(object: RoomObject, time: number): boolean {
  const { type } = object;
  if (type === 'invaderCore') return Number(object.deployTime) > time + 1;
  return type === 'portal' && !object.decayTime;
}

const isVisitor = (object: RoomObject, residents: readonly string[]): boolean =>
  VISITORS.includes(object.type) && !residents.includes(object.user ?? '');

/** Skips, in the next tick, each unvisited room that has a stable portal, an undeployed stronghold or a sleeping player. */
export function putIdleRoomsToSleep({ storage }: Engine, time: number): void {
  const sleepers = storage.peek<User>('users').filter(({ sleepsIn }) => sleepsIn);
  const idle = new Set(sleepers.map(({ sleepsIn }) => sleepsIn));
  const residents = [KEEPER, ...sleepers.map(({ _id }) => _id)];
  const visited = new Set<string | undefined>();
  for (const object of storage.peek<RoomObject>('rooms.objects')) {
    if (isIdle(object, time)) idle.add(object.room);
    else if (isVisitor(object, residents)) visited.add(object.room);
  }
  if (idle.size === 0) return;
  storage.keepActiveRooms(room => !idle.has(room) || visited.has(room));
  for (const { _id, active, sleepsIn } of sleepers) {
    const shouldRun = visited.has(sleepsIn);
    // The server runs every user whose `active` is not the number 0.
    if (Boolean(active) !== shouldRun) storage.update('users', _id, { active: Number(shouldRun) });
  }
}
