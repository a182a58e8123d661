// Takes a team in the open to its prey: together while the prey is far, and then in a charge.
import { range, rangeToEdge } from '../grid/tile';
import { order } from '../movement/moves';
import { isWithin, near, travel } from '../movement/travel';
import { isWarlike } from '../rules/damage';
import type { Place } from '../world/place';
import type { Unit } from '../world/units';
import { charge } from './charge';
import { type Hostile, hostilesIn } from './fighters';

/** The first member waits when another falls this far behind. */
const STRAGGLING_RANGE = 3;

/** A team that is this near to a hostile fighter no longer waits for stragglers. */
const CONTACT_RANGE = 2 * STRAGGLING_RANGE;

/** The forecast calls a fight lost when any member dies, so one that is badly hurt is not counted on. */
export const isFit = ({ creep, spawning, hitsMax }: Unit): boolean => spawning || creep.hits > hitsMax / 2;

function isInContact({ creep, tile }: Unit): boolean {
  return hostilesIn(creep.room).some(hostile => isWarlike(hostile.body) && range(hostile.tile, tile) <= CONTACT_RANGE);
}

/** Nobody waits at an exit, where it would keep the others from crossing. */
function hasToGather(members: readonly Unit[]): boolean {
  const [head] = members;
  if (rangeToEdge(head.tile) <= 1 || members.some(isInContact)) return false;
  return members.some(unit => isFit(unit) && !isWithin(unit, head, STRAGGLING_RANGE));
}

function gather(members: readonly Unit[]): void {
  const [head, ...others] = members;
  travel(head, near(head, 0));
  for (const unit of others) travel(unit, near(head, 1));
}

/** `focus` is the hostile at `place`, while it is in sight. A team waits for stragglers unless it is in a hurry. */
export function pursue(members: readonly Unit[], place: Place, focus?: Hostile, isHurried = false): void {
  members.forEach(order);
  const isThere = members.every(({ room }) => room === place.room);
  const keepsTogether = !isThere && !isHurried;
  if (keepsTogether && hasToGather(members)) return gather(members);
  if (focus) return charge(members, place.room, focus, hostilesIn(Game.rooms[place.room]));
  for (const unit of members) travel(unit, near(place));
}
