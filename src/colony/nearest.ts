import { exitsBetween } from '../movement/trips';
import { fewestExits } from '../rules/rooms';
import { setting } from '../runtime/settings/settings';
import { minBy } from '../util/lists';
import { roomsApart } from '../world/ground/world-map';
import { allColonies, type Colony, colonyIn, workingColonies } from './colony';

/** A paused colony gets work only if no other is in reach, and the work then waits. */
const PAUSED_EXITS = 100;

/** Of the colonies with a spawn within `reach` rooms, the one whose path to the room crosses the fewest exits. */
export function nearestColony(room: string, reach: number, suits: (colony: Colony) => boolean): Colony | undefined {
  return minBy(workingColonies(), colony => {
    if (roomsApart(colony.name, room) > reach || !suits(colony)) return Infinity;
    const exits = exitsBetween(colony.anchor, room) ?? fewestExits(colony.name, room);
    // Of two equally near colonies, the one with the higher RCL wins.
    return exits - colony.controller.level / 10 + (setting('paused', colony.name) ? PAUSED_EXITS : 0);
  });
}

/** The colony of this name, or if that is lost, the one that is nearest to it. */
export const homeFor = (room: string): Colony | undefined =>
  colonyIn(room) ?? minBy(allColonies(), ({ name }) => roomsApart(name, room));
