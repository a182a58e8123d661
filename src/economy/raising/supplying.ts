// Haulers take energy to a colony that has no terminal, to build its spawn with, or from a colony at RCL 8.
import _ from 'lodash';
import { isBesieged } from '../../colony/attack';
import { allColonies, type Colony, colonyIn, PARKING_RANGE, spawnCapacityOf, terminalOf } from '../../colony/colony';
import { nearestColony, PARENT_RCL } from '../../colony/nearest';
import { carry } from '../../logistics/carrier';
import type { Zone } from '../../logistics/entries';
import { fetchEnergy } from '../../logistics/fetch';
import type { Carrier } from '../../logistics/next-trip';
import { setTrip, tripOf } from '../../logistics/trips';
import { fitByRole, type Mission, type MissionType, type SpawnRequest } from '../../mission/mission';
import { shelter } from '../../mission/preparations';
import { missionById, missionId, releaseCreep } from '../../mission/registry';
import { workerBudget } from '../../mission/spawning/energy';
import { PRIORITY } from '../../mission/spawning/priority';
import { lasting, partsIn } from '../../mission/spawning/staffing';
import { standBy } from '../../movement/moves';
import { near, travel } from '../../movement/travel';
import { plannedPath } from '../../movement/trips';
import { type Account, creepAccount, NO_WORK, plus, profitOf } from '../../rules/prices';
import { haulerBody } from '../../rules/worker-bodies';
import { hasLargeSurplus, isWellOff, surplusOf } from '../../stock/budget';
import { isSharing, pointsToNextLevel } from '../../stock/feeding';
import { WORTH_OF_ENERGY } from '../../stock/worth';
import { isInLockdown } from '../../threat/lockdown';
import { minBy } from '../../util/lists';
import { lengthOf } from '../../world/ground/walking';
import { baseIn } from '../../world/intel/bases';
import { cargoOf, spaceOf } from '../../world/stocks';
import { ticksToLive, type Unit } from '../../world/units';

/** On a longer round trip, a hauler would not live to make a second. */
const LONGEST_TRIP = 700;

/** Few rooms that are farther apart than this have a trip that short. */
const REACH = 6;

/** Loading, and the walk to wherever the load is wanted. */
const HANDLING_TICKS = 20;

/** The share of a round trip that the laden walk takes. It is the slower of the two, over any swamp. */
const LADEN_SHARE = 2 / 3;

/** The haulers get up to this share of the spawns' time. The rest keeps the donor's best mines going. */
const SPAWN_SHARE = 1 / 2;

/** The haulers' lane to a young colony's controller carries about this much more in a tick. */
const MOST_RATE = 60;

const ZONES: Zone[] = ['spawns', 'field'];
const SUPPLIER: Carrier = { zones: () => ZONES };

interface State {
  /** Ticks there and back; Infinity if there is no safe path. */
  trip: number;
  /** Whether haulers may set out. */
  isOpen: boolean;
}

/**
 * Hauling takes six times the spawn time that upgrading at home does. So it pays only for a colony that has yet to
 * build its spawn, or from one at RCL 8, which has no use for the energy.
 */
function wouldGive(donor: Colony, receiver: Colony): boolean {
  if (donor === receiver || !donor.store) return false;
  const leastLevel = receiver.spawns.length === 0 ? PARENT_RCL : 8;
  return isSharing(donor) && donor.controller.level >= leastLevel;
}

function wouldTake(colony: Colony): boolean {
  if (colony.controller.level === 8 || terminalOf(colony)) return false;
  return isSharing(colony);
}

/** The lowest is supplied first: the colony whose next RCL takes the least, unless it is far or has energy lying about. */
function rankOf(receiver: Colony, donor: Colony | undefined): number {
  if (donor && (tripBetween(donor, receiver) ?? 0) > LONGEST_TRIP) return Infinity;
  // Haulers that are on their way keep their line, unless another colony has no spawn.
  if (missionById(missionId('supplying', receiver.name))?.creeps.length) return 1;
  let rank = 0;
  if (receiver.spawns.length > 0) rank += pointsToNextLevel(receiver);
  if (hasLargeSurplus(receiver)) rank += CONTROLLER_LEVELS[7];
  return rank;
}

function canSpare(donor: Colony): boolean {
  if (!isWellOff(donor, 1 / 2)) return false;
  return !isBesieged(donor) && !isInLockdown(donor.name);
}

const isSafe = (room: string): boolean => baseIn(room).hostileBodies.length === 0;

/** Each donor supplies one colony, of those that it is the nearest to. */
function supplyLines(): [receiver: string, donor: Colony | undefined][] {
  const lines = allColonies()
    .filter(wouldTake)
    .map(receiver => ({ receiver, donor: nearestColony(receiver.name, REACH, other => wouldGive(other, receiver)) }));
  return Object.values(_.groupBy(lines, ({ donor }) => donor?.name)).map(group => {
    const { receiver, donor } = minBy(group, line => rankOf(line.receiver, line.donor)) ?? group[0];
    return [receiver.name, donor];
  });
}

/** Undefined while the path is being searched for. */
function tripBetween(donor: Colony, receiver: Colony): number | undefined {
  const path = plannedPath(donor.anchor, near(receiver.upgradeContainer), 'laden');
  if (!path) return undefined;
  if (path.length === 0) return Infinity;
  return lengthOf(path) + path.length + HANDLING_TICKS;
}

