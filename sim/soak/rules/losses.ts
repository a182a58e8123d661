// Nothing of value is lost by the bot's own doing, or done twice.
import _ from 'lodash';
import type { RoomObject } from '../../engine/objects';
import type { RoomEvent } from '../../engine/room-events';
import { type Finding, usualPriceOf } from '../scene';
import { describeObject } from '../words';
import type { Rule } from './rule';

/** Roads, containers and ramparts decay by themselves. */
const BUILDINGS = _.without(Object.keys(CONSTRUCTION_COST), 'road', 'container', 'rampart', 'constructedWall');

/** A crumb may be dropped to clear a creep or a lab. */
const LEAST_GOODS = 100;

/** A price that is off by this factor is no deal that a player would make. */
const WORST_PRICE = 10;

/** The fault in losing a controller or a building, if there is one. */
function findingForLoss(object: RoomObject, events: readonly RoomEvent[]): Finding | undefined {
  const { _id, type, room } = object;
  if (type === 'controller') return { kind: 'colonyLost', room, text: `${room} is no longer the player's` };
  const wasAttacked = events.some(({ target }) => target === _id);
  if (wasAttacked) return undefined;
  return { kind: 'demolished', room, text: `${describeObject(object)} is gone, and nothing attacked it`, detail: type };
}

export const demolition: Rule = ({ world, player }) => {
  let standing: RoomObject[] = [];
  function isKept({ type, user }: RoomObject): boolean {
    if (user !== player.id) return false;
    return type === 'controller' || BUILDINGS.includes(type);
  }
  // This watcher runs after the disturbances, so that what they destroy is not blamed on the bot.
  world.watchers.push({
    before() {
      standing = world.engine.storage.peek<RoomObject>('rooms.objects').filter(isKept);
    },
  });
  return ({ byId, events }) => {
    const lost = standing.filter(({ _id }) => byId.get(_id)?.user !== player.id);
    return lost.map(object => findingForLoss(object, events)).filter(finding => finding !== undefined);
  };
};

function isDropOfGoods({ verb, resource, amount = 0 }: RoomEvent): boolean {
  if (verb !== 'drop' || resource === RESOURCE_ENERGY) return false;
  return amount >= LEAST_GOODS;
}

export const droppedGoods: Rule = ({ player }) => {
  const hasStorage = (room: string): boolean => player.find({ type: 'storage', room }).length > 0;
  const hasSpace = (amount: number): boolean =>
    player
      .find({ type: 'storage' })
      .every(({ store = {}, storeCapacity }) => Number(storeCapacity) - _.sum(store) >= amount + CONTAINER_CAPACITY);
  return ({ events, byId }) => {
    const findings: Finding[] = [];
    for (const { actor, resource, amount = 0 } of events.filter(isDropOfGoods)) {
      const creep = byId.get(actor);
      if (creep?.user !== player.id) continue;
      if (!hasStorage(creep.room) || !hasSpace(amount)) continue;
      const text = `${describeObject(creep)} drops ${amount} ${resource}, for which the storage has space`;
      findings.push({ kind: 'goodsDropped', room: creep.room, text, subject: actor });
    }
    return findings;
  };
};

interface Booking {
  user: string;
  type: string;
  market?: { resourceType: string; roomName: string; price: number; amount: number };
}

/** `factor` is the price of a deal, divided by the usual price. */
function isBadPrice(type: string, factor: number): boolean {
  if (type === 'market.sell') return factor < 1 / WORST_PRICE;
  return factor > WORST_PRICE;
}

export const badDeals: Rule = ({ world, player, homes }) => {
  let seen = 0;
  return () => {
    const fresh = world.engine.storage.peek<Booking>('users.money').slice(seen);
    seen += fresh.length;
    const findings: Finding[] = [];
    for (const { user, type, market } of fresh) {
      if (user !== player.id || !market?.price) continue;
      const factor = market.price / usualPriceOf(market.resourceType);
      if (!isBadPrice(type, factor)) continue;
      const text = `${type} of ${market.amount} ${market.resourceType} at ${factor} times the usual price`;
      findings.push({ kind: 'badDeal', room: homes[0], text, detail: type });
    }
    return findings;
  };
};

interface Transaction {
  sender?: string;
  recipient?: string;
  amount: number;
  order?: object;
}

export const doneTwice: Rule = ({ world, player, homes, ordered }) => {
  const nukes = new Set<string>();
  function isGift({ sender, recipient, order }: Transaction): boolean {
    if (order) return false;
    return sender === player.id && recipient !== player.id;
  }
  return ({ objects }) => {
    for (const { _id, launchRoomName } of objects) if (homes.includes(launchRoomName as string)) nukes.add(_id);
    const sent = _.sum(world.engine.storage.peek<Transaction>('transactions').filter(isGift), 'amount');
    const texts: string[] = [];
    if (nukes.size > ordered.nukes) texts.push(`${nukes.size} nukes were fired for ${ordered.nukes} orders`);
    if (sent > ordered.sent) texts.push(`${sent} units were sent away for orders of ${ordered.sent}`);
    return texts.map((text): Finding => ({ kind: 'doneTwice', room: homes[0], text }));
  };
};
