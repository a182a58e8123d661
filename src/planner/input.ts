// Reads a real room into the planner's input.
import { type Tile, tileAt, tileOf, tilesWhere, xOf, yOf } from '../grid/tile';
import { setting } from '../runtime/settings/settings';
import { guardedTiles, isGuarded, unguardedSources } from '../world/intel/keepers';
import { isTunnel } from '../world/ground/obstacles';
import { tilesUnder } from '../world/place';
import { allStructures, ownSites } from '../world/structures';
import { terrainOf } from '../world/ground/terrain';
import { storesToEmptyIn } from './clearing';
import { isImmovable, isLeftover } from './demolition-rules';
import type { Buildable, PlannerInput } from './layout/plan';

/** The tiles of a rectangle, given any two opposite corners, or one tile. */
const tilesIn = ([x1, y1, x2 = x1, y2 = y1]: readonly number[]): Tile[] =>
  tilesWhere(tile => (xOf(tile) - x1) * (xOf(tile) - x2) <= 0 && (yOf(tile) - y1) * (yOf(tile) - y2) <= 0);

/** For a `fresh` plan, only what cannot be moved counts as standing. */
export function plannerInputOf(room: Room, controller: StructureController, fresh = false): PlannerInput {
  const [mineral] = room.find(FIND_MINERALS).filter(each => !isGuarded(each, room)) as (Mineral | undefined)[];
  const built = allStructures(room).filter(
    structure => structure.structureType in CONTROLLER_STRUCTURES && !isLeftover(structure, room),
  );
  // A tunnel outlasts a rebuild by far, and the new wall must not leak through it.
  const stays = (structure: AnyStructure): boolean => isImmovable(structure) || isTunnel(structure, room);
  const anchor = setting('anchor', room.name);
  return {
    pinned: anchor ? tileAt(anchor[0], anchor[1]) : undefined,
    // A former owner's store may stand for long, and must not keep the first spawn from its tile.
    keptFree: [...setting('keepFree', room.name).flatMap(tilesIn), ...tilesUnder(storesToEmptyIn(room))],
    terrain: terrainOf(room.name),
    sources: tilesUnder(unguardedSources(room)),
    guarded: guardedTiles(room),
    controller: tileOf(controller.pos),
    mineral: mineral && tileOf(mineral.pos),
    standing: (fresh ? built.filter(stays) : [...built, ...ownSites(room)]).map(({ structureType, pos }) => ({
      type: structureType as Buildable,
      tile: tileOf(pos),
    })),
  };
}
