// A colony that the player has paused does nothing but defend itself.
import type { Colony } from '../colony/colony';
import { isEvacuating } from '../colony/evacuation';
import { setting } from '../runtime/settings/settings';
import { isInLockdown } from '../threat/lockdown';
import { attackThreatsIn } from '../threat/tracker';
import type { Mission } from './mission';
import { rankOf } from './planning';

export const isPausedByPlayer = ({ name }: Colony): boolean => setting('paused', name);

/** Whether the controller's timer is below half. A little lower, and the game refuses safe mode. */
export const isDowngrading = ({ controller }: Colony): boolean =>
  controller.ticksToDowngrade < CONTROLLER_DOWNGRADE[controller.level] / 2;

function isInDanger(colony: Colony): boolean {
  const isAttacked = attackThreatsIn(colony.name).length > 0 || isInLockdown(colony.name);
  return isAttacked || isDowngrading(colony) || isEvacuating(colony);
}

/** Whether the player's pause stops a mission. A defence needs energy and boosts, so in danger vital work goes on. */
export function isSuspended(mission: Mission): boolean {
  const { colony, type } = mission;
  if (!isPausedByPlayer(colony)) return false;
  if (type.defends?.(mission)) return false;
  if (!isInDanger(colony)) return true;
  const isVitalAtHome = rankOf(mission) === 'vital' && !type.worksOutside;
  return !isVitalAtHome;
}
