// Which structures may be demolished.
import { allStructures, isForeign, ownStructures } from '../world/structures';

/** The energy in these structures is in use, and worth little compared with the structure. */
const NOT_STORES: readonly StructureConstant[] = ['spawn', 'extension', 'tower', 'link'];

export function holdsResources(structure: AnyStructure): boolean {
  if (!('store' in structure) || NOT_STORES.includes(structure.structureType)) return false;
  return Object.values(structure.store).some(amount => amount > 0);
}

/** A store with resources in it, or the last spawn that works. */
export function isImmovable(structure: AnyStructure): boolean {
  if (structure.structureType !== STRUCTURE_SPAWN) return holdsResources(structure);
  return ownStructures(structure.room, STRUCTURE_SPAWN).every(spawn => spawn.id === structure.id);
}

/** Nobody owns a wall, so a wall counts as a former owner's only in a room whose RCL is too low to have built it. */
export function isLeftover(structure: AnyStructure, room: Room): boolean {
  if (structure.structureType !== STRUCTURE_WALL) return isForeign(structure);
  if (CONTROLLER_STRUCTURES.constructedWall[room.controller?.level ?? 0] > 0) return false;
  return !allStructures(room).some(other => other.structureType === STRUCTURE_RAMPART && !isForeign(other));
}
