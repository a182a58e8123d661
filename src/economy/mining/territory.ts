// Which rooms around a colony it may mine.
import { type Colony, workingColonies } from '../../colony/colony';
import { costOf } from '../../rules/body';
import { REMOTE_DEPTH } from '../../rules/remotes';
import { fewestExits } from '../../rules/rooms';
import { KEEPER_KILLER } from '../../rules/worker-bodies';
import { setting } from '../../runtime/settings/settings';
import { holderOf, intelOf, isHarmful, isKeeperRoom, wasRaidedByPlayer } from '../../world/intel/intel';
import { isPlayer, mayRetake } from '../../world/intel/players';
import type { Intel } from '../../world/intel/record';
import { roomsApart, roomsAround } from '../../world/intel/world-map';
import { guardsFor } from './contest';
import { isContested } from './intruders';

/** A source this many rooms away nets little. It is mined only if it is forced, or neighbours have the nearer ones. */
export const FALLBACK_DEPTH = 3;

/** Whether a room is harmful, and no guards could clear it. */
export const isLost = (colony: Colony, room: string): boolean => isHarmful(room) && !guardsFor(colony, room);

export const isForced = (room: string): boolean => setting('forcedRemotes').includes(room);

/** The rooms near enough to be remotes, each with its number of exits from home. */
export function surroundingsOf(colony: Colony, depth = REMOTE_DEPTH): Map<string, number> {
  const within = (exits: number): Map<string, number> => roomsAround(colony.name, exits, room => isLost(colony, room));
  const exitsMined = setting('remotes', colony.name) ? depth : 0;
  const around = within(exitsMined);
  const forced = setting('forcedRemotes');
  const isLeftOut = (room: string): boolean => !around.has(room) && roomsApart(colony.name, room) <= FALLBACK_DEPTH;
  if (!forced.some(isLeftOut)) return around;
  // The rooms on the path to a forced one have to be scouted and watched too.
  for (const [room, exits] of within(FALLBACK_DEPTH)) {
    if (forced.some(other => exits + fewestExits(room, other) <= FALLBACK_DEPTH)) around.set(room, exits);
  }
  return around;
}

/** Whether another player has a room that we would mine, or fights us for it. */
export function isDenied(room: string): boolean {
  if (isPlayer(holderOf(room))) return true;
  return wasRaidedByPlayer(room) && isContested(room);
}

/** Where colonies could share a room, the nearest has it, then the one of higher RCL, then the first by name. */
function isNearest(colony: Colony, room: string): boolean {
  const distance = (other: Colony): number => surroundingsOf(other, FALLBACK_DEPTH).get(room) ?? Infinity;
  function isRival(other: Colony): boolean {
    if (other === colony || roomsApart(other.name, room) > FALLBACK_DEPTH) return false;
    return setting('remotes', other.name) || isForced(room);
  }
  function comesBefore(other: Colony): boolean {
    const theirs = distance(other);
    const ours = distance(colony);
    if (ours !== theirs) return ours < theirs;
    if (colony.controller.level !== other.controller.level) return colony.controller.level > other.controller.level;
    return colony.name.localeCompare(other.name) < 0;
  }
  return workingColonies().filter(isRival).every(comesBefore);
}

/** A core's reservation is waited out while guards break the core, and afterwards if it ends soon. */
function isLapsing({ reserver, core, reservedUntil = 0 }: Intel): boolean {
  if (reserver !== 'Invader') return false;
  if (core) return true;
  return reservedUntil - Game.time < CREEP_CLAIM_LIFE_TIME;
}

function objectionAmongKeepers(colony: Colony): string | undefined {
  if (costOf(KEEPER_KILLER) <= colony.room.energyCapacityAvailable) return undefined;
  return 'no keeper killer can be spawned before RCL 7';
}

/** Why the room itself does not suit, whichever colony is nearest to it. */
function objectionToRoom(colony: Colony, room: string, intel: Intel): string | undefined {
  if (intel.sealed) return 'no path leads there';
  if (isKeeperRoom(room)) return objectionAmongKeepers(colony);
  if (intel.controller === undefined) return 'it has a stronghold, or no controller';
  if (intel.owner) return `it belongs to ${intel.owner}`;
  if (Game.rooms[room]?.controller?.my) return 'it belongs to you';
  const staysReserved = intel.reserver !== undefined && !isLapsing(intel);
  if (staysReserved && !mayRetake(room)) return `${intel.reserver} has reserved it`;
  if (isLost(colony, room)) return 'no guards could clear it of its hostiles';
  return undefined;
}

/** Why the colony may not mine a room. */
export function objectionToMining(colony: Colony, room: string): string | undefined {
  const intel = intelOf(room);
  if (setting('forbiddenRemotes').includes(room)) return 'you have forbidden it';
  if (!setting('remotes', colony.name) && !isForced(room)) return 'remotes is off';
  if (!intel) return 'nobody has seen it yet';
  const objection = objectionToRoom(colony, room, intel);
  if (objection) return objection;
  if (!isNearest(colony, room)) return 'another colony is nearer';
  return undefined;
}

export const isFreeToMine = (colony: Colony, room: string): boolean => !objectionToMining(colony, room);
