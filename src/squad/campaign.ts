// The orders that an attack brings with it: to clear a room on the way, and to starve the base of its remotes.
import _ from 'lodash';
import { callForTeam, coloniesInReach, isCommand, isHostileAct, orderFor, type SquadOrder } from '../combat/orders';
import { storedIn } from '../logistics/stores';
import { isFortress } from '../movement/pathfinder';
import { bodyOf, largestBody, packBody } from '../rules/body';
import { skirmisher } from '../rules/shapes';
import { noteFoe, orderCleared } from '../threat/first-strike';
import { roomsAround } from '../world/ground/world-map';
import { baseIn } from '../world/intel/bases';
import { isAlly } from '../world/intel/diplomacy';
import { holderOf, intelOf } from '../world/intel/intel';
import { isPlayer, isRival } from '../world/intel/players';
import { askToSee } from '../world/intel/sight';
import { capacityAt } from './garrison';
import { squadsFor } from './record';

/** Hardly any player mines farther from home. */
const REMOTE_DEPTH = 2;

/** More raids than this would take the spawns from the siege itself. */
const MOST_RAIDS = 2;

/** A raid is paid for only from a storage that holds more than a whole force costs. */
const SPARE_ENERGY = 100_000;

/** A base with a spawn is starved if one squad cannot take it, and a colony in reach has the energy to spare. */
function isWorthStarving(room: string, { lacks, strength = 1, won }: SquadOrder): boolean {
  const isRich = coloniesInReach(room).some(colony => storedIn(colony) >= SPARE_ENERGY);
  return won === undefined && isRich && (lacks !== undefined || strength > 1) && baseIn(room).spawners.length > 0;
}

/** Orders raids on the owner's best remotes. A new one waits while the spawns are busy with the siege. */
function starve(room: string, owner: string, order: SquadOrder): void {
  const around = [
    ...roomsAround(room, REMOTE_DEPTH, other => !!intelOf(other)?.owner || !!intelOf(other)?.keepers).keys(),
  ];
  for (const other of around) if (Game.time - (intelOf(other)?.seen ?? -Infinity) > CREEP_LIFE_TIME) askToSee(other);
  // A raid goes on once the reservation has run out.
  const remotes = around.filter(other => intelOf(other)?.reserver === owner || orderFor(other)?.kind === 'raid');
  const ranked = _.sortBy(
    remotes,
    other => -(intelOf(other)?.sources.length ?? 0) - Number(squadsFor(other).length > 0),
  );
  const fielded = squadsFor(room).filter(([, { phase }]) => phase !== 'forming').length;
  const isSpawnFree = order.lacks !== undefined || fielded >= (order.strength ?? 1);
  for (const remote of ranked.slice(0, MOST_RAIDS)) {
    if (!isSpawnFree && !orderFor(remote)) continue;
    callForTeam(remote, 'raid', `it feeds ${room}, which is being attacked`);
    const raid = orderFor(remote);
    const guard = bodyOf(largestBody(skirmisher, capacityAt(baseIn(room).level)));
    if (raid?.kind === 'raid') raid.expected ??= [packBody(guard.map(type => ({ type })))];
  }
}

/** A third player's room is not fought through. */
function mayRaidOnTheWay(room: string, target: string): boolean {
  const holder = holderOf(room);
  return !isFortress(room) && (!isPlayer(holder) || holder === holderOf(target));
}

/** Gives and renews the orders that support an attack. They lapse once it is over. */
export function supportAttack(room: string, order: SquadOrder): void {
  const owner = intelOf(room)?.owner;
  if (order.kind !== 'attack') return;
  if (order.barredBy !== undefined && mayRaidOnTheWay(order.barredBy, room))
    callForTeam(order.barredBy, 'raid', `it is on the way to ${room}`);
  if (owner !== undefined && isRival(owner) && isWorthStarving(room, order)) starve(room, owner, order);
}

/**
 * Lets the squads strike first. Picket's own orders for another player's room come only from `retaliate`, `allyDefence`
 * or an attack, so the player has asked for those too.
 */
export function allowFight(room: string, order: SquadOrder): void {
  const holder = holderOf(room);
  if (squadsFor(room).length === 0) return;
  const isAskedFor = isPlayer(holder) && (isAlly(holder) || order.kind === 'attack' || order.kind === 'raid');
  if (isCommand(order) || isAskedFor) orderCleared(room);
  if (isHostileAct(order) && isRival(holder)) noteFoe(holder);
}
