// One squad's life: it forms, marches to the door, fights, rests, and is reinforced or given up.
import _ from 'lodash';
import { colonyIn } from '../colony/colony';
import { fight } from '../combat/fight';
import type { Hostile } from '../combat/fighters';
import { hotTiles } from '../combat/fire';
import { type Destination, march } from '../combat/march';
import { isHolding, type SquadOrder } from '../combat/orders';
import { hasWeapon } from '../combat/strike';
import { mustRetreat, stanceAt } from '../combat/tactics';
import { QUAD } from '../grid/formation';
import { type Goal, inside } from '../movement/cached-paths';
import { findNearPath } from '../movement/pathfinder';
import { isWithin, near, travel } from '../movement/travel';
import { winsField } from '../rules/composition';
import { combatPower } from '../rules/damage';
import { bearable, FOR_GOOD } from '../rules/endurance';
import { fightersFrom, recruit } from '../rules/fight';
import { MOST_SQUADS } from '../rules/siege';
import { stateFor } from '../runtime/state/heap';
import { saveNow } from '../runtime/state/memory';
import { isDoomed } from '../threat/nukes';
import { sumBy } from '../util/lists';
import { isKeeper } from '../world/hostiles';
import { baseIn, recordBase } from '../world/intel/bases';
import { type HostileBodies, intelOf, markKeepersKilled } from '../world/intel/intel';
import type { Place } from '../world/place';
import { ticksToLive, type Unit } from '../world/units';
import { strengthOf } from './assessment';
import { besiege } from './besiege';
import { noteSquad } from './exchange';
import { preyOf, waitingPlaceOf } from './prey';
import { isEngaged, isOutmatched, isSiege, lifeOf, membersOf, type Outcome, routeFields, type Squad } from './record';
import { chooseRoute, throughArmedRooms } from './route';

/** A squad that has not lowered its objective's hits for this long tries another place. */
const STALLED_TICKS = 300;

/** A room in which no hostile has been seen for this long is cleared. */
const QUIET_TICKS = 100;

/** Survivors wait for a replacement only if they would have this long to fight beside it. */
const WORTH_REINFORCING = 300;

/** A resting squad goes back in once each member has this share of its hits, so that a scratch does not delay it. */
const HEALED = 0.95;

/** Miners are still sent for this long after the keeper killer was last there: a lair's respawn time. */
const KEEPERS_KILLED_TICKS = 300;

/** By leader, a key for the last hostiles that the squad found it need not flee, to save forecasting them again. */
const weighedBy = stateFor<Unit, { key?: string }>(() => ({}));

/** A change of phase counts as progress, except for stepping back to heal and in again. */
function enterPhase(squad: Squad, phase: Squad['phase']): void {
  const staysEngaged = isEngaged(squad) && isEngaged({ ...squad, phase });
  if (!staysEngaged) squad.progressed = Game.time;
  // After a global reset, a squad that had lost its phase would walk back to its rally or its door.
  if (!staysEngaged && phase !== squad.phase) saveNow();
  squad.phase = phase;
}

const goalFor = ({ isArmed }: Squad, place: Place, distance?: number): Goal => ({ ...near(place, distance), isArmed });

const lacksBoosts = ({ creep }: Unit, { boosts }: Squad): boolean =>
  creep.body.some(({ type, boost }) => boosts?.[type] && !boost);

function form(squad: Squad, members: readonly Unit[]): Outcome | undefined {
  const ready = members.filter(({ spawning, memory }) => !spawning && !memory.boosts);
  const [underFire, others] = _.partition(ready, ({ room }) => room === squad.room);
  // The forecast counted on boosts that went to someone else.
  if (others.some(unit => lacksBoosts(unit, squad))) return 'failed';
  if (underFire.length > 0) march(underFire, { ...goalFor(squad, squad.door), hot: hotTiles(underFire) });
  for (const unit of others) travel(unit, goalFor(squad, squad.rally));
  const isComplete = others.length === squad.members.length;
  if (isComplete && others.every(unit => isWithin(unit, squad.rally, QUAD - 1))) enterPhase(squad, 'marching');
  if (Game.time - squad.progressed > CREEP_LIFE_TIME) return 'failed';
  return undefined;
}

/** Notes where the try failed, and draws another route for what is left of the squad's life. */
function tryElsewhere(squad: Squad, order: SquadOrder, from: Place): void {
  order.failures.push(squad.objective ?? from.tile);
  const route = chooseRoute(squad.door, squad.room, order, throughArmedRooms(findNearPath, !!squad.isArmed));
  if (typeof route === 'object') Object.assign(squad, routeFields(squad.room, route));
}

