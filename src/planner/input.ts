import { tileOf } from '../grid/tile';
import { guardedTiles, isGuarded, unguardedSources } from '../world/keepers';
import { tilesUnder } from '../world/place';
import { allStructures, ownSites } from '../world/structures';
import { terrainOf } from '../world/terrain';
import { isImmovable, isLeftover } from './demolition-rules';
import type { Buildable, PlannerInput } from './layout/plan';

/** For a `fresh` plan, only what cannot be moved counts as standing. */
export function plannerInputOf(room: Room, controller: StructureController, fresh = false): PlannerInput {
  const [mineral] = room.find(FIND_MINERALS).filter(each => !isGuarded(each, room)) as (Mineral | undefined)[];
  const built = allStructures(room).filter(
    structure => structure.structureType in CONTROLLER_STRUCTURES && !isLeftover(structure, room),
  );
  return {
    terrain: terrainOf(room.name),
    sources: tilesUnder(unguardedSources(room)),
    guarded: guardedTiles(room),
    controller: tileOf(controller.pos),
    mineral: mineral && tileOf(mineral.pos),
    standing: (fresh ? built.filter(isImmovable) : [...built, ...ownSites(room)]).map(({ structureType, pos }) => ({
      type: structureType as Buildable,
      tile: tileOf(pos),
    })),
  };
}
