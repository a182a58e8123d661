// Which rooms round a colony are its to work.
import type { Parts } from '../../rules/body';
import { guardAgainst } from '../../rules/guard';
import { setting } from '../../runtime/settings';
import { roomsAround } from '../../world/atlas';
import { intelOf, invadersIn, isHarmful } from '../../world/intel';
import { type Colony, allColonies } from '../colony';

/** Three rooms away, the haulers eat most of what a source gives. */
export const REMOTE_DEPTH = 2;

export function guardFor({ room: home }: Colony, room: string): Parts | undefined {
  const band = invadersIn(room);
  return band && guardAgainst(band, home.energyCapacityAvailable);
}

/** Harmful, and not just until a guard comes. */
export const isLost = (colony: Colony, room: string): boolean => isHarmful(room) && !guardFor(colony, room);

/** With how many exits lie between. */
export function surroundingsOf(colony: Colony): Map<string, number> {
  return roomsAround(colony.name, setting('remotes') ? REMOTE_DEPTH : 0, room => isLost(colony, room));
}

/** Where colonies could share a room, the nearest has it, and then the first by name. */
function isNearest(colony: Colony, room: string): boolean {
  const distance = (other: Colony): number => (other.name === room ? 0 : (surroundingsOf(other).get(room) ?? Infinity));
  return allColonies().every(
    other => other === colony || (distance(other) - distance(colony) || other.name.localeCompare(colony.name)) > 0,
  );
}

export function isFreeToMine(colony: Colony, room: string): boolean {
  const intel = intelOf(room);
  if (intel?.controller === undefined || intel.owner || intel.reserver || intel.core || intel.sealed) return false;
  return !isLost(colony, room) && isNearest(colony, room);
}
