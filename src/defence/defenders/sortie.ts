// Defenders that would win in the open go out, and follow the hostiles into the next room if they win there too.
import _ from 'lodash';
import { type Colony, creepsOf } from '../../colony/colony';
import { battleOf } from '../../combat/battle';
import { fighterOf, gunOf, type Hostile, hostilesIn } from '../../combat/fighters';
import { isWall } from '../../grid/costs';
import { distanceFrom, distanceMap, UNREACHED } from '../../grid/distance';
import { EDGE_TILES, range, rangeToEdge } from '../../grid/tile';
import { inTheOpen, RESERVE, winsOn } from '../../rules/battlefield';
import type { Fighter } from '../../rules/fight';
import { stateFor } from '../../runtime/state/heap';
import { every } from '../../runtime/tick';
import { dangerIn } from '../../threat/field';
import { mayStrike } from '../../threat/first-strike';
import { minBy, sumBy } from '../../util/lists';
import { terrainOf } from '../../world/ground/terrain';
import { groundOf } from '../../world/ground/walking';
import { across, isOffLimits, roomsNextTo } from '../../world/intel/world-map';
import { isKeeper } from '../../world/hostiles';
import { baseIn } from '../../world/intel/bases';
import { intelOf } from '../../world/intel/intel';
import type { Place } from '../../world/place';
import { loadedTowersIn } from '../../world/structures';
import type { Unit } from '../../world/units';
import { type Front, frontsOf, teamAt } from './fronts';
import { HELPING_RANGE, withLeavers } from './leavers';

export interface Sortie {
  members: Unit[];
  /** The ids of the hostiles that the sortie is after, and their bodies when last seen. */
  prey: string[];
  bodies: readonly Fighter[];
  /** Where the hostiles are, or are thought to be, and when they were last seen. */
  place: Place;
  seenAt: number;
  /** The hostile to close on, while it is in sight. */
  focus?: Hostile;
}

/** A sortie that has begun goes on while each member would keep this share of its hits. */
const LAST_RESERVE = 0.1;

/** Time to walk to the exit by which the hostiles left, and to look into the next room. */
const SEARCH_TICKS = 40;

/** The forecast for a new sortie is made this often. */
const PERIOD = 3;

/** A hostile that was last seen this near to the edge has left by an exit. */
const EXIT_RANGE = 2;

/** A sortie is called back when another front would be through the wall in this time. */
const RECALL_TICKS = 100;

/** `intruders` are the ids of the hostiles that have been in the colony's room, while it has had defenders. */
const stateOf = stateFor<Colony, { sortie?: Sortie; intruders: Set<string> }>(() => ({ intruders: new Set() }));

export const sortieOf = (colony: Colony): Sortie | undefined => stateOf(colony).sortie;

/** The defender is alive, spawned and boosted. */
function isReady({ spawning, memory, seenAt }: Unit): boolean {
  if (seenAt !== Game.time) return false;
  return !spawning && !memory.boosts;
}

const isFresh = (unit: Unit): boolean => isReady(unit) && unit.creep.hits > unit.hitsMax * RESERVE;

const around = (focus: Hostile, room: Room): Hostile[] =>
  hostilesIn(room).filter(({ tile }) => range(tile, focus.tile) <= HELPING_RANGE);

/** Another player's room is not entered, and nor is one with towers. */
function mayEnter(room: string, { name }: Colony): boolean {
  if (room === name) return true;
  if (!roomsNextTo(name).includes(room) || isOffLimits(room, name)) return false;
  return !intelOf(room)?.owner && baseIn(room).towers.length === 0;
}

function towersAt({ room }: Place, colony: Colony): Fighter[] {
  if (room !== colony.name) return [];
  return loadedTowersIn(colony.room).map(gunOf);
}

/** The team, or the team less its smallest and worst hurt, if that wins; and otherwise nobody. */
function winningTeam(colony: Colony, units: readonly Unit[], { place, bodies }: Sortie, reserve: number): Unit[] {
  const field = inTheOpen(place.tile, bodies, towersAt(place, colony));
  const wins = (team: readonly Unit[]): boolean =>
    team.some(({ parts }) => parts.heal === 0) && winsOn(field, team.map(fighterOf), reserve);
  if (wins(units)) return [...units];
  const mostHits = Math.max(...units.map(({ hitsMax }) => hitsMax));
  const fit = units.filter(({ creep }) => creep.hits > mostHits * RESERVE);
  if (fit.length < units.length && wins(fit)) return fit;
  return [];
}

/** The towers' target if it is among the prey, or else the hostile that the members have least far to go to. */
function focusAmong(prey: readonly Hostile[], members: readonly Unit[], colony: Colony): Hostile {
  const { target } = battleOf(colony);
  if (target && prey.includes(target)) return target;
  const walkTo = ({ tile }: Hostile): number => sumBy(members, unit => range(unit.tile, tile));
  // Of two that are equally near, the worse hurt is taken.
  return minBy(prey, hostile => walkTo(hostile) + hostile.hits / hostile.hitsMax) ?? prey[0];
}

/** A sortie is after its focus and the hostiles around it. */
function aimAt(prey: readonly Hostile[], members: readonly Unit[], colony: Colony): Omit<Sortie, 'members'> {
  const focus = focusAmong(prey, members, colony);
  const room = focus.creep.room!;
  const group = around(focus, room);
  const bodies = room === colony.room ? withLeavers(group, colony) : group;
  const ids = group.filter(({ creep }) => !isKeeper(creep) && mayStrike(creep)).map(({ creep }) => creep.id);
  return { prey: ids, bodies, place: { room: room.name, tile: focus.tile }, seenAt: Game.time, focus };
}

