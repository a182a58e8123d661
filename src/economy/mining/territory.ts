// Which rooms around a colony it may mine.
import { type Colony, workingColonies } from '../../colony/colony';
import { costOf } from '../../rules/body';
import { REMOTE_DEPTH } from '../../rules/remotes';
import { fewestExits } from '../../rules/rooms';
import { KEEPER_KILLER } from '../../rules/worker-bodies';
import { setting } from '../../runtime/settings/settings';
import { roomsApart, roomsAround } from '../../world/ground/world-map';
import { hasOnlyKeepers, holderOf, intelOf, isHarmful, wasRaidedByPlayer } from '../../world/intel/intel';
import { isPlayer, mayRetake } from '../../world/intel/players';
import { guardsFor } from './contest';
import { isContested } from './intruders';

/** That little is still better than a spawn that stands idle because neighbours have the nearer rooms. */
export const FALLBACK_DEPTH = 3;

/** Whether a room is harmful, and no guards could clear it. */
export const isLost = (colony: Colony, room: string): boolean => isHarmful(room) && !guardsFor(colony, room);

export const isForced = (room: string): boolean => setting('forcedRemotes').includes(room);

/** The rooms near enough to be remotes, each with its number of exits from home. */
export function surroundingsOf(colony: Colony, depth = REMOTE_DEPTH): Map<string, number> {
  const within = (exits: number): Map<string, number> => roomsAround(colony.name, exits, room => isLost(colony, room));
  const around = within(setting('remotes', colony.name) ? depth : 0);
  if (setting('forcedRemotes').every(room => around.has(room) || roomsApart(colony.name, room) > FALLBACK_DEPTH))
    return around;
  const forced = setting('forcedRemotes');
  // The rooms on the way to a forced one have to be scouted and watched too.
  for (const [room, exits] of within(FALLBACK_DEPTH))
    if (forced.some(other => exits + fewestExits(room, other) <= FALLBACK_DEPTH)) around.set(room, exits);
  return around;
}

/** Whether another player has a room that we would mine, or fights us for it. */
export const isDenied = (room: string): boolean => {
  const holder = holderOf(room);
  return isPlayer(holder) || (wasRaidedByPlayer(room) && isContested(room));
};

/** Where colonies could share a room, the nearest has it, then the one of higher RCL, then the first by name. */
function isNearest(colony: Colony, room: string): boolean {
  const distance = (other: Colony): number => surroundingsOf(other, FALLBACK_DEPTH).get(room) ?? Infinity;
  const rivals = workingColonies().filter(
    other => roomsApart(other.name, room) <= FALLBACK_DEPTH && (setting('remotes', other.name) || isForced(room)),
  );
  const leadOver = (other: Colony): number =>
    distance(other) - distance(colony) ||
    colony.controller.level - other.controller.level ||
    other.name.localeCompare(colony.name);
  return rivals.every(other => other === colony || leadOver(other) > 0);
}

/** Why the colony may not mine a room. */
export function objectionToMining(colony: Colony, room: string): string | undefined {
  const intel = intelOf(room);
  if (setting('forbiddenRemotes').includes(room)) return 'you have forbidden it';
  if (!setting('remotes', colony.name) && !isForced(room)) return 'remotes is off';
  if (!intel) return 'nobody has seen it yet';
  if (intel.sealed) return 'no path leads there';
  if (hasOnlyKeepers(room)) {
    if (costOf(KEEPER_KILLER) > colony.room.energyCapacityAvailable)
      return 'no keeper killer can be spawned before RCL 7';
  } else {
    if (intel.controller === undefined) return 'it has a stronghold, raiders among its keepers, or no controller';
    if (intel.owner ?? Game.rooms[room]?.controller?.my) return `it belongs to ${intel.owner ?? 'you'}`;
    // A core's reservation is waited out once the core is gone, if that is soon.
    const isLapsing =
      intel.reserver === 'Invader' && (intel.core ?? (intel.reservedUntil ?? 0) - Game.time < CREEP_CLAIM_LIFE_TIME);
    if (intel.reserver && !isLapsing && !mayRetake(room)) return `${intel.reserver} has reserved it`;
    if (isLost(colony, room)) return 'no guards could clear it of its hostiles';
  }
  return isNearest(colony, room) ? undefined : 'another colony is nearer';
}

export const isFreeToMine = (colony: Colony, room: string): boolean => !objectionToMining(colony, room);