const bodyPlannedFor = ({ memory }: Unit, squad: Squad): Squad['members'][number] => squad.members[memory.slot ?? 0];

/** Only a member with the body that was planned for the leader can lead. */
function canLead(unit: Unit | undefined, squad: Squad): boolean {
  if (!unit || !hasWeapon(unit)) return false;
  return _.isEqual(bodyPlannedFor(unit, squad), squad.members[0]);
}

/** Makes the survivors the whole squad. */
function closeRanks(squad: Squad, members: readonly Unit[]): void {
  squad.members = members.map(unit => bodyPlannedFor(unit, squad));
  for (const [slot, { memory }] of members.entries()) memory.slot = slot;
  saveNow();
}

/** A lost member is replaced if the rest will last. Otherwise they go on without it, if one of them can lead. */
function afterLoss(squad: Squad, order: SquadOrder, members: readonly Unit[]): Outcome | undefined {
  const wasKilled = Game.time < (squad.expiry ?? 0);
  const isWorthReinforcing = members.length > 0 && lifeOf(members) > squad.lead + WORTH_REINFORCING;
  if (isWorthReinforcing) {
    const lost = squad.members.filter((_parts, slot) => members.every(({ memory }) => memory.slot !== slot));
    noteSquad(squad.room, order, { members: lost, boosts: squad.boosts ?? {} });
    tryElsewhere(squad, order, members[0]);
    squad.rally = squad.door;
    enterPhase(squad, 'forming');
    return undefined;
  }
  if (!canLead(members[0], squad)) return wasKilled ? 'failed' : 'spent';
  closeRanks(squad, members);
  return undefined;
}

function waitForPrey(members: readonly Unit[], order: SquadOrder): void {
  const [head] = members;
  const place = waitingPlaceOf(head, order);
  const isThere = members.every(unit => isWithin(unit, place, place.range) && isWithin(unit, head, 2));
  if (!isThere) march(members, place);
}

function hunt(squad: Squad, order: SquadOrder, members: readonly Unit[]): Outcome | undefined {
  // Towers built since the room was last seen need another kind of squad.
  if (baseIn(squad.room).towers.length > 0) return 'failed';
  const prey = preyOf(members, order);
  if (order.kind === 'hold' && intelOf(squad.room)?.keepers) markKeepersKilled(squad.room, KEEPERS_KILLED_TICKS);
  if (prey !== undefined) {
    squad.progressed = Game.time;
    march(members, stanceAt(members, prey));
    return undefined;
  }
  waitForPrey(members, order);
  if (!isHolding(order) && Game.time - squad.progressed > QUIET_TICKS) return 'won';
  return undefined;
}

export const awaitsNuke = ({ room, landTime = 0 }: Squad): boolean => isDoomed(room) || Game.time < landTime;

function isBeingHealed(members: readonly Unit[]): boolean {
  const canHeal = members.some(({ parts }) => parts.heal > 0);
  return canHeal && members.some(({ creep }) => creep.hits < creep.hitsMax * HEALED);
}

/** The phase that a squad in the field goes on in. It waits at the door for a nuke to land. */
function phaseOf(squad: Squad, members: readonly Unit[]): Squad['phase'] {
  const { phase, door } = squad;
  const [head] = members;
  if (members.some(member => member.room !== head.room)) return phase;
  const isAtDoor = isWithin(head, door, QUAD);
  if (phase === 'marching' && !isAtDoor) return phase;
  if (awaitsNuke(squad) || isOutmatched(squad)) return 'resting';
  if (phase === 'resting') {
    const hasFallenBack = squad.outmatchedAt !== undefined && !isAtDoor;
    if (hasFallenBack) return 'marching';
    if (isBeingHealed(members)) return phase;
  }
  if (mustRetreat(members)) return 'resting';
  return 'fighting';
}

/** A squad that holds a room for workers has to kill what it meets. Others need only live through its fire. */
function canFace(squad: Squad, { kind }: SquadOrder, bodies: HostileBodies): boolean {
  const hostiles = fightersFrom(bodies);
  const fire = sumBy(hostiles, ({ body }) => combatPower(body));
  const ours = squad.members.map(parts => recruit(parts, 0, squad.boosts));
  if (kind !== 'hold' && fire <= bearable(ours, { ticks: FOR_GOOD })) return true;
  return winsField(squad.members, hostiles, true, squad.boosts);
}

