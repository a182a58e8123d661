// Taking a room: from the claim to its first spawn.
import { allColonies, type Colony, colonyIn } from '../colony/colony';
import { canFound, homeFor, parentFor } from '../colony/nearest';
import { callForTeam } from '../combat/orders';
import { type Mission, type MissionType, type SpawnRequest, wake } from '../mission/mission';
import { retire } from '../mission/registry';
import { PRIORITY } from '../mission/spawning/priority';
import type { Goal } from '../movement/cached-paths';
import { travel } from '../movement/travel';
import { isOverdue } from '../runtime/deadline';
import { accepted } from '../runtime/intents';
import { log } from '../runtime/journal';
import { setting } from '../runtime/settings/settings';
import { isControllerOpen } from '../world/intel/reach';
import { intelOf } from '../world/intel/intel';
import { askToSee, isObservable } from '../world/intel/sight';
import { ownSites } from '../world/structures';
import type { Unit } from '../world/units';
import {
  type Claim,
  claimerFrom,
  claims,
  destinationIn,
  dropClaim,
  hasColonyElsewhere,
  hasPathTo,
  objectionToClaiming,
  objectionToPath,
  refusals,
  SETTLING_TICKS,
  spareLevels,
  unclaimColony,
  walkTo,
} from './claims';

/** When this many claimers have died on the path, the next would probably die too. */
export const MOST_CLAIMERS = 3;

/** A claim is given up once its path has been shut for this long, since mere raiders would have died of age. */
export const SHUT_TICKS = CREEP_LIFE_TIME;

/** After the game refuses a claim, the bot tries none by itself for this long, or until it has more GCL to spare. */
const REFUSED_TICKS = 50_000;

/** The refusals of `claimController` that a script cannot foresee. */
const REFUSALS: Partial<Record<number, string>> = {
  [ERR_GCL_NOT_ENOUGH]: 'the game says that the GCL allows no more rooms, and it counts those on other shards too',
  [ERR_FULL]: `the game allows only three rooms in a novice area`,
};

/** Tells why the game refuses, if another claimer would fare no better. */
export function claimWith({ creep }: Unit, controller: StructureController): string | undefined {
  const code = creep.claimController(controller);
  const reason = REFUSALS[code];
  if (reason) {
    refusals().last = { reason, until: Game.time + REFUSED_TICKS, spareLevels: spareLevels() };
    return `${reason}. Expansion is paused; bot.claim tries again`;
  }
  if (accepted('claimController', creep, code)) delete refusals().last;
  return undefined;
}

/** Walls around the controller are broken first, and an observer is quicker than a claimer to find where that is. */
function isReadyToClaim(room: string): boolean {
  const isKnown = intelOf(room)?.controller !== undefined;
  if (isKnown) return isControllerOpen(room);
  return !isObservable(room);
}

/** Asks for what a claimer has to wait for, and for an escort. */
function prepareClaim(room: string): void {
  if (intelOf(room)?.controller !== undefined)
    callForTeam(room, isControllerOpen(room) ? 'hold' : 'open', 'it is being claimed');
  else if (isObservable(room)) askToSee(room);
}

/** Notes that the path is open, or tells why the claim fails if it has been shut for too long. */
function checkPath(room: string, claim: Claim): string | undefined {
  if (!hasPathTo(room)) {
    const shutTicks = Game.time - (claim.pathAt ?? -Infinity);
    if (shutTicks > SHUT_TICKS) return objectionToPath(room);
    return undefined;
  }
  if (claim.pathAt === undefined)
    log('claim', `${parentFor(room)?.name} will claim ${room}, which is ${walkTo(room)} ticks away.`);
  claim.pathAt = Game.time;
  return undefined;
}

function progressIn({ room }: Colony): number {
  const sites = ownSites(room).filter(({ structureType }) => structureType === STRUCTURE_SPAWN);
  return Math.max(0, ...sites.map(({ progress }) => progress));
}

function noteBuilding(colony: Colony, claim: Claim): void {
  const progress = progressIn(colony);
  if (claim.progress === undefined) log('claim', `${colony.name} is claimed.`);
  if (progress <= (claim.progress ?? -1)) return;
  claim.progress = progress;
  claims.noteProgress(colony.name);
}

/** Why no claimer will take the room. */
function failureOf(room: string, claim: Claim): string | undefined {
  const { claimers, refusal } = claim;
  const areLost = claimers.length >= MOST_CLAIMERS && claimers.every(name => !Game.creeps[name]);
  if (refusal) return refusal;
  if (areLost) return `${MOST_CLAIMERS} claimers did not get there`;
  return objectionToClaiming(room) ?? checkPath(room, claim);
}

function giveUp(room: string, failure: string): void {
  const colony = colonyIn(room);
  const news = `The claim on ${room} is given up: ${failure}.`;
  if (colony) claims.fail(room, news);
  else claims.end(room, news);
  // The last room is never let go, whatever state it is in.
  const isLast = allColonies().length <= 1 && !hasColonyElsewhere();
  if (colony && !isLast) unclaimColony(colony);
  else dropClaim(room);
}

function reviewClaim(room: string): void {
  const claim = claims.get(room);
  if (!claim) return;
  const colony = colonyIn(room);
  if (colony?.spawns.length) return claims.end(room, `${room} has its own spawn.`);
  // A pause must not run the claim out of time, which would give the room up.
  if (setting('paused', room)) claims.noteProgress(room);
  if (colony) noteBuilding(colony, claim);
  // The deadline is read last, because the spawn may have been built on since the last review.
  if (isOverdue(claim)) return giveUp(room, `its spawn has come no nearer in ${SETTLING_TICKS} ticks`);
  if (colony) return prepareClaim(room);
  const failure = failureOf(room, claim);
  if (failure) giveUp(room, failure);
  else prepareClaim(room);
}

function nextClaimer({ colony, target: room, creeps }: Mission, destination: Goal): SpawnRequest | undefined {
  if (!claims.has(room) || colonyIn(room)) return undefined;
  if (creeps.length > 0) return undefined;
  if (!canFound(colony, room) || !isReadyToClaim(room)) return undefined;
  const reason = `${room} is being claimed`;
  return { role: 'claimer', priority: PRIORITY.settling, parts: claimerFrom(colony), reason, destination };
}

/** A search for the path goes on only in a tick in which it is asked for. */
const PERIOD = { searching: 1, usual: 10 };

export const claiming: MissionType<Goal> = {
  name: 'claiming',
  roles: ['claimer'],
  lasting: { records: claims, homeOf: room => parentFor(room) ?? homeFor(room) },
  period: PERIOD.usual,
  rank: 'routine',
  worksOutside: true,
  review: ({ target }) => reviewClaim(target),
  plan(mission) {
    const destination = destinationIn(mission.target);
    const isSearching = !colonyIn(mission.target) && walkTo(mission.target) === undefined;
    const period = isSearching ? PERIOD.searching : PERIOD.usual;
    return { state: destination, spawns: [nextClaimer(mission, destination)], period };
  },
  runCreep(unit, destination, mission) {
    const claim = claims.get(mission.target);
    if (!claim) return;
    if (colonyIn(mission.target)) return retire(unit);
    if (!claim.claimers.includes(unit.name)) claim.claimers.push(unit.name);
    const isAtController = travel(unit, destination) && destination.range === 1;
    const { controller } = unit.creep.room;
    if (!isAtController || !controller) return;
    claim.refusal = claimWith(unit, controller);
    wake(mission);
  },
  explain: (_unit, _destination, { target }) => `going to claim ${target}`,
};
