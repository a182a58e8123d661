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
import { releaseCreep } from '../../mission/registry';
import { workerBudget } from '../../mission/spawning/energy';
import { PRIORITY } from '../../mission/spawning/priority';
import { lasting, partsIn } from '../../mission/spawning/staffing';
import { standBy } from '../../movement/moves';
import { near, travel } from '../../movement/travel';
import { plannedPath } from '../../movement/trips';
import { haulerBody } from '../../rules/worker-bodies';
import { hasLargeSurplus, isWellOff, surplusOf } from '../../stock/budget';
import { isSharing, pointsToNextLevel } from '../../stock/feeding';
import { isInLockdown } from '../../threat/lockdown';
import { minBy } from '../../util/lists';
import { lengthOf } from '../../world/ground/walking';
import { baseIn } from '../../world/intel/bases';
import { cargoOf, spaceOf } from '../../world/stocks';
import { ticksToLive, type Unit } from '../../world/units';

/** On a longer round trip, the haulers' bodies cost over half as much as they carry. */
const LONGEST_TRIP = 400;

/** Few rooms that are farther apart than this have a trip that short. */
const REACH = 4;

/** Loading, and the walk to wherever the load is wanted. */
const HANDLING_TICKS = 20;

/** The way out is the slower one, over any swamp. */
const LADEN_SHARE = 2 / 3;

/** The haulers get up to this share of the spawns' time. The rest keeps the donor's best mines going. */
const SPAWN_SHARE = 1 / 3;

/** A colony with one spawn and small bodies has the spawn time to spend about this much more in a tick. */
const MOST_RATE = 30;

/** For the CPU governor: energy does about half as much again where the next RCL is near. */
const GAIN = 0.5;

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
const wouldGive = (donor: Colony, receiver: Colony): boolean =>
  donor !== receiver &&
  !!donor.store &&
  isSharing(donor) &&
  donor.controller.level >= (receiver.spawns.length === 0 ? PARENT_RCL : 8);

/** The lowest is supplied first: the colony whose next RCL takes the least, unless it is far or has energy lying about. */
function rankOf(receiver: Colony, donor: Colony | undefined): number {
  const isTooFar = !!donor && (tripBetween(donor, receiver) ?? 0) > LONGEST_TRIP;
  const points = receiver.spawns.length === 0 ? 0 : pointsToNextLevel(receiver);
  return isTooFar ? Infinity : points + (hasLargeSurplus(receiver) ? CONTROLLER_LEVELS[7] : 0);
}

const canSpare = (donor: Colony): boolean => isWellOff(donor, 1 / 2) && !isBesieged(donor) && !isInLockdown(donor.name);

const isSafe = (room: string): boolean => baseIn(room).hostileBodies.length === 0;

/** Each donor supplies one colony, of those that it is the nearest to. */
function supplyLines(): [receiver: string, donor: Colony | undefined][] {
  const lines = allColonies()
    .filter(colony => colony.controller.level < 8 && !terminalOf(colony) && isSharing(colony))
    .map(receiver => ({ receiver, donor: nearestColony(receiver.name, REACH, other => wouldGive(other, receiver)) }));
  return Object.values(_.groupBy(lines, ({ donor }) => donor?.name)).map(group => {
    const { receiver, donor } = minBy(group, line => rankOf(line.receiver, line.donor)) ?? group[0];
    return [receiver.name, donor];
  });
}

/** Undefined while the path is being searched for. */
function tripBetween(donor: Colony, receiver: Colony): number | undefined {
  const path = plannedPath(donor.anchor, near(receiver.upgradeContainer), 'laden');
  return path && (path.length > 0 ? lengthOf(path) + path.length + HANDLING_TICKS : Infinity);
}

/** The CARRY that the donor has the energy and the spawn time for. Each goes with a MOVE. */
function carryWanted(donor: Colony, trip: number): number {
  const spare = surplusOf(donor) - (donor.controller.level === 8 ? CONTROLLER_MAX_UPGRADE_PER_TICK : 0);
  const parts = SPAWN_SHARE * spawnCapacityOf(donor);
  return Math.min(parts / 2, (Math.min(MOST_RATE, Math.max(0, spare)) * trip) / CARRY_CAPACITY);
}

function nextHauler({ colony, creeps, target }: Mission, wanted: number, trip: number): SpawnRequest | undefined {
  const parts = haulerBody(workerBudget(colony), false, wanted);
  if (partsIn(lasting(creeps, trip / 2), CARRY) + (parts.carry ?? 0) / 2 > wanted) return undefined;
  return { role: 'hauler', priority: PRIORITY.supplying, parts, reason: `${target} grows faster on this energy` };
}

function deliver(unit: Unit, receiver: Colony): void {
  if (carry(unit, receiver, SUPPLIER)) return;
  standBy(unit);
  travel(unit, near(receiver.anchor, PARKING_RANGE));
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
    const trip = receiver ? tripBetween(donor, receiver) : Infinity;
    if (trip === undefined) return { state: previous ?? { trip: 0, isOpen: true }, period: 1 };
    const isOpen = trip <= LONGEST_TRIP && isSafe(target) && canSpare(donor);
    if (!receiver || !isOpen) return { state: { trip, isOpen } };
    const alive = partsIn(creeps, CARRY);
    const hasPlenty = hasLargeSurplus(receiver);
    const wanted = hasPlenty ? alive : carryWanted(donor, trip);
    const spends = (alive * CARRY_CAPACITY) / trip;
    return {
      state: { trip, isOpen },
      spawns: hasPlenty ? [] : [nextHauler(mission, wanted, trip)],
      spends,
      spawnLoad: 2 * wanted,
      worth: { value: (GAIN * wanted * CARRY_CAPACITY) / trip, creeps: Math.max(1, creeps.length) },
    };
  },

  runCreep(unit: Unit, { trip, isOpen }, { colony: donor, target }) {
    const receiver = colonyIn(target);
    const isHome = unit.room === donor.name;
    if (!receiver || shelter(unit, donor)) return;
    if (isHome && (!isOpen || (cargoOf(unit) === 0 && ticksToLive(unit) < trip * LADEN_SHARE)))
      return releaseCreep(unit);
    const isLaden = isHome ? spaceOf(unit) === 0 : cargoOf(unit) > 0;
    if (isLaden && (isOpen || (unit.room === target && isSafe(target)))) return deliver(unit, receiver);
    if (tripOf(unit, receiver)) setTrip(unit, receiver, undefined);
    if (!isHome || !fetchEnergy(unit, donor)) travel(unit, near(donor.anchor));
  },

  /** A hauler that has just been adopted goes to the colony's own pool, which `fitByRole` would rank as no better. */
  fit: (unit, mission) =>
    ticksToLive(unit) > (mission.plan?.state.trip ?? Infinity) &&
    unit.otherCargo === 0 &&
    unit.memory.mission !== undefined
      ? fitByRole(unit, mission)
      : Infinity,

  explain: (unit, { isOpen }, { colony, target }) =>
    !isOpen
      ? `going home, because ${target} cannot be supplied just now`
      : cargoOf(unit) > 0
        ? `bringing energy to ${target}`
        : `fetching energy from ${colony.name}, for ${target}`,
};
