// Which rooms around a colony it may mine.
import { type Colony, workingColonies } from '../../colony/colony';
import { exitsOf } from '../../grid/area';
import { distanceFrom, distanceMap, UNREACHED } from '../../grid/distance';
import { costOf } from '../../rules/body';
import { setting } from '../../runtime/settings';
import { isAlly } from '../../world/hostiles';
import { hasOnlyKeepers, holderOf, intelOf, isHarmful, wasRaidedByPlayer } from '../../world/intel';
import { isRival, mayRetake } from '../../world/players';
import { type Ground, groundOf } from '../../world/walking';
import { roomsApart, roomsAround } from '../../world/world-map';
import { KEEPER_KILLER } from '../bodies';
import { guardsFor } from './contest';
import { isContested } from './intruders';

/** Three rooms away, the haulers eat most of what a source gives. */
export const REMOTE_DEPTH = 2;

/** That little is still better than a spawn that stands idle because neighbours have the nearer rooms. */
export const FALLBACK_DEPTH = 3;

/** Whether a room is harmful, and no guards could clear it. */
export const isLost = (colony: Colony, room: string): boolean => isHarmful(room) && !guardsFor(colony, room);

/** The rooms near enough to be remotes, each with its number of exits from home. */
export function surroundingsOf(colony: Colony, depth = REMOTE_DEPTH): Map<string, number> {
  return roomsAround(colony.name, setting('remotes') ? depth : 0, room => isLost(colony, room));
}

/** Whether another player has a room that we would mine, or fights us for it. */
export const isDenied = (room: string): boolean => {
  const holder = holderOf(room);
  return isRival(holder) || isAlly(holder ?? '') || (wasRaidedByPlayer(room) && isContested(room));
};

/** Where colonies could share a room, the nearest has it, and then the first by name. */
function isNearest(colony: Colony, room: string): boolean {
  const distance = (other: Colony): number => surroundingsOf(other, FALLBACK_DEPTH).get(room) ?? Infinity;
  const rivals = workingColonies().filter(other => roomsApart(other.name, room) <= FALLBACK_DEPTH);
  return rivals.every(
    other => other === colony || (distance(other) - distance(colony) || other.name.localeCompare(colony.name)) > 0,
  );
}

export function isFreeToMine(colony: Colony, room: string): boolean {
  const intel = intelOf(room);
  if (hasOnlyKeepers(room))
    return costOf(KEEPER_KILLER) <= colony.room.energyCapacityAvailable && !intel?.sealed && isNearest(colony, room);
  if (intel?.controller === undefined || intel.owner || intel.sealed || Game.rooms[room]?.controller?.my) return false;
  // A core's reservation is waited out once the core is gone, if that is soon.
  const isLapsing =
    intel.reserver === 'Invader' && (intel.core ?? (intel.reservedUntil ?? 0) - Game.time < CREEP_CLAIM_LIFE_TIME);
  if (intel.reserver && !isLapsing && !mayRetake(room)) return false;
  return !isLost(colony, room) && isNearest(colony, room);
}

const open = new WeakMap<Ground, boolean>();

/** A former owner's walls may shut a reserver out. */
export function isControllerOpen(room: string): boolean {
  const ground = groundOf(room, 'light');
  const { controller, sources = [] } = intelOf(room) ?? {};
  if (controller === undefined) return false;
  if (!open.has(ground)) {
    const isReachedFrom = (starts: readonly number[]): boolean =>
      distanceFrom(distanceMap(ground.indoors, starts), controller) !== UNREACHED;
    open.set(ground, isReachedFrom(sources) && isReachedFrom(exitsOf(ground.costs)));
  }
  return open.get(ground) === true;
}
