// By which portal a claim leaves for another shard, and what it needs first.
import _ from 'lodash';
import { type Colony, workingColonies } from '../colony/colony';
import { CLAIM_REACH, nearestColony, PARENT_RCL } from '../colony/nearest';
import { ROOM_SIZE } from '../grid/tile';
import { longestTrip } from '../mission/spawning/queue';
import { ticksToReach } from '../movement/trips';
import { besidePortal } from '../movement/ways';
import { workerBody } from '../rules/body';
import { crossroadsAround, fewestExits } from '../rules/rooms';
import { cpuShares, isInterShardMemoryFull, newsFrom } from '../runtime/shards';
import { intelOf } from '../world/intel/intel';
import { allPortals, type Portal } from '../world/intel/portals';
import { isOnMap, roomsApart } from '../world/intel/world-map';
import { claimerFrom } from './claims';
import { colonyAt, partsOfAddress } from './shard-claims';

export type ShardPortal = Portal & { shard: string };

export interface Departure {
  parent: Colony;
  portal: ShardPortal;
}

const numberOf = (shard: string): number => Number(/\d+$/.exec(shard)?.[0]);

/** How many portals lie between two shards. The numbered ones are joined in a row. */
function hopsBetween(a: string, b: string): number {
  if (a === b) return 0;
  return Math.abs(numberOf(a) - numberOf(b)) || 1;
}

/** The known portals that lead nearer to the address's shard, the best first. */
export function portalsTowards(address: string, from: (portal: Portal) => string): ShardPortal[] {
  const { shard, room } = partsOfAddress(address);
  const leadsNearer = (portal: Portal): portal is ShardPortal =>
    portal.shard !== undefined && hopsBetween(portal.shard, shard) < hopsBetween(Game.shard.name, shard);
  const portals = allPortals().filter(leadsNearer);
  const exitsBy = (portal: Portal): number => fewestExits(from(portal), portal.room) + fewestExits(portal.to, room);
  return _.sortByAll(portals, [(portal: ShardPortal): number => hopsBetween(portal.shard, shard), exitsBy]);
}

const isParent = ({ controller }: Colony): boolean => controller.level >= PARENT_RCL;

const parentAt = ({ room }: Portal): Colony | undefined => nearestColony(room, CLAIM_REACH, isParent);

/** The other shard's map is not known here, so the walk there is taken as the shortest that there could be. */
const leastWalkBeyond = ({ to }: Portal, address: string): number =>
  Math.max(0, roomsApart(to, partsOfAddress(address).room) - 1) * ROOM_SIZE;

/** The best portal by which a claimer, or later a pioneer, could arrive in its life. Undefined if none is known. */
export function departureFor(address: string): Departure | 'searching' | undefined {
  for (const portal of portalsTowards(address, each => parentAt(each)?.name ?? each.room)) {
    const parent = parentAt(portal);
    if (!parent) continue;
    const parts = colonyAt(address) ? workerBody(1) : claimerFrom(parent);
    const walk = ticksToReach(parent.anchor, besidePortal(portal), parts);
    if (walk === undefined) return 'searching';
    if (walk + leastWalkBeyond(portal, address) <= longestTrip(parts)) return { parent, portal };
  }
  return undefined;
}

/** The rooms within a claimer's reach that may have portals to other shards, and have not been seen. */
export function unseenCrossroads(): string[] {
  const near = workingColonies()
    .filter(isParent)
    .flatMap(({ name }) => crossroadsAround(name).filter(room => roomsApart(name, room) <= CLAIM_REACH));
  return _.uniq(near).filter(room => isOnMap(room) && !intelOf(room));
}

/** Why no claimer can get there, if that is known by now. */
export function objectionToDeparture(address: string): string | undefined {
  if (!workingColonies().some(isParent)) return `no colony on this shard has RCL ${PARENT_RCL}`;
  if (departureFor(address) || unseenCrossroads().length > 0) return undefined;
  return `no known portal would bring a claimer there in its ${CREEP_CLAIM_LIFE_TIME} ticks`;
}

/** The shards on which Picket has to run the creeps: from the far side of the portal, or from here, to the last. */
function shardsOnTheWay(address: string): string[] {
  const { shard: last } = partsOfAddress(address);
  const departure = departureFor(address);
  const first = typeof departure === 'object' ? departure.portal.shard : Game.shard.name;
  const liesBetween = (shard: string): boolean =>
    hopsBetween(first, shard) + hopsBetween(shard, last) === hopsBetween(first, last);
  return _.without(Object.keys(cpuShares()), Game.shard.name).filter(liesBetween);
}

function needOn(shard: string): string | undefined {
  if (!cpuShares()[shard]) return `CPU on ${shard}, which bot.cpu gives`;
  const { rooms, takesTravellers, isFull } = newsFrom(shard);
  if (isFull) return `room in the InterShardMemory of ${shard}`;
  // A shard where the account has nothing may not run, so its last news may be from any release.
  if (rooms > 0 && !takesTravellers) return `this release of Picket on ${shard}`;
  return undefined;
}

/** What the player has to see to before a creep is sent. */
export function needsOf(address: string): string[] {
  const needs = _.compact(shardsOnTheWay(address).map(needOn)) as string[];
  if (isInterShardMemoryFull()) needs.push(`room in the InterShardMemory of ${Game.shard.name}`);
  return needs;
}
