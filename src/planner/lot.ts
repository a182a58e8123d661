import { tileOf } from '../grid/tile';
import { tilesUnder } from '../world/place';
import { allStructures, ownSites } from '../world/structures';
import { terrainOf } from '../world/terrain';
import type { Buildable, Lot } from './plan';
import { isImmovable, isLeftover } from './tenure';

/** For a `fresh` plan, only what cannot be moved counts as standing. */
export function lotOf(room: Room, controller: StructureController, fresh = false): Lot {
  const [mineral] = room.find(FIND_MINERALS) as (Mineral | undefined)[];
  const built = allStructures(room).filter(
    structure => structure.structureType in CONTROLLER_STRUCTURES && !isLeftover(structure, room),
  );
  return {
    terrain: terrainOf(room.name),
    sources: tilesUnder(room.find(FIND_SOURCES)),
    controller: tileOf(controller.pos),
    mineral: mineral && tileOf(mineral.pos),
    standing: (fresh ? built.filter(isImmovable) : [...built, ...ownSites(room)]).map(({ structureType, pos }) => ({
      type: structureType as Buildable,
      tile: tileOf(pos),
    })),
  };
}
