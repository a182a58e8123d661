// Answers an ally's requests, out of what the colonies can spare and within the player's limits.
import { isBesieged } from '../colony/attack';
import { allColonies, type Colony, colonyIn } from '../colony/colony';
import { allOrders, callForTeam, coloniesInReach, isCommand, orderFor } from '../combat/orders';
import { amountOf, limitedTo, type Resources, totalResources, without } from '../rules/resources';
import { leastDealOf } from '../rules/trade';
import { log } from '../runtime/journal';
import { setting } from '../runtime/settings/settings';
import { entriesOf, valuesOf } from '../runtime/state/tables';
import { perTick, perTickBy } from '../runtime/tick';
import { spareIn } from '../stock/holdings';
import { deliveryOf, objectionToSending, orderDelivery, shareOut, unpromisedIn } from '../stock/ordering';
import { sumBy } from '../util/lists';
import { gifts } from '../world/deliveries';
import { isOnMap } from '../world/intel/world-map';
import { baseIn } from '../world/intel/bases';
import { isAlly, isEmbargoed } from '../world/intel/diplomacy';
import { holderOf, hostileBodiesIn, intelOf } from '../world/intel/intel';
import { askToSee } from '../world/intel/sight';
import { ownerOf } from '../world/market';
import type { DefenseRequest, Requests, ResourceRequest } from './protocol';

/** An ally is answered once in this time, which lets its request catch up with what has arrived. */
const ANSWER_PERIOD = 200;

/** Hostiles that were seen longer ago than this are looked for again before a squad is raised. */
const FRESH_TICKS = 500;

/** Each try at a request goes through all colonies, so no more than this many are tried. */
const MOST_TRIES = 3;

const spareForAllies = perTickBy((colony: Colony): Resources => {
  if (isBesieged(colony)) return {};
  return limitedTo(spareIn(colony), unpromisedIn(colony));
});

/** What the colonies can spare, within what is left of the player's limits. */
const allowance = perTick((): Resources => {
  const given = totalResources(valuesOf(gifts()).map(({ resource, amount }) => ({ [resource]: amount })));
  const spare = totalResources(allColonies().map(spareForAllies));
  return limitedTo(without(setting('allyResources'), given), spare);
});

function mayGive(ally: string, { roomName, resourceType: resource, amount }: ResourceRequest): boolean {
  const isTooLittle = Math.min(amount, amountOf(allowance(), resource)) < leastDealOf(resource);
  if (isTooLittle) return false;
  if (!isOnMap(roomName) || colonyIn(roomName)) return false;
  if (!isAlly(ownerOf(roomName) ?? ally)) return false;
  return !objectionToSending(roomName) && !deliveryOf(resource, roomName);
}

/** Orders a delivery for a request, and tells whether the colonies could spare enough for one. */
function give(ally: string, { roomName, resourceType: resource, amount: asked }: ResourceRequest): boolean {
  const allowed = Math.min(asked, amountOf(allowance(), resource));
  const due = shareOut(resource, allowed, roomName, spareForAllies);
  const amount = sumBy(Object.values(due), share => share);
  if (amount < leastDealOf(resource)) return false;
  orderDelivery(resource, roomName, due, ally);
  gifts()[Game.time] = { ally, resource, amount };
  log('diplomacy', `${ally} asks for ${resource} in ${roomName}, and gets ${amount}.`);
  return true;
}

const isHeldByAlly = (room: string): boolean => isAlly(holderOf(room) ?? '');

/** A squad goes only to a room that an ally holds, and only when hostiles have been seen there. */
function defend(ally: string, { roomName: room }: DefenseRequest): void {
  const age = Game.time - (intelOf(room)?.seen ?? -Infinity);
  if (age > FRESH_TICKS) return askToSee(room);
  const isAttacked = baseIn(room).hostileBodies.length > 0 || !!hostileBodiesIn(room)?.length;
  if (!isHeldByAlly(room) || !isAttacked) return;
  const calls = allOrders().filter(([, order]) => !isCommand(order));
  const defended = calls.filter(([other]) => other !== room && isHeldByAlly(other));
  if (defended.length >= setting('allyDefence')) return;
  if (!orderFor(room)) log('diplomacy', `${ally} asks for help in ${room}, and gets a squad if one can win.`);
  callForTeam(room, 'hold', `${ally} has asked for help`);
}

function hasJustHadGift(ally: string): boolean {
  return entriesOf(gifts()).some(([tick, gift]) => gift.ally === ally && Game.time - Number(tick) < ANSWER_PERIOD);
}

/** Gives for the most urgent request that the colonies can meet. */
function giveOnce(ally: string, requests: readonly ResourceRequest[]): void {
  if (hasJustHadGift(ally) || isEmbargoed(ally)) return;
  const allowed = requests.filter(request => mayGive(ally, request));
  for (const request of allowed.slice(0, MOST_TRIES)) {
    if (give(ally, request)) return;
  }
}

export function answer(ally: string, { resource, defense }: Requests): void {
  giveOnce(ally, resource);
  const inReach = defense.filter(({ roomName }) => isOnMap(roomName) && coloniesInReach(roomName).length > 0);
  for (const request of inReach.slice(0, setting('allyDefence'))) defend(ally, request);
}