/** A squad that would lose to the hostiles even unhurt goes home while it can, and its order learns what it met. */
function weighHostiles(squad: Squad, order: SquadOrder, [head]: readonly Unit[]): void {
  // A squad that relieves a colony stays whatever it meets.
  if (colonyIn(head.room)) return;
  if (isOutmatched(squad)) return;
  const met = baseIn(head.room).hostileBodies;
  const key = `${head.room} ${met.join('|')}`;
  const weighed = weighedBy(head);
  if (weighed.key === key) return;
  weighed.key = key;
  if (canFace(squad, order, met)) return;

  squad.outmatchedAt = Game.time;
  weighed.key = undefined;
  recordBase(head.room);
  if (order.kind === 'raid' && strengthOf(met) > strengthOf(order.expected ?? [])) order.expected = met;
}

function entranceFor(squad: Squad): Destination {
  const { room, entry, isArmed } = squad;
  if (entry === undefined) return { ...inside(room), isArmed };
  return goalFor(squad, { room, tile: entry }, 0);
}

/** Where a squad goes that is not at work in the room: into it, to its door, or back to its rally. */
function destinationOf(squad: Squad, members: readonly Unit[]): Destination {
  if (squad.phase === 'fighting') return entranceFor(squad);
  const goal = goalFor(squad, isOutmatched(squad) ? squad.rally : squad.door);
  if (!isSiege(squad)) return goal;
  return { ...goal, hot: hotTiles(members) };
}

function advanceOn(
  squad: Squad,
  order: SquadOrder,
  members: readonly Unit[],
  fellows: readonly Squad[],
): Outcome | undefined {
  const isAtWork = squad.phase === 'fighting' && members[0].room === squad.room;
  if (isAtWork && isSiege(squad)) return besiege(squad, order, members, fellows);
  if (isAtWork) return hunt(squad, order, members);
  if (!isSiege(squad) || awaitsNuke(squad)) squad.progressed = Game.time;
  const hasPath = march(members, destinationOf(squad, members));
  if (hasPath || squad.phase === 'resting') return undefined;
  return 'failed';
}

/** A hostile on a rampart cannot be hurt. */
const isExposed = ({ cover }: Hostile): boolean => cover === 0;

/** On the march a squad starts no fight with a keeper, or with another player's workers. */
function isInTheWay(hostile: Hostile): boolean {
  if (!isExposed(hostile) || isKeeper(hostile.creep)) return false;
  return combatPower(hostile.body) > 0;
}

function fightAsSquad({ room, objective }: Squad, members: readonly Unit[]): void {
  const fielded = members.filter(({ spawning }) => !spawning);
  const isOnTheMarch = fielded.every(unit => unit.room !== room);
  fight(fielded, {
    isTarget: isOnTheMarch ? isInTheWay : isExposed,
    objective: objective === undefined ? undefined : { room, tile: objective },
    avoidsHitBack: true,
  });
}

function isStalled(squad: Squad): boolean {
  if (!isSiege(squad) || !isEngaged(squad)) return false;
  return Game.time - squad.progressed > STALLED_TICKS;
}

/** Runs one tick of a squad, and returns its outcome if it has ended. `fellows` have the same order. */
export function runSquad(id: string, squad: Squad, order: SquadOrder, fellows: readonly Squad[]): Outcome | undefined {
  const members = membersOf(id);
  fightAsSquad(squad, members);
  const hasLostMember = squad.phase !== 'forming' && members.length < squad.members.length;
  if (hasLostMember) {
    const outcome = afterLoss(squad, order, members);
    if (outcome) return outcome;
  }
  if (squad.phase === 'forming') return form(squad, members);

  squad.expiry = Game.time + ticksToLive(members[0]) - 1;
  if (!isSiege(squad) && members[0].room === squad.room) weighHostiles(squad, order, members);
  enterPhase(squad, phaseOf(squad, members));
  // A squad is not expected to get through before the rest of the force has come.
  if (fellows.length > 0 && !fellows.some(isEngaged)) squad.progressed = Game.time;
  if (isStalled(squad)) {
    tryElsewhere(squad, order, members[0]);
    // The order is judged again, and gets one more squad if that would help.
    order.strength = Math.min(MOST_SQUADS, (order.strength ?? 1) + 1);
    enterPhase(squad, 'marching');
  }
  return advanceOn(squad, order, members, fellows);
}
