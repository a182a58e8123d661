// Each creep walks some way towards a source, turns round, and ends its life once it has left the room.
import { ordersOf } from './orders';

export interface Orders {
  /** Ticks after which a creep turns round. */
  stay: number;
}

/** Where and when a creep was first seen. */
interface Start {
  pos: RoomPosition;
  time: number;
}

const starts = new Map<string, Start>();

function goalOf(creep: Creep, start: Start): RoomPosition | Source | null {
  const isLeaving = Game.time - start.time >= ordersOf<Orders>().stay;
  if (isLeaving) return start.pos.findClosestByRange(FIND_EXIT);
  return creep.pos.findClosestByRange(FIND_SOURCES);
}

export function loop(): void {
  for (const creep of Object.values(Game.creeps)) {
    const start = starts.get(creep.id) ?? { pos: creep.pos, time: Game.time };
    starts.set(creep.id, start);
    const goal = goalOf(creep, start);
    if (creep.room.name !== start.pos.roomName) creep.suicide();
    else if (goal) creep.moveTo(goal, { maxRooms: 1 });
  }
}
