// The orders that an attack brings with it: to clear a room on its route, and to starve the base of its remotes.
import _ from 'lodash';
import { callForTeam, coloniesInReach, isCommand, isHostileAct, orderFor, type SquadOrder } from '../combat/orders';
import { storedIn } from '../logistics/stores';
import { isFortress } from '../movement/pathfinder';
import { bodyOf, largestBody, packBody } from '../rules/body';
import { REMOTE_DEPTH } from '../rules/remotes';
import { skirmisher } from '../rules/shapes';
import { noteFoe, orderCleared } from '../threat/first-strike';
import { roomsAround } from '../world/intel/world-map';
import { baseIn } from '../world/intel/bases';
import { isAlly } from '../world/intel/diplomacy';
import { holderOf, intelOf } from '../world/intel/intel';
import { isPlayer, isRival } from '../world/intel/players';
import { askToSee } from '../world/intel/sight';
import { capacityAt } from './garrison';
import { squadsFor } from './record';

/** More raids than this would take the spawns from the siege itself. */
const MOST_RAIDS = 2;

/** A raid is paid for only from a storage that holds more than a whole force costs. */
const SPARE_ENERGY = 100_000;

/** A base with a spawn is starved if one squad cannot take it, and a colony in reach has the energy to spare. */
function isWorthStarving(room: string, { lacks, strength = 1, won }: SquadOrder): boolean {
  if (won !== undefined || baseIn(room).spawners.length === 0) return false;
  const isTooStrongForOne = lacks !== undefined || strength > 1;
  return isTooStrongForOne && coloniesInReach(room).some(colony => storedIn(colony) >= SPARE_ENERGY);
}

function isOwnedOrKept(room: string): boolean {
  const { owner, keepers } = intelOf(room) ?? {};
  return !!owner || !!keepers;
}

const isIntelOld = (room: string): boolean => Game.time - (intelOf(room)?.seen ?? -Infinity) > CREEP_LIFE_TIME;

/** The owner's remotes with the most sources. One that has a squad already counts as having one more. */
function bestRemotesAmong(rooms: readonly string[], owner: string): string[] {
  // A raid goes on once the reservation has run out.
  const remotes = rooms.filter(room => intelOf(room)?.reserver === owner || orderFor(room)?.kind === 'raid');
  const worthOf = (room: string): number => (intelOf(room)?.sources.length ?? 0) + Number(squadsFor(room).length > 0);
  return _.sortBy(remotes, room => -worthOf(room)).slice(0, MOST_RAIDS);
}

/** Orders raids on the owner's best remotes. A new one waits while the spawns are busy with the siege. */
function starve(room: string, owner: string, order: SquadOrder): void {
  const around = [...roomsAround(room, REMOTE_DEPTH, isOwnedOrKept).keys()];
  for (const other of around.filter(isIntelOld)) askToSee(other);
  const fielded = squadsFor(room).filter(([, { phase }]) => phase !== 'forming').length;
  const isSpawnFree = order.lacks !== undefined || fielded >= (order.strength ?? 1);
  for (const remote of bestRemotesAmong(around, owner)) {
    if (!isSpawnFree && !orderFor(remote)) continue;
    callForTeam(remote, 'raid', `it feeds ${room}, which is being attacked`);
    const raid = orderFor(remote);
    const guard = bodyOf(largestBody(skirmisher, capacityAt(baseIn(room).level)));
    if (raid?.kind === 'raid') raid.expected ??= [packBody(guard.map(type => ({ type })))];
  }
}

/** A third player's room is not fought through. */
function mayRaidOnRoute(room: string, target: string): boolean {
  if (isFortress(room)) return false;
  const holder = holderOf(room);
  return !isPlayer(holder) || holder === holderOf(target);
}

/** Gives and renews the orders that support an attack. They lapse once it is over. */
export function supportAttack(room: string, order: SquadOrder): void {
  if (order.kind !== 'attack') return;
  if (order.barredBy !== undefined && mayRaidOnRoute(order.barredBy, room))
    callForTeam(order.barredBy, 'raid', `it is on the way to ${room}`);
  const owner = intelOf(room)?.owner;
  if (owner === undefined || !isRival(owner)) return;
  if (isWorthStarving(room, order)) starve(room, owner, order);
}

/**
 * Picket's own orders for another player's room come only from `retaliate`, `allyDefence` or an attack, so the player
 * has asked for those too.
 */
function isAskedFor(order: SquadOrder, holder: string | undefined): boolean {
  if (isCommand(order)) return true;
  if (!isPlayer(holder)) return false;
  return isAlly(holder) || ['attack', 'raid'].includes(order.kind);
}

/** Lets the squads strike first. */
export function allowFight(room: string, order: SquadOrder): void {
  if (squadsFor(room).length === 0) return;
  const holder = holderOf(room);
  if (isAskedFor(order, holder)) orderCleared(room);
  if (isHostileAct(order) && isRival(holder)) noteFoe(holder);
}