/** Hostiles that vanish at an exit are just across it. */
function beyond(place: Place): Place | undefined {
  if (rangeToEdge(place.tile) > EXIT_RANGE) return undefined;
  const terrain = terrainOf(place.room);
  const exits = EDGE_TILES.filter(tile => !isWall(terrain, tile));
  const exit = minBy(exits, tile => range(tile, place.tile));
  if (exit === undefined) return undefined;
  return across({ room: place.room, tile: exit });
}

/** The hostiles in a room, or none if it is out of sight. */
function hostilesSeenIn(room: string): Hostile[] {
  if (!(room in Game.rooms)) return [];
  return hostilesIn(Game.rooms[room]);
}

/** Where the prey is now: at home if any of it is, or else wherever it can be seen or has gone. */
function track(sortie: Sortie, colony: Colony): Sortie | undefined {
  const { members, prey, place, seenAt } = sortie;
  for (const name of new Set([colony.name, place.room, ...roomsNextTo(colony.name)])) {
    const seen = hostilesSeenIn(name).filter(({ creep }) => prey.includes(creep.id));
    if (seen.length === 0) continue;
    const aim = aimAt(seen, members, colony);
    // Hostiles that are across the border stay prey, and may come back to help.
    const away = prey.filter(id => !aim.prey.includes(id));
    return { members, ...aim, prey: [...aim.prey, ...away] };
  }
  const next = sortie.focus ? beyond(place) : place;
  if (!next || Game.time - seenAt > SEARCH_TICKS) return undefined;
  // A room that is in sight has just been searched.
  if (next.room in Game.rooms) return undefined;
  return { ...sortie, place: next, focus: undefined };
}

/** Whether a front that only the sortie's members could hold would be through the wall before their own. */
function isNeededElsewhere(sortie: Sortie, own: readonly Front[], others: readonly Front[], colony: Colony): boolean {
  const soonest = Math.min(RECALL_TICKS, ...own.map(({ ticks }) => ticks));
  const isUnmanned = (front: Front): boolean => teamAt(front, colony).every(unit => sortie.members.includes(unit));
  return others.some(front => front.ticks < soonest && isUnmanned(front));
}

/** The defenders that no other front needs. */
function freeDefenders(own: readonly Front[], others: readonly Front[], colony: Colony): readonly Unit[] {
  if (others.length === 0) return creepsOf(colony, 'defender');
  return own.flatMap(front => teamAt(front, colony));
}

/** The sortie with its prey tracked and fresh defenders added. Undefined if it is over, or has to turn back. */
function carryOn(last: Sortie, colony: Colony): Sortie | undefined {
  const sortie = track({ ...last, members: last.members.filter(isReady) }, colony);
  if (!sortie || !mayEnter(sortie.place.room, colony)) return undefined;
  const isPrey = ({ creep }: Hostile): boolean => sortie.prey.includes(creep.id);
  const [own, others] = _.partition(frontsOf(colony), ({ hostiles }) => hostiles.some(isPrey));
  if (isNeededElsewhere(sortie, own, others, colony)) return undefined;

  const team = _.union(sortie.members, freeDefenders(own, others, colony).filter(isFresh));
  const isHarmless = sortie.focus !== undefined && !dangerIn(sortie.place.room);
  const members = isHarmless ? team : winningTeam(colony, team, sortie, LAST_RESERVE);
  if (members.length === 0) return undefined;
  return { ...sortie, members };
}

/** Hostiles may shoot over a wall from ground that no defender can walk to. */
function canGetTo({ place, members }: Sortie): boolean {
  const distances = distanceMap(groundOf(place.room, 'laden').indoors, [place.tile]);
  return members.some(({ room, tile }) => room !== place.room || distanceFrom(distances, tile) !== UNREACHED);
}

function tryAt(prey: readonly Hostile[], units: readonly Unit[], colony: Colony): Sortie | undefined {
  const team = units.filter(isFresh);
  if (team.length === 0 || prey.length === 0) return undefined;
  const sortie = { members: team, ...aimAt(prey, team, colony) };
  // Where nothing can hurt a creep, a defender that cannot kill loses nothing by trying.
  const isWorthIt = !dangerIn(sortie.place.room) || winningTeam(colony, team, sortie, RESERVE).length > 0;
  if (!isWorthIt || !canGetTo(sortie)) return undefined;
  return sortie;
}

function beginNextDoor(colony: Colony): Sortie | undefined {
  const { intruders } = stateOf(colony);
  if (intruders.size === 0) return undefined;
  for (const name of roomsNextTo(colony.name)) {
    const seen = hostilesSeenIn(name).filter(({ creep }) => intruders.has(creep.id));
    if (seen.length === 0 || !mayEnter(name, colony)) continue;
    const sortie = tryAt(seen, creepsOf(colony, 'defender'), colony);
    if (sortie) return sortie;
  }
  return undefined;
}

/** A sortie against a front, or with none, against intruders that wait next door. */
function begin(colony: Colony): Sortie | undefined {
  if (frontsOf(colony).length === 0) return beginNextDoor(colony);
  for (const front of frontsOf(colony)) {
    const sortie = tryAt(front.hostiles, teamAt(front, colony), colony);
    if (sortie) return sortie;
  }
  return undefined;
}

export function reviewSortie(colony: Colony): void {
  const state = stateOf(colony);
  if (creepsOf(colony, 'defender').length === 0) {
    state.intruders.clear();
    state.sortie = undefined;
    return;
  }
  for (const { creep } of hostilesIn(colony.room)) state.intruders.add(creep.id);
  if (state.sortie) state.sortie = carryOn(state.sortie, colony);
  if (!state.sortie && every(PERIOD)) state.sortie = begin(colony);
}
