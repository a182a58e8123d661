// Keeps spawns, extensions and towers full.
import { canReach, type Colony, creepsOf } from '../../colony/colony';
import { range, ROOM_SIZE, type Tile, tileOf } from '../../grid/tile';
import { hasHostiles, isBarredFrom, isCutOff, isTrapped } from '../../logistics/access';
import { HAULING_PRIORITY, type Request } from '../../logistics/entries';
import { unserved } from '../../logistics/matching';
import { otherTrips } from '../../logistics/trips';
import { isQueueBusy } from '../../mission/spawning/queue';
import { standBy } from '../../movement/moves';
import { isWithin, near, travel } from '../../movement/travel';
import { hasLiving } from '../../rules/damage';
import { stateFor } from '../../runtime/state/heap';
import { SPAWN_RATE } from '../../stock/budget';
import { minBy, sumBy } from '../../util/lists';
import { bodyOfHostile, hostileCreepsIn, isProtected } from '../../world/hostiles';
import { cargoOf, energyOf, give } from '../../world/stocks';
import { ownStructures, structureAt } from '../../world/structures';
import type { Unit } from '../../world/units';

interface Need {
  id: Id<StructureSpawn | StructureExtension | StructureTower>;
  tile: Tile;
  amount: number;
  isTower: boolean;
}

/** A tower is not worth a trip for less. */
const TOWER_TOP_UP = 200;

/** A tower that is more than half empty comes before anything that is nearer. */
const LOW_TOWER_NEED = TOWER_CAPACITY / 2;

/** Kept waiting by a busy spawn, so that the next creep starts as soon as this one is out. */
const SPAWN_BUFFER = 100;

/** Reading sixty stores is dear. The list stands this long, unless a spawn has used energy or the towers are firing. */
const LIST_TICKS = 20;

const listOfNeeds = stateFor<Colony, { needs: Need[]; listedAt: number; checkedAt: number; lacking: number }>(() => ({
  needs: [],
  listedAt: -Infinity,
  checkedAt: -1,
  lacking: 0,
}));

function needsAmong(
  list: readonly (StructureSpawn | StructureExtension | StructureTower)[],
  colony: Colony,
  capacity: number,
  least: number,
): Need[] {
  const needs: Need[] = [];
  for (const structure of list) {
    const amount = capacity - energyOf(structure);
    if (amount >= least && canReach(colony, tileOf(structure.pos)))
      needs.push({ id: structure.id, tile: tileOf(structure.pos), amount, isTower: capacity === TOWER_CAPACITY });
  }
  return needs;
}

function spawnNeeds(colony: Colony): Need[] {
  const { room, spawns, controller } = colony;
  if (room.energyAvailable >= room.energyCapacityAvailable) return [];
  return [
    ...needsAmong(spawns, colony, SPAWN_ENERGY_CAPACITY, 1),
    ...needsAmong(ownStructures(room, STRUCTURE_EXTENSION), colony, EXTENSION_ENERGY_CAPACITY[controller.level], 1),
  ];
}

const towerNeeds = (colony: Colony): Need[] =>
  needsAmong(ownStructures(colony.room, STRUCTURE_TOWER), colony, TOWER_CAPACITY, TOWER_TOP_UP);

function allNeedsOf(colony: Colony): Need[] {
  const list = listOfNeeds(colony);
  if (list.checkedAt === Game.time) return list.needs;
  const { room } = colony;
  const lacking = room.energyCapacityAvailable - room.energyAvailable;
  // What has been handed over is struck off the list, so the two differ only by what has happened behind its back.
  const isStale = lacking !== list.lacking || Game.time - list.listedAt >= LIST_TICKS;
  if (isStale) {
    list.needs = [...towerNeeds(colony), ...spawnNeeds(colony)];
    list.listedAt = Game.time;
    list.lacking = lacking;
  } else if (hasHostiles(colony)) {
    list.needs = [...towerNeeds(colony), ...list.needs.filter(({ isTower }) => !isTower)];
  }
  list.checkedAt = Game.time;
  return list.needs;
}

/** A hostile carrier beside a structure with no rampart would take out whatever is put in. */
function isBesideThief({ room }: Colony, tile: Tile): boolean {
  const isThief = (creep: AnyCreep): boolean =>
    range(tileOf(creep.pos), tile) <= 1 && hasLiving(bodyOfHostile(creep), CARRY);
  if (isProtected(room)) return false;
  return hostileCreepsIn(room).some(isThief) && !structureAt(room, STRUCTURE_RAMPART, tile);
}

