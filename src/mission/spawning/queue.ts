// Each colony spawns the most urgent creep that any mission's plan asks of it.
import type { Colony } from '../../colony/colony';
import { book } from '../../colony/ledger';
import { wouldEscape } from '../../movement/evacuate';
import { ticksToReach } from '../../movement/trips';
import { bodyOf, costOf, type Parts, spawnTimeOf } from '../../rules/body';
import type { Boosts, Use } from '../../rules/boosts';
import { canAfford } from '../../runtime/cpu/budget';
import { agedPriority, type Ageing } from '../../runtime/deadline';
import { act } from '../../runtime/intents';
import { stateFor } from '../../runtime/state/heap';
import { NUMBER } from '../../runtime/state/shapes';
import { nestedTable } from '../../runtime/state/tables';
import { isInLockdown } from '../../threat/lockdown';
import { attackThreatsIn } from '../../threat/tracker';
import { maxBy } from '../../util/lists';
import { placeOf } from '../../world/place';
import { allUnits, enlist, isManual } from '../../world/units';
import { measured } from '../cpu';
import { type SpawnRequest, wake } from '../mission';
import { planMission } from '../planning';
import { isOpenForCreeps, missionById, noteRequestsChanged, type Queued, requestsTo } from '../registry';
import { employIdle } from '../roster';
import { noteWait, payableSoon } from './energy';
import { canLetOut, clearSpawnExits, exitDirections } from './exits';
import { PRIORITY } from './priority';

/** Chooses a worker's boosts from what its colony can spare. */
export type BoostChooser = (colony: Colony, use: Use, parts: Parts) => Boosts | undefined;

/** Ticks that a creep must have left when it arrives: for a walk that was longer than expected, and for some work. */
const LEAST_TICKS_LEFT = 30;

/** A creep within this many ticks of being finished is never cancelled for a defender. */
const NEARLY_DONE_TICKS = 15;

/** The roles that a fight depends on. They, and the creeps of a mission that defends, are never cancelled. */
const NEEDED_IN_A_FIGHT = ['defender', 'filler', 'labTech', 'hubManager'];

/** While the spawn saves up for a creep, its body is sized again this often. */
const RESIZE_TICKS = 5;

const queueOf = stateFor<Colony, { isBusy: boolean }>(() => ({ isBusy: true }));

/** Whether the last look at the queue found anything in it. */
export const isQueueBusy = (colony: Colony): boolean => colony.spawns.length > 0 && queueOf(colony).isBusy;

/** The longest walk on which a creep with this body is sent. */
export const longestTrip = (parts: Parts): number =>
  (parts.claim ? CREEP_CLAIM_LIFE_TIME : CREEP_LIFE_TIME) - LEAST_TICKS_LEFT;

/** A role that has waited grows more urgent, so the least urgent is spawned well within a creep's life. */
const AGEING: Ageing = { usualWait: 400, gainEachTick: 1, mostUrgent: PRIORITY.hub };

/**
 * For each colony and role, the tick since which it has been asked for and not spawned. The clock is the role's, or a
 * far mine would overtake the haulers of a near one.
 */
const waits = nestedTable('spawnWaits', { keyedBy: 'colony', shape: NUMBER, worth: 'recoverable' });

const openRequestsTo = (colony: Colony): Queued[] =>
  requestsTo(colony).filter(({ mission }) => isOpenForCreeps(mission));

/** The open requests to a colony, the most urgent first. */
function queueAt(colony: Colony): Queued[] {
  const open = openRequestsTo(colony);
  if (open.length < 2) return open;
  const since = waits()[colony.name] ?? {};
  const urgencyOf = ({ request }: Queued): number =>
    agedPriority(request.priority, since[request.role] ?? Game.time, AGEING);
  return open.sort((a, b) => {
    const lead = urgencyOf(a) - urgencyOf(b);
    if (lead !== 0) return lead;
    return a.request.priority - b.request.priority;
  });
}

/** Starts the clock of each role that is asked for, and stops the others. */
function noteWaits(colony: Colony): void {
  const before = waits()[colony.name];
  const queue = openRequestsTo(colony);
  if (queue.length === 0) {
    if (before) delete waits()[colony.name];
    return;
  }
  const since = queue.map(({ request: { role } }): [string, number] => [role, before?.[role] ?? Game.time]);
  waits()[colony.name] = Object.fromEntries(since);
}

const canPayNow = (colony: Colony, { parts }: SpawnRequest): boolean => costOf(parts) <= colony.room.energyAvailable;

