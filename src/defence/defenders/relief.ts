// A colony that cannot end an attack by itself gets a squad from another.
import { allColonies, type Colony, workingColonies } from '../../colony/colony';
import { hasIntruders, ticksUnderAttack } from '../alarm';
import { cannotRaiseWinners } from './sizing';
import { renew } from '../../combat/orders';
import { baseIn } from '../../world/intel/bases';
import { isProtected } from '../../world/hostiles';
import { ownStructures } from '../../world/structures';

/** A colony that wins by the forecast still gets help after this long, when it has spawned two rounds of defenders. */
const CALL_FOR_HELP_AFTER = 400;

export function needsRelief(colony: Colony): boolean {
  if (!hasIntruders(colony) || isProtected(colony.room) || baseIn(colony.name).hostileBodies.length === 0) return false;
  const hasTower = ownStructures(colony.room, STRUCTURE_TOWER).length > 0;
  return !hasTower || ticksUnderAttack(colony) >= CALL_FOR_HELP_AFTER || cannotRaiseWinners(colony);
}

export function reviewRelief(): void {
  for (const colony of allColonies())
    if (workingColonies().some(other => other !== colony) && needsRelief(colony)) renew(colony.name, 'hold');
}
