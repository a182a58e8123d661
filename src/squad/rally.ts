// The places at which the player wants squads to gather, one for each room.
import { isImpassable } from '../movement/pathfinder';
import { fewestExits } from '../rules/rooms';
import { NUMBER } from '../runtime/state/shapes';
import { entriesOf, table } from '../runtime/state/tables';
import { minBy } from '../util/lists';
import type { Place } from '../world/place';

/** A squad goes to a rally point that adds no more exits than this to its march. */
const MOST_DETOUR = 2;

export const rallyPoints = table('rallyPoints', { keyedBy: 'room', shape: NUMBER });

/** Of the rally points that need no long detour, the nearest to the target. */
export function rallyBetween(home: string, target: string): Place | undefined {
  const detourTo = ({ room }: Place): number =>
    fewestExits(home, room) + fewestExits(room, target) - fewestExits(home, target);
  const suitable = entriesOf(rallyPoints())
    .map(([room, tile]) => ({ room, tile }))
    .filter(point => point.room !== target && detourTo(point) <= MOST_DETOUR)
    .filter(({ room }) => !isImpassable(room));
  return minBy(suitable, point => fewestExits(point.room, target) + detourTo(point));
}