function walkOf(colony: Colony, { parts, destination }: SpawnRequest): number {
  if (!destination) return 0;
  return ticksToReach(colony.anchor, destination, parts) ?? Infinity;
}

function canServe(colony: Colony, { mission, request }: Queued): boolean {
  const { parts } = request;
  if (mission.type.worksOutside && isInLockdown(colony.name)) return false;
  if (!canPayNow(colony, request) && costOf(parts) > payableSoon(colony)) return false;
  const wouldArrive = walkOf(colony, request) <= longestTrip(parts);
  return wouldArrive && wouldEscape(placeOf(colony.spawns[0]), parts, spawnTimeOf(parts));
}

/** The most urgent request that can be paid for soon. A costlier one must not block the creeps that would earn it. */
export function nextRequest(colony: Colony): Queued | undefined {
  return queueAt(colony).find(queued => canServe(colony, queued));
}

/** Whether the body need not be sized again: it was sized in this tick, or lately and is still being saved for. */
function isFresh(colony: Colony, { mission, request }: Queued): boolean {
  const age = Game.time - mission.plannedAt;
  if (age === 0) return true;
  return age < RESIZE_TICKS && !canPayNow(colony, request);
}

/** A body is sized to the energy at the time of its plan, so the mission at the head of the queue plans again first. */
function freshRequest(colony: Colony): Queued | undefined {
  let next = nextRequest(colony);
  while (next && !isFresh(colony, next)) {
    measured(next.mission, planMission);
    next = nextRequest(colony);
  }
  return next;
}

function isExpendable({ name, remainingTime }: Spawning): boolean {
  if (remainingTime <= NEARLY_DONE_TICKS || isManual(name)) return false;
  const { role = '', mission: id = '' } = allUnits().find(unit => unit.name === name)?.memory ?? {};
  const mission = missionById(id);
  return !NEEDED_IN_A_FIGHT.includes(role) && !mission?.type.defends?.(mission);
}

/** Cancels the spawning of a worker that would keep a defender waiting. The worker's energy is lost. */
function makeWayForDefender(colony: Colony): void {
  const isDue = openRequestsTo(colony).some(({ request }) => request.role === 'defender' && canPayNow(colony, request));
  if (!isDue) return;
  const expendable = colony.spawns
    .map(({ spawning }) => spawning)
    .filter(spawning => spawning !== null && spawning !== undefined)
    .filter(isExpendable);
  const slowest = maxBy(expendable, ({ remainingTime }) => remainingTime);
  if (slowest) act(slowest, 'cancel');
}

function boostsFor(colony: Colony, request: SpawnRequest, chooseBoosts: BoostChooser): Boosts | undefined {
  if (request.boosts) return request.boosts;
  if (!request.boostFor) return undefined;
  return chooseBoosts(colony, request.boostFor, request.parts);
}

function start(spawn: StructureSpawn, colony: Colony, { mission, request }: Queued, chooseBoosts: BoostChooser): void {
  const { role, parts } = request;
  const home = mission.colony.name;
  // Two colonies may spawn the same role for one home in the same tick.
  const suffix = colony === mission.colony ? '' : colony.name.toLowerCase();
  const name = `${role}-${home}-${Game.time.toString(36)}${suffix}`;
  const directions = exitDirections(spawn, colony);
  if (!act(spawn, 'spawnCreep', bodyOf(parts), name, { directions })) return;
  const boosts = boostsFor(colony, request, chooseBoosts);
  enlist(name, { role, home, mission: mission.id, ...request.memory, boosts, mails: true });
  book(colony, 'spawning', costOf(parts));
  // Until the mission has planned with its new creep, no other colony may take up its requests.
  if (mission.plan) mission.plan.spawns = [];
  noteRequestsChanged();
  delete waits()[colony.name]?.[role];
  wake(mission);
}

/** Starts one creep a tick at most, so that the next request is made knowing of this one. */
export function runSpawns(colony: Colony, chooseBoosts: BoostChooser): void {
  if (!canAfford('vital')) return;
  clearSpawnExits(colony);
  const spawn = colony.spawns.find(each => !each.spawning && canLetOut(each, colony));
  if (!spawn) {
    if (attackThreatsIn(colony.name).length > 0) makeWayForDefender(colony);
    return;
  }
  if (colony.room.energyAvailable < BODYPART_COST.move) return;
  noteWaits(colony);
  const next = freshRequest(colony);
  queueOf(colony).isBusy = next !== undefined;
  if (!next) return;
  if (!canPayNow(colony, next.request)) return noteWait(colony);
  if (employIdle(colony)) return;
  start(spawn, colony, next, chooseBoosts);
}
