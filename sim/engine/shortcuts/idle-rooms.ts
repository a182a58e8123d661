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

const VISITORS = ['creep', 'powerCreep', 'nuke'];

/** Skips, in the next tick, each unvisited room that has a portal, an undeployed stronghold or a sleeping player. */
export function putIdleRoomsToSleep({ storage }: Engine, time: number): void {
  const sleepers = storage.peek<User>('users').filter(({ sleepsIn }) => sleepsIn);
  const idle = new Set(sleepers.map(({ sleepsIn }) => sleepsIn));
  const residents = [KEEPER, ...sleepers.map(({ _id }) => _id)];
  const visited = new Set<string | undefined>();
  for (const object of storage.peek<RoomObject>('rooms.objects')) {
    const { type } = object;
    if (type === 'portal' || (type === 'invaderCore' && Number(object.deployTime) > time + 1)) idle.add(object.room);
    else if (VISITORS.includes(type) && !residents.includes(object.user ?? '')) visited.add(object.room);
    else if (type === 'spawn' && !residents.includes(object.user ?? '')) visited.add(object.room);
  }
  if (idle.size === 0) return;
  storage.keepActiveRooms(room => !idle.has(room) || visited.has(room));
  for (const { _id, active, sleepsIn } of sleepers) {
    // The server runs every user whose `active` is not the number 0.
    if (!!active !== visited.has(sleepsIn)) storage.update('users', _id, { active: Number(!active) });
  }
}
