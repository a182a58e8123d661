// How the guards of one room move and fight.
import { type Colony, colonyIn } from '../../colony/colony';
import { fight } from '../../combat/fight';
import { fighterOf, type Hostile, hostilesIn } from '../../combat/fighters';
import { pursue } from '../../combat/pursuit';
import { BLOCKED } from '../../grid/costs';
import { isEdge, neighbours, range, ROOM_SIZE, type Tile } from '../../grid/tile';
import { inside } from '../../movement/cached-paths';
import { order, standBy } from '../../movement/moves';
import { near, travel } from '../../movement/travel';
import { isWarlike } from '../../rules/damage';
import { beats } from '../../rules/guard';
import { minBy } from '../../util/lists';
import { groundOf } from '../../world/ground/walking';
import { isKeeper } from '../../world/hostiles';
import { baseIn } from '../../world/intel/bases';
import { intelOf, isAvoided } from '../../world/intel/intel';
import { across, roomsNextTo } from '../../world/intel/world-map';
import { type Place, placeOf } from '../../world/place';
import { ownStructures, structureAt } from '../../world/structures';
import { perform, type Unit } from '../../world/units';
import { type Intruder, intrudersOf, noteDeath } from '../mining/intruders';
import { minesOf } from '../mining/mines';

export interface Patrol {
  room: string;
  team: Unit[];
  /** The guards that have spawned would win. */
  isReady: boolean;
}

/** A hostile that is not caught in this time after it left the room is too fast, and may be drawing the guards off. */
const PURSUIT_TICKS = 40;

/**
 * In choosing prey, a worker counts as this many steps farther off than a fighter, and so does prey in another room.
 */
const PENALTY_STEPS = ROOM_SIZE;

/** A guard waits this near to a source: in reach of a thief, and out of the haulers' way. */
const WAITING_RANGE = 4;

/** Whether an intruder that may be shot is in the room, or left it so lately that it is worth pursuing. */
export function isPresent([, { isAway, isSpared, seen }]: [string, Intruder]): boolean {
  if (isSpared) return false;
  return !isAway || Game.time - seen <= PURSUIT_TICKS;
}

function mayPursueInto(room: string): boolean {
  const { owner, keepers } = intelOf(room) ?? {};
  if (owner || keepers) return false;
  return !isAvoided(room);
}

/** The exit tile that a creep on this tile has taken, or would have. */
function exitAt(room: string, tile: Tile): Tile | undefined {
  if (isEdge(tile)) return tile;
  return neighbours(tile).find(next => isEdge(next) && isOpen(room, next));
}

/** Where an intruder is, or where it came out after it left the room. */
function whereabouts([id, { tile, isAway }]: [string, Intruder], room: string): Place | undefined {
  const creep = Game.getObjectById(id as Id<Creep>);
  if (creep) return placeOf(creep);
  if (!isAway) return { room, tile };
  const exit = exitAt(room, tile);
  if (exit === undefined) return undefined;
  const arrival = across({ room, tile: exit });
  // In a room that is in sight, the intruder would have been found above.
  if (arrival && arrival.room in Game.rooms) return undefined;
  return arrival;
}

const isOpen = (room: string, tile: Tile): boolean => groundOf(room, 'light').costs[tile] !== BLOCKED;

interface Prey extends Place {
  fights?: true;
}

function isInReach(place: Place, room: string): boolean {
  if (place.room === room) return true;
  return roomsNextTo(room).includes(place.room) && mayPursueInto(place.room);
}

/** How far off the prey counts as, for the guard at the head of this room's team. */
function stepsTo(prey: Prey, head: Unit, room: string): number {
  let steps = ROOM_SIZE;
  if (prey.room === head.room) steps = range(prey.tile, head.tile);
  if (!prey.fights) steps += PENALTY_STEPS;
  if (prey.room !== room) steps += PENALTY_STEPS;
  return steps;
}

