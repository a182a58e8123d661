// Reads a real room into the planner's input.
import { type Tile, tileAt, tileOf, tilesWhere, xOf, yOf } from '../grid/tile';
import { buildingsIn } from '../rules/layout-json';
import { setting } from '../runtime/settings/settings';
import { isTunnel } from '../world/ground/obstacles';
import { terrainOf } from '../world/ground/terrain';
import { guardedTiles, isGuarded, unguardedSources } from '../world/intel/keepers';
import { tilesUnder } from '../world/place';
import { allStructures, ownSites, portalTilesIn } from '../world/structures';
import { storesToEmptyIn } from './clearing';
import { isImmovable, isLeftover } from './demolition-rules';
import type { Buildable, PlannerInput } from './layout/plan';

const isBetween = (value: number, a: number, b: number): boolean => value >= Math.min(a, b) && value <= Math.max(a, b);

/** The tiles of a rectangle, given any two opposite corners, or one tile. */
const tilesIn = ([x1, y1, x2 = x1, y2 = y1]: readonly number[]): Tile[] =>
  tilesWhere(tile => isBetween(xOf(tile), x1, x2) && isBetween(yOf(tile), y1, y2));

function pinnedTileIn(room: Room): Tile | undefined {
  const anchor = setting('anchor', room.name);
  if (!anchor) return undefined;
  return tileAt(anchor[0], anchor[1]);
}

/** What the plan has to be made around. */
function standingIn(room: Room, fresh: boolean): (AnyStructure | ConstructionSite)[] {
  const built = allStructures(room).filter(
    structure => structure.structureType in CONTROLLER_STRUCTURES && !isLeftover(structure, room),
  );
  if (!fresh) return [...built, ...ownSites(room)];
  // A tunnel outlasts a rebuild by far, and the new wall must not leak through it.
  return built.filter(structure => isImmovable(structure) || isTunnel(structure, room));
}

/** For a `fresh` plan, only what cannot be moved counts as standing. */
export function plannerInputOf(room: Room, controller: StructureController, fresh = false): PlannerInput {
  const mineral = room.find(FIND_MINERALS).find(each => !isGuarded(each, room));
  const layout = setting('layout', room.name);
  return {
    pinned: pinnedTileIn(room),
    wished: layout ? buildingsIn(layout) : undefined,
    // A former owner's store may stand for long, and must not keep the first spawn from its tile.
    keptFree: [...setting('keepFree', room.name).flatMap(tilesIn), ...tilesUnder(storesToEmptyIn(room))],
    terrain: terrainOf(room.name),
    sources: tilesUnder(unguardedSources(room)),
    guarded: guardedTiles(room),
    portals: portalTilesIn(room.name),
    controller: tileOf(controller.pos),
    mineral: mineral && tileOf(mineral.pos),
    standing: standingIn(room, fresh).map(({ structureType, pos }) => ({
      type: structureType as Buildable,
      tile: tileOf(pos),
    })),
  };
}
