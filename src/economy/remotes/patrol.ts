// How the guards of one room move and fight.
import type { Colony } from '../../colony/colony';
import { fighterOf, type Hostile, hostilesIn } from '../../combat/fighters';
import { healAhead } from '../../combat/heal';
import { reachOfUnit, strike } from '../../combat/strike';
import { type Intruder, intrudersOf, noteDeath } from './intruders';
import { minesOf } from '../mining/mines';
import { BLOCKED } from '../../grid/costs';
import { isEdge, neighbours, range, rangeToEdge, ROOM_SIZE, type Tile } from '../../grid/tile';
import { inside } from '../../movement/cached-paths';
import { order, standBy, stepTo } from '../../movement/moves';
import { isWithin, near, travel } from '../../movement/travel';
import { isWarlike, meleePower } from '../../rules/damage';
import { beats } from '../../rules/guard';
import { mayStrike } from '../../threat/first-strike';
import { minBy } from '../../util/lists';
import { isKeeper } from '../../world/hostiles';
import { intelOf, isAvoided } from '../../world/intel/intel';
import { type Place, placeOf } from '../../world/place';
import { ownStructures, structures } from '../../world/structures';
import { perform, type Unit } from '../../world/units';
import { groundOf } from '../../world/ground/walking';
import { across, roomsNextTo } from '../../world/ground/world-map';

export interface Patrol {
  room: string;
  team: Unit[];
  /** The guards that have spawned would win. */
  isReady: boolean;
}

/** A hostile that is not caught in this time after it left the room is too fast, and may be drawing the guards off. */
const PURSUIT_TICKS = 40;

/** The first guard waits when another falls this far behind. */
const STRAGGLING_RANGE = 3;

/**
 * In choosing prey, a worker counts as this many steps farther off than a fighter, and so does prey in another room.
 */
const PENALTY_STEPS = ROOM_SIZE;

/** A team that is this near to a hostile fighter no longer waits for stragglers. */
const CONTACT_RANGE = 2 * STRAGGLING_RANGE;

/** A guard waits this near to a source: in reach of a thief, and out of the haulers' way. */
const WAITING_RANGE = 4;

/** A melee hostile that is this near could strike after its next step. */
const MELEE_DANGER_RANGE = 2;

/** The forecast calls a fight lost when any guard dies, so one that is badly hurt is not counted on. */
export const isFit = ({ creep, spawning, hitsMax }: Unit): boolean => spawning || creep.hits > hitsMax / 2;

/** Whether an intruder that may be shot is in the room, or left it so lately that it is worth pursuing. */
export const isPresent = ([, { isAway, isSpared, seen }]: [string, Intruder]): boolean =>
  !isSpared && (!isAway || Game.time - seen <= PURSUIT_TICKS);

/** Outside our own and our worked rooms, guards shoot only the hostiles that they are after, and fighters. */
function targetsOf({ creep }: Unit, room: string | undefined): Hostile[] {
  const isOurs = creep.room.name === room || creep.room.controller?.my;
  const wanted = room ? intrudersOf(room).map(([id]) => id) : [];
  return hostilesIn(creep.room).filter(
    ({ creep: hostile, body }) =>
      mayStrike(hostile) && (isOurs || wanted.includes(hostile.id) || (isWarlike(body) && !isKeeper(hostile))),
  );
}

function mayPursueInto(room: string): boolean {
  const { owner, keepers } = intelOf(room) ?? {};
  return !owner && !keepers && !isAvoided(room);
}

/** Where an intruder is, or where it came out after it left the room. */
function whereabouts([id, { tile, isAway }]: [string, Intruder], room: string): Place | undefined {
  const creep = Game.getObjectById(id as Id<Creep>);
  if (creep) return placeOf(creep);
  if (!isAway) return { room, tile };
  const exit = isEdge(tile) ? tile : neighbours(tile).find(next => isEdge(next) && isOpen(room, next));
  const arrival = exit === undefined ? undefined : across({ room, tile: exit });
  return arrival && arrival.room in Game.rooms ? undefined : arrival;
}

const isOpen = (room: string, tile: Tile): boolean => groundOf(room, 'light').costs[tile] !== BLOCKED;

/** The nearest fighter, or else the nearest worker: in the room if there is one, and otherwise just over its border. */
function preyOf(head: Unit, room: string): Place | undefined {
  const found = intrudersOf(room)
    .filter(isPresent)
    .flatMap(entry => {
      const place = whereabouts(entry, room);
      const isInReach =
        place && (place.room === room || (roomsNextTo(room).includes(place.room) && mayPursueInto(place.room)));
      return isInReach ? [{ ...place, fights: entry[1].fights }] : [];
    });
  const steps = (place: Place): number => (place.room === head.room ? range(place.tile, head.tile) : ROOM_SIZE);
  return minBy(
    found,
    prey => steps(prey) + (prey.fights ? 0 : PENALTY_STEPS) + (prey.room === room ? 0 : PENALTY_STEPS),
  );
}

