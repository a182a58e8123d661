// A former owner's structures block tiles and count against the RCL's limits. Ours are never touched here.
import { tileOf } from '../grid/tile';
import { act } from '../runtime/intents';
import { log } from '../runtime/log';
import { allStructures } from '../world/structures';
import { holdsResources, isLeftover } from './demolition-rules';
import type { Plan } from './layout/plan';

/** Whether a former owner's structure has to stay even so. */
export type IsKept = (structure: AnyStructure) => boolean;

export function clearLeftovers(room: Room, plan: Plan, level: number, isKept: IsKept): void {
  for (const site of room.find(FIND_HOSTILE_CONSTRUCTION_SITES)) act(site, 'remove');
  for (const structure of allStructures(room).filter(other => isLeftover(other, room) && !isKept(other))) {
    const tile = tileOf(structure.pos);
    const onPlan = plan.placements.filter(placement => placement.tile === tile);
    const isInTheWay =
      structure.structureType === STRUCTURE_WALL
        ? onPlan.length > 0
        : !holdsResources(structure) ||
          [...onPlan, ...plan.placements.filter(({ type }) => type === structure.structureType)].some(
            placement => placement.level <= level,
          );
    if (isInTheWay && act(structure, 'destroy') && holdsResources(structure))
      log(
        `${room.name}: a former owner's ${structure.structureType} is in the way, and is destroyed with what it holds.`,
      );
  }
}
