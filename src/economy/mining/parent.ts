// A young colony has the creeps that it cannot pay for spawned by a larger one nearby: few parts, that earn the most.
import type { Colony } from '../../colony/colony';
import { nearestColony, PARENT_RCL } from '../../colony/nearest';
import { near } from '../../movement/travel';
import { exitsBetween, ticksToReach } from '../../movement/trips';
import { costOf } from '../../rules/body';
import { reserverBody } from '../../rules/worker-bodies';
import { isSharing } from '../../stock/feeding';
import { isInLockdown } from '../../threat/lockdown';
import { intelOf } from '../../world/intel/intel';

/** A reserver that walks for longer spends over half of its life walking. */
const LONGEST_WALK = CREEP_CLAIM_LIFE_TIME / 2;

/** Few paths with more exits are that short. */
const MOST_EXITS = 5;

const SMALLEST_RESERVER = reserverBody(0);

const canReserve = ({ room }: Colony): boolean => costOf(SMALLEST_RESERVER) <= room.energyCapacityAvailable;

/** The colony that would spawn a worker of this one's for the room. */
export function parentNear(colony: Colony, room: string): Colony | undefined {
  if (!isSharing(colony)) return undefined;
  function canHelp(other: Colony): boolean {
    if (other === colony || !other.store) return false;
    return canReserve(other) && isSharing(other);
  }
  const parent = nearestColony(room, MOST_EXITS, canHelp);
  if (!parent) return undefined;
  const exits = exitsBetween(parent.anchor, room) ?? 0;
  return exits <= MOST_EXITS ? parent : undefined;
}

/** A reserver's walk from the colony to the room's controller; 0 while the path is being searched for. */
export function reserverWalk({ anchor }: Colony, room: string): number {
  const tile = intelOf(room)?.controller;
  if (tile === undefined) return Infinity;
  return ticksToReach(anchor, near({ room, tile }), SMALLEST_RESERVER) ?? 0;
}

/** The colony that spawns the reservers for a remote of this one's, if any can. */
export function reserverSpawnerFor(colony: Colony, room: string): Colony | undefined {
  if (canReserve(colony)) return colony;
  const parent = parentNear(colony, room);
  if (!parent || reserverWalk(parent, room) > LONGEST_WALK) return undefined;
  return parent;
}

/** The colony that spawns this one's upgraders, while its own would be small and take the spawn time of its remotes. */
export function upgraderSpawnerFor(colony: Colony): Colony | undefined {
  if (colony.controller.level >= PARENT_RCL) return undefined;
  const parent = parentNear(colony, colony.name);
  if (!parent || parent.spawns.length < 2 || isInLockdown(parent.name)) return undefined;
  return parent;
}
