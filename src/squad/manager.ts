// Raises a squad for each order that lacks one, runs them all, and ends the orders that are done or hopeless.
import _ from 'lodash';
import { priceOf } from '../rules/composition';
import { canAfford } from '../runtime/budget';
import { guard } from '../runtime/errors';
import { log } from '../runtime/log';
import { prune, section } from '../runtime/memory';
import { sumBy } from '../util/lists';
import { baseIn, recordBase } from '../world/bases';
import { isAlly } from '../world/hostiles';
import { holderOf, intelOf, isAvoided } from '../world/intel';
import { isRival } from '../world/players';
import { askToSee, isObservable } from '../world/sight';
import { followUp } from './aftermath';
import { assess } from './assessment';
import { type Order, allOrders, isCommand, orderFor, revoke } from './orders';
import { type Outcome, type Squad, isSiege, lifeOf, membersOf, raise, runSquad } from './squad';

/** Walls and stores can change much in longer than this. Another look costs an observer nothing. */
const FRESH_TICKS = { byScout: 500, byObserver: 60 };

/** A room that no scout has reached in its life cannot be looked at. */
const LOOKING_TICKS = CREEP_LIFE_TIME;

/** An order of the bot's own that was refused, or is done, is looked at again after this long. */
const RETRY_AFTER = { hold: 100, open: 5000, attack: 5000 };

/** However long the march, a squad is not relieved before half its life is over. */
const LONGEST_LEAD = CREEP_LIFE_TIME / 2;

const MOST_FAILURES = 4;

const FORMS: Record<number, string> = { 1: 'a single', 2: 'a duo', 4: 'a quad' };

const squads = section<Squad>('squads');

export const squadsFor = (room: string): [id: string, squad: Squad][] =>
  Object.entries(squads()).filter((entry): entry is [string, Squad] => entry[1]?.room === room);

/** A command ends for good. An order of the bot's own stays, so that it is not given again at once. */
function close(room: string, order: Order, message: string): string {
  prune(squads(), squad => squad.room !== room);
  if (isCommand(order)) revoke(room);
  else
    Object.assign(order, {
      notBefore: Game.time + RETRY_AFTER[order.kind],
      failures: [],
      won: undefined,
      claimers: undefined,
    });
  return message;
}

/** Why the room may not be attacked at all. */
export function objectionTo(room: string): string | undefined {
  if (Game.rooms[room]?.controller?.my) return 'it is yours';
  if (isAvoided(room)) return 'it is being avoided';
  const holder = holderOf(room);
  return holder !== undefined && isAlly(holder) ? `${holder} is an ally` : undefined;
}

/** The first of the force's places that lacks a squad. One that holds a room, or is needed beside another, is relieved before it dies. */
function vacancyIn(room: string, { kind, strength = 1 }: Order): number | undefined {
  const raised = squadsFor(room).map(([id, squad]) => ({ ...squad, units: membersOf(id) }));
  if (raised.some(({ phase, units, members }) => phase === 'forming' && units.length < members.length))
    return undefined;
  const isRelieved = kind === 'hold' || strength > 1;
  const lasting = raised.filter(
    ({ phase, units, lead }) => !isRelieved || phase === 'forming' || lifeOf(units) > Math.min(lead, LONGEST_LEAD),
  );
  return _.range(strength).find(place => lasting.every(squad => squad.place !== place));
}

