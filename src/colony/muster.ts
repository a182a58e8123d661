import { minBy } from '../util/lists';
import { roomsApart } from '../world/atlas';
import { type Unit, allUnits } from '../world/units';
import type { Colony } from './colony';
import { ROLES } from './roles';

/** Memory may have been wiped or left by another bot. Our own names begin with the role; otherwise the body tells. */
function adopt(unit: Unit, colonies: readonly Colony[]): Colony | undefined {
  const role = ROLES.find(({ name }) => unit.name.startsWith(`${name}-`)) ?? ROLES.find(other => other.suits(unit));
  const colony =
    colonies.find(({ name }) => unit.name.includes(`-${name}-`) || name === unit.room) ??
    minBy(colonies, ({ name }) => roomsApart(name, unit.room));
  if (!role || !colony) return undefined;
  Object.assign(unit.memory, { role: role.name, home: colony.name, post: undefined, task: undefined });
  return colony;
}

/** Sorts every creep into its colony's teams. */
export function muster(colonies: readonly Colony[]): void {
  for (const { teams } of colonies) teams.clear();
  for (const unit of allUnits()) {
    const { home, role } = unit.memory;
    const isKnown = ROLES.some(({ name }) => name === role);
    const colony = (isKnown && colonies.find(({ name }) => name === home)) || adopt(unit, colonies);
    const team = colony?.teams.get(unit.memory.role);
    if (team) team.push(unit);
    else colony?.teams.set(unit.memory.role, [unit]);
  }
}