/** The nearest fighter, or else the nearest worker: in the room if there is one, and otherwise just over its border. */
function preyOf(head: Unit, room: string): Place | undefined {
  const found: Prey[] = [];
  for (const entry of intrudersOf(room).filter(isPresent)) {
    const place = whereabouts(entry, room);
    if (place && isInReach(place, room)) found.push({ ...place, fights: entry[1].fights });
  }
  return minBy(found, prey => stepsTo(prey, head, room));
}

function intruderIdsIn(room: string | undefined): string[] {
  if (room === undefined) return [];
  return intrudersOf(room).map(([id]) => id);
}

function fightAsGuards(team: readonly Unit[], room: string | undefined): void {
  const wanted = intruderIdsIn(room);
  // Outside our own and our worked rooms, guards shoot only the hostiles that they are after, and fighters.
  function isTarget({ creep, body }: Hostile, unit: Unit): boolean {
    if (unit.room === room || colonyIn(unit.room)) return true;
    if (wanted.includes(creep.id)) return true;
    return isWarlike(body) && !isKeeper(creep);
  }
  team.forEach(standBy);
  fight(team, { isTarget });
}

function needsTower(unit: Unit, colony: Colony): boolean {
  const staysWounded = unit.creep.hits < unit.hitsMax && unit.parts.heal === 0;
  return staysWounded && ownStructures(colony.room, STRUCTURE_TOWER).length > 0;
}

/** Waits by a source of the room. A wounded guard that cannot heal goes to a tower first. */
function waitBySource(unit: Unit, colony: Colony, room: string | undefined): void {
  if (room === undefined || needsTower(unit, colony)) {
    travel(unit, inside(colony.name));
    return;
  }
  const mine = minesOf(colony).find(other => other.room === room);
  if (mine) travel(unit, near(mine, WAITING_RANGE));
  else travel(unit, inside(room));
}

export function standGuard(unit: Unit, colony: Colony, room: string | undefined): void {
  fightAsGuards([unit], room);
  waitBySource(unit, colony, room);
}

/** Whether the guards have run into fighters, outside the room that they were sized for, that they cannot beat. */
function hasMetStrongerFighters(team: readonly Unit[], head: Unit): boolean {
  const fighters = hostilesIn(head.creep.room).filter(({ body }) => isWarlike(body));
  return fighters.length > 0 && !beats(team.map(fighterOf), fighters, true);
}

function noteKills({ creep }: Unit, room: string): void {
  const wanted = intruderIdsIn(room);
  for (const grave of creep.room.find(FIND_TOMBSTONES)) {
    if (wanted.includes(grave.creep.id)) noteDeath(grave.creep.id);
  }
}

function hostileAt({ room, tile }: Place): Hostile | undefined {
  if (!(room in Game.rooms)) return undefined;
  return hostilesIn(Game.rooms[room]).find(hostile => hostile.tile === tile);
}

/** With no intruder to go for, a guard breaks the room's core, or waits there. */
function holdRoom(unit: Unit, colony: Colony, room: string): void {
  // The path to a core may lead out of the room again, so the guard goes by what was last seen of it.
  const [tile] = baseIn(room).spawners as (Tile | undefined)[];
  if (tile === undefined) return waitBySource(unit, colony, room);
  if (unit.room === room) order(unit);
  if (!travel(unit, near({ room, tile }))) return;
  const core = structureAt(unit.creep.room, STRUCTURE_INVADER_CORE, tile);
  if (core) perform(unit, 'attack', core);
}

export function runPatrol({ room, team, isReady }: Patrol, colony: Colony): void {
  const [head] = team as (Unit | undefined)[];
  if (!head) return;
  fightAsGuards(team, room);
  if (head.room !== room) noteKills(head, room);
  if (!isReady) return team.forEach(unit => travel(unit, inside(colony.name)));

  const isAbroad = head.room !== room && head.room !== colony.name;
  const holdAll = (): void => team.forEach(unit => holdRoom(unit, colony, room));
  if (isAbroad && hasMetStrongerFighters(team, head)) return holdAll();
  const prey = preyOf(head, room);
  if (!prey) return holdAll();
  const isHarmless = intrudersOf(room).every(([, { fights }]) => !fights);
  pursue(team, prey, hostileAt(prey), isHarmless);
}
