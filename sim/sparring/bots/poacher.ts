// Each creep stays in the room that it was put in, and does there whatever harm its body can.
import { ordersOf } from './orders';

export interface Orders {
  /** Creeps run from the bot's fighters, and come back to their work when those are out of reach. */
  isShy?: boolean;
}

/** A shy creep keeps this far from a fighter. */
const SHY_RANGE = 5;
const SHOOTING_RANGE = 3;
const BLOCKED = 255;

const has = (creep: Creep, part: BodyPartConstant): boolean => creep.getActiveBodyparts(part) > 0;
const isFighter = (creep: Creep): boolean => has(creep, ATTACK) || has(creep, RANGED_ATTACK);

function closeExits(room: string, costs: CostMatrix): void {
  for (const { x, y } of Game.rooms[room].find(FIND_EXIT)) costs.set(x, y, BLOCKED);
}

/** Walks towards the target, and returns whether the creep is in range already. */
function approach(creep: Creep, target: RoomObject | null | undefined, range = 1): boolean {
  if (!target) return false;
  if (creep.pos.inRangeTo(target, range)) return true;
  creep.moveTo(target, { maxRooms: 1, range, reusePath: 0, costCallback: closeExits });
  return false;
}

const isOffExits = ({ x, y }: RoomPosition): boolean => Math.min(x, y) > 0 && Math.max(x, y) < 49;

/** Steps away from fighters that are nearer than `range`, and returns whether there are any. */
function flee(creep: Creep, fighters: readonly Creep[], range: number): boolean {
  if (!fighters.some(({ pos }) => creep.pos.inRangeTo(pos, range - 1))) return false;
  const goals = fighters.map(({ pos }) => ({ pos, range }));
  const step = PathFinder.search(creep.pos, goals, { flee: true, maxRooms: 1 }).path.at(0);
  if (step && isOffExits(step)) creep.move(creep.pos.getDirectionTo(step));
  return true;
}

/** Returns whether the creep is fleeing. A gunner that is not shy keeps just within shooting range. */
function keepAway(creep: Creep, fighters: readonly Creep[]): boolean {
  if (ordersOf<Orders>().isShy) return flee(creep, fighters, SHY_RANGE);
  if (has(creep, RANGED_ATTACK)) return flee(creep, fighters, SHOOTING_RANGE);
  return false;
}

function hunt(creep: Creep, others: readonly Creep[]): void {
  const prey = creep.pos.findClosestByRange(others.filter(other => !isFighter(other)));
  const range = has(creep, ATTACK) ? 1 : SHOOTING_RANGE - 1;
  approach(creep, prey, range);
}

function strike(creep: Creep, others: readonly Creep[]): void {
  const inRange = creep.pos.findInRange([...others], SHOOTING_RANGE);
  const target = inRange.sort((a, b) => a.hits - b.hits).at(0);
  if (target && has(creep, RANGED_ATTACK)) creep.rangedAttack(target);
  const beside = creep.pos.findInRange([...others], 1).at(0);
  if (beside && has(creep, ATTACK)) creep.attack(beside);
}

function claim(creep: Creep): void {
  const { controller } = creep.room;
  if (!controller || !approach(creep, controller)) return;
  if (creep.reserveController(controller) !== OK) creep.attackController(controller);
}

function dismantle(creep: Creep): void {
  const built = creep.room.find(FIND_STRUCTURES).filter(({ hits }) => hits > 0);
  const target = creep.pos.findClosestByRange(built);
  if (target) {
    if (approach(creep, target)) creep.dismantle(target);
    return;
  }
  const source = creep.pos.findClosestByRange(FIND_SOURCES);
  if (source && approach(creep, source)) creep.harvest(source);
}

/** Takes what lies at a source, and spills it out of the haulers' sight. */
function steal(creep: Creep): void {
  const source = creep.pos.findClosestByRange(FIND_SOURCES);
  if (creep.store.getFreeCapacity() === 0) {
    if (approach(creep, creep.room.controller, SHOOTING_RANGE)) creep.drop(RESOURCE_ENERGY);
    return;
  }
  const [pile] = source?.pos.findInRange(FIND_DROPPED_RESOURCES, 1) ?? [];
  const box = source?.pos
    .findInRange(FIND_STRUCTURES, 1)
    .find(({ structureType }) => structureType === STRUCTURE_CONTAINER);
  if (!approach(creep, box ?? pile ?? source)) return;
  if (box) creep.withdraw(box, RESOURCE_ENERGY);
  if (pile) creep.pickup(pile);
}

function heal(creep: Creep, friends: readonly Creep[]): void {
  const [patient] = creep.pos.findInRange([...friends], 1).sort((a, b) => a.hits - a.hitsMax - (b.hits - b.hitsMax));
  creep.heal(patient);
}

function work(creep: Creep, others: readonly Creep[], friends: readonly Creep[]): void {
  if (isFighter(creep)) hunt(creep, others);
  else if (has(creep, HEAL)) approach(creep, friends.find(isFighter), 0);
  else if (has(creep, CLAIM)) claim(creep);
  else if (has(creep, WORK)) dismantle(creep);
  else if (has(creep, CARRY)) steal(creep);
  // A creep that can only move takes a miner's place.
  else approach(creep, creep.pos.findClosestByRange(FIND_SOURCES));
}

export function loop(): void {
  for (const creep of Object.values(Game.creeps)) {
    const others = creep.room.find(FIND_HOSTILE_CREEPS);
    const friends = creep.room.find(FIND_MY_CREEPS);
    const fighters = others.filter(isFighter);
    strike(creep, others);
    if (has(creep, HEAL)) heal(creep, friends);
    const isFleeing = keepAway(creep, fighters);
    if (!isFleeing) work(creep, others, friends);
  }
}
