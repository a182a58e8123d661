// Each creep walks some way towards a source, turns round, and ends its life once it has left the room.
import { ordersOf } from './orders';

export interface Orders {
  /** Ticks after which a creep turns round. */
  stay: number;
}

const starts = new Map<string, { pos: RoomPosition; time: number }>();

export function loop(): void {
  for (const creep of Object.values(Game.creeps)) {
    const start = starts.get(creep.id) ?? { pos: creep.pos, time: Game.time };
    starts.set(creep.id, start);
    const isLeaving = Game.time - start.time >= ordersOf<Orders>().stay;
    const goal = isLeaving ? start.pos.findClosestByRange(FIND_EXIT) : creep.pos.findClosestByRange(FIND_SOURCES);
    if (creep.room.name !== start.pos.roomName) creep.suicide();
    else if (goal) creep.moveTo(goal, { maxRooms: 1 });
  }
}
