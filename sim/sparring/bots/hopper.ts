// A pair that hops over a border for a tick at a time. The one shoots the other there, so that it looks like a fight.
import { ordersOf } from '../../rival/bot/orders';

export interface Orders {
  /** The room to hop into, and the direction of the step that leads there. */
  room: string;
  inwards: DirectionConstant;
  outwards: DirectionConstant;
}

/** Ticks between hops: time to be healed. */
const HOP_PERIOD = 8;

const isOnExit = ({ x, y }: RoomPosition): boolean => [x, y].some(at => at === 0 || at === 49);

export function loop(): void {
  const { room, inwards, outwards } = ordersOf<Orders>();
  const pair = Object.values(Game.creeps);
  const [patient] = [...pair].sort((a, b) => a.hits - a.hitsMax - (b.hits - b.hitsMax));
  const isTimeToHop = Game.time % HOP_PERIOD === 0;
  for (const creep of pair) {
    const other = pair.find(each => each !== creep);
    const isInside = creep.room.name === room;
    creep.heal(patient);
    if (isInside && other) creep.rangedAttack(other);
    else if (!isInside && isOnExit(creep.pos)) creep.move(outwards);
    else if (isTimeToHop && patient.hits === patient.hitsMax) creep.move(inwards);
  }
}
