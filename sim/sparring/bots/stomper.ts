// Steps on the construction site that has had the most work, which removes it. Between sites it keeps out of reach.
import { ordersOf } from '../../rival/bot/orders';

function evade(creep: Creep): void {
  const hunters = creep.pos
    .findInRange(FIND_HOSTILE_CREEPS, 4)
    .filter(other => other.getActiveBodyparts(ATTACK) + other.getActiveBodyparts(RANGED_ATTACK) > 0);
  const goals = hunters.map(({ pos }) => ({ pos, range: 6 }));
  if (goals.length > 0) creep.moveByPath(PathFinder.search(creep.pos, goals, { flee: true, maxRooms: 1 }).path);
}

export function loop(): void {
  const { leastProgress } = ordersOf<{ leastProgress: number }>();
  for (const creep of Object.values(Game.creeps)) {
    const site = creep.room
      .find(FIND_HOSTILE_CONSTRUCTION_SITES)
      .filter(({ progress, pos }) => progress >= leastProgress && !pos.isEqualTo(creep))
      .filter(({ pos }) => pos.lookFor(LOOK_STRUCTURES).every(other => other.structureType !== STRUCTURE_RAMPART))
      .sort((a, b) => b.progress - a.progress)
      .at(0);
    if (site) creep.moveTo(site, { maxRooms: 1, reusePath: 0 });
    else evade(creep);
  }
}