/** The CARRY that the donor has the energy and the spawn time for. Each goes with a MOVE. */
function carryWanted(donor: Colony, trip: number): number {
  let spare = surplusOf(donor);
  if (donor.controller.level === 8) spare -= CONTROLLER_MAX_UPGRADE_PER_TICK;
  const parts = SPAWN_SHARE * spawnCapacityOf(donor);
  return Math.min(parts / 2, (Math.min(MOST_RATE, Math.max(0, spare)) * trip) / CARRY_CAPACITY);
}

function nextHauler({ colony, creeps, target }: Mission, wanted: number, trip: number): SpawnRequest | undefined {
  const parts = haulerBody(workerBudget(colony), false, wanted);
  if (partsIn(lasting(creeps, trip / 2), CARRY) + (parts.carry ?? 0) / 2 > wanted) return undefined;
  return { role: 'hauler', priority: PRIORITY.supplying, parts, reason: `${target} grows faster on this energy` };
}

function accountOf(donor: Colony, receiver: Colony, carry: number, trip: number): Account {
  const rate = (carry * CARRY_CAPACITY) / trip;
  const hauler = haulerBody(donor.room.energyCapacityAvailable, false);
  const worth = receiver.spawns.length === 0 ? WORTH_OF_ENERGY.inFirstSpawn : WORTH_OF_ENERGY.inYoungColony;
  const energy = { ...NO_WORK, yields: rate * worth, net: -rate };
  return plus(energy, creepAccount(hauler), carry / (hauler.carry ?? 1));
}

function deliver(unit: Unit, receiver: Colony): void {
  if (carry(unit, receiver, SUPPLIER)) return;
  standBy(unit);
  travel(unit, near(receiver.anchor, PARKING_RANGE));
}

/** Whether a hauler at home should not set out again. */
function isDone(unit: Unit, { trip, isOpen }: State): boolean {
  if (!isOpen) return true;
  return cargoOf(unit) === 0 && ticksToLive(unit) < trip * LADEN_SHARE;
}

/** A hauler sets out only when it is full, and then goes on until it is empty. */
function isLaden(unit: Unit, donor: Colony): boolean {
  if (unit.room === donor.name) return spaceOf(unit) === 0;
  return cargoOf(unit) > 0;
}

/** When the line closes, a hauler that has arrived still unloads, unless hostiles are there. */
function mayDeliver(unit: Unit, { isOpen }: State, receiver: Colony): boolean {
  if (isOpen) return true;
  return unit.room === receiver.name && isSafe(receiver.name);
}

export const supplying: MissionType<State> = {
  name: 'supplying',
  roles: ['hauler'],
  list: supplyLines,
  period: 25,
  rank: 'routine',
  worksOutside: true,

  plan(mission, previous) {
    const { colony: donor, target, creeps } = mission;
    const receiver = colonyIn(target);
    if (!receiver) return { state: { trip: Infinity, isOpen: false } };
    const trip = tripBetween(donor, receiver);
    if (trip === undefined) return { state: previous ?? { trip: 0, isOpen: true }, period: 1 };
    const isWorthwhile = trip <= LONGEST_TRIP && isSafe(target);
    if (!isWorthwhile || !canSpare(donor)) return { state: { trip, isOpen: false } };
    const alive = partsIn(creeps, CARRY);
    let wanted = alive;
    const spawns: (SpawnRequest | undefined)[] = [];
    if (!hasLargeSurplus(receiver)) {
      wanted = carryWanted(donor, trip);
      spawns.push(nextHauler(mission, wanted, trip));
    }
    const account = accountOf(donor, receiver, wanted, trip);
    return {
      state: { trip, isOpen: true },
      spawns,
      spends: (alive * CARRY_CAPACITY) / trip,
      spawnLoad: 2 * (profitOf(account, donor.prices) > 0 ? wanted : alive),
      account,
    };
  },

  runCreep(unit, state, { colony: donor, target }) {
    const receiver = colonyIn(target);
    const isHome = unit.room === donor.name;
    if (!receiver || shelter(unit, donor)) return;
    if (isHome && isDone(unit, state)) return releaseCreep(unit);
    if (isLaden(unit, donor) && mayDeliver(unit, state, receiver)) return deliver(unit, receiver);
    if (tripOf(unit, receiver)) setTrip(unit, receiver, undefined);
    if (isHome && fetchEnergy(unit, donor)) return;
    travel(unit, near(donor.anchor));
  },

  fit(unit, mission) {
    // A hauler that has just been adopted goes to the colony's own pool, which `fitByRole` would rank as no better.
    if (unit.memory.mission === undefined) return Infinity;
    const trip = mission.plan?.state.trip ?? Infinity;
    if (ticksToLive(unit) <= trip || unit.otherCargo !== 0) return Infinity;
    return fitByRole(unit, mission);
  },

  explain(unit, { isOpen }, { colony, target }) {
    if (!isOpen) return `going home, because ${target} cannot be supplied just now`;
    if (cargoOf(unit) > 0) return `bringing energy to ${target}`;
    return `fetching energy from ${colony.name}, for ${target}`;
  },
};
