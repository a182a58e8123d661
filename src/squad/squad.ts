// One squad's life: it forms, marches to the door, fights, rests, and is reinforced or given up.
import _ from 'lodash';
import { colonyIn } from '../colony/colony';
import { fight } from '../combat/fight';
import type { Hostile } from '../combat/fighters';
import { hotTiles } from '../combat/fire';
import { march } from '../combat/march';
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
import { intelOf, markKeepersKilled } from '../world/intel/intel';
import type { Place } from '../world/place';
import { ticksToLive, type Unit } from '../world/units';
import { strengthOf } from './assessment';
import { besiege } from './besiege';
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

function form(squad: Squad, members: readonly Unit[]): Outcome | undefined {
  const [underFire, others] = _.partition(
    members.filter(({ spawning, memory }) => !spawning && !memory.boosts),
    ({ room }) => room === squad.room,
  );
  // The forecast counted on boosts that went to someone else.
  if (others.some(({ creep }) => creep.body.some(({ type, boost }) => squad.boosts?.[type] && !boost))) return 'failed';
  if (underFire.length > 0) march(underFire, { ...goalFor(squad, squad.door), hot: hotTiles(underFire) });
  for (const unit of others) travel(unit, goalFor(squad, squad.rally));
  if (others.length === squad.members.length && others.every(unit => isWithin(unit, squad.rally, QUAD - 1)))
    enterPhase(squad, 'marching');
  return Game.time - squad.progressed > CREEP_LIFE_TIME ? 'failed' : undefined;
}

/** Notes where the try failed, and draws another route for what is left of the squad's life. */
function tryElsewhere(squad: Squad, order: SquadOrder, from: Place): void {
  order.failures.push(squad.objective ?? from.tile);
  const route = chooseRoute(squad.door, squad.room, order, throughArmedRooms(findNearPath, !!squad.isArmed));
  if (typeof route === 'object') Object.assign(squad, routeFields(squad.room, route));
}

/** A lost member is replaced if the rest will last. Otherwise they go on without it, if one of them can lead. */
function afterLoss(squad: Squad, order: SquadOrder, members: readonly Unit[]): Outcome | undefined {
  const life = members.length > 0 ? lifeOf(members) : 0;
  if (Game.time < (squad.expiry ?? 0)) order.lostAt = Game.time;
  if (life > squad.lead + WORTH_REINFORCING) {
    tryElsewhere(squad, order, members[0]);
    squad.rally = squad.door;
    enterPhase(squad, 'forming');
    return undefined;
  }
  const hasLeader =
    members.length > 0 &&
    hasWeapon(members[0]) &&
    _.isEqual(squad.members[members[0].memory.slot ?? 0], squad.members[0]);
  if (!hasLeader) return squad.expiry !== undefined && Game.time < squad.expiry ? 'failed' : 'spent';
  squad.members = members.map(({ memory }) => squad.members[memory.slot ?? 0]);
  members.forEach(({ memory }, slot) => (memory.slot = slot));
  saveNow();
  return undefined;
}

function hunt(squad: Squad, order: SquadOrder, members: readonly Unit[]): Outcome | undefined {
  const [head] = members;
  // Towers built since the room was last seen need another kind of squad.
  if (baseIn(squad.room).towers.length > 0) return 'failed';
  const prey = preyOf(members, order);
  if (prey !== undefined) squad.progressed = Game.time;
  if (order.kind === 'hold' && intelOf(squad.room)?.keepers) markKeepersKilled(squad.room, KEEPERS_KILLED_TICKS);
  // Hostiles heal, so one weapon that does not reach may be the difference.
  const weapons = members.filter(hasWeapon).length;
  const to = prey === undefined ? waitingPlaceOf(head, order) : { ...stanceAt(members, prey), weapons };
  if (prey !== undefined || !members.every(unit => isWithin(unit, to, to.range) && isWithin(unit, head, 2)))
    march(members, to);
  return !isHolding(order) && Game.time - squad.progressed > QUIET_TICKS ? 'won' : undefined;
}

export const awaitsNuke = ({ room, landTime = 0 }: Squad): boolean => isDoomed(room) || Game.time < landTime;

