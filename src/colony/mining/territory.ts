// Which rooms round a colony are its to work.
import { exitsOf } from '../../grid/area';
import { UNREACHED, distanceFrom, distanceMap } from '../../grid/distance';
import { type Parts, costOf } from '../../rules/body';
import { type Fighter, fightersFrom } from '../../rules/fight';
import { guardAgainst, guardAgainstCore } from '../../rules/guard';
import { setting } from '../../runtime/settings';
import { roomsApart, roomsAround } from '../../world/atlas';
import { bandIn, hasOnlyKeepers, intelOf, isAvoided, isHarmful, isRaided } from '../../world/intel';
import { type Ground, groundOf } from '../../world/walking';
import { type Colony, workingColonies } from '../colony';
import { WARDEN } from './bodies';

/** Three rooms away, the haulers eat most of what a source gives. */
export const REMOTE_DEPTH = 2;

/** A player who keeps coming back is not worth a guard each time. */
const GUARDED_RAIDS = 2;

/** A forecast for each size of guard is dear, and a band stays the same for long. */
const guards = new Map<string, Parts | undefined>();
const GUARDS_KEPT = 20;

export const raidersIn = (room: string): Fighter[] => fightersFrom(bandIn(room) ?? []);

/** The smallest guard that would clear the room of its raiders or its core, if the colony can and should send one. */
export function guardFor({ room: home }: Colony, room: string): Parts | undefined {
  const energy = home.energyCapacityAvailable;
  const { core, keepers, owner, raid } = intelOf(room) ?? {};
  const band = bandIn(room);
  if (keepers ?? owner ?? isAvoided(room)) return undefined;
  if (!band) return core && !isRaided(room) ? guardAgainstCore(energy) : undefined;
  if (!raid?.isNpc && (raid?.count ?? 0) > GUARDED_RAIDS) return undefined;
  const key = `${energy} ${band.join('|')}`;
  if (guards.size > GUARDS_KEPT) guards.clear();
  if (!guards.has(key)) guards.set(key, guardAgainst(raidersIn(room), energy));
  return guards.get(key);
}

/** Harmful, and not just until a guard comes. */
export const isLost = (colony: Colony, room: string): boolean => isHarmful(room) && !guardFor(colony, room);

/** With how many exits lie between. */
export function surroundingsOf(colony: Colony): Map<string, number> {
  return roomsAround(colony.name, setting('remotes') ? REMOTE_DEPTH : 0, room => isLost(colony, room));
}

/** Where colonies could share a room, the nearest has it, and then the first by name. */
function isNearest(colony: Colony, room: string): boolean {
  const distance = (other: Colony): number => surroundingsOf(other).get(room) ?? Infinity;
  const rivals = workingColonies().filter(other => roomsApart(other.name, room) <= REMOTE_DEPTH);
  return rivals.every(
    other => other === colony || (distance(other) - distance(colony) || other.name.localeCompare(colony.name)) > 0,
  );
}

export function isFreeToMine(colony: Colony, room: string): boolean {
  const intel = intelOf(room);
  if (hasOnlyKeepers(room))
    return costOf(WARDEN) <= colony.room.energyCapacityAvailable && !intel?.sealed && isNearest(colony, room);
  if (intel?.controller === undefined || intel.owner || intel.sealed || Game.rooms[room]?.controller?.my) return false;
  // A core's reservation is waited out once the core is gone, if that is soon.
  const isLapsing =
    intel.reserver === 'Invader' && (intel.core ?? (intel.reservedUntil ?? 0) - Game.time < CREEP_CLAIM_LIFE_TIME);
  if (intel.reserver && !isLapsing) return false;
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
