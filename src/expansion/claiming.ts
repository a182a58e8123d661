// Taking a room: from the claim to its first spawn.
import { allColonies, type Colony, colonyIn, workingColonies } from '../colony/colony';
import { nearestColony } from '../colony/nearest';
import { isControllerOpen } from '../economy/remotes/territory';
import type { MissionType } from '../mission/mission';
import { isPausedByPlayer } from '../mission/pausing';
import { PRIORITY } from '../mission/spawning/priority';
import { relist } from '../mission/registry';
import { longestTrip } from '../mission/spawning/queue';
import { type Goal, inside } from '../movement/cached-paths';
import { near, travel } from '../movement/travel';
import { ticksToReach } from '../movement/trips';
import { largestBody, type Parts } from '../rules/body';
import { accepted } from '../runtime/intents';
import { alert, log } from '../runtime/journal';
import { prune, section } from '../runtime/state/memory';
import { setting } from '../runtime/settings/settings';
import { otherShards } from '../runtime/shards';
import { renew } from '../combat/orders';
import { sumBy } from '../util/lists';
import { intelOf, isAvoided } from '../world/intel/intel';
import { unclaim } from '../world/news';
import { askToSee, isObservable } from '../world/intel/sight';
import { removeOwnSites } from '../world/sites';
import { ownSites } from '../world/structures';
import type { Unit } from '../world/units';
import { roomsApart } from '../world/ground/world-map';

/** A claim lasts until the room has a spawn. */
interface Claim {
  /** When the claim last made progress, how far its spawn has got, and how often that site was destroyed. */
  since: number;
  progress?: number;
  restarts?: number;
  /** The names of the claimers that have been sent. */
  claimers: string[];
  /** The last tick on which a path to the room was known. */
  pathAt?: number;
  /** Why the game has refused the claim. */
  refusal?: string;
}

/** From this RCL a colony has a storage, and can spare pioneers. */
export const PARENT_RCL = 4;

/** The most rooms between a colony and a room that it claims, because a claimer lives for 600 ticks. */
export const CLAIM_REACH = 8;

/** When this many claimers have died on the path, the next would probably die too. */
const MOST_CLAIMERS = 3;

/** A claim with no progress for this long is given up. It is twice what pioneers need for a whole spawn with one source. */
const SETTLING_TICKS = 7500;

/** A room whose claim failed is left alone for this long, so that the same failure is not repeated. */
const SHUNNED_TICKS = 50_000;

/** With five MOVE a claimer crosses swamp at full speed. */
const MOST_MOVE = 5;

/** A claim is given up once its path has been shut for this long, since mere raiders would have died of age. */
const SHUT_TICKS = CREEP_LIFE_TIME;

/** After the game refuses a claim, the bot tries none by itself for this long, or until it has more GCL to spare. */
const REFUSED_TICKS = 50_000;

/** The refusals of `claimController` that a script cannot foresee. */
const REFUSALS: Partial<Record<number, string>> = {
  [ERR_GCL_NOT_ENOUGH]: 'the game says that the GCL allows no more rooms, and it counts those on other shards too',
  [ERR_FULL]: `the game allows only three rooms in a novice area`,
};

const claims = section<Claim>('claims');
const shunned = section<number>('shunned');

const refusals = section<{ reason: string; until: number; spareLevels: number }>('claimRefusal');

export const claimedRooms = (): string[] => Object.keys(claims());

export const isShunned = (room: string): boolean => (shunned()[room] ?? 0) > Game.time;

/** The GCL that no colony uses, and that no other shard is claiming a room with. */
const spareLevels = (): number => Game.gcl.level - allColonies().length - sumBy(otherShards(), ({ rooms }) => rooms);

/** The colonies on this shard, and the rooms that are about to be. */
export const roomsHeldOrClaimed = (): number =>
  allColonies().length + claimedRooms().filter(room => !colonyIn(room)).length;

/** How many more rooms the GCL allows, once the claims under way have succeeded. */
export const freeLevels = (): number => spareLevels() + allColonies().length - roomsHeldOrClaimed();

/** Why the game refused the last claim, for as long as it would refuse the next. */
export function claimRefusal(): string | undefined {
  const { last } = refusals();
  return last && last.until > Game.time && last.spareLevels >= spareLevels() ? last.reason : undefined;
}