/** The phase that a squad in the field goes on in. It waits at the door for a nuke to land. */
function phaseOf(squad: Squad, members: readonly Unit[]): Squad['phase'] {
  const [{ phase, door }, [head]] = [squad, members];
  if (members.some(member => member.room !== head.room)) return phase;
  if (phase === 'marching' && !isWithin(head, door, QUAD)) return phase;
  if (awaitsNuke(squad) || isOutmatched(squad)) return 'resting';
  if (squad.outmatchedAt !== undefined && phase === 'resting' && !isWithin(head, door, QUAD)) return 'marching';
  const canHeal = members.some(({ parts }) => parts.heal > 0);
  if (phase === 'resting' && canHeal && members.some(({ creep }) => creep.hits < creep.hitsMax * HEALED)) return phase;
  return mustRetreat(members) ? 'resting' : 'fighting';
}

/** A squad that would lose to the hostiles even unhurt goes home while it can, and its order learns what it met. */
function weighHostiles(squad: Squad, order: SquadOrder, [head]: readonly Unit[]): void {
  const met = baseIn(head.room).hostileBodies;
  const key = `${head.room} ${met.join('|')}`;
  const weighed = weighedBy(head);
  if (weighed.key === key || order.members || isOutmatched(squad) || colonyIn(head.room)) return;
  weighed.key = key;
  const hostiles = fightersFrom(met);
  const fire = sumBy(hostiles, ({ body }) => combatPower(body));
  const ours = squad.members.map(parts => recruit(parts, 0, squad.boosts));
  if (fire <= bearable(ours, { ticks: FOR_GOOD }) || winsField(squad.members, hostiles, true, squad.boosts)) return;
  squad.outmatchedAt = Game.time;
  weighed.key = undefined;
  recordBase(head.room);
  if (order.kind === 'raid' && strengthOf(met) > strengthOf(order.expected ?? [])) order.expected = met;
}

function advanceOn(
  squad: Squad,
  order: SquadOrder,
  members: readonly Unit[],
  fellows: readonly Squad[],
): Outcome | undefined {
  const { room, entry, door, rally, phase, isArmed } = squad;
  if (phase === 'fighting' && members[0].room === room)
    return isSiege(squad) ? besiege(squad, order, members, fellows) : hunt(squad, order, members);
  if (!isSiege(squad) || awaitsNuke(squad)) squad.progressed = Game.time;
  const within = entry === undefined ? { ...inside(room), isArmed } : goalFor(squad, { room, tile: entry }, 0);
  const outside = goalFor(squad, isOutmatched(squad) ? rally : door);
  const hot = isSiege(squad) && phase !== 'fighting' ? hotTiles(members) : undefined;
  const isOnItsWay = march(members, phase === 'fighting' ? within : { ...outside, hot });
  return isOnItsWay || phase === 'resting' ? undefined : 'failed';
}

/** A hostile on a rampart cannot be hurt. */
const isExposed = ({ cover }: Hostile): boolean => cover === 0;

/** On the march a squad starts no fight with a keeper, or with another player's workers. */
const isInTheWay = (hostile: Hostile): boolean =>
  isExposed(hostile) && !isKeeper(hostile.creep) && combatPower(hostile.body) > 0;

/** Runs one tick of a squad, and returns its outcome if it has ended. `fellows` have the same order. */
export function runSquad(id: string, squad: Squad, order: SquadOrder, fellows: readonly Squad[]): Outcome | undefined {
  const members = membersOf(id);
  const fielded = members.filter(({ spawning }) => !spawning);
  const objective = squad.objective === undefined ? undefined : { room: squad.room, tile: squad.objective };
  const isOnTheMarch = fielded.every(({ room }) => room !== squad.room);
  fight(fielded, { isTarget: isOnTheMarch ? isInTheWay : isExposed, objective, avoidsHitBack: true });
  const isShort = squad.phase !== 'forming' && members.length < squad.members.length;
  const outcome = isShort ? afterLoss(squad, order, members) : undefined;
  if (outcome) return outcome;
  if (squad.phase === 'forming') return form(squad, members);

  squad.expiry = Game.time + ticksToLive(members[0]) - 1;
  const ahead = fellows.find(isEngaged);

  if (!isSiege(squad) && members[0].room === squad.room) weighHostiles(squad, order, members);
  enterPhase(squad, phaseOf(squad, members));
  // A squad is not expected to get through before the rest of the force has come.
  if (fellows.length > 0 && !ahead) squad.progressed = Game.time;
  if (isSiege(squad) && isEngaged(squad) && Game.time - squad.progressed > STALLED_TICKS) {
    tryElsewhere(squad, order, members[0]);
    // The order is judged again, and gets one more squad if that would help.
    order.strength = Math.min(MOST_SQUADS, (order.strength ?? 1) + 1);
    enterPhase(squad, 'marching');
  }
  return advanceOn(squad, order, members, fellows);
}
