// A former owner's structures block tiles and count against the RCL's limits. Ours are never touched here.
import { tileOf } from '../grid/tile';
import { isBarrier } from '../rules/structures';
import { valueOfResources } from '../rules/worth';
import { act } from '../runtime/intents';
import { log } from '../runtime/journal';
import { destroy } from '../world/news';
import { type GoodsStore, strayStoresIn } from '../world/stray-stores';
import { allStructures, describeStructures, ownStructures } from '../world/structures';
import { holdsResources, isLeftover } from './demolition-rules';
import type { Plan } from './layout/plan';

/** With no store of ours to take them, goods worth less than this much energy do not hold up the building of one. */
const TRIFLE = 1000;

/** A former owner's stores that have yet to be used up or emptied. */
export function storesToEmptyIn(room: Room): GoodsStore[] {
  const foreign = strayStoresIn(room).filter(({ my }) => !my);
  const hasOwnStore = [STRUCTURE_STORAGE, STRUCTURE_TERMINAL].some(type => ownStructures(room, type).length > 0);
  if (hasOwnStore) return foreign;
  return foreign.filter(({ store }) => valueOfResources(store) >= TRIFLE);
}

/** A wall stays unless a road or a building is planned there, and what holds resources until its tile or type is due. */
function isInTheWay(structure: AnyStructure, { placements }: Plan, level: number): boolean {
  const { structureType, pos } = structure;
  if (structureType === STRUCTURE_WALL)
    return placements.some(({ type, tile }) => tile === tileOf(pos) && !isBarrier(type));
  if (!holdsResources(structure)) return true;
  const due = placements.filter(placement => placement.level <= level);
  return due.some(({ type, tile }) => tile === tileOf(pos) || type === structureType);
}

export function clearLeftovers(room: Room, plan: Plan, level: number): void {
  for (const site of room.find(FIND_HOSTILE_CONSTRUCTION_SITES)) act(site, 'remove');
  const toEmpty: AnyStructure[] = storesToEmptyIn(room);
  const leftovers = allStructures(room).filter(
    structure => isLeftover(structure, room) && !toEmpty.includes(structure),
  );
  const cleared: AnyStructure[] = [];
  for (const structure of leftovers) {
    if (!isInTheWay(structure, plan, level)) continue;
    if (destroy(structure)) cleared.push(structure);
  }
  if (cleared.length > 0) log('base', `${room.name} is cleared of a former owner's ${describeStructures(cleared)}.`);
}
