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
import { across, isOffLimits, roomsNextTo } from '../../world/ground/world-map';
import { isKeeper } from '../../world/hostiles';
import { baseIn } from '../../world/intel/bases';
import { intelOf } from '../../world/intel/intel';
import type { Place } from '../../world/place';
import type { Unit } from '../../world/units';
import { towersOf } from '../targeting';
import { type Front, frontsOf, teamAt } from './fronts';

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

/** Hostiles this near to the one that is attacked can join the fight before it is over. */
const HELPING_RANGE = 8;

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
const isReady = ({ spawning, memory, seenAt }: Unit): boolean => !spawning && !memory.boosts && seenAt === Game.time;

const isFresh = (unit: Unit): boolean => isReady(unit) && unit.creep.hits > unit.hitsMax * RESERVE;

const around = (focus: Hostile, room: Room): Hostile[] =>
  hostilesIn(room).filter(({ tile }) => range(tile, focus.tile) <= HELPING_RANGE);

/** Another player's room is not entered, and nor is one with towers. */
const mayEnter = (room: string, { name }: Colony): boolean =>
  room === name ||
  (roomsNextTo(name).includes(room) &&
    !isOffLimits(room, name) &&
    !intelOf(room)?.owner &&
    baseIn(room).towers.length === 0);

/** The team, or the team less its worst hurt, if that wins; and otherwise nobody. */
function winningTeam(colony: Colony, units: readonly Unit[], { place, bodies }: Sortie, reserve: number): Unit[] {
  const towers = place.room === colony.name ? towersOf(colony).map(gunOf) : [];
  const field = inTheOpen(place.tile, bodies, towers);
  const fit = units.filter(({ creep }) => creep.hits > creep.hitsMax * RESERVE);
  const wins = (team: readonly Unit[]): boolean =>
    team.some(({ parts }) => parts.heal === 0) && winsOn(field, team.map(fighterOf), reserve);
  return wins(units) ? [...units] : fit.length < units.length && wins(fit) ? fit : [];
}

/** The towers' target if it is one of these, or else the hostile that the members have least far to go to. */
function aimAt(prey: readonly Hostile[], members: readonly Unit[], colony: Colony): Omit<Sortie, 'members'> {
  const { target } = battleOf(colony);
  const nearest = minBy(
    prey,
    ({ tile, hits, hitsMax }) => sumBy(members, unit => range(unit.tile, tile)) + hits / hitsMax,
  );
  const focus = target && prey.includes(target) ? target : (nearest ?? prey[0]);
  const room = focus.creep.room!;
  const bodies = around(focus, room);
  const ids = bodies.filter(({ creep }) => !isKeeper(creep) && mayStrike(creep)).map(({ creep }) => creep.id);
  return { prey: ids, bodies, place: { room: room.name, tile: focus.tile }, seenAt: Game.time, focus };
}

/** Hostiles that vanish at an exit are just across it. */
function beyond(place: Place): Place | undefined {
  if (rangeToEdge(place.tile) > EXIT_RANGE) return undefined;
  const exit = minBy(EDGE_TILES, tile => (isWall(terrainOf(place.room), tile) ? Infinity : range(tile, place.tile)));
  return exit === undefined ? undefined : across({ room: place.room, tile: exit });
}

/** Where the prey is now: at home if any of it is, or else wherever it can be seen or has gone. */
function track(sortie: Sortie, colony: Colony): Sortie | undefined {
  const { members, prey, place, seenAt } = sortie;
  for (const name of new Set([colony.name, place.room, ...roomsNextTo(colony.name)])) {
    const seen = name in Game.rooms ? hostilesIn(Game.rooms[name]).filter(({ creep }) => prey.includes(creep.id)) : [];
    if (seen.length === 0) continue;
    const aim = aimAt(seen, members, colony);
    // Hostiles that are across the border stay prey, and may come back to help.
    const away = prey.filter(id => !aim.prey.includes(id));
    return { members, ...aim, prey: [...aim.prey, ...away] };
  }
  const next = sortie.focus ? beyond(place) : place;
  const isEmpty = !next || next.room in Game.rooms || Game.time - seenAt > SEARCH_TICKS;
  return isEmpty ? undefined : { ...sortie, place: next, focus: undefined };
}

/** The sortie with its prey tracked and fresh defenders added. Undefined if it is over, or has to turn back. */
function carryOn(last: Sortie, colony: Colony): Sortie | undefined {
  const sortie = track({ ...last, members: last.members.filter(isReady) }, colony);
  if (!sortie || !mayEnter(sortie.place.room, colony)) return undefined;
  const [own, others] = _.partition(frontsOf(colony), ({ hostiles }) =>
    hostiles.some(({ creep }) => sortie.prey.includes(creep.id)),
  );
  const soonest = Math.min(RECALL_TICKS, ...own.map(({ ticks }) => ticks));
  const isUnmanned = (front: Front): boolean => teamAt(front, colony).every(unit => sortie.members.includes(unit));
  if (others.some(front => front.ticks < soonest && isUnmanned(front))) return undefined;
  const free = others.length === 0 ? creepsOf(colony, 'defender') : own.flatMap(front => teamAt(front, colony));
  const joining = free.filter(isFresh);
  const team = _.union(sortie.members, joining);
  const members = sortie.focus && !dangerIn(sortie.place.room) ? team : winningTeam(colony, team, sortie, LAST_RESERVE);
  return members.length > 0 ? { ...sortie, members } : undefined;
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
  return isWorthIt && canGetTo(sortie) ? sortie : undefined;
}

/** A sortie against a front, or with none, against intruders that wait next door. */
function begin(colony: Colony): Sortie | undefined {
  const { intruders } = stateOf(colony);
  for (const front of frontsOf(colony)) {
    const sortie = tryAt(front.hostiles, teamAt(front, colony), colony);
    if (sortie) return sortie;
  }
  for (const name of frontsOf(colony).length === 0 && intruders.size > 0 ? roomsNextTo(colony.name) : []) {
    const seen = name in Game.rooms ? hostilesIn(Game.rooms[name]).filter(({ creep }) => intruders.has(creep.id)) : [];
    const sortie = seen.length > 0 && mayEnter(name, colony) && tryAt(seen, creepsOf(colony, 'defender'), colony);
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
  state.sortie = (state.sortie && carryOn(state.sortie, colony)) ?? (every(PERIOD) ? begin(colony) : undefined);
}
