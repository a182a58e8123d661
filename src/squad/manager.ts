// Raises a squad for each order that lacks one, and ends the orders that are done or hopeless.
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
} from '../combat/orders';
import type { MissionType } from '../mission/mission';
import { exitsBetween } from '../movement/trips';
import { firstMissing } from '../rules/composition';
import { backOff } from '../runtime/back-off';
import { canAfford } from '../runtime/cpu/budget';
import { expectWithin } from '../runtime/deadline';
import { log } from '../runtime/journal';
import { every } from '../runtime/tick';
import { ticksToLanding } from '../threat/nukes';
import { baseIn, recordBase } from '../world/intel/bases';
import { isAlly, objectionToFighting } from '../world/intel/diplomacy';
import { holderOf, intelOf, isAvoided } from '../world/intel/intel';
import { isPlayer } from '../world/intel/players';
import { askToSeeNow, isObservable } from '../world/intel/sight';
import { followUp } from './aftermath';
import { announce } from './announcement';
import { assess, type SquadPlan } from './assessment';
import { allowFight, supportAttack } from './campaign';
import { describeExchange, isLosingExchange, isWinningExchange, noteSquad, watchExchange } from './exchange';
import { SPAWNING_TICKS } from './garrison';
import {
  isOutmatched,
  isSiege,
  leadOf,
  lifeOf,
  membersOf,
  newSquad,
  recallSquads,
  type Squad,
  squads,
  squadsFor,
} from './record';
import { endOrder, fallShort, postpone, RETRY_AFTER, REVIEW_TICKS, withdraw } from './setbacks';

/** Intel older than this may be wrong about walls and stores. Another look costs an observer nothing. */
const FRESH_TICKS = { byScout: 500, byObserver: 60 };

/** A room that no scout has reached in its life cannot be looked at. */
const LOOKING_TICKS = CREEP_LIFE_TIME;

/** The orders that support an attack are renewed this often, which is well before they lapse. */
const SUPPORT_PERIOD = 50;

/** However long the march, a squad is not replaced before half its life is over. */
const LONGEST_LEAD = CREEP_LIFE_TIME / 2;

/** Each failed try may cost a squad, so no more are raised for a long time after this many. */
const MOST_FAILURES = { hold: 4, raid: 1, open: 4, attack: 4, dismantle: 4 };

/** The rooms where an order has used up its tries. */
const beatenAttacks = backOff('attack', { first: RETRY_AFTER.attack, longest: 8 * RETRY_AFTER.attack });

/** Why the room may not be attacked at all. */
function objectionTo(room: string): string | undefined {
  if (Game.rooms[room]?.controller?.my) return 'it is yours';
  if (isAvoided(room)) return 'it is being avoided';
  return objectionToFighting(holderOf(room));
}

/** A squad that holds a room, or has a partner, is replaced before it dies of age. */
function isDueForRelief(id: string, { phase, lead }: Squad, order: SquadOrder): boolean {
  const isRelieved = isHolding(order) || (order.strength ?? 1) > 1;
  if (!isRelieved || phase === 'forming') return false;
  return lifeOf(membersOf(id)) <= Math.min(lead, LONGEST_LEAD);
}

/** The squads that need no replacement yet. */
function lastingIn(room: string, order: SquadOrder): Squad[] {
  const raised = squadsFor(room);
  const young = raised.filter(([id, squad]) => !isDueForRelief(id, squad, order)).map(([, squad]) => squad);
  if (raised.length > 1) return young;
  return young.filter(squad => !isOutmatched(squad));
}

/** Squads are raised one after another, so that the members of each are of an age. */
function hasVacancy(room: string, order: SquadOrder): boolean {
  const isSpawning = squadsFor(room).some(
    ([id, { phase, members }]) => phase === 'forming' && membersOf(id).length < members.length,
  );
  return !isSpawning && lastingIn(room, order).length < (order.strength ?? 1);
}

/** Whether the room has to be looked at before a squad can be planned for it. */
function needsLook(room: string, order: SquadOrder): boolean {
  if (order.members) return false;
  const age = Game.time - (intelOf(room)?.seen ?? -Infinity);
  const freshTicks = isObservable(room) ? FRESH_TICKS.byObserver : FRESH_TICKS.byScout;
  return age > freshTicks;
}

function askForLook(room: string, order: SquadOrder): string | undefined {
  const isCutOff =
    !isObservable(room) && workingColonies().every(({ anchor }) => exitsBetween(anchor, room, true) === Infinity);
  if (isCutOff) return endOrder(room, order, 'is refused: no safe path leads there');
  askToSeeNow(room);
  if (order.due === undefined) expectWithin(order, LOOKING_TICKS);
  return undefined;
}

/** Raises the next squad of a force that wins, if it is time for that. */
function raise(room: string, order: SquadOrder, squadPlan: SquadPlan): string | undefined {
  const { force, landTime = 0 } = squadPlan;
  // The last squad of the force is to be at the door as the nuke lands.
  const early = landTime - Game.time - leadOf(squadPlan, 0) - (force.length - 1) * SPAWNING_TICKS;
  if (early > 0) {
    const lacks = `its squads are timed to the nuke that lands in ${landTime - Game.time} ticks`;
    return postpone(room, order, { lacks }, Math.min(early, CREEP_LIFE_TIME));
  }
  order.strength = force.length;
  order.lacks = undefined;
  order.barredBy = undefined;
  if (!hasVacancy(room, order)) return undefined;
  const lasting = lastingIn(room, order).map(({ members }) => members);
  const index = firstMissing(force, lasting);
  squads.start(`${room} ${Game.time.toString(36)}`, newSquad(room, squadPlan, index));
  noteSquad(room, order, { members: force[index], boosts: squadPlan.boosts });
  return announce(room, squadPlan, index, lasting.length);
}

