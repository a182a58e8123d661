// Walks into a base and destroys what it finds, but for the types that it is told to spare. Claimers block safe mode.
import { ordersOf } from './orders';

const NOT_WORTH_A_SHOT: string[] = [STRUCTURE_RAMPART, STRUCTURE_CONTROLLER, STRUCTURE_EXTRACTOR];

function wreck(creep: Creep, spared: readonly string[]): void {
  const targets = creep.room
    .find(FIND_HOSTILE_STRUCTURES)
    .filter(({ structureType }) => ![...NOT_WORTH_A_SHOT, ...spared].includes(structureType))
    .filter(({ pos }) => pos.lookFor(LOOK_STRUCTURES).every(other => other.structureType !== STRUCTURE_RAMPART));
  const range = creep.getActiveBodyparts(RANGED_ATTACK) > 0 ? 3 : 1;
  const [victim] = creep.pos.findInRange(FIND_HOSTILE_CREEPS, 3);
  const target = creep.pos.findInRange(targets, range).at(0) ?? creep.pos.findClosestByPath(targets, { range });
  if (target && creep.pos.inRangeTo(target, range)) {
    if (range > 1) creep.rangedAttack(target);
    else creep.dismantle(target);
    return;
  }
  if (target) creep.moveTo(target, { range, maxRooms: 1 });
  creep.rangedAttack(victim);
}

export function loop(): void {
  const { spared = [] } = ordersOf<{ spared?: string[] }>();
  for (const creep of Object.values(Game.creeps)) {
    const { controller } = creep.room;
    if (creep.getActiveBodyparts(WORK) === 0) creep.heal(creep);
    if (!controller || creep.getActiveBodyparts(CLAIM) === 0) wreck(creep, spared);
    else if (creep.attackController(controller) === OK) creep.cancelOrder('heal');
    else creep.moveTo(controller, { maxRooms: 1 });
  }
}
