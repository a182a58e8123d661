// Which rooms are being claimed, and whether another can be.
import * as v from 'valibot';
import { allColonies, type Colony, colonyIn, workingColonies } from '../colony/colony';
import { canFound, CLAIM_REACH, PARENT_RCL, parentFor } from '../colony/nearest';
import { longestTrip } from '../mission/spawning/queue';
import { type Goal, inside } from '../movement/cached-paths';
import { near } from '../movement/travel';
import { exitsOnFoot, ticksToReach, wayBetween } from '../movement/trips';
import { largestBody, type Parts } from '../rules/body';
import { backOff } from '../runtime/back-off';
import { Records } from '../runtime/records';
import { otherShards } from '../runtime/shards';
import { MAYBE_NUMBER, MAYBE_TEXT, NUMBER, TEXT, TEXTS } from '../runtime/state/shapes';
import { table, valuesOf } from '../runtime/state/tables';
import { sumBy } from '../util/lists';
import { isControllerOpen } from '../world/intel/reach';
import { outlasts, type Portal, roomsAway } from '../world/intel/portals';
import { intelOf, isAvoided } from '../world/intel/intel';
import { unclaim } from '../world/news';
import { removeOwnSites } from '../world/sites';
import { ownSites } from '../world/structures';
import { unclaimedAddresses } from './shard-claims';

/** A claim lasts until the room has a spawn. */
const CLAIM_RECORD = v.object({
  /** The most progress that the site of the room's spawn has had. A site that is stepped on has to get past it again. */
  progress: MAYBE_NUMBER,
  /** The names of the claimers that have been sent. */
  claimers: TEXTS,
  /** The last tick on which a path to the room was known. */
  pathAt: MAYBE_NUMBER,
  /** Why the game has refused the claim. */
  refusal: MAYBE_TEXT,
  due: MAYBE_NUMBER,
});

export type Claim = v.InferOutput<typeof CLAIM_RECORD>;

/** A claim with no progress for this long is given up. Pioneers with one source build a spawn in half of it. */
export const SETTLING_TICKS = 7500;

/** With five MOVE a claimer crosses swamp at full speed. */
const MOST_MOVE = 5;

export const claims = new Records('claims', {
  keyedBy: 'room',
  shape: CLAIM_RECORD,
  journal: 'claim',
  patience: SETTLING_TICKS,
});

/** A room whose claim has failed is left alone for long, so that the same failure is not repeated. */
const shunned = backOff('claim', { first: 50_000, longest: 200_000 });

export const refusals = table('claimRefusal', {
  keyedBy: 'name',
  shape: v.object({ reason: TEXT, until: NUMBER, spareLevels: NUMBER }),
});

/** Whether the account has a colony on another shard, so that the last one here is not its last. */
export const hasColonyElsewhere = (): boolean =>
  otherShards().some(({ colonies }) => valuesOf(colonies).some(({ hasSpawn }) => hasSpawn));

export const claimedRooms = (): string[] => claims.targets();

export const isShunned = (room: string): boolean => shunned.isHeld(room);

/** The GCL that no colony uses, and that no other shard is claiming a room with. */
export const spareLevels = (): number =>
  Game.gcl.level - allColonies().length - sumBy(otherShards(), ({ rooms }) => rooms);

/** The colonies on this shard, and the rooms that it is about to take. */
export const roomsHeldOrClaimed = (): number =>
  allColonies().length + claimedRooms().filter(room => !colonyIn(room)).length + unclaimedAddresses().length;

/** How many more rooms the GCL allows, once the claims under way have succeeded. */
export const freeLevels = (): number => spareLevels() + allColonies().length - roomsHeldOrClaimed();

/** Why the game refused the last claim, for as long as it would refuse the next. */
export function claimRefusal(): string | undefined {
  const { last } = refusals();
  if (!last || last.until <= Game.time) return undefined;
  if (spareLevels() > last.spareLevels) return undefined;
  return last.reason;
}

export function stakeClaim(room: string): void {
  claims.start(room, { claimers: [], pathAt: hasPathTo(room) ? Game.time : undefined });
  shunned.clear(room);
}

/** Ends a claim. The room is not chosen again for a long time. */
export function dropClaim(room: string): void {
  claims.discard(room);
  shunned.fail(room);
}

export function unclaimColony({ name, room, controller }: Colony): void {
  removeOwnSites(ownSites(room));
  unclaim(controller);
  dropClaim(name);
}

export const claimerFrom = ({ room }: Colony): Parts =>
  largestBody(move => ({ move, claim: 1 }), room.energyCapacityAvailable, MOST_MOVE);

/** Walls that shut a controller in are broken before a claimer is sent. */
export function destinationIn(room: string): Goal {
  const tile = intelOf(room)?.controller;
  if (tile === undefined || !isControllerOpen(room)) return inside(room);
  return near({ room, tile });
}

/** A claimer's walk: Infinity if no path leads there, and undefined while one is being searched for. */
export function walkTo(room: string): number | undefined {
  const parent = parentFor(room);
  if (!parent) return Infinity;
  return ticksToReach(parent.anchor, destinationIn(room), claimerFrom(parent));
}

/** Whether pioneers could build a spawn beyond the portal before it is gone. */
export const outlastsSettling = (portal: Portal): boolean => outlasts(portal, SETTLING_TICKS / 2);

/** The portal that the room depends on, if that will not outlast its settling. */
function closingPortalTo(room: string): Portal | undefined {
  const parent = parentFor(room);
  const portal = parent && wayBetween(parent.anchor, room)?.portal;
  if (!portal || outlastsSettling(portal)) return undefined;
  const isInWalkingReach = (exitsOnFoot(parent.anchor, room) ?? 0) <= 2 * CLAIM_REACH;
  return isInWalkingReach ? undefined : portal;
}

export const hasPathTo = (room: string): boolean =>
  (walkTo(room) ?? Infinity) <= longestTrip({ claim: 1 }) && !closingPortalTo(room);

/** Why no claimer could get there, if that is known by now. */
export function objectionToPath(room: string): string | undefined {
  const walk = walkTo(room);
  if (walk === undefined || hasPathTo(room)) return undefined;
  if (walk === Infinity) return 'no safe path leads there';
  const portal = closingPortalTo(room);
  if (portal) return `the portal in ${portal.room} closes in ${portal.until - Game.time} ticks, before a spawn stands`;
  return `the path from ${parentFor(room)?.name} takes ${walk} ticks, and a claimer lives for ${CREEP_CLAIM_LIFE_TIME}`;
}

/** Why the room cannot be claimed, from wherever the claimer comes. */
export function objectionToRoom(room: string): string | undefined {
  const intel = intelOf(room);
  if (isAvoided(room)) return 'it is being avoided';
  if (intel?.sealed) return 'no path leads there';
  if (intel && intel.controller === undefined) return 'it has no controller';
  if (intel?.owner) return `${intel.owner} owns it`;
  if (intel?.reserver && (intel.reservedUntil ?? 0) > Game.time) return `${intel.reserver} has reserved it`;
  return undefined;
}

export function objectionToClaiming(room: string): string | undefined {
  const objection = objectionToRoom(room);
  if (objection) return objection;
  const hasParent = workingColonies().some(
    colony => canFound(colony, room) && roomsAway(colony.name, room) <= CLAIM_REACH,
  );
  if (!hasParent) return `no colony of RCL ${PARENT_RCL} is within ${CLAIM_REACH} rooms`;
  return undefined;
}
