// Clears the remotes of intruders and invader cores. The choice of mines has already weighed whether that pays.
import _ from 'lodash';
import type { Colony } from '../../colony/colony';
import { fighterOf, hostilesIn } from '../../combat/fighters';
import { isFit } from '../../combat/pursuit';
import { fitByRole, type MissionType, type SpawnRequest } from '../../mission/mission';
import { PRIORITY } from '../../mission/spawning/priority';
import { lasting } from '../../mission/spawning/staffing';
import { boostsOn } from '../../rules/boosts';
import { isWarlike } from '../../rules/damage';
import { type Fighter, recruit } from '../../rules/fight';
import { beats, type Guards, guardsAgainst, priceOfGuards } from '../../rules/guard';
import { safely } from '../../runtime/errors';
import { boostsOnHand } from '../../stock/boosts';
import { maxBy, minBy, sumBy } from '../../util/lists';
import { roomsApart } from '../../world/intel/world-map';
import { intelOf, raidIn } from '../../world/intel/intel';
import { isNeighbours } from '../../world/intel/players';
import type { Unit } from '../../world/units';
import { minesOf, miningPlanOf } from '../mining/mines';
import { guardsFor, hostilesExpected, hostilesToBeat } from '../mining/contest';
import { intrudersOf, tollOf } from '../mining/intruders';
import { isPresent, type Patrol, runPatrol, standGuard } from './patrol';

/** Time to cross two rooms. */
const MARCH_TICKS = 100;

/** What an intruder's visit costs a room's mines, in ticks of their income, while workers dodge and walk back. */
const VISIT_TICKS = 20;

/**
 * A guard that completes a team is preferred to one that is this many rooms nearer, which is across all the remotes.
 */
const FARTHEST_GUARD = 10;

/** A raided remote earns nothing, so the mission plans more often while there is one. */
const PERIOD = { contested: 10, quiet: 100 };

interface State {
  patrols: Patrol[];
  /** Where guards with nothing to clear wait: the room that intruders were last seen in. */
  waitingRoom: string | undefined;
}

/** The guard as it will be once it has spawned and been boosted. */
function asReady(unit: Unit): Fighter {
  if (!unit.spawning && !unit.memory.boosts) return fighterOf(unit);
  return recruit(unit.parts, 0, { ...boostsOn(unit.creep.body), ...unit.memory.boosts });
}

/** Whether the team beats the hostiles. With none, the room has an invader core, which takes ATTACK. */
function canClear(team: readonly Unit[], hostiles: readonly Fighter[]): boolean {
  if (hostiles.length === 0) return team.some(({ parts }) => parts.attack > 0);
  return beats(team.filter(isFit).map(asReady), hostiles);
}

/** Guards that have met the hostiles are judged against them as they are, wounds included, and fight on to the end. */
function isReady(team: readonly Unit[], room: string): boolean {
  const out = team.filter(({ spawning, memory }) => !spawning && !memory.boosts);
  const there = out.filter(unit => unit.room === room);
  if (there.length === 0) return out.length === team.length && canClear(out, hostilesToBeat(room));
  const met = hostilesIn(there[0].creep.room).filter(({ body }) => isWarlike(body));
  const winsNow = (guards: readonly Unit[]): boolean => beats(guards.map(fighterOf), met, true);
  if (met.length === 0) return true;
  if (winsNow(there) || winsNow(there.filter(isFit))) return true;
  return canClear(out, hostilesToBeat(room));
}

function isOccupied(room: string): boolean {
  if (intelOf(room)?.core || raidIn(room)) return true;
  return intrudersOf(room).some(isPresent);
}

/** Intruders that come and go are worth guards once they have cost as much as those would. */
function isWorthWaitingFor(colony: Colony, room: string, guards: Guards): boolean {
  const { lost, closed } = tollOf(room);
  const mines = minesOf(colony).filter(mine => mine.room === room);
  const income = sumBy(mines, ({ rate }) => rate);
  const visits = sumBy(intrudersOf(room), ([, { returns = 0 }]) => returns);
  return lost + (closed + visits * VISIT_TICKS) * income >= priceOfGuards(guards);
}

/** The room's own guards, and as many of the free ones as it takes. */
function teamFor(colony: Colony, room: string, free: Unit[], isSpokenFor: (unit: Unit) => boolean): Unit[] {
  const hostiles = hostilesExpected(colony, room);
  const suffices = (guards: readonly Unit[]): boolean => canClear(guards, hostiles);
  const team = free.filter(({ memory }) => memory.target === room);
  function costOfAdding(unit: Unit): number {
    const distance = roomsApart(unit.room, room);
    if (suffices([...team, unit])) return distance;
    return distance + FARTHEST_GUARD;
  }
  let others = free.filter(unit => !team.includes(unit) && !isSpokenFor(unit));
  while (others.length > 0 && !suffices(team)) {
    const next = minBy(others, costOfAdding);
    if (next) team.push(next);
    others = others.filter(unit => unit !== next);
  }
  return team;
}

