// Once there is a storage, one creep stays at home to keep the spawns and towers full from it.
import { near, travel } from '../../movement/travel';
import { FROM_LEVEL } from '../../planner/layout/schedule';
import { setting } from '../../runtime/settings';
import { cargoOf, energyOf, give, spaceOf, stockOf, take } from '../../world/energy';
import { placeOf } from '../../world/place';
import type { Unit } from '../../world/units';
import { type Colony, teamOf } from '../colony';
import { bodyBudget, isFeedingDepot, storedIn } from '../economy';
import { fetchEnergy } from '../fetch';
import { isHungry, networkOf } from '../links';
import { haulerBody } from '../mining/bodies';
import { refill } from '../refill';
import { PRIORITY } from '../priority';
import type { Role } from '../role';
import type { SpawnRequest } from '../spawn-queue';
import { lasting, partsIn, queueTicks } from '../staffing';

/** It carries this share of a full refill, which it brings round faster than a spawn uses it. */
const LOAD_SHARE = 0.35;

/** With its MOVE parts, this is all that one body holds. */
const MOST_CARRY = 32;

/** A filler that was spawned before the last extensions were built is not given a second for that. */
const ENOUGH = 0.7;

function request(colony: Colony): SpawnRequest | undefined {
  const { storage, room, spawns } = colony;
  if (!storage || (energyOf(storage) < room.energyCapacityAvailable && !networkOf(colony).hub)) return undefined;
  const wanted =
    Math.min((room.energyCapacityAvailable * LOAD_SHARE) / CARRY_CAPACITY, MOST_CARRY) * Math.ceil(spawns.length / 2);
  const carry = partsIn(lasting(teamOf(colony, 'filler'), queueTicks(colony) / 2), CARRY);
  // With nothing stored, one filler keeps up with what comes in.
  if (carry >= wanted * ENOUGH || (carry > 0 && energyOf(storage) < room.energyCapacityAvailable)) return undefined;
  const parts = haulerBody(bodyBudget(colony), colony.controller.level >= FROM_LEVEL.road, wanted);
  // Until there is energy to move, the miners come first.
  const priority = storedIn(colony) > 0 || teamOf(colony, 'miner').length > 0 ? PRIORITY.refill : PRIORITY.relief;
  return { priority, parts, memory: { role: 'filler' } };
}

/** Until there is a steward, in idle moments it feeds the hub's link for the upgraders, or empties it into the storage. */
function tendLink(unit: Unit, colony: Colony, storage: StructureStorage): boolean {
  const { hub } = networkOf(colony);
  if (!hub || (setting('hub') && teamOf(colony, 'steward').length > 0)) return false;
  const isFeeding = isFeedingDepot(colony);
  if (isFeeding ? cargoOf(unit) === 0 || !isHungry(hub) : energyOf(hub) === 0) return false;
  if (!isFeeding && spaceOf(unit) === 0) {
    if (travel(unit, near(colony.heart))) give(unit, storage, Infinity);
  } else if (travel(unit, near(placeOf(hub)))) {
    if (isFeeding) give(unit, hub, LINK_CAPACITY - energyOf(hub));
    else take(unit, stockOf(hub));
  }
  return true;
}

function run(unit: Unit, colony: Colony): void {
  if (cargoOf(unit) > 0 && refill(unit, colony)) return;
  const { storage, heart } = colony;
  if ((storage && tendLink(unit, colony, storage)) || spaceOf(unit) === 0) return;
  if (!storage || energyOf(storage) === 0) fetchEnergy(unit, colony);
  else if (travel(unit, { ...near(heart), busy: true })) take(unit, stockOf(storage));
}

export const filler: Role = { name: 'filler', rank: () => 'vital', suits: () => false, request, run };
