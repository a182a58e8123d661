// Orders a delivery to another room, for the player or for an ally. `trade/delivering.ts` sends it.
import _ from 'lodash';
import { allColonies, type Colony, terminalOf } from '../colony/colony';
import { isPausedByPlayer } from '../mission/pausing';
import { amountOf, type Resources, without } from '../rules/resources';
import { sendable } from '../rules/trade';
import { setting } from '../runtime/settings/settings';
import { sumBy } from '../util/lists';
import { deliveries, type Delivery, gifts } from '../world/deliveries';
import { isEmbargoed } from '../world/intel/diplomacy';
import { offeredIn, ownerOf, transferCostBetween } from '../world/market';
import { storesOf } from './holdings';

const keyOf = (resource: ResourceConstant, to: string): string => `${resource} ${to}`;

export const deliveryOf = (resource: ResourceConstant, to: string): Delivery | undefined =>
  deliveries.get(keyOf(resource, to));

export const leftOf = ({ owed }: Delivery): number => sumBy(Object.values(owed), amount => amount ?? 0);

/** What an ally has not been sent does not count against the limit for allies. */
export function settleGift({ sent, pending, askedAt }: Delivery): void {
  if (askedAt === undefined) return;
  const gift = gifts()[askedAt];
  if (gift) gift.amount = sent + (pending?.amount ?? 0);
}

export function cancelDelivery(delivery: Delivery): void {
  settleGift(delivery);
  deliveries.discard(keyOf(delivery.resource, delivery.to));
}

export const describeDelivery = (delivery: Delivery): string =>
  `${delivery.sent} of ${delivery.sent + leftOf(delivery)} ${delivery.resource} sent to ${delivery.to}`;

/** All that the colony could bring to its terminal and has not promised already. */
export function unpromisedIn(colony: Colony): Resources {
  const promised = offeredIn(colony.name);
  if (setting('hub', colony.name)) return without(storesOf(colony), promised);
  return without(terminalOf(colony)?.store ?? {}, promised);
}

const canSend = (colony: Colony): boolean => terminalOf(colony) !== undefined && !isPausedByPlayer(colony);

/** What each colony is to send, the nearest first, out of what it can give. That may be less than the amount. */
export function shareOut(
  resource: ResourceConstant,
  amount: number,
  to: string,
  givenBy: (colony: Colony) => Resources,
): Record<string, number> {
  const senders = allColonies().filter(colony => colony.name !== to && canSend(colony));
  const owed: Record<string, number> = {};
  let left = amount;
  for (const colony of _.sortBy(senders, ({ name }) => transferCostBetween(name, to))) {
    const stock = {
      energy: amountOf(unpromisedIn(colony), RESOURCE_ENERGY),
      [resource]: givenBy(colony)[resource] ?? 0,
    };
    const share = Math.min(left, sendable(stock, resource, transferCostBetween(colony.name, to)));
    if (share > 0) owed[colony.name] = share;
    left -= share;
  }
  return owed;
}

/** Why nothing can be sent to a room, as far as is known. */
export function objectionToSending(to: string): string | undefined {
  const owner = ownerOf(to);
  if (isEmbargoed(owner)) return `${owner} is under embargo`;
  if (to in Game.rooms && !Game.rooms[to].terminal?.owner) return 'it has no terminal';
  return undefined;
}

export function orderDelivery(resource: ResourceConstant, to: string, owed: Delivery['owed'], askedBy?: string): void {
  const askedAt = askedBy ? Game.time : undefined;
  deliveries.start(keyOf(resource, to), { resource, to, owed, sent: 0, movedAt: Game.time, askedBy, askedAt });
}