/** Steps a guard that only shoots away from melee, and tells whether it had to. */
function kite(unit: Unit, hostiles: readonly Hostile[]): boolean {
  const melee = unit.parts.attack > 0 ? [] : hostiles.filter(({ body }) => meleePower(body) > 0);
  const gapAt = (tile: Tile): number => Math.min(...melee.map(hostile => range(hostile.tile, tile)));
  if (gapAt(unit.tile) > MELEE_DANGER_RANGE) return false;
  const { indoors } = groundOf(unit.room, 'laden');
  const steps = neighbours(unit.tile).filter(tile => indoors[tile] !== BLOCKED && gapAt(tile) > gapAt(unit.tile));
  if (steps.length > 0)
    stepTo(
      unit,
      steps.sort((a, b) => indoors[a] - indoors[b]),
    );
  return steps.length > 0;
}

function fight(team: readonly Unit[], room: string | undefined): void {
  const busy = healAhead(team);
  for (const unit of team) {
    const hostiles = targetsOf(unit, room);
    standBy(unit);
    if (hostiles.length === 0 || busy.has(unit)) continue;
    const inReach = hostiles.filter(({ tile }) => range(tile, unit.tile) <= reachOfUnit(unit));
    strike(
      unit,
      hostiles,
      minBy(inReach, ({ body, hits }) => (isWarlike(body) ? hits : Infinity)),
    );
  }
}

/** Waits by a source of the room. A wounded guard that cannot heal goes to a tower first. */
function waitBySource(unit: Unit, colony: Colony, room: string | undefined): void {
  const needsTower =
    unit.creep.hits < unit.hitsMax && unit.parts.heal === 0 && ownStructures(colony.room, STRUCTURE_TOWER).length > 0;
  const mine = minesOf(colony).find(other => other.room === room);
  if (needsTower || room === undefined) travel(unit, inside(colony.name));
  else travel(unit, mine ? near(mine, WAITING_RANGE) : inside(room));
}

export function standGuard(unit: Unit, colony: Colony, room: string | undefined): void {
  fight([unit], room);
  waitBySource(unit, colony, room);
}

/** Whether the guards have run into fighters, outside the room that they were sized for, that they cannot beat. */
function hasMetStrongerFighters(team: readonly Unit[], head: Unit): boolean {
  const fighters = hostilesIn(head.creep.room).filter(({ body }) => isWarlike(body));
  return fighters.length > 0 && !beats(team.map(fighterOf), fighters, true);
}

function chase(unit: Unit, prey: Place, room: string): void {
  if (kite(unit, targetsOf(unit, room))) return;
  // A guard that shoots stays a step inside its range, so that a kiter cannot slip out of it.
  const reach = Math.max(1, reachOfUnit(unit) - 1);
  // A guard on an exit would be carried back over the border.
  travel(unit, isEdge(unit.tile) && unit.room === prey.room ? inside(unit.room) : near(prey, reach));
}

function noteKills({ creep }: Unit, room: string): void {
  const wanted = intrudersOf(room).map(([id]) => id);
  for (const grave of creep.room.find(FIND_TOMBSTONES)) if (wanted.includes(grave.creep.id)) noteDeath(grave.creep.id);
}

export function runPatrol({ room, team, isReady }: Patrol, colony: Colony): void {
  const [head] = team as (Unit | undefined)[];
  if (!head) return;
  fight(team, room);
  if (head.room !== room) noteKills(head, room);
  if (!isReady) return team.forEach(unit => travel(unit, inside(colony.name)));
  const isAbroad = head.room !== room && head.room !== colony.name;
  const prey = isAbroad && hasMetStrongerFighters(team, head) ? undefined : preyOf(head, room);
  const isUnseen = !(room in Game.rooms);
  const core = isUnseen ? undefined : structures(Game.rooms[room], STRUCTURE_INVADER_CORE)[0];
  const isInContact = (unit: Unit): boolean =>
    targetsOf(unit, room).some(({ tile, body }) => isWarlike(body) && range(tile, unit.tile) <= CONTACT_RANGE);
  const isGathering =
    intrudersOf(room).some(([, { fights }]) => fights) &&
    rangeToEdge(head.tile) > 1 &&
    !team.some(isInContact) &&
    team.some(unit => isFit(unit) && !isWithin(unit, head, STRAGGLING_RANGE));
  for (const unit of team) {
    if (prey ?? core) order(unit);
    if (isGathering && prey) travel(unit, near(head, unit === head ? 0 : 1));
    else if (prey) chase(unit, prey, room);
    else if (core && travel(unit, near(placeOf(core)))) perform(unit, 'attack', core);
    else if (!core && isUnseen) travel(unit, inside(room));
    else if (!core) waitBySource(unit, colony, room);
  }
}
