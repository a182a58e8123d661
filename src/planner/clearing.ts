// A former owner's structures block tiles and use up the level's allowance. Ours are never touched here.
import { tileOf } from '../grid/tile';
import { allStructures } from '../world/structures';
import type { Plan } from './plan';
import { holdsGoods, isLeftover } from './tenure';

export function clearLeftovers(room: Room, plan: Plan, level: number): void {
  for (const site of room.find(FIND_HOSTILE_CONSTRUCTION_SITES)) site.remove();
  for (const structure of allStructures(room).filter(other => isLeftover(other, room))) {
    const tile = tileOf(structure.pos);
    const onPlan = plan.placements.filter(placement => placement.tile === tile);
    const isInTheWay =
      structure.structureType === STRUCTURE_WALL
        ? onPlan.length > 0
        : !holdsGoods(structure) ||
          [...onPlan, ...plan.placements.filter(({ type }) => type === structure.structureType)].some(
            placement => placement.level <= level,
          );
    if (isInTheWay) structure.destroy();
  }
}
