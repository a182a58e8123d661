// Sends what is promised to another room, a load at a time, as the hub managers bring it to the terminals.
import _ from 'lodash';
import { allColonies, type Colony, colonyIn, terminalOf } from '../colony/colony';
import { storesOf } from '../stock/holdings';
import { isPausedByPlayer } from '../mission/pausing';
import { amountOf, type Resources, without } from '../rules/resources';
import { sendable } from '../rules/trade';
import { act } from '../runtime/intents';
import { alert, log } from '../runtime/journal';
import { saveBeforeActing } from '../runtime/state/parsed-memory';
import { setting } from '../runtime/settings/settings';
import { sumBy } from '../util/lists';
import { allDeliveries, deliveries, type Delivery, gifts } from '../world/deliveries';
import { isEmbargoed } from '../world/intel/diplomacy';
import { hasMarket, offeredIn, onSaleIn, ownerOf, transferCostBetween } from '../world/market';

/** A terminal waits for this much, or for all that it owes, so that its cooldown is not spent on little. */
const LEAST_LOAD = 5000;

/** After this long, less is sent too; and a load that did not arrive is tried again. */
const WAIT_TICKS = 100;

/** A delivery is given up after this many loads in a row of which nothing arrived. */
const MOST_MISSES = 3;

/** A delivery that has not moved for this long is given up. A dead hub manager is replaced well within that time. */
const GIVE_UP_TICKS = CREEP_LIFE_TIME;

const keyOf = (resource: ResourceConstant, to: string): string => `${resource} ${to}`;

export const deliveryOf = (resource: ResourceConstant, to: string): Delivery | undefined =>
  deliveries()[keyOf(resource, to)];

const leftOf = ({ due }: Delivery): number => sumBy(Object.values(due), amount => amount ?? 0);

/** What an ally has not been sent does not count against the limit for allies. */
export function cancelDelivery({ resource, to, sent, pending, askedAt }: Delivery): void {
  const gift = askedAt === undefined ? undefined : gifts()[askedAt];
  if (gift) gift.amount = sent + (pending?.amount ?? 0);
  delete deliveries()[keyOf(resource, to)];
}

export const describeDelivery = (delivery: Delivery): string =>
  `${delivery.sent} of ${delivery.sent + leftOf(delivery)} ${delivery.resource} sent to ${delivery.to}`;

/** All that the colony could bring to its terminal and has not promised already. */
export const unpromisedIn = (colony: Colony): Resources =>
  without(setting('hub', colony.name) ? storesOf(colony) : (terminalOf(colony)?.store ?? {}), offeredIn(colony.name));

/** What each colony is to send, the nearest first, out of what it can give. That may be less than the amount. */
export function shareOut(
  resource: ResourceConstant,
  amount: number,
  to: string,
  givenBy: (colony: Colony) => Resources,
): Record<string, number> {
  const senders = allColonies().filter(colony => colony.name !== to && terminalOf(colony) && !isPausedByPlayer(colony));
  const due: Record<string, number> = {};
  let left = amount;
  for (const colony of _.sortBy(senders, ({ name }) => transferCostBetween(name, to))) {
    const stock = {
      energy: amountOf(unpromisedIn(colony), RESOURCE_ENERGY),
      [resource]: givenBy(colony)[resource] ?? 0,
    };
    const share = Math.min(left, sendable(stock, resource, transferCostBetween(colony.name, to)));
    if (share > 0) due[colony.name] = share;
    left -= share;
  }
  return due;
}

/** Why nothing can be sent to a room, as far as is known. */
export function objectionToSending(to: string): string | undefined {
  const owner = ownerOf(to);
  if (isEmbargoed(owner)) return `${owner} is under embargo`;
  return to in Game.rooms && !Game.rooms[to].terminal?.owner ? 'it has no terminal' : undefined;
}

export function orderDelivery(resource: ResourceConstant, to: string, due: Delivery['due'], askedBy?: string): void {
  deliveries()[keyOf(resource, to)] = {
    resource,
    to,
    due,
    sent: 0,
    movedAt: Game.time,
    askedBy,
    askedAt: askedBy ? Game.time : undefined,
  };
}

/** The game takes a transfer to a terminal that is full or missing, and then sends part or none of it. */
function confirm(delivery: Delivery, { from, time, amount }: NonNullable<Delivery['pending']>): void {
  const { resource, to, due } = delivery;
  const isIt = (each: Transaction): boolean =>
    each.time === time && each.from === from && each.to === to && each.resourceType === resource && !each.order;
  const arrived = hasMarket() ? (Game.market.outgoingTransactions.find(isIt)?.amount ?? 0) : amount;
  due[from] = (due[from] ?? 0) - arrived;
  delivery.sent += arrived;
  Object.assign(delivery, { pending: undefined, movedAt: time, misses: arrived > 0 ? 0 : (delivery.misses ?? 0) + 1 });
}

function sendLoad(delivery: Delivery, busy: Set<string>): void {
  const { resource, to, due, movedAt, misses } = delivery;
  const hasWaited = Game.time - movedAt >= WAIT_TICKS;
  for (const [from, owed = 0] of misses && !hasWaited ? [] : Object.entries(due)) {
    const colony = colonyIn(from);
    const terminal = colony && !busy.has(from) && !isPausedByPlayer(colony) && terminalOf(colony);
    if (!terminal || terminal.cooldown > 0) continue;
    const amount = Math.min(
      owed,
      sendable(without(terminal.store, onSaleIn(from)), resource, transferCostBetween(from, to)),
    );
    if (amount < 1 || (!hasWaited && amount < Math.min(owed, LEAST_LOAD))) continue;
    delivery.pending = { from, time: Game.time, amount };
    saveBeforeActing();
    if (!act(terminal, 'send', resource, amount, to)) delivery.pending = undefined;
    return void busy.add(from);
  }
}

function reasonToGiveUp({ to, misses = 0, movedAt }: Delivery): string | undefined {
  if (misses >= MOST_MISSES) return 'it has no terminal, or a full one';
  return Game.time - movedAt > GIVE_UP_TICKS ? 'the rest never reached our terminal' : objectionToSending(to);
}

const waitsForPause = ({ due }: Delivery): boolean =>
  Object.entries(due).some(([from, owed = 0]) => owed > 0 && setting('paused', from));

export function runDeliveries(): void {
  const busy = new Set<string>();
  for (const delivery of allDeliveries()) {
    if (delivery.pending) confirm(delivery, delivery.pending);
    if (waitsForPause(delivery)) delivery.movedAt = Math.max(delivery.movedAt, Game.time - WAIT_TICKS);
    const isDone = leftOf(delivery) <= 0;
    const reason = isDone ? undefined : reasonToGiveUp(delivery);
    if (!isDone && !reason) sendLoad(delivery, busy);
    else {
      if (reason) alert('order', `${describeDelivery(delivery)}. No more is sent: ${reason}.`);
      else log('order', `${describeDelivery(delivery)}.`);
      cancelDelivery(delivery);
    }
  }
}
