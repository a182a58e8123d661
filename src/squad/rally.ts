// The places at which the player wants squads to gather, one for each room.
import { isImpassable } from '../movement/pathfinder';
import { fewestExits } from '../rules/rooms';
import { NUMBER } from '../runtime/state/shapes';
import { table } from '../runtime/state/tables';
import { minBy } from '../util/lists';
import type { Place } from '../world/place';

/** A squad goes to a rally point that adds no more exits than this to its march. */
const MOST_DETOUR = 2;

export const rallyPoints = table('rallyPoints', { keyedBy: 'room', shape: NUMBER });

/** Of the rally points on the way, the nearest to the target. */
export function rallyBetween(home: string, target: string): Place | undefined {
  const room = minBy(Object.keys(rallyPoints()), other => {
    const detour = fewestExits(home, other) + fewestExits(other, target) - fewestExits(home, target);
    const suits = other !== target && detour <= MOST_DETOUR && !isImpassable(other);
    return suits ? fewestExits(other, target) + detour : Infinity;
  });
  const tile = room === undefined ? undefined : rallyPoints()[room];
  return room !== undefined && tile !== undefined ? { room, tile } : undefined;
}
