import { forgetPlansExcept } from '../planner/store';
import { canAfford } from '../runtime/budget';
import { guard } from '../runtime/errors';
import { profiled } from '../runtime/profiler';
import { every } from '../runtime/tick';
import { forgetFarRooms } from '../world/intel';
import { type Colony, teamOf } from './colony';
import { forgetLedgersExcept, sampleLedger } from './ledger';
import { runLinks } from './links';
import { roomsInSight } from './mining/mines';
import { placeImprovements } from './paving';
import type { Role } from './role';
import { ROLES } from './roles';
import { considerSafeMode } from './safe-mode';
import { clearDoors, spawnNext } from './spawn-queue';
import { runTowers } from './towers';

/** Builders take longer than this over the sites that are placed at once. */
const PAVING_PERIOD = 50;

function runRole(role: Role, colony: Colony): void {
  const rank = role.rank(colony);
  for (const unit of teamOf(colony, role.name))
    if (!unit.spawning && canAfford(rank)) guard(unit.name, () => role.run(unit, colony));
}

export function runColony(colony: Colony): void {
  guard('towers', () => runTowers(colony));
  guard('safe mode', () => considerSafeMode(colony));
  for (const role of ROLES) profiled(role.name, () => runRole(role, colony));
  if (!canAfford('routine')) return;
  runLinks(colony);
  sampleLedger(colony, () => roomsInSight(colony));
  if (every(PAVING_PERIOD)) placeImprovements(colony);
}

export function runSpawns(colony: Colony): void {
  if (!canAfford('vital')) return;
  clearDoors(colony);
  spawnNext(colony, () => ROLES.flatMap(role => guard(`${role.name} request`, () => role.request(colony)) ?? []));
}

export function forgetLostColonies(colonies: readonly Colony[]): void {
  const homes = colonies.map(({ name }) => name);
  forgetPlansExcept(homes);
  forgetLedgersExcept(homes);
  forgetFarRooms(homes);
}
