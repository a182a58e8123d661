// Raises a squad for each order that lacks one, and ends the orders that are done or hopeless.
import _ from 'lodash';
import { workingColonies } from '../colony/colony';
import { homeFor } from '../colony/nearest';
import { goalsIn } from '../combat/goals';
import {
  hasLapsed,
  isCommand,
  isHolding,
  isHostileAct,
  orderFor,
  revoke,
  type SquadOrder,
  squadOrders,
  titleOf,
} from '../combat/orders';
import type { MissionType } from '../mission/mission';
import { exitsBetween } from '../movement/trips';
import { firstMissing } from '../rules/composition';
import { priceOf } from '../rules/team';
import { backOff } from '../runtime/back-off';
import { canAfford } from '../runtime/cpu/budget';
import { expectWithin } from '../runtime/deadline';
import { log } from '../runtime/journal';
import { every } from '../runtime/tick';
import { ticksToLanding } from '../threat/nukes';
import { sumBy } from '../util/lists';
import { baseIn, recordBase } from '../world/intel/bases';
import { isAlly, objectionToFighting } from '../world/intel/diplomacy';
import { holderOf, intelOf, isAvoided } from '../world/intel/intel';
import { isPlayer } from '../world/intel/players';
import { askToSeeNow, isObservable } from '../world/intel/sight';
import { followUp } from './aftermath';
import { assess, type Lack, type SquadPlan } from './assessment';
import { watchStores } from './attrition';
import { allowFight, supportAttack } from './campaign';
import { SPAWNING_TICKS } from './garrison';
import {
  isOutmatched,
  isSiege,
  leadOf,
  lifeOf,
  membersOf,
  newSquad,
  type Outcome,
  recallSquads,
  type Squad,
  squads,
  squadsFor,
} from './record';

/** Intel older than this may be wrong about walls and stores. Another look costs an observer nothing. */
const FRESH_TICKS = { byScout: 500, byObserver: 60 };

/** A room that no scout has reached in its life cannot be looked at. */
const LOOKING_TICKS = CREEP_LIFE_TIME;

/** An order of the bot's own that was refused, or is done, is looked at again after this long. */
const RETRY_AFTER = { hold: 100, raid: 1000, open: 5000, attack: 5000, dismantle: 5000 };

/** A command that cannot be won now is judged again this often. Each time costs a look and many forecasts. */
const REVIEW_TICKS = 250;

/** The orders that support an attack are renewed this often, which is well before they lapse. */
const SUPPORT_PERIOD = 50;

/** However long the march, a squad is not replaced before half its life is over. */
const LONGEST_LEAD = CREEP_LIFE_TIME / 2;

/** Each failed try may cost a squad, so no more are raised for a long time after this many. */
const MOST_FAILURES = { hold: 4, raid: 1, open: 4, attack: 4, dismantle: 4 };

/** The rooms where an order has used up its tries. */
const beatenAttacks = backOff('attack', { first: RETRY_AFTER.attack, longest: 8 * RETRY_AFTER.attack });

const SQUAD_NAMES: Record<number, string> = { 1: 'a single', 2: 'a duo', 4: 'a quad' };

/** A command ends for good. An order of the bot's own stays, so that it is not given again at once. */
function endOrder(room: string, order: SquadOrder, message: string): string {
  recallSquads(room);
  if (isCommand(order)) revoke(room);
  else
    Object.assign(order, {
      notBefore: Game.time + RETRY_AFTER[order.kind],
      failures: [],
      won: undefined,
      claimers: undefined,
      lacks: undefined,
      barredBy: undefined,
    });
  return message;
}

/** Leaves the order open, to be judged again. Returns news for the player, unless only the figures have changed. */
function postpone(room: string, order: SquadOrder, lack: Lack, ticks: number): string | undefined {
  const [before, now] = [order.lacks, lack.lacks].map(text => text?.replace(/\d+/g, ''));
  Object.assign(order, { barredBy: undefined, ...lack, notBefore: Game.time + ticks });
  const what = squadsFor(room).length > 0 ? 'gets no more squads for now' : 'waits';
  return before === now
    ? undefined
    : `${titleOf(room, order)} ${what}: ${lack.lacks}. It is judged again in ${ticks} ticks.`;
}

/** Why the room may not be attacked at all. */
function objectionTo(room: string): string | undefined {
  if (Game.rooms[room]?.controller?.my) return 'it is yours';
  if (isAvoided(room)) return 'it is being avoided';
  return objectionToFighting(holderOf(room));
}

/** The squads that need no replacement yet. One that holds a room, or has a partner, is replaced early. */
function lastingIn(room: string, order: SquadOrder): Squad[] {
  const isRelieved = isHolding(order) || (order.strength ?? 1) > 1;
  const raised = squadsFor(room);
  return raised.flatMap(([id, squad]) => {
    const isAgeing =
      isRelieved && squad.phase !== 'forming' && lifeOf(membersOf(id)) <= Math.min(squad.lead, LONGEST_LEAD);
    return isAgeing || (isOutmatched(squad) && raised.length === 1) ? [] : [squad];
  });
}

