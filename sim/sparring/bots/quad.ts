// Quads that move as 2×2 blocks. The creeps of one quad have names that begin with the same word.
import { ordersOf } from './orders';

export interface QuadOrders {
  /** After each few blows the quad takes this many steps along the wall, and the next time it comes back. */
  sidesteps?: number;
  /** The quad steps back from defenders that could outdamage its healing. */
  isCareful?: boolean;
}

type Cost = (x: number, y: number) => number;

const BLOCK = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
];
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

/** For each quad: blows since it last stepped aside, the steps left, and their direction. */
const feints = new Map<string, { blows: number; steps: number; direction: number }>();

const isSolid = ({ structureType }: Structure): boolean =>
  structureType !== STRUCTURE_ROAD && structureType !== STRUCTURE_CONTAINER;

const solidAt = (room: Room, x: number, y: number): Structure[] =>
  room.lookForAt(LOOK_STRUCTURES, x, y).filter(isSolid);

const isCovered = ({ pos }: Creep): boolean =>
  pos.lookFor(LOOK_STRUCTURES).some(({ structureType }) => structureType === STRUCTURE_RAMPART);

/** What it costs the block to have its top left creep on a tile. */
function blockCosts(room: Room, members: Creep[], barrierCost: number): Cost {
  const terrain = room.getTerrain();
  const extra = new PathFinder.CostMatrix();
  for (const { pos, hits } of room.find(FIND_STRUCTURES).filter(isSolid))
    extra.set(pos.x, pos.y, hits ? barrierCost : BLOCKED);
  for (const creep of room.find(FIND_CREEPS))
    if (!members.includes(creep) && !isCovered(creep)) extra.set(creep.pos.x, creep.pos.y, barrierCost);
  const costAt: Cost = (x, y) => {
    if (Math.min(x, y) < 1 || Math.max(x, y) > 48 || terrain.get(x, y) === TERRAIN_MASK_WALL) return BLOCKED;
    return extra.get(x, y) || (terrain.get(x, y) === TERRAIN_MASK_SWAMP ? 5 : 1);
  };
  return (x, y) => Math.max(...BLOCK.map(([dx, dy]) => costAt(x + dx, y + dy)));
}

function firstStep(
  from: RoomPosition,
  goals: { pos: RoomPosition; range: number }[],
  cost: Cost,
  flee = false,
): RoomPosition | undefined {
  const matrix = new PathFinder.CostMatrix();
  for (let x = 0; x < 50; x++) for (let y = 0; y < 50; y++) matrix.set(x, y, cost(x, y));
  return PathFinder.search(from, goals, { maxRooms: 1, flee, roomCallback: () => matrix }).path[0];
}

function useWeapons(members: Creep[], barriers: Structure[]): void {
  const [{ room }] = members;
  const shot = room.getEventLog().flatMap(item => (item.event === EVENT_ATTACK ? [item.data.targetId] : []));
  const need = ({ id, hits, hitsMax }: Creep): number => hitsMax - hits + shot.filter(other => other === id).length;
  for (const creep of members) {
    const [patient] = creep.pos.findInRange(members, 1).sort((a, b) => need(b) - need(a));
    if (creep.getActiveBodyparts(HEAL) > 0) creep.heal(need(patient) > 0 ? patient : creep);
    const [barrier] = creep.pos.findInRange(barriers, 1);
    if (barrier) creep.dismantle(barrier);
    const victim = creep.pos.findInRange(FIND_HOSTILE_CREEPS, 3).find(other => !isCovered(other));
    const beside = victim?.pos.isNearTo(creep) ? victim : barrier;
    if (beside) creep.attack(beside);
    if (victim ?? barriers[0]) creep.rangedAttack(victim ?? barriers[0]);
  }
}

const boosted = ({ body }: Creep, type: BodyPartConstant): number =>
  body.reduce((sum, part) => sum + (part.type === type && part.hits > 0 ? (part.boost ? 4 : 1) : 0), 0);

