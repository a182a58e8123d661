// A colony that cannot end an attack by itself gets a squad from another.
import { attackOn, hasIntruders, ticksUnderAttack } from '../../colony/attack';
import { allColonies, type Colony, workingColonies } from '../../colony/colony';
import { CALL_PERIOD, callForTeam } from '../../combat/orders';
import { accountTask } from '../../mission/mission';
import { isProtected } from '../../world/hostiles';
import { baseIn } from '../../world/intel/bases';
import { ownStructures } from '../../world/structures';
import { cannotRaiseWinners } from './sizing';

/** A colony that wins by the forecast still gets help after this long, when it has spawned two rounds of defenders. */
const CALL_FOR_HELP_AFTER = 400;

function needsRelief(colony: Colony): boolean {
  if (!hasIntruders(colony) || isProtected(colony.room)) return false;
  if (baseIn(colony.name).hostileBodies.length === 0) return false;
  if (ownStructures(colony.room, STRUCTURE_TOWER).length === 0) return true;
  return ticksUnderAttack(colony) >= CALL_FOR_HELP_AFTER || cannotRaiseWinners(colony);
}

function callForRelief(colony: Colony): void {
  const attack = attackOn(colony);
  if (!attack) return;
  attack.needsRelief = needsRelief(colony);
  const canBeHelped = workingColonies().some(other => other !== colony);
  if (attack.needsRelief && canBeHelped) callForTeam(colony.name, 'hold', 'it cannot end the attack on it by itself');
}

export const relieving = accountTask('relieving', CALL_PERIOD, () => allColonies().forEach(callForRelief));
