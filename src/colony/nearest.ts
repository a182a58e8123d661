// Which colony takes on the work in a room.
import { exitsBetween } from '../movement/trips';
import { fewestExits } from '../rules/rooms';
import { setting } from '../runtime/settings/settings';
import { minBy } from '../util/lists';
import { roomsAway } from '../world/intel/portals';
import { roomsApart } from '../world/intel/world-map';
import { ownStructures } from '../world/structures';
import { allColonies, type Colony, colonyIn, workingColonies } from './colony';

/** A paused colony gets work only if no other is in reach, and the work then waits. */
const PAUSED_EXITS = 100;

/** Of the colonies with a spawn within `reach` rooms, the one whose path to the room crosses the fewest exits. */
export function nearestColony(room: string, reach: number, suits: (colony: Colony) => boolean): Colony | undefined {
  return minBy(workingColonies(), colony => {
    if (roomsAway(colony.name, room) > reach || !suits(colony)) return Infinity;
    const exits = exitsBetween(colony.anchor, room) ?? fewestExits(colony.name, room);
    // Of two equally near colonies, the one with the higher RCL wins.
    const distance = exits - colony.controller.level / 10;
    if (setting('paused', colony.name)) return distance + PAUSED_EXITS;
    return distance;
  });
}

/** The colony of this name, or if that is lost, the one that is nearest to it. */
export const homeFor = (room: string): Colony | undefined =>
  colonyIn(room) ?? minBy(allColonies(), ({ name }) => roomsApart(name, room));

/** From this RCL a colony has a storage, and can spare pioneers. */
export const PARENT_RCL = 4;

/** The most rooms between a colony and a room that it claims, because a claimer lives for 600 ticks. */
export const CLAIM_REACH = 8;

export const canFound = ({ name, controller }: Colony, room: string): boolean =>
  name !== room && controller.level >= PARENT_RCL;

/** The colony that sends a new room its claimer and its pioneers. */
export const parentFor = (room: string): Colony | undefined =>
  nearestColony(room, CLAIM_REACH, colony => canFound(colony, room));

/** A colony stands alone once it has a spawn and a tower. */
export function isYoung({ room, spawns, controller }: Colony): boolean {
  if (spawns.length === 0) return true;
  return controller.level < PARENT_RCL && ownStructures(room, STRUCTURE_TOWER).length === 0;
}