/** What hostiles have cut off or are robbing is passed over, and the rest is served. */
function needsOf(colony: Colony): Need[] {
  const needs = allNeedsOf(colony);
  if (!hasHostiles(colony)) return needs;
  return needs.filter(({ tile }) => !isCutOff(colony, tile) && !isBesideThief(colony, tile));
}

export const needsRefill = (colony: Colony): boolean => needsOf(colony).some(({ amount }) => amount > 0);

const goalOf = stateFor<Unit, { tile?: Tile }>(() => ({}));

/** A path round a wall leads away from its goal at first, so only what is in reach comes before the carrier's goal. */
const STEPS_TO_OWN_GOAL = 1.5;

function nearestNeed(unit: Unit, colony: Colony): Need | undefined {
  const goal = goalOf(unit);
  const nearest = minBy(needsOf(colony), ({ tile, amount }) => {
    if (amount <= 0 || isBarredFrom(unit, colony, { room: colony.name, tile })) return Infinity;
    let steps = range(tile, unit.tile);
    if (tile === goal.tile) steps = Math.min(steps, STEPS_TO_OWN_GOAL);
    if (amount > LOW_TOWER_NEED) return steps - ROOM_SIZE;
    return steps;
  });
  goal.tile = nearest?.tile;
  return nearest;
}

/** Gives what the structure needs, and strikes that off the list. A structure that takes nothing is struck off too. */
function fill(unit: Unit, colony: Colony, need: Need): void {
  const structure = Game.getObjectById(need.id);
  let given = 0;
  if (structure) given = give(unit, structure, need.amount);
  if (given > 0) need.amount -= given;
  else need.amount = 0;
  if (!need.isTower) listOfNeeds(colony).lacking -= given;
}

/** Fills the nearest structure, and sets off for the next in the same tick. False when there is nothing to fill. */
export function refill(unit: Unit, colony: Colony): boolean {
  let need = nearestNeed(unit, colony);
  if (!need) return false;
  if (isWithin(unit, { room: colony.name, tile: need.tile }, 1)) {
    fill(unit, colony, need);
    goalOf(unit).tile = undefined;
    if (cargoOf(unit) <= 0) return true;
    need = nearestNeed(unit, colony);
  }
  if (need) travel(unit, { room: colony.name, tile: need.tile, range: 1 }, 'laden');
  return true;
}

/** A smaller filler, spawned from a colony's last energy, cannot keep even one spawn busy. */
const USEFUL_CARRY = 3;

const isFitToFill = (unit: Unit, colony: Colony): boolean =>
  unit.parts.carry >= USEFUL_CARRY && !isTrapped(unit, colony);

export const hasFiller = (colony: Colony): boolean =>
  !!colony.store && creepsOf(colony, 'filler').some(unit => !unit.spawning && isFitToFill(unit, colony));

/** One tick of serving the request. With all full, a hauler waits for a busy spawn. False once it is not needed. */
function serve(unit: Unit, colony: Colony): boolean {
  if (refill(unit, colony)) return true;
  if (hasFiller(colony) || isCutOff(colony, colony.anchor.tile)) return false;
  const lacking = unserved(refillRequest(colony), { unit, others: otherTrips(unit, colony) });
  if (lacking <= 0) return false;
  travel(unit, { ...near(colony.anchor), busy: true });
  standBy(unit);
  return true;
}

/** Haulers come from afar, so they are asked for what a busy spawn will have used by the time they are there. */
export function refillRequest(colony: Colony): Request {
  const { name, anchor } = colony;
  const needs = needsOf(colony);
  const request: Request = {
    kind: 'request',
    key: 'refill',
    label: 'the spawns and towers',
    room: name,
    tile: anchor.tile,
    priority: HAULING_PRIORITY.refill,
    resource: RESOURCE_ENERGY,
    amount: sumBy(needs, ({ amount }) => amount),
    rate: 0,
    isUrgent: true,
    fetch: 'anywhere',
    target: unit => serve(unit, colony),
  };
  if (isCutOff(colony, anchor.tile)) {
    if (needs.length > 0) request.tile = needs[0].tile;
  } else if (isQueueBusy(colony) && !hasFiller(colony)) {
    request.amount += SPAWN_BUFFER;
    request.rate = SPAWN_RATE;
  }
  return request;
}
