// A controller at RCL 8 takes only 15 energy a tick, so such a colony gives its surplus to one that is still growing.
import { allColonies, type Colony, isStorageFull, terminalOf } from '../colony/colony';
import { isEvacuating } from '../colony/evacuation';
import { MOST_TRANSFER_COST } from '../rules/trade';
import { setting } from '../runtime/settings/settings';
import { minBy } from '../util/lists';
import { transferCostBetween } from '../world/market';
import { backlogOf } from './budget';

/** With this much to spend, a colony's upgraders are as many as it can keep, and more energy would only lie there. */
const SATED_BACKLOG = 200_000;

export function isSharing(colony: Colony): boolean {
  if (!setting('share', colony.name) || setting('paused', colony.name)) return false;
  return !isEvacuating(colony);
}

export const pointsToNextLevel = ({ controller }: Colony): number => controller.progressTotal - controller.progress;

const sharesEnergy = (colony: Colony): boolean => !!terminalOf(colony) && isSharing(colony);

function canBeFed(colony: Colony): boolean {
  if (colony.controller.level === 8 || !sharesEnergy(colony)) return false;
  return !isStorageFull(colony) && backlogOf(colony) < SATED_BACKLOG;
}

/** The colony that gets this one's surplus: the one whose next RCL takes the least of it, with the transfer cost. */
export function colonyFedBy(donor: Colony): Colony | undefined {
  if (donor.controller.level < 8 || !sharesEnergy(donor)) return undefined;
  return minBy(allColonies().filter(canBeFed), colony => {
    const transferCost = transferCostBetween(donor.name, colony.name);
    if (transferCost > MOST_TRANSFER_COST) return Infinity;
    return pointsToNextLevel(colony) * (1 + transferCost);
  });
}
