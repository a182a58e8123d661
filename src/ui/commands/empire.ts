// Commands that reach beyond the colonies: orders, nukes, allies and deliveries.
import { GRACE_TICKS } from '../../planner/manager';
import { changeList, setting } from '../../runtime/settings/settings';
import { cancelNuke, objectionToNuke, orderNuke } from '../../squad/nuking';
import {
  cancelDelivery,
  deliveryOf,
  describeDelivery,
  objectionToSending,
  orderDelivery,
  shareOut,
  unpromisedIn,
} from '../../stock/ordering';
import { sumBy } from '../../util/lists';
import { isAlly } from '../../world/intel/diplomacy';
import { knownPlayers } from '../../world/intel/players';
import { ownerOf, transferCostBetween } from '../../world/market';
import { forPlace, forRoom, isOwn, noSuchRoom, readRoom } from '../input/arguments';
import { type Command, noSuch, quote } from '../input/command';
import { readName, readPlayerName } from '../input/names';
import { type OrderName, ORDERS, type PlayerOrder } from './orders';
import { onAnyShard } from './shards';

/** A mistyped room is easier to notice by its owner's name. */
function withOwner(room: string): string {
  const owner = ownerOf(room);
  if (!owner) return room;
  return `${room} (${owner}'s)`;
}

function nuke(room: string): string {
  const objection = objectionToNuke(room);
  if (objection) return `The nuke on ${room} is refused: ${objection}.`;
  orderNuke(room);
  return `${withOwner(room)} will be nuked as soon as it is in sight. Until then: bot.nuke('${room}', false)`;
}

function withdrawNuke(room: string): string {
  if (cancelNuke(room)) return `${room} will not be nuked.`;
  return `No nuke is waiting to be fired at ${room}.`;
}

function addAlly(name: string): string {
  if (isAlly(name)) return `${name} is an ally already.`;
  const player = knownPlayers().find(other => other.toLowerCase() === name.toLowerCase());
  if (!player)
    return `No player ${quote(name)} has been seen, so nothing was changed. Seen: ${knownPlayers().join(', ') || 'nobody'}. bot.set('allies', [...]) takes any name.`;
  changeList('allies', player, true);
  return `${player} is an ally.`;
}

function removeAlly(name: string): string {
  if (!isAlly(name)) return `${quote(name)} is not an ally.`;
  changeList('allies', name, false);
  if (isAlly(name)) return `${name} stays an ally, being on the list that the allyList setting names.`;
  return `${name} is no longer an ally.`;
}

function ally(given: unknown, word: unknown): string {
  const name = readPlayerName(given);
  if (!name) return `Give a player's name, such as 'Ada', not ${quote(given)}.`;
  if (word === false) return removeAlly(name);
  if (word === undefined || word === true) return addAlly(name);
  return `After the name comes nothing, or false to undo, not ${quote(word)}.`;
}

function startSending(resource: ResourceConstant, amount: number, room: string): string {
  const undo = `To cancel: bot.send('${resource}', false, '${room}')`;
  const delivery = deliveryOf(resource, room);
  if (delivery) return `That is under way already, with ${describeDelivery(delivery)}. ${undo}`;
  const objection = objectionToSending(room);
  if (objection) return `Nothing is sent to ${room}: ${objection}.`;
  const shares = Object.entries(shareOut(resource, amount, room, unpromisedIn));
  const most = sumBy(shares, ([, share]) => share);
  if (most < amount)
    return `Nothing is sent: the colonies that have a terminal and are at work can send ${most} ${resource}.`;

  orderDelivery(resource, room, Object.fromEntries(shares));
  const senders = shares.map(([from, share]) => `${from} sends ${share}`).join(' and ');
  const cost = Math.ceil(sumBy(shares, ([from, share]) => share * transferCostBetween(from, room)));
  const sentences = [`${senders} ${resource} to ${withOwner(room)}, for ${cost} energy.`];
  if (isOwn(room) && setting('share', room))
    sentences.push(`What is beyond the stock setting of ${room} may be shared out again.`);
  return [...sentences, undo].join(' ');
}

function stopSending(resource: ResourceConstant, room: string): string {
  const delivery = deliveryOf(resource, room);
  if (!delivery) return `No ${resource} is being sent to ${room}.`;
  cancelDelivery(delivery);
  return `Cancelled, with ${describeDelivery(delivery)}.`;
}

const isAmount = (value: unknown): value is number => Number.isInteger(value) && Number(value) >= 1;

function send(what: unknown, amount: unknown, where: unknown, word: unknown): string {
  const resource = readName(what, RESOURCES_ALL);
  if (!resource) return noSuch('resource', what, RESOURCES_ALL);
  const room = readRoom(where);
  if (!room) return noSuchRoom(where);
  if (word !== undefined && word !== false)
    return `After the room comes nothing, or false to cancel, not ${quote(word)}.`;
  if (word === false || amount === false) return stopSending(resource, room);
  if (!isAmount(amount)) return `The amount must be a whole number, 1 or more, not ${quote(amount)}.`;
  return startSending(resource, amount, room);
}

function commandFor(name: OrderName, description: string): Command {
  const order: PlayerOrder = ORDERS[name];
  const undo = (room: string, tile?: number): string => order.undo(room, tile);
  if (order.isForTile) {
    const run = forPlace(({ room, tile }) => order.give(room, tile), undo);
    return { usage: `${name}(room, x, y, [false])`, description, takes: 4, run };
  }
  return { usage: `${name}(room, [false])`, description, takes: 2, run: forRoom(room => order.give(room, 0), undo) };
}

export const EMPIRE_COMMANDS: Record<string, Command> = {
  attack: commandFor(
    'attack',
    'Sends squads that can take the room, or says what is lacking and waits for it; false calls it off',
  ),
  claim: onAnyShard(
    commandFor('claim', "Claims a room, as 'W5N5' or 'shard2/W5N5', and builds its spawn; false withdraws"),
  ),
  guard: commandFor('guard', 'Keeps a squad in a room, to clear it of hostiles; false calls it home'),
  dismantle: commandFor(
    'dismantle',
    `Sends a squad to break what stands there, or in a colony destroys it after ${GRACE_TICKS} ticks; false cancels`,
  ),
  loot: commandFor('loot', 'Brings home the resources in a room; false calls that off'),
  rally: commandFor('rally', 'Makes squads that pass nearby gather there; false ends that'),
  avoid: commandFor('avoid', 'Keeps every creep out of a room; false lets them in again'),
  nuke: {
    usage: 'nuke(room, [false])',
    description: 'Fires a nuke at the tile where it does most; false withdraws one that is not yet fired',
    takes: 2,
    run: forRoom(nuke, withdrawNuke),
  },
  ally: { usage: 'ally(name, [false])', description: 'Makes a player an ally; false ends that', takes: 2, run: ally },
  send: {
    usage: 'send(resource, amount | false, room)',
    description: "Sends any amount to a room's terminal, and says when it is there; false cancels",
    takes: 4,
    run: send,
  },
};