/** The guards that would complete a team, if it needs any and the colony can spawn them. */
function guardsToAdd(colony: Colony, room: string, team: readonly Unit[]): Guards | undefined {
  const hostiles = hostilesExpected(colony, room);
  if (canClear(team, hostiles)) return undefined;
  if (hostiles.length === 0) return guardsFor(colony, room);
  return guardsAgainst(hostiles, colony.room.energyCapacityAvailable, boostsOnHand(colony), team.map(asReady));
}

function reinforcement(colony: Colony, { room, team }: Patrol): SpawnRequest | undefined {
  const added = guardsToAdd(colony, room, lasting(team.filter(isFit), MARCH_TICKS));
  if (!added) return undefined;
  const { parts, boosts } = added;
  return {
    role: 'guard',
    priority: PRIORITY.guarding,
    parts,
    boosts,
    reason: `${room} has to be cleared`,
    memory: { target: room },
  };
}

/**
 * A patrol for each room that needs one. A room with intruders in it may take the guards of one that they only visit.
 */
function patrolsOf(colony: Colony, rooms: readonly string[], guards: readonly Unit[]): Patrol[] {
  const occupied = rooms.filter(room => isOccupied(room) && guardsFor(colony, room));
  const visited = rooms.filter(room => {
    if (occupied.includes(room)) return false;
    const needed = guardsFor(colony, room);
    return needed !== undefined && isWorthWaitingFor(colony, room, needed);
  });
  let free = [...guards];
  const guarded = [...occupied, ...visited];
  return guarded.map(room => {
    const protectedRooms = occupied.includes(room) ? occupied : guarded;
    const team = teamFor(colony, room, free, ({ memory }) => protectedRooms.includes(memory.target ?? ''));
    // The soundest guard leads, so that a cripple holds nobody back.
    team.sort((a, b) => Number(isFit(b)) - Number(isFit(a)));
    free = free.filter(unit => !team.includes(unit));
    return { room, team, isReady: isReady(team, room) };
  });
}

const lastSeenIn = (room: string): number => Math.max(...intrudersOf(room).map(([, { seen }]) => seen));

function isSafeToWaitIn(colony: Colony, room: string): boolean {
  if (isNeighbours(room)) return false;
  return !raidIn(room) || guardsFor(colony, room) !== undefined;
}

/** A free guard joins a hunt in the room that it is in: one guard alone can be led round a rock for ever. */
function patrolOf(unit: Unit, patrols: readonly Patrol[]): Patrol | undefined {
  const own = patrols.find(({ team }) => team.includes(unit));
  return own ?? patrols.find(({ room, isReady }) => isReady && room === unit.room && isFit(unit));
}

export const guarding: MissionType<State> = {
  name: 'guarding',
  roles: ['guard'],
  period: PERIOD.quiet,
  wakesOn: ['mines', 'hostiles'],
  rank: 'routine',
  fights: true,
  worksOutside: true,

  plan({ colony, creeps }, previous) {
    const { rooms: all } = miningPlanOf(colony);
    const rooms = all.filter(room => room !== colony.name);
    const patrols = patrolsOf(colony, rooms, creeps);
    // A fighter that goes from room to room needs one answer, and not one in each room.
    const urgent = patrols.filter(({ room }, i) => isOccupied(room) || i === 0);
    const safe = rooms.filter(room => isSafeToWaitIn(colony, room));
    return {
      state: { patrols, waitingRoom: maxBy(safe, lastSeenIn) ?? safe.find(room => room === previous?.waitingRoom) },
      spawns: urgent.map(patrol => reinforcement(colony, patrol)),
      period: patrols.length > 0 ? PERIOD.contested : PERIOD.quiet,
    };
  },

  run({ patrols, waitingRoom }, { colony }, creeps) {
    for (const unit of creeps) {
      unit.memory.target = patrols.find(({ team }) => team.includes(unit))?.room;
      if (!patrolOf(unit, patrols)) safely(unit.name, () => standGuard(unit, colony, waitingRoom));
    }
    for (const patrol of patrols) {
      const team = _.union(patrol.team, creeps).filter(unit => creeps.includes(unit));
      runPatrol({ ...patrol, team: team.filter(unit => patrolOf(unit, patrols) === patrol) }, colony);
    }
  },

  fit: fitByRole,

  explain(unit, { patrols, waitingRoom }) {
    const patrol = patrolOf(unit, patrols);
    if (patrol?.isReady) return `clearing ${patrol.room}, so that it can be mined`;
    if (patrol) return `waiting for more guards, to clear ${patrol.room}`;
    if (waitingRoom) return `waiting in ${waitingRoom}, where intruders were last seen`;
    return 'waiting, because no remote has intruders';
  },
};