/** Raises a squad, or says why not. Undefined while waiting for vision or for a path, and if there is no news. */
export function launch(room: string, order: SquadOrder): string | undefined {
  if (needsLook(room, order)) return askForLook(room, order);
  order.due = undefined;
  order.against ??= holderOf(room) ?? '';
  if (order.kind === 'dismantle' && goalsIn(room, order).length === 0)
    return endOrder(room, order, 'is over: no wall, rampart or building stands there');
  const squadPlan = assess(room, order, lastingIn(room, order));
  if (squadPlan === undefined) return undefined;
  if ('lacks' in squadPlan) return fallShort(room, order, squadPlan);
  return raise(room, order, squadPlan);
}

function hasWon(squad: Squad, { kind }: SquadOrder): boolean {
  if (squad.outcome === 'won') return true;
  // An attack on creeps has no other end than the squad's life.
  const isAttackOnCreeps = kind === 'attack' && !isSiege(squad);
  return isAttackOnCreeps && squad.outcome === 'spent';
}

/** A siege squad has also failed if nothing fell in all its life. */
function hasFailed(squad: Squad, { brokeAt = -Infinity }: SquadOrder): boolean {
  if (squad.outcome === 'failed') return true;
  return isSiege(squad) && Game.time - brokeAt > CREEP_LIFE_TIME;
}

/** Ends the squads that have an outcome, and records it on the order. Tells whether one of them has won. */
function recordOutcomes(room: string, order: SquadOrder): boolean {
  for (const [id, squad] of squadsFor(room)) {
    if (!squad.outcome) continue;
    squads.discard(id);
    if (hasWon(squad, order)) return true;
    if (hasFailed(squad, order)) order.failures.push(squad.objective ?? squad.door.tile);
  }
  return false;
}

function endFighting(room: string, order: SquadOrder): string {
  order.won = Game.time;
  recordBase(room);
  recallSquads(room);
  return `The fighting in ${room} is over.`;
}

function objectionToHostileAct(room: string, against: string | undefined): string | undefined {
  const holder = holderOf(room);
  const hasChangedHands = against !== undefined && holder !== against;
  if (hasChangedHands && isPlayer(holder)) return `${holder} has it now`;
  return objectionTo(room);
}

/** Why an order of this kind may not be given for the room, or may not go on. */
export function objectionToOrder(room: string, order: Pick<SquadOrder, 'kind' | 'against'>): string | undefined {
  if (isHostileAct(order)) return objectionToHostileAct(room, order.against);
  const owner = intelOf(room)?.owner;
  if (isPlayer(owner) && !isAlly(owner)) return 'another player has claimed it';
  // Our own rooms and our allies' may be guarded.
  if (order.kind === 'hold' && !isAvoided(room)) return undefined;
  return objectionTo(room);
}

/** Each squad of a force has its tries. */
const isOutOfTries = (order: SquadOrder): boolean =>
  order.failures.length >= MOST_FAILURES[order.kind] * (order.strength ?? 1) && !isWinningExchange(order);

/** Why the order should stop. Squads that are breaking things are doing well, whatever has gone wrong before. */
function reasonToStop(order: SquadOrder): string | undefined {
  if (order.won !== undefined) return undefined;
  if (isLosingExchange(order)) return `the exchange is against us: ${describeExchange(order)}`;
  const isBreaking = Game.time - (order.brokeAt ?? -Infinity) <= SPAWNING_TICKS;
  if (isOutOfTries(order) && !isBreaking) return `${order.failures.length} tries have failed`;
  return undefined;
}

function wantsSquad(room: string, order: SquadOrder): boolean {
  if (order.won !== undefined || isOutOfTries(order)) return false;
  if (Game.time < (order.notBefore ?? 0)) return false;
  return hasVacancy(room, order);
}

function isStoppedBySafeMode(room: string, order: SquadOrder): boolean {
  if (isHolding(order) || baseIn(room).immuneUntil <= Game.time + 1) return false;
  const isUnderWay = squadsFor(room).length > 0 || order.won !== undefined;
  // A nuke ends a safe mode.
  return isUnderWay && ticksToLanding(room) > CREEP_LIFE_TIME;
}

function hasTowerOrSpawner(room: string): boolean {
  const { towers, spawners } = baseIn(room);
  return towers.length + spawners.length > 0;
}

/** Runs one tick of an order. Returns news for the player, if there is any. */
function runOrder(room: string, order: SquadOrder): string | undefined {
  const objection = objectionToOrder(room, order);
  if (objection) return endOrder(room, order, `is called off: ${objection}`);
  allowFight(room, order);
  if (every(SUPPORT_PERIOD)) supportAttack(room, order);
  if (order.kind === 'attack') watchExchange(room, order);

  if (isStoppedBySafeMode(room, order)) return withdraw(room, order, 'it is in safe mode', REVIEW_TICKS);
  const defeat = reasonToStop(order);
  if (defeat) return withdraw(room, order, defeat, beatenAttacks.fail(room));

  if (order.kind === 'attack' && hasTowerOrSpawner(room)) order.won = undefined;
  if (order.won !== undefined) {
    if (followUp(room, order)) return undefined;
    return endOrder(room, order, 'is done');
  }

  if (recordOutcomes(room, order)) return endFighting(room, order);
  if (!canAfford('routine') || !wantsSquad(room, order)) return undefined;
  return launch(room, order);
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
