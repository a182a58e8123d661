// Four creeps that move as a 2×2 block.
import type { Tactic } from './tactic';
import { isBarrier, isCovered, isSolid, useWeapons } from './weapons';

type Cost = (x: number, y: number) => number;

interface Goal {
  pos: RoomPosition;
  range: number;
}

/** A quad's blows since it last stepped aside, the steps that are left, and their direction. */
interface Feint {
  blows: number;
  steps: number;
  direction: number;
}

const BLOCK = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
];
/** In this file, a direction is an index into this list: the game's constant minus 1. */
const DIRECTIONS = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
];
const BLOCKED = 255;
const BARRIER_COST = 30;
const BLOWS_BETWEEN_SIDESTEPS = 3;

/** A careful quad keeps this far from a defender, beyond the defender's own reach. */
const CAREFUL_MARGIN = 2;

/** The best boost makes a weapon or a HEAL part this many times as strong. */
const BOOST_FACTOR = 4;

const feints = new Map<string, Feint>();

const solidAt = (room: Room, x: number, y: number): Structure[] =>
  room.lookForAt(LOOK_STRUCTURES, x, y).filter(isSolid);

/** What it costs the block to have its top left creep on a tile. */
function blockCosts(room: Room, members: Creep[], barrierCost: number): Cost {
  const terrain = room.getTerrain();
  const extra = new PathFinder.CostMatrix();
  for (const { pos, hits } of room.find(FIND_STRUCTURES).filter(isSolid))
    extra.set(pos.x, pos.y, hits ? barrierCost : BLOCKED);
  for (const creep of room.find(FIND_CREEPS))
    if (!members.includes(creep) && !isCovered(creep)) extra.set(creep.pos.x, creep.pos.y, barrierCost);
  const costAt: Cost = (x, y) => {
    if (Math.min(x, y) < 1 || Math.max(x, y) > 48) return BLOCKED;
    const ground = terrain.get(x, y);
    if (ground === TERRAIN_MASK_WALL) return BLOCKED;
    const obstacle = extra.get(x, y);
    if (obstacle > 0) return obstacle;
    return ground === TERRAIN_MASK_SWAMP ? 5 : 1;
  };
  return (x, y) => Math.max(...BLOCK.map(([dx, dy]) => costAt(x + dx, y + dy)));
}

function firstStep(from: RoomPosition, goals: Goal[], cost: Cost, flee = false): RoomPosition | undefined {
  const matrix = new PathFinder.CostMatrix();
  for (let x = 0; x < 50; x++) for (let y = 0; y < 50; y++) matrix.set(x, y, cost(x, y));
  return PathFinder.search(from, goals, { maxRooms: 1, flee, roomCallback: () => matrix }).path[0];
}

/** The strength of a creep's working parts of one type, counted in unboosted parts. */
function strengthOf({ body }: Creep, type: BodyPartConstant): number {
  let strength = 0;
  for (const part of body) {
    if (part.type !== type || part.hits <= 0) continue;
    strength += part.boost ? BOOST_FACTOR : 1;
  }
  return strength;
}

/** The defenders that are near, if they and the towers at their best could do more than the quad heals. */
function dangers(members: Creep[]): Goal[] {
  const [{ room }] = members;
  const towers = room.find(FIND_HOSTILE_STRUCTURES, { filter: { structureType: STRUCTURE_TOWER } });
  let totalDamage = (towers.length * TOWER_POWER_ATTACK) / 2;
  const near: Goal[] = [];
  for (const creep of room.find(FIND_HOSTILE_CREEPS)) {
    const damage = strengthOf(creep, ATTACK) * ATTACK_POWER + strengthOf(creep, RANGED_ATTACK) * RANGED_ATTACK_POWER;
    if (damage === 0) continue;
    const reach = strengthOf(creep, RANGED_ATTACK) > 0 ? 3 : 1;
    const range = reach + CAREFUL_MARGIN;
    if (!members.some(({ pos }) => pos.inRangeTo(creep, range))) continue;
    near.push({ pos: creep.pos, range: range + 2 });
    totalDamage += damage;
  }
  const healing = members.reduce((sum, creep) => sum + strengthOf(creep, HEAL) * HEAL_POWER, 0);
  return totalDamage > healing ? near : [];
}