/** Raises a squad, or refuses the order, and says which. Undefined while the room has yet to be looked at. */
export function launch(room: string, order: Order): string | undefined {
  const age = Game.time - (intelOf(room)?.seen ?? -Infinity);
  if (age > FRESH_TICKS[isObservable(room) ? 'byObserver' : 'byScout'] && !order.members) {
    askToSee(room);
    order.askedAt ??= Game.time;
    if (Game.time - order.askedAt < LOOKING_TICKS) return undefined;
    return close(room, order, `The attack on ${room} is refused: nobody could get a look at it.`);
  }
  order.askedAt = undefined;
  const muster = assess(room, order);
  if (typeof muster === 'string') {
    // Those who are out fight on.
    if (squadsFor(room).length === 0) return close(room, order, `The attack on ${room} is refused: ${muster}.`);
    order.notBefore = Game.time + RETRY_AFTER.hold;
    return undefined;
  }
  const { home, force, boosts } = muster;
  order.strength = force.length;
  const place = vacancyIn(room, order);
  if (place === undefined) return undefined;
  squads()[`${room} ${Game.time.toString(36)}`] = raise(room, muster, place);
  const members = force[place];
  const weapons = _.uniq(members.flatMap(Object.keys) as BodyPartConstant[])
    .filter(type => type !== MOVE)
    .map(type => [sumBy(members, parts => parts[type] ?? 0), type.toUpperCase(), boosts[type]] as const)
    .filter(([count]) => count > 0)
    .map(([count, type, compound]) => `${count} ${type}${compound ? ` (${compound})` : ''}`);
  const more = place < force.length - 1 ? ' Another will follow.' : '';
  return `${home} sends ${FORMS[members.length]} to ${room}, with ${weapons.join(' and ')}, for ${priceOf(members)} energy.${more}`;
}

function settle(room: string, order: Order, squad: Squad, outcome: Outcome): string | undefined {
  // A raid on creeps has no end of its own but the squad's life.
  if (outcome === 'won' || (outcome === 'spent' && !isSiege(squad) && order.kind === 'attack')) {
    order.won = Game.time;
    recordBase(room);
    prune(squads(), other => other.room !== room);
    return `The fighting in ${room} is over.`;
  }
  if (outcome === 'failed') order.failures.push(squad.objective ?? squad.door.tile);
  return undefined;
}

function objectionWhileOn(room: string, { kind, won }: Order): string | undefined {
  if (kind !== 'attack' && isRival(intelOf(room)?.owner)) return 'another player has claimed it';
  if (kind === 'hold') return undefined;
  const isUnderWay = squadsFor(room).length > 0 || won !== undefined;
  return isUnderWay && baseIn(room).immuneUntil > Game.time + 1 ? 'it is in safe mode' : objectionTo(room);
}

/** Tells what has happened, if the player should know. */
function pursue(room: string, order: Order): string | undefined {
  const { towers, spawners } = baseIn(room);
  const objection = objectionWhileOn(room, order);
  if (objection) return close(room, order, `The attack on ${room} is called off: ${objection}.`);
  if (order.failures.length >= MOST_FAILURES)
    return close(room, order, `The attack on ${room} is given up after ${MOST_FAILURES} failed tries.`);
  if (order.kind === 'attack' && towers.length + spawners.length > 0) order.won = undefined;
  if (order.won !== undefined)
    return followUp(room, order) ? undefined : close(room, order, `The attack on ${room} is done.`);

  let news: string | undefined;
  for (const [id, squad] of squadsFor(room)) {
    const fellows = squadsFor(room).flatMap(([, other]) => (other === squad ? [] : [other]));
    const outcome = guard(`squad ${id}`, () => runSquad(id, squad, order, fellows));
    if (!outcome) continue;
    delete squads()[id];
    news = settle(room, order, squad, outcome);
    if (order.won !== undefined) break;
  }
  const isWaiting = order.won !== undefined || Game.time < (order.notBefore ?? 0) || !canAfford('routine');
  return isWaiting || vacancyIn(room, order) === undefined ? news : launch(room, order);
}

export function runSquads(): void {
  const orders = allOrders();
  prune(squads(), ({ room, members }) => orderFor(room) !== undefined && Array.isArray(members));
  for (const [room, order] of orders) {
    const news = guard(`order for ${room}`, () => pursue(room, order));
    if (news && isCommand(order)) log(news);
  }
}