const canFound = ({ name, controller }: Colony, room: string): boolean =>
  name !== room && controller.level >= PARENT_RCL;

/** The colony that sends a new room its claimer and its pioneers. */
export const parentFor = (room: string): Colony | undefined =>
  nearestColony(room, CLAIM_REACH, colony => canFound(colony, room));

export function stakeClaim(room: string): void {
  claims()[room] = { since: Game.time, claimers: [], pathAt: hasPathTo(room) ? Game.time : undefined };
  delete shunned()[room];
  relist();
}

/** Ends a claim. The room is not chosen again for a long time. */
export function dropClaim(room: string): void {
  delete claims()[room];
  shunned()[room] = Game.time + SHUNNED_TICKS;
}

export function unclaimColony({ name, room, controller }: Colony): void {
  removeOwnSites(ownSites(room));
  unclaim(controller);
  dropClaim(name);
}

const claimerFrom = ({ room }: Colony): Parts =>
  largestBody(move => ({ move, claim: 1 }), room.energyCapacityAvailable, MOST_MOVE);

/** Walls that shut a controller in are broken before a claimer is sent. */
function destinationIn(room: string): Goal {
  const tile = intelOf(room)?.controller;
  return tile !== undefined && isControllerOpen(room) ? near({ room, tile }) : inside(room);
}

/** A claimer's walk: Infinity if no path leads there, and undefined while one is being searched for. */
function walkTo(room: string): number | undefined {
  const parent = parentFor(room);
  return parent ? ticksToReach(parent.anchor, destinationIn(room), claimerFrom(parent)) : Infinity;
}

export const hasPathTo = (room: string): boolean => (walkTo(room) ?? Infinity) <= longestTrip({ claim: 1 });

/** Why no claimer could get there, if that is known by now. */
export function objectionToPath(room: string): string | undefined {
  const walk = walkTo(room);
  if (walk === undefined || hasPathTo(room)) return undefined;
  return walk === Infinity
    ? 'no safe path leads there'
    : `the path from ${parentFor(room)?.name} takes ${walk} ticks, and a claimer lives for ${CREEP_CLAIM_LIFE_TIME}`;
}

/** Why the room cannot be claimed. */
export function objectionToClaiming(room: string): string | undefined {
  const intel = intelOf(room);
  if (isAvoided(room)) return 'it is being avoided';
  if (intel?.sealed) return 'no path leads there';
  if (intel && intel.controller === undefined) return 'it has no controller';
  if (intel?.owner) return `${intel.owner} owns it`;
  if (intel?.reserver && (intel.reservedUntil ?? 0) > Game.time) return `${intel.reserver} has reserved it`;
  const hasParent = workingColonies().some(
    colony => canFound(colony, room) && roomsApart(colony.name, room) <= CLAIM_REACH,
  );
  return hasParent ? undefined : `no colony of RCL ${PARENT_RCL} is within ${CLAIM_REACH} rooms`;
}

/** Tells why the game refuses, if another claimer would fare no better. */
function claimWith({ creep }: Unit, controller: StructureController): string | undefined {
  const code = creep.claimController(controller);
  const reason = REFUSALS[code];
  if (reason) refusals().last = { reason, until: Game.time + REFUSED_TICKS, spareLevels: spareLevels() };
  else if (accepted('claimController', creep, code)) delete refusals().last;
  return reason && `${reason}. Expansion is paused; bot.claim tries again`;
}

/** Walls around the controller are broken first, and an observer is quicker than a claimer to find where that is. */
function isReadyToClaim(room: string): boolean {
  const isKnown = intelOf(room)?.controller !== undefined;
  return isKnown ? isControllerOpen(room) : !isObservable(room);
}