function canStep({ x, y }: RoomPosition, direction: number, cost: Cost): boolean {
  const [dx, dy] = DIRECTIONS[direction];
  return cost(x + dx, y + dy) < BARRIER_COST;
}

/** Counts a blow at the wall, and begins the steps aside once there have been enough blows. */
function countBlow(feint: Feint, sidesteps: number, anchor: RoomPosition, cost: Cost, ahead: number): void {
  feint.blows++;
  if (feint.blows <= BLOWS_BETWEEN_SIDESTEPS) return;
  const sidewaysFirst = [2, 6, 3, 5, 4].map(turn => (ahead + turn) % 8);
  const direction = sidewaysFirst.find(each => canStep(anchor, each, cost));
  if (direction !== undefined) Object.assign(feint, { blows: 0, steps: 2 * sidesteps, direction });
}

/** The step along the wall that is due, if any. */
function sidestep(feint: Feint, sidesteps: number): number | undefined {
  if (feint.steps === 0) return undefined;
  const isGoingOut = feint.steps > sidesteps;
  feint.steps--;
  if (isGoingOut) return feint.direction;
  return (feint.direction + 4) % 8;
}

/** The top left tile of the block. */
function anchorOf(members: Creep[]): RoomPosition {
  const x = Math.min(...members.map(({ pos }) => pos.x));
  const y = Math.min(...members.map(({ pos }) => pos.y));
  return new RoomPosition(x, y, members[0].room.name);
}

/** The structures that keep the block from its next tile, weakest first. */
function barriersAt(room: Room, next: RoomPosition | undefined): Structure[] {
  if (!next) return [];
  const barriers = BLOCK.flatMap(([dx, dy]) => solidAt(room, next.x + dx, next.y + dy));
  return barriers.sort((a, b) => a.hits - b.hits);
}

function moveBlock(members: Creep[], anchor: RoomPosition, direction: number, cost: Cost): void {
  if (!canStep(anchor, direction, cost)) return;
  for (const creep of members) creep.move((direction + 1) as DirectionConstant);
}

/** Steps back from defenders that are a danger, and returns whether there are any. */
function retreat(members: Creep[], anchor: RoomPosition, cost: Cost): boolean {
  const threats = dangers(members);
  if (threats.length === 0) return false;
  const step = firstStep(anchor, threats, blockCosts(members[0].room, members, BLOCKED), true);
  if (step) moveBlock(members, anchor, anchor.getDirectionTo(step) - 1, cost);
  return true;
}

function goalsOf({ goal }: Tactic, room: Room): Goal[] {
  const barriers = room.find(FIND_HOSTILE_STRUCTURES).filter(isBarrier);
  if (goal === 'barrier' && barriers.length > 0) return barriers.map(({ pos }) => ({ pos, range: 0 }));
  return room.find(FIND_HOSTILE_SPAWNS).map(({ pos }) => ({ pos, range: 0 }));
}

export function runBlock(name: string, members: Creep[], tactic: Tactic): void {
  const { stepsBack, sidesteps = 0 } = tactic;
  const [{ room }] = members;
  const anchor = anchorOf(members);
  const cost = blockCosts(room, members, BARRIER_COST);
  const next = firstStep(anchor, goalsOf(tactic, room), cost);
  const barriers = barriersAt(room, next);
  useWeapons(members, barriers, tactic);
  if (members.some(({ fatigue }) => fatigue > 0)) return;

  if (stepsBack && retreat(members, anchor, cost)) return;
  if (!next) return;
  const ahead = anchor.getDirectionTo(next) - 1;
  const feint = feints.get(name) ?? { blows: 0, steps: 0, direction: (ahead + 2) % 8 };
  feints.set(name, feint);
  if (barriers.length > 0 && feint.steps === 0) countBlow(feint, sidesteps, anchor, cost, ahead);
  moveBlock(members, anchor, sidestep(feint, sidesteps) ?? ahead, cost);
}
