// A young colony has the creeps that it cannot pay for spawned by a larger one nearby: few parts, that earn the most.
import type { Colony } from '../colony/colony';
import { nearestColony } from '../colony/nearest';
import { exitsBetween } from '../movement/trips';
import { costOf } from '../rules/body';
import { isInLockdown } from '../threat/lockdown';
import { baseIn } from '../world/bases';
import { reserverBody } from './bodies';
import { isSharing } from './feeding';

/** A reserver that crosses more exits spends over half of its life walking. */
const MOST_EXITS = 5;

/** The colony that would spawn a worker of this one's for the room. */
export function parentNear(colony: Colony, room: string): Colony | undefined {
  if (!isSharing(colony) || baseIn(colony.name).hostileBodies.length > 0) return undefined;
  const canHelp = (other: Colony): boolean =>
    other !== colony && !!other.store && canReserve(other) && isSharing(other) && !isInLockdown(other.name);
  const parent = nearestColony(room, MOST_EXITS, canHelp);
  return parent && (exitsBetween(parent.anchor, room) ?? Infinity) <= MOST_EXITS ? parent : undefined;
}

const canReserve = ({ room }: Colony): boolean => costOf(reserverBody(0)) <= room.energyCapacityAvailable;

/** The colony that spawns the reservers for a remote of this one's, if any can. */
export const reserverSpawnerFor = (colony: Colony, room: string): Colony | undefined =>
  canReserve(colony) ? colony : parentNear(colony, room);
