import { isLastSiteKept } from '../planner/sites';
import { forgetPlansExcept } from '../planner/store';
import { canAfford } from '../runtime/budget';
import { guard } from '../runtime/errors';
import { profiled } from '../runtime/profiler';
import { every } from '../runtime/tick';
import { isUnderCurfew } from '../threat/curfew';
import { threatsIn } from '../threat/tracker';
import { forgetFarRooms } from '../world/intel';
import { type Colony, teamOf } from './colony';
import { forgetOldAttacks } from './defence/alarm';
import { lureInvaders } from './defence/lure';
import { forgetOldWarnings } from './defence/warnings';
import { storedIn } from './economy';
import { visitLabs } from './industry/boosting';
import { forgetIndustryExcept } from './industry/manager';
import { forgetLedgersExcept, sampleLedger } from './ledger';
import { runLinks } from './links';
import { roomsInSight } from './mining/mines';
import { placeImprovements, removeAbandonedSites } from './paving';
import type { Role } from './role';
import { ROLES } from './roles';
import { defender } from './roles/defender';
import { recover } from './shelter';
import { type SpawnRequest, clearDoors, makeWayFor, spawnNext } from './spawn-queue';

/** Builders take longer than this over the sites that are placed at once. */
const PAVING_PERIOD = 50;

function runRole(role: Role, colony: Colony): void {
  const rank = role.rank(colony);
  for (const unit of teamOf(colony, role.name))
    if (!unit.spawning && canAfford(rank))
      guard(
        unit.name,
        () => visitLabs(unit, colony, role.fights) || (!role.fights && recover(unit, colony)) || role.run(unit, colony),
      );
}

export function runColony(colony: Colony): void {
  for (const role of ROLES) profiled(role.name, () => runRole(role, colony));
  guard('lure', () => lureInvaders(colony));
  if (canAfford('vital')) runLinks(colony, () => storedIn(colony) < colony.room.energyCapacityAvailable);
  if (!canAfford('routine')) return;
  sampleLedger(colony, () => roomsInSight(colony));
  if (every(PAVING_PERIOD) && !isLastSiteKept()) placeImprovements(colony);
}

/** The next creep of each role that the colony needs. */
export function requestsOf(colony: Colony, roles: readonly Role[] = ROLES): SpawnRequest[] {
  const isShut = isUnderCurfew(colony.name);
  return roles.flatMap(role =>
    isShut && role.worksOutside ? [] : (guard(`${role.name} request`, () => role.request(colony)) ?? []),
  );
}

export function runSpawns(colony: Colony): void {
  if (!canAfford('vital')) return;
  clearDoors(colony);
  if (threatsIn(colony.name).length > 0) makeWayFor(colony, () => requestsOf(colony, [defender]));
  spawnNext(colony, () => requestsOf(colony));
}

export function tidyColonies(colonies: readonly Colony[]): void {
  const homes = colonies.map(({ name }) => name);
  forgetPlansExcept(homes);
  forgetLedgersExcept(homes);
  forgetIndustryExcept(homes);
  forgetFarRooms(homes);
  forgetOldAttacks();
  forgetOldWarnings();
  if (canAfford('routine')) removeAbandonedSites(colonies);
}
