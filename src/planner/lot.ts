import { tileOf } from '../grid/tile';
import { allStructures, isForeign, ownSites } from '../world/structures';
import { terrainOf } from '../world/terrain';
import type { Buildable, Lot } from './plan';
import { isImmovable } from './rebuild';

/** Nobody owns a wall, so one is taken for a former owner's only in a room too young to have built it. */
export function isLeftover(structure: AnyStructure, room: Room): boolean {
  if (structure.structureType !== STRUCTURE_WALL) return isForeign(structure);
  if (CONTROLLER_STRUCTURES.constructedWall[room.controller?.level ?? 0] > 0) return false;
  return !allStructures(room).some(other => other.structureType === STRUCTURE_RAMPART && !isForeign(other));
}

/** For a `fresh` plan, only what cannot be moved counts as standing. */
export function lotOf(room: Room, controller: StructureController, fresh = false): Lot {
  const [mineral] = room.find(FIND_MINERALS) as (Mineral | undefined)[];
  const built = allStructures(room).filter(
    structure => structure.structureType in CONTROLLER_STRUCTURES && !isLeftover(structure, room),
  );
  return {
    terrain: terrainOf(room.name),
    sources: room.find(FIND_SOURCES).map(({ pos }) => tileOf(pos)),
    controller: tileOf(controller.pos),
    mineral: mineral && tileOf(mineral.pos),
    standing: (fresh ? built.filter(isImmovable) : [...built, ...ownSites(room)]).map(({ structureType, pos }) => ({
      type: structureType as Buildable,
      tile: tileOf(pos),
    })),
  };
}