/** Squads are raised one after another, so that the members of each are of an age. */
function hasVacancy(room: string, order: SquadOrder): boolean {
  const isSpawning = squadsFor(room).some(
    ([id, { phase, members }]) => phase === 'forming' && membersOf(id).length < members.length,
  );
  return !isSpawning && lastingIn(room, order).length < (order.strength ?? 1);
}

function announce(room: string, { home, force, boosts, landTime }: SquadPlan, index: number, raised: number): string {
  const members = force[index];
  const weapons = _.uniq(members.flatMap(Object.keys) as BodyPartConstant[])
    .filter(type => type !== MOVE)
    .map(type => [sumBy(members, parts => parts[type] ?? 0), type.toUpperCase(), boosts[type]] as const)
    .filter(([count]) => count > 0)
    .map(([count, type, compound]) => `${count} ${type}${compound ? ` (${compound})` : ''}`);
  return [
    `${home} sends ${SQUAD_NAMES[members.length]} to ${room}, with ${weapons.join(' and ')}, for ${priceOf(members)} energy.`,
    raised < force.length - 1 && 'Another will follow.',
    landTime !== undefined && 'It goes in when the nuke has landed.',
    landTime === undefined &&
      baseIn(room).hasSafeMode &&
      raised === 0 &&
      'The owner has a safe mode in hand, so expect only to make it spend that. The attack goes on when it has run out.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** A command waits for what it lacks. So does an order whose squads are fighting on, or whose way is being cleared. */
function fallShort(room: string, order: SquadOrder, lack: Lack): string | undefined {
  if (isCommand(order)) return postpone(room, order, lack, REVIEW_TICKS);
  if (squadsFor(room).length > 0 || (lack.barredBy && order.kind === 'attack'))
    return postpone(room, order, lack, RETRY_AFTER.hold);
  return endOrder(room, order, `${titleOf(room, order)} is refused: ${lack.lacks}.`);
}

/** Whether the room has to be looked at before a squad can be planned for it. */
function needsLook(room: string, order: SquadOrder): boolean {
  if (order.members) return false;
  const age = Game.time - (intelOf(room)?.seen ?? -Infinity);
  return age > FRESH_TICKS[isObservable(room) ? 'byObserver' : 'byScout'];
}

/** Raises a squad, or says why not. Undefined while waiting for vision or for a path, and if there is no news. */
export function launch(room: string, order: SquadOrder): string | undefined {
  if (needsLook(room, order)) {
    const isCutOff =
      !isObservable(room) && workingColonies().every(({ anchor }) => exitsBetween(anchor, room, true) === Infinity);
    if (isCutOff) return endOrder(room, order, `${titleOf(room, order)} is refused: no safe path leads there.`);
    askToSeeNow(room);
    if (order.due === undefined) expectWithin(order, LOOKING_TICKS);
    return undefined;
  }
  order.due = undefined;
  order.against ??= holderOf(room) ?? '';
  if (order.kind === 'dismantle' && goalsIn(room, order).length === 0)
    return endOrder(room, order, `${titleOf(room, order)} is over: no wall, rampart or building stands there.`);
  const squadPlan = assess(room, order, lastingIn(room, order));
  if (squadPlan === undefined) return undefined;
  if ('lacks' in squadPlan) return fallShort(room, order, squadPlan);
  const { force, landTime = 0 } = squadPlan;
  // The last squad of the force is to be at the door as the nuke lands.
  const early = landTime - Game.time - leadOf(squadPlan, 0) - (force.length - 1) * SPAWNING_TICKS;
  if (early > 0) {
    const lacks = `its squads are timed to the nuke that lands in ${landTime - Game.time} ticks`;
    return postpone(room, order, { lacks }, Math.min(early, CREEP_LIFE_TIME));
  }
  Object.assign(order, { strength: force.length, lacks: undefined, barredBy: undefined });
  if (!hasVacancy(room, order)) return undefined;
  const lasting = lastingIn(room, order).map(({ members }) => members);
  const index = firstMissing(force, lasting);
  squads.start(`${room} ${Game.time.toString(36)}`, newSquad(room, squadPlan, index));
  return announce(room, squadPlan, index, lasting.length);
}

/** Records on the order how one of its squads has ended. Returns news for the player, if there is any. */
function recordOutcome(room: string, order: SquadOrder, squad: Squad, outcome: Outcome): string | undefined {
  // An attack on creeps has no other end than the squad's life.
  if (outcome === 'won' || (outcome === 'spent' && !isSiege(squad) && order.kind === 'attack')) {
    order.won = Game.time;
    recordBase(room);
    recallSquads(room);
    return `The fighting in ${room} is over.`;
  }
  const wasInVain = isSiege(squad) && Game.time - (order.brokeAt ?? -Infinity) > CREEP_LIFE_TIME;
  if (outcome === 'failed' || wasInVain) order.failures.push(squad.objective ?? squad.door.tile);
  return undefined;
}

/** Why an order of this kind may not be given for the room, or may not go on. */
export function objectionToOrder(room: string, order: Pick<SquadOrder, 'kind' | 'against'>): string | undefined {
  const [owner, holder] = [intelOf(room)?.owner, holderOf(room)];
  if (!isHostileAct(order) && isPlayer(owner) && !isAlly(owner)) return 'another player has claimed it';
  if (isHostileAct(order) && isPlayer(holder) && holder !== (order.against ?? holder)) return `${holder} has it now`;
  return order.kind === 'hold' && !isAvoided(room) ? undefined : objectionTo(room);
}

/** Calls the squads home. A command is judged again after so many ticks, and an order of the bot's own ends. */
function withdraw(room: string, order: SquadOrder, lacks: string, ticks: number): string | undefined {
  if (!isCommand(order)) return endOrder(room, order, `${titleOf(room, order)} is called off: ${lacks}.`);
  recallSquads(room);
  Object.assign(order, { failures: [], won: undefined, claimers: undefined });
  return postpone(room, order, { lacks }, ticks);
}

const isOutOfTries = ({ failures, kind, stores }: SquadOrder): boolean =>
  failures.length >= MOST_FAILURES[kind] && !stores?.isDraining;

/** Squads that are breaking things are doing well, whatever has gone wrong before. */
const isBeaten = (order: SquadOrder): boolean =>
  isOutOfTries(order) && Game.time - (order.brokeAt ?? -Infinity) > SPAWNING_TICKS;

function wantsSquad(room: string, order: SquadOrder): boolean {
  if (order.won !== undefined || isOutOfTries(order)) return false;
  if (Game.time < (order.notBefore ?? 0)) return false;
  return hasVacancy(room, order);
}

/** Runs one tick of an order. Returns news for the player, if there is any. */
function runOrder(room: string, order: SquadOrder): string | undefined {
  const { towers, spawners, immuneUntil } = baseIn(room);
  const objection = objectionToOrder(room, order);
  if (objection) return endOrder(room, order, `${titleOf(room, order)} is called off: ${objection}.`);
  allowFight(room, order);
  if (every(SUPPORT_PERIOD)) supportAttack(room, order);
  if (order.kind === 'attack') watchStores(room, order);
  const isUnderWay = !isHolding(order) && (squadsFor(room).length > 0 || order.won !== undefined);
  // A nuke ends a safe mode.
  if (isUnderWay && immuneUntil > Game.time + 1 && ticksToLanding(room) > CREEP_LIFE_TIME)
    return withdraw(room, order, 'it is in safe mode', REVIEW_TICKS);
  if (isBeaten(order)) {
    return withdraw(room, order, `${order.failures.length} tries have failed`, beatenAttacks.fail(room));
  }
  if (order.kind === 'attack' && towers.length + spawners.length > 0) order.won = undefined;
  if (order.won !== undefined)
    return followUp(room, order) ? undefined : endOrder(room, order, `${titleOf(room, order)} is done.`);

  let news: string | undefined;
  for (const [id, squad] of squadsFor(room)) {
    if (!squad.outcome) continue;
    squads.cancel(id);
    news = recordOutcome(room, order, squad, squad.outcome);
    if (order.won !== undefined) break;
  }
  if (!canAfford('routine') || !wantsSquad(room, order)) return news;
  return launch(room, order) ?? news;
}

function tell(order: SquadOrder, news: string | undefined): void {
  // Holding a room is routine work, and would fill the journal.
  const isRoutine = !isCommand(order) && isHolding(order);
  if (news && !isRoutine) log('order', news);
}

function giveUpLooking(room: string): void {
  const order = orderFor(room);
  if (!order) return;
  order.due = undefined;
  // Since the look was asked for, the order may have been won or put off, or the room may have been seen.
  if (!wantsSquad(room, order) || !needsLook(room, order)) return;
  tell(order, fallShort(room, order, { lacks: 'nobody could get a look at it' }));
}

/** One order. It owns no creeps: it raises and ends squads, and their own missions run them. */
export const ordering: MissionType<undefined> = {
  name: 'order',
  roles: [],
  lasting: { records: squadOrders, homeOf: homeFor, onOverdue: giveUpLooking },
  period: 1,
  rank: 'vital',
  defends: () => true,
  review({ target: room }) {
    const order = orderFor(room);
    if (!order) return;
    if (!hasLapsed(order)) return tell(order, runOrder(room, order));
    recallSquads(room);
    revoke(room);
  },
};
