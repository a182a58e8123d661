// A team that keeps no formation. Each creep works on the goal by itself, and those that only heal follow the others.
import { approach, WORK_ON } from './goals';
import type { Orders } from './tactic';
import { has, isFighter, SHOOTING_RANGE, useWeapons } from './weapons';

type Order = Orders[string];

/** A creep that steps back from fighters keeps this far from them. */
const SHY_RANGE = 5;

/** A team leaves to heal when a member is down to this share of its hits. */
const HURT = 0.8;

const ROOM_CENTRE = 25;

/** The teams that have left to heal, until all are whole again. */
const healing = new Set<string>();

const isOnExit = ({ x, y }: RoomPosition): boolean => Math.min(x, y) === 0 || Math.max(x, y) === 49;

function onlyHeals({ body }: Creep): boolean {
  const types = body.map(({ type }) => type).filter(type => type !== MOVE && type !== TOUGH);
  return types.length > 0 && types.every(type => type === HEAL);
}

/** Steps away from fighters that are nearer than `range`, and returns whether there are any. */
function flee(creep: Creep, range: number): boolean {
  const fighters = creep.pos.findInRange(FIND_HOSTILE_CREEPS, SHY_RANGE + 1).filter(isFighter);
  if (!fighters.some(({ pos }) => creep.pos.inRangeTo(pos, range - 1))) return false;
  const goals = fighters.map(({ pos }) => ({ pos, range }));
  const step = PathFinder.search(creep.pos, goals, { flee: true, maxRooms: 1 }).path.at(0);
  if (step && !isOnExit(step)) creep.move(creep.pos.getDirectionTo(step));
  return true;
}

/** Returns whether the creep is fleeing. A gunner that hunts keeps just within shooting range. */
function keepAway(creep: Creep, { goal, stepsBack }: Order): boolean {
  if (stepsBack === 'fromFighters') return flee(creep, SHY_RANGE);
  return goal === 'creeps' && has(creep, RANGED_ATTACK) && flee(creep, SHOOTING_RANGE);
}

const centreOf = (room: string): RoomPosition => new RoomPosition(ROOM_CENTRE, ROOM_CENTRE, room);

function leave(creep: Creep, { room }: Order, members: Creep[]): void {
  const exit = creep.pos.findClosestByRange(FIND_EXIT);
  if (creep.room.name === room && exit) creep.moveTo(exit, { maxRooms: 1, reusePath: 0 });
  else if (isOnExit(creep.pos)) approach(creep, { pos: centreOf(creep.room.name) } as RoomObject);
  else if (onlyHeals(creep)) approach(creep, neediestBeside(creep, members));
}

function neediestBeside({ room }: Creep, members: Creep[]): Creep {
  const here = members.filter(other => other.room === room);
  return here.sort((a, b) => a.hits / a.hitsMax - b.hits / b.hitsMax)[0];
}

function isHealing(name: string, members: Creep[], { stepsBack }: Order): boolean {
  if (stepsBack !== 'whenHurt') return false;
  if (members.some(({ hits, hitsMax }) => hits < HURT * hitsMax)) healing.add(name);
  if (members.every(({ hits, hitsMax }) => hits === hitsMax)) healing.delete(name);
  return healing.has(name);
}

/** Moves the creep, and returns the structure that it is to strike. */
function advance(creep: Creep, order: Order, members: Creep[]): Structure | undefined {
  if (creep.room.name !== order.room) {
    creep.moveTo(centreOf(order.room), { range: ROOM_CENTRE - 2 });
    return undefined;
  }
  if (keepAway(creep, order)) return undefined;
  const leaders = members.filter(other => !onlyHeals(other) && other.room === creep.room);
  if (onlyHeals(creep) && leaders.length > 0) {
    approach(creep, creep.pos.findClosestByRange(leaders), 0);
    return undefined;
  }
  const healer = creep.pos.findClosestByRange(members.filter(onlyHeals));
  const hasOutrunHealer = !!healer && !onlyHeals(creep) && (healer.fatigue > 0 || !healer.pos.inRangeTo(creep, 2));
  const target = WORK_ON[order.goal](creep, order);
  if (hasOutrunHealer && !isOnExit(creep.pos)) creep.cancelOrder('move');
  return target;
}

export function runBand(name: string, members: Creep[], order: Order): void {
  const isOver = Game.time - order.since >= (order.leavesAfter ?? Infinity);
  const isLeaving = isOver || isHealing(name, members, order);
  const targets: Structure[] = [];
  for (const creep of members) {
    if (isOver && creep.room.name !== order.room) creep.suicide();
    if (isLeaving) leave(creep, order, members);
    else targets.push(...[advance(creep, order, members)].filter(target => target !== undefined));
  }
  useWeapons(members, targets, order);
}
