import { forgetPlansExcept } from '../planner/store';
import { canAfford } from '../runtime/budget';
import { guard } from '../runtime/errors';
import { type Colony, teamOf } from './colony';
import type { Role } from './role';
import { ROLES } from './roles';
import { considerSafeMode } from './safe-mode';
import { clearDoors, spawnNext } from './spawn-queue';
import { runTowers } from './towers';

function runRole(role: Role, colony: Colony): void {
  const rank = role.rank(colony);
  for (const unit of teamOf(colony, role.name))
    if (!unit.spawning && canAfford(rank)) guard(unit.name, () => role.run(unit, colony));
}

export function runColony(colony: Colony): void {
  guard('towers', () => runTowers(colony));
  guard('safe mode', () => considerSafeMode(colony));
  for (const role of ROLES) runRole(role, colony);
}

export function runSpawns(colony: Colony): void {
  if (!canAfford('vital')) return;
  clearDoors(colony);
  spawnNext(colony, () => ROLES.flatMap(role => guard(`${role.name} request`, () => role.request(colony)) ?? []));
}

export function forgetLostColonies(colonies: readonly Colony[]): void {
  forgetPlansExcept(colonies.map(({ name }) => name));
}
