// Stores in a colony that it cannot fill, but that creeps can draw on: a former owner's, and ours that are inactive.
import _ from 'lodash';
import { tileOf } from '../grid/tile';
import { listOf } from '../rules/resources';
import { stateFor } from '../runtime/state/heap';
import { perTickBy } from '../runtime/tick';
import { isForeign, ownStructures, structureAt, type StructureIndex, structureIndexOf, structures } from './structures';

/** The energy in other buildings is in use, and nothing can be taken from a nuker. */
export const STORE_TYPES = [
  STRUCTURE_STORAGE,
  STRUCTURE_TERMINAL,
  STRUCTURE_FACTORY,
  STRUCTURE_LAB,
  STRUCTURE_POWER_SPAWN,
];

export type GoodsStore = ConcreteStructure<(typeof STORE_TYPES)[number]>;

const straysOf = stateFor<StructureIndex, { ids?: Id<GoodsStore>[] }>(() => ({}));

function findStrays(room: Room): GoodsStore[] {
  return STORE_TYPES.flatMap(type => _.difference<GoodsStore>(structures(room, type), ownStructures(room, type)));
}

/** The stray stores of a room that hold anything. */
export const strayStoresIn = perTickBy((room: Room): GoodsStore[] => {
  const known = straysOf(structureIndexOf(room));
  known.ids ??= findStrays(room).map(({ id }) => id);
  const stocked: GoodsStore[] = [];
  for (const id of known.ids) {
    const stray = Game.getObjectById(id);
    if (stray && listOf(stray.store).length > 0) stocked.push(stray);
  }
  return stocked;
});

/** A former owner's rampart keeps creeps from the store under it, until the planner has cleared it away. */
export function isLocked({ room, pos }: Structure): boolean {
  const rampart = structureAt(room, STRUCTURE_RAMPART, tileOf(pos));
  if (!rampart) return false;
  return isForeign(rampart) && !rampart.isPublic;
}