/** The defenders that are near, if they and the towers at their best could do more than the quad heals. */
function dangers(members: Creep[]): { pos: RoomPosition; range: number }[] {
  const near = members[0].room.find(FIND_HOSTILE_CREEPS).flatMap(creep => {
    const damage = boosted(creep, ATTACK) * ATTACK_POWER + boosted(creep, RANGED_ATTACK) * RANGED_ATTACK_POWER;
    const range = (boosted(creep, RANGED_ATTACK) > 0 ? 3 : 1) + CAREFUL_MARGIN;
    const isNear = damage > 0 && members.some(({ pos }) => pos.inRangeTo(creep, range));
    return isNear ? [{ pos: creep.pos, range: range + 2, damage }] : [];
  });
  const towers = members[0].room.find(FIND_HOSTILE_STRUCTURES, { filter: { structureType: STRUCTURE_TOWER } });
  const damage = near.reduce((sum, each) => sum + each.damage, (towers.length * TOWER_POWER_ATTACK) / 2);
  return damage > members.reduce((sum, creep) => sum + boosted(creep, HEAL) * HEAL_POWER, 0) ? near : [];
}

/** The step along the wall that is due, if any. */
function sidestep(
  name: string,
  anchor: RoomPosition,
  isAtWall: boolean,
  cost: Cost,
  ahead: number,
): number | undefined {
  const { sidesteps = 0 } = ordersOf<QuadOrders>();
  const feint = feints.get(name) ?? { blows: 0, steps: 0, direction: (ahead + 2) % 8 };
  feints.set(name, feint);
  if (isAtWall && feint.steps === 0 && ++feint.blows > BLOWS_BETWEEN_SIDESTEPS) {
    const isFree = (direction: number): boolean =>
      cost(anchor.x + DIRECTIONS[direction][0], anchor.y + DIRECTIONS[direction][1]) < BARRIER_COST;
    const direction = [2, 6, 3, 5, 4].map(turn => (ahead + turn) % 8).find(isFree);
    if (direction !== undefined) Object.assign(feint, { blows: 0, steps: 2 * sidesteps, direction });
  }
  if (feint.steps === 0) return undefined;
  return feint.steps-- > sidesteps ? feint.direction : (feint.direction + 4) % 8;
}

function runQuad(name: string, members: Creep[]): void {
  const [{ room }] = members;
  const [x, y] = [Math.min(...members.map(({ pos }) => pos.x)), Math.min(...members.map(({ pos }) => pos.y))];
  const anchor = new RoomPosition(x, y, room.name);
  const cost = blockCosts(room, members, BARRIER_COST);
  const goals = room.find(FIND_HOSTILE_SPAWNS).map(({ pos }) => ({ pos, range: 1 }));
  const next = firstStep(anchor, goals, cost);
  const barriers = next ? BLOCK.flatMap(([dx, dy]) => solidAt(room, next.x + dx, next.y + dy)) : [];
  useWeapons(
    members,
    barriers.sort((a, b) => a.hits - b.hits),
  );
  if (members.some(({ fatigue }) => fatigue > 0)) return;

  const threats = ordersOf<QuadOrders>().isCareful ? dangers(members) : [];
  const step = threats.length > 0 ? firstStep(anchor, threats, blockCosts(room, members, BLOCKED), true) : next;
  if (!step) return;
  const ahead = anchor.getDirectionTo(step) - 1;
  const direction =
    (threats.length === 0 ? sidestep(name, anchor, barriers.length > 0, cost, ahead) : undefined) ?? ahead;
  const [dx, dy] = DIRECTIONS[direction];
  if (cost(x + dx, y + dy) < BARRIER_COST)
    for (const creep of members) creep.move((direction + 1) as DirectionConstant);
}

export function loop(): void {
  const quads = new Map<string, Creep[]>();
  for (const creep of Object.values(Game.creeps)) {
    const [name] = creep.name.split(' ');
    quads.set(name, [...(quads.get(name) ?? []), creep]);
  }
  for (const [name, members] of quads) runQuad(name, members);
}
