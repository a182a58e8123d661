// A former owner's structures block tiles and count against the RCL's limits. Ours are never touched here.
import { tileOf } from '../grid/tile';
import { act } from '../runtime/intents';
import { log } from '../runtime/log';
import { allStructures } from '../world/structures';
import { holdsResources, isLeftover } from './demolition-rules';
import type { Plan } from './layout/plan';

/** Whether a former owner's structure has to stay even so. */
export type IsKept = (structure: AnyStructure) => boolean;

/** A wall stays unless its tile is planned, and a store with resources until its tile or its type is due. */
function isInTheWay(structure: AnyStructure, { placements }: Plan, level: number): boolean {
  const { structureType, pos } = structure;
  if (structureType === STRUCTURE_WALL) return placements.some(({ tile }) => tile === tileOf(pos));
  if (!holdsResources(structure)) return true;
  const due = placements.filter(placement => placement.level <= level);
  return due.some(({ type, tile }) => tile === tileOf(pos) || type === structureType);
}

export function clearLeftovers(room: Room, plan: Plan, level: number, isKept: IsKept): void {
  for (const site of room.find(FIND_HOSTILE_CONSTRUCTION_SITES)) act(site, 'remove');
  for (const structure of allStructures(room).filter(other => isLeftover(other, room) && !isKept(other))) {
    if (isInTheWay(structure, plan, level) && act(structure, 'destroy') && holdsResources(structure))
      log(
        `${room.name}: a former owner's ${structure.structureType} is in the way, and is destroyed with what it holds.`,
      );
  }
}
