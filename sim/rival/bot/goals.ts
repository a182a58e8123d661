// One tick of a lone creep's work on each goal. Each returns the structure that the creep is to strike, if any.
import type { Tactic } from './tactic';
import { has, isBarrier, isCovered, isFighter, isSolid, SHOOTING_RANGE } from './weapons';

type Work = (creep: Creep, tactic: Tactic) => Structure | undefined;

const BLOCKED = 255;

/** Breaking a structure is taken to be as slow as this many steps. */
const BREAKING_COST = 30;

const NOT_WORTH_A_SHOT: string[] = [STRUCTURE_RAMPART, STRUCTURE_WALL, STRUCTURE_EXTRACTOR];

function closeExits(room: string, costs: CostMatrix): void {
  for (const { x, y } of Game.rooms[room].find(FIND_EXIT)) costs.set(x, y, BLOCKED);
}

/** Walks towards the target, and returns whether the creep is in range already. */
export function approach(creep: Creep, target: RoomObject | null | undefined, range = 1): boolean {
  if (!target) return false;
  if (creep.pos.inRangeTo(target, range)) return true;
  creep.moveTo(target, { maxRooms: 1, range, reusePath: 0, costCallback: closeExits });
  return false;
}

function reachOf(creep: Creep): number {
  if (has(creep, ATTACK) || has(creep, WORK)) return 1;
  return SHOOTING_RANGE;
}

function wreck(creep: Creep, targets: Structure[]): Structure | undefined {
  const range = reachOf(creep);
  const target = creep.pos.findInRange(targets, range).at(0) ?? creep.pos.findClosestByPath(targets, { range });
  if (target && approach(creep, target, range)) return target;
  return undefined;
}

const breakIn: Work = creep => {
  const { room, pos } = creep;
  const solid = room.find(FIND_STRUCTURES).filter(isSolid);
  const costs = new PathFinder.CostMatrix();
  for (const { pos: at, hits } of solid) costs.set(at.x, at.y, hits ? BREAKING_COST : BLOCKED);
  for (const { pos: at } of room.find(FIND_CREEPS)) costs.set(at.x, at.y, BREAKING_COST);
  closeExits(room.name, costs);
  const goals = room.find(FIND_HOSTILE_SPAWNS).map(spawn => ({ pos: spawn.pos, range: 0 }));
  const { path } = PathFinder.search(pos, goals, { maxRooms: 1, roomCallback: () => costs });
  const [obstacle] = path.slice(0, reachOf(creep)).flatMap(step => solid.filter(other => other.pos.isEqualTo(step)));
  if (!obstacle && path.length > 0) creep.move(pos.getDirectionTo(path[0]));
  return obstacle;
};

const wreckBuildings: Work = (creep, { spared = [] }) => {
  const isOwned = creep.room.controller?.owner !== undefined;
  const built = creep.room.find(FIND_STRUCTURES).filter(one => one.hits > 0 && (isSolid(one) || !isOwned));
  const kept = [...NOT_WORTH_A_SHOT, ...spared];
  const targets = built.filter(one => !kept.includes(one.structureType) && !isCovered(one));
  if (targets.length === 0) return takeSource(creep, { goal: 'sources' });
  return wreck(creep, targets);
};

const hunt: Work = creep => {
  const workers = creep.room.find(FIND_HOSTILE_CREEPS).filter(other => !isFighter(other) && !isCovered(other));
  approach(creep, creep.pos.findClosestByRange(workers), Math.min(reachOf(creep), SHOOTING_RANGE - 1));
  return undefined;
};

const claim: Work = creep => {
  const { controller } = creep.room;
  if (!controller || !approach(creep, controller)) return undefined;
  if (creep.reserveController(controller) !== OK) creep.attackController(controller);
  return undefined;
};

/** Takes what lies at a source, and spills it out of the haulers' sight. */
function pilfer(creep: Creep, source: Source): void {
  if (creep.store.getFreeCapacity() === 0) {
    if (approach(creep, creep.room.controller, SHOOTING_RANGE)) creep.drop(RESOURCE_ENERGY);
    return;
  }
  const pile = source.pos.findInRange(FIND_DROPPED_RESOURCES, 1).at(0);
  const box = source.pos.findInRange(FIND_STRUCTURES, 1).find(one => one.structureType === STRUCTURE_CONTAINER);
  if (!approach(creep, box ?? pile ?? source)) return;
  if (box) creep.withdraw(box, RESOURCE_ENERGY);
  if (pile) creep.pickup(pile);
}

const takeSource: Work = creep => {
  const source = creep.pos.findClosestByRange(FIND_SOURCES);
  if (source && has(creep, CARRY)) pilfer(creep, source);
  else if (source && approach(creep, source)) creep.harvest(source);
  return undefined;
};

const spillStores: Work = creep => {
  const fullest = creep.room
    .find(FIND_STRUCTURES)
    .filter((structure): structure is StructureStorage => 'store' in structure && !isCovered(structure))
    .sort((a, b) => b.store.energy - a.store.energy)
    .at(0);
  if (creep.store.energy > 0) creep.drop(RESOURCE_ENERGY);
  else if (fullest && approach(creep, fullest)) creep.withdraw(fullest, RESOURCE_ENERGY);
  return undefined;
};

export const WORK_ON: Record<Tactic['goal'], Work> = {
  spawn: breakIn,
  barrier: creep => wreck(creep, creep.room.find(FIND_HOSTILE_STRUCTURES).filter(isBarrier)),
  buildings: wreckBuildings,
  creeps: hunt,
  controller: claim,
  sources: takeSource,
  stores: spillStores,
  stay: () => undefined,
};