export const claiming: MissionType<Goal> = {
  name: 'claiming',
  roles: ['claimer'],
  list: () =>
    claimedRooms().flatMap((room): [string, Colony | undefined][] => (colonyIn(room) ? [] : [[room, parentFor(room)]])),
  period: 10,
  rank: 'routine',
  worksOutside: true,

  plan({ colony, target: room, creeps }) {
    const destination = destinationIn(room);
    const isDue = creeps.length === 0 && room in claims() && isReadyToClaim(room);
    const request = {
      role: 'claimer',
      priority: PRIORITY.settling,
      parts: claimerFrom(colony),
      reason: `${room} is being claimed`,
      destination,
    };
    return { state: destination, spawns: isDue ? [request] : [] };
  },

  runCreep(unit, destination, { target: room }) {
    const claim = claims()[room];
    if (!claim) return;
    if (!claim.claimers.includes(unit.name)) claim.claimers.push(unit.name);
    const controller = travel(unit, destination) && destination.range === 1 && unit.creep.room.controller;
    if (controller && !controller.my) claim.refusal = claimWith(unit, controller);
  },

  explain: (_unit, _destination, { target }) => `going to claim ${target}`,
};

/** Asks for what a claimer has to wait for, and for an escort. */
function prepareClaim(room: string): void {
  if (intelOf(room)?.controller !== undefined) renew(room, isControllerOpen(room) ? 'hold' : 'open');
  else if (isObservable(room)) askToSee(room);
}

/** Notes that the path is open, or tells why the claim fails if it has been shut for too long. */
function checkPath(room: string, claim: Claim): string | undefined {
  if (!hasPathTo(room)) return Game.time - (claim.pathAt ?? -Infinity) > SHUT_TICKS ? objectionToPath(room) : undefined;
  if (claim.pathAt === undefined)
    log('claim', `${parentFor(room)?.name} will claim ${room}, which is ${walkTo(room)} ticks away.`);
  claim.pathAt = Game.time;
  return undefined;
}

/** A site that is stepped on more often than this is watched by a rival, and work on it is no progress. */
const MOST_RESTARTS = 2;

function progressIn({ room }: Colony): number {
  return Math.max(0, ...ownSites(room).map(site => (site.structureType === STRUCTURE_SPAWN ? site.progress : 0)));
}

function noteBuilding(claim: Claim, progress: number): void {
  const last = claim.progress ?? -1;
  if (progress < last) claim.restarts = (claim.restarts ?? 0) + 1;
  if (progress > last && (claim.restarts ?? 0) <= MOST_RESTARTS) claim.since = Game.time;
  claim.progress = progress;
}

/** Gives each claim its whole time again, after Picket has not run. */
export function restartClaims(): void {
  for (const claim of Object.values(claims())) if (claim) claim.since = Game.time;
}

function noteProgress(room: string, claim: Claim): void {
  const [colony, parent] = [colonyIn(room), parentFor(room)];
  if (colony && claim.progress === undefined) log('claim', `${room} is claimed.`);
  if (colony) noteBuilding(claim, progressIn(colony));
  // A pause must not run the claim out of time, which would give the room up.
  if (setting('paused', room) || (parent && isPausedByPlayer(parent))) claim.since++;
}

function failureOf(room: string, claim: Claim): string | undefined {
  const { since, claimers } = claim;
  if (Game.time - since > SETTLING_TICKS) return `its spawn has come no nearer in ${SETTLING_TICKS} ticks`;
  if (colonyIn(room)) return undefined;
  const areLost = claimers.length >= MOST_CLAIMERS && claimers.every(name => !Game.creeps[name]);
  return areLost
    ? `${MOST_CLAIMERS} claimers did not get there`
    : (objectionToClaiming(room) ?? checkPath(room, claim));
}

export function runClaims(): void {
  prune(shunned(), until => until > Game.time);
  prune(claims(), (claim, room) => {
    if (!Array.isArray(claim.claimers)) return false;
    const colony = colonyIn(room);
    if (colony?.spawns.length) {
      log('claim', `${room} has its own spawn.`);
      return false;
    }
    noteProgress(room, claim);
    const failure = claim.refusal ?? failureOf(room, claim);
    if (!failure) {
      prepareClaim(room);
      return true;
    }
    relist();
    const tell = colony ? alert : log;
    tell('claim', `The claim on ${room} is given up: ${failure}.`);
    // The last room is never let go, whatever state it is in.
    if (colony && allColonies().length > 1) unclaimColony(colony);
    else dropClaim(room);
    return false;
  });
}
