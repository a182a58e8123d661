// Nothing of value is lost by the bot's own doing, or done twice.
import _ from 'lodash';
import type { RoomObject } from '../../engine/objects';
import { type Finding, usualPriceOf } from '../scene';
import { describeObject } from '../words';
import type { Rule } from './rule';

/** Roads, containers and ramparts decay by themselves. */
const BUILDINGS = _.without(Object.keys(CONSTRUCTION_COST), 'road', 'container', 'rampart', 'constructedWall');

/** A crumb may be dropped to clear a creep or a lab. */
const LEAST_GOODS = 100;

/** A price that is off by this factor is no deal that a player would make. */
const WORST_PRICE = 10;

export const demolition: Rule = ({ world, player }) => {
  let standing: RoomObject[] = [];
  const isKept = ({ type, user }: RoomObject): boolean =>
    user === player.id && (type === 'controller' || BUILDINGS.includes(type));
  const look = (): RoomObject[] => world.engine.storage.peek<RoomObject>('rooms.objects').filter(isKept);
  // After the disturbances, which come before the tick.
  world.watchers.push({ before: () => (standing = look()) });
  return ({ byId, events }) =>
    standing.flatMap((object): Finding[] => {
      const { _id, type, room } = object;
      if (byId.get(_id)?.user === player.id) return [];
      if (type === 'controller') return [{ kind: 'colonyLost', room, text: `${room} is no longer the player's` }];
      const isStruck = events.some(({ target }) => target === _id);
      const text = `${describeObject(object)} is gone, and nothing attacked it`;
      return isStruck ? [] : [{ kind: 'demolished', room, text, detail: type }];
    });
};

export const droppedGoods: Rule = ({ player }) => {
  const hasSpace = (amount: number): boolean =>
    player
      .find({ type: 'storage' })
      .every(({ store = {}, storeCapacity }) => Number(storeCapacity) - _.sum(store) >= amount + CONTAINER_CAPACITY);
  return ({ events, byId }) =>
    events.flatMap(({ verb, actor, resource, amount = 0 }): Finding[] => {
      const creep = byId.get(actor);
      if (verb !== 'drop' || resource === RESOURCE_ENERGY || amount < LEAST_GOODS || creep?.user !== player.id)
        return [];
      if (player.find({ type: 'storage', room: creep.room }).length === 0 || !hasSpace(amount)) return [];
      const text = `${describeObject(creep)} drops ${amount} ${resource}, for which the storage has space`;
      return [{ kind: 'goodsDropped', room: creep.room, text, subject: actor }];
    });
};

interface Booking {
  user: string;
  type: string;
  market?: { resourceType: string; roomName: string; price: number; amount: number };
}

export const badDeals: Rule = ({ world, player, homes }) => {
  let seen = 0;
  return () => {
    const fresh = world.engine.storage.peek<Booking>('users.money').slice(seen);
    seen += fresh.length;
    return fresh.flatMap(({ user, type, market }): Finding[] => {
      if (user !== player.id || !market?.price) return [];
      const factor = market.price / usualPriceOf(market.resourceType);
      const isBad = type === 'market.sell' ? factor < 1 / WORST_PRICE : factor > WORST_PRICE;
      const text = `${type} of ${market.amount} ${market.resourceType} at ${factor} times the usual price`;
      return isBad ? [{ kind: 'badDeal', room: homes[0], text, detail: type }] : [];
    });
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
  const isGift = ({ sender, recipient, order }: Transaction): boolean =>
    sender === player.id && recipient !== player.id && !order;
  return ({ objects }) => {
    for (const { _id, launchRoomName } of objects) if (homes.includes(launchRoomName as string)) nukes.add(_id);
    const sent = _.sum(world.engine.storage.peek<Transaction>('transactions').filter(isGift), 'amount');
    const texts = [
      nukes.size > ordered.nukes && `${nukes.size} nukes were fired for ${ordered.nukes} orders`,
      sent > ordered.sent && `${sent} units were sent away for orders of ${ordered.sent}`,
    ];
    return texts.flatMap((text): Finding[] => (text ? [{ kind: 'doneTwice', room: homes[0], text }] : []));
  };
};
