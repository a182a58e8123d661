// Taking a room: from the claim to its first spawn.
import { allColonies, type Colony, colonyIn, nearestColony } from '../colony/colony';
import { AUXILIARY, commission, detail } from '../colony/commissions';
import { isControllerOpen } from '../colony/mining/territory';
import { PRIORITY } from '../colony/priority';
import { near, travel } from '../movement/travel';
import { largestBody } from '../rules/body';
import { log } from '../runtime/log';
import { prune, section } from '../runtime/memory';
import { renew } from '../squad/orders';
import { intelOf, isAvoided } from '../world/intel';
import { askToSee } from '../world/sight';
import { ownSites } from '../world/structures';
import type { Unit } from '../world/units';

/** It stands until the room has a spawn. */
interface Claim {
  since: number;
  /** The names of those that have been sent. */
  claimers: string[];
}

/** From here a colony has a storage, and can spare settlers. */
export const PARENT_LEVEL = 4;

/** A claimer lives for 600 ticks. */
export const CLAIM_REACH = 8;

const MOST_CLAIMERS = 3;

/** Twice what settlers take over a spawn in a room with one source, the walk included. */
const SETTLING_TICKS = 7500;

const SHUNNED_TICKS = 50_000;

/** With five MOVE it crosses swamp at full pace. */
const MOST_MOVE = 5;

const claims = section<Claim>('claims');
const shunned = section<number>('shunned');

export const claimedRooms = (): string[] => Object.keys(claims());

export const isShunned = (room: string): boolean => (shunned()[room] ?? 0) > Game.time;

export const freeLevels = (): number =>
  Game.gcl.level - allColonies().length - claimedRooms().filter(room => !colonyIn(room)).length;

export const parentFor = (room: string): Colony | undefined =>
  nearestColony(room, CLAIM_REACH, ({ name, controller }) => name !== room && controller.level >= PARENT_LEVEL);

export function stakeClaim(room: string): void {
  claims()[room] = { since: Game.time, claimers: [] };
  delete shunned()[room];
}

/** The room is not chosen again for a long time. */
export function dropClaim(room: string): void {
  delete claims()[room];
  shunned()[room] = Game.time + SHUNNED_TICKS;
}

export function release({ name, room, controller }: Colony): void {
  for (const site of ownSites(room)) site.remove();
  controller.unclaim();
  dropClaim(name);
}

/** Why the room cannot be claimed. */
export function obstacleTo(room: string): string | undefined {
  const intel = intelOf(room);
  if (isAvoided(room)) return 'it is being avoided';
  if (intel?.sealed) return 'no way leads there';
  if (intel && intel.controller === undefined) return 'it has no controller';
  if (intel?.owner) return `${intel.owner} owns it`;
  if (intel?.reserver && (intel.reservedUntil ?? 0) > Game.time) return `${intel.reserver} has reserved it`;
  return parentFor(room) ? undefined : `no colony of level ${PARENT_LEVEL} is within ${CLAIM_REACH} rooms`;
}

function runClaimer(room: string, claim: Claim): void {
  const tile = intelOf(room)?.controller;
  const parent = parentFor(room);
  if (tile === undefined || !parent) return askToSee(room);
  if (!isControllerOpen(room)) return renew(room, 'open');
  const [claimer] = detail(`claim ${room}`) as (Unit | undefined)[];
  if (!claimer) {
    const parts = largestBody(move => ({ move, claim: 1 }), parent.room.energyCapacityAvailable, MOST_MOVE);
    return commission(parent, {
      priority: PRIORITY.settling,
      parts,
      memory: { role: AUXILIARY, post: `claim ${room}` },
    });
  }
  if (!claim.claimers.includes(claimer.name)) claim.claimers.push(claimer.name);
  const { controller } = claimer.creep.room;
  if (!claimer.spawning && travel(claimer, near({ room, tile })) && controller)
    claimer.creep.claimController(controller);
}

function failureOf(room: string, { since, claimers }: Claim): string | undefined {
  if (Game.time - since > SETTLING_TICKS) return `it has no spawn after ${SETTLING_TICKS} ticks`;
  if (colonyIn(room)) return undefined;
  const areLost = claimers.length >= MOST_CLAIMERS && claimers.every(name => !Game.creeps[name]);
  return areLost ? `${MOST_CLAIMERS} claimers did not get there` : obstacleTo(room);
}

export function runClaims(): void {
  prune(shunned(), until => until > Game.time);
  prune(claims(), (claim, room) => {
    if (!Array.isArray(claim.claimers)) return false;
    const colony = colonyIn(room);
    if (colony?.spawns.length) {
      log(`${room} has its own spawn.`);
      return false;
    }
    const failure = failureOf(room, claim);
    if (!failure) {
      if (!colony) runClaimer(room, claim);
      return true;
    }
    log(`The claim on ${room} is given up: ${failure}.`);
    // The last room is never let go, whatever state it is in.
    if (colony && allColonies().length > 1) release(colony);
    else dropClaim(room);
    return false;
  });
}
