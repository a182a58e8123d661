// Turns an order into a squad that the forecast says will win, or into the reason why there is none.
import _ from 'lodash';
import type { Colony } from '../colony/colony';
import { colonyFightersForForecast } from '../combat/colony-fighters';
import { towersOfBase } from '../combat/fire';
import { coloniesInReach, isCommand, REACH, type SquadOrder } from '../combat/orders';
import { storedIn } from '../logistics/stores';
import { incomeOf } from '../mission/registry';
import { isFortress, isImpassable } from '../movement/pathfinder';
import { plannedPath } from '../movement/trips';
import { costOf } from '../rules/body';
import { boostAmountsFor, type Boosts } from '../rules/boosts';
import { type BoostedForce, composeForField, type Means, winsField } from '../rules/composition';
import { combatPower, healPower } from '../rules/damage';
import { bearable } from '../rules/endurance';
import { type Fighter, fightersFrom, recruit } from '../rules/fight';
import { totalResources } from '../rules/resources';
import { composeForSiege, MOST_LIVES } from '../rules/siege';
import { fireOf } from '../rules/siege-forecast';
import { type Composition, priceOf } from '../rules/team';
import { boostsOnHand } from '../stock/boosts';
import { nukesIn, ticksToLanding } from '../threat/nukes';
import { maxBy, sumBy } from '../util/lists';
import { lengthOf } from '../world/ground/walking';
import { roomsAway } from '../world/intel/portals';
import { roomsNextTo } from '../world/intel/world-map';
import { afterNukes, type Base, baseIn } from '../world/intel/bases';
import { type HostileBodies, hostileBodiesIn, intelOf } from '../world/intel/intel';
import { asShown, siegeOf, SPAWNING_TICKS } from './garrison';
import { describeLack } from './lack';
import { chooseRoute, type Route, throughArmedRooms } from './route';

export interface SquadPlan extends BoostedForce {
  home: string;
  route: Route;
  /** The route may cross armed rooms. */
  isArmed: boolean;
  /** The force is to be at the door on this tick, when a nuke lands. */
  landTime?: number;
}

/** Why there is no squad. */
export interface Lack {
  lacks: string;
  barredBy?: string;
}

/** A squad is planned from no more colonies than this, because each costs path searches and forecasts. */
const COLONIES_TRIED = 3;

/** With a longer march a squad comes too old to do anything. */
const LONGEST_MARCH = CREEP_LIFE_TIME - 2 * SPAWNING_TICKS;

/** A squad may cost what is stored, and the income of this many ticks. */
const SAVING_TICKS = 300;

/** A source keeper's body, packed. */
const KEEPER_BODY = '17 tough,13 move,10 attack,10 ranged_attack';

/** The body that a squad is sized against where no fighter has been seen: about a remote's guard. */
const USUAL_VISITOR = '4 ranged_attack,4 move';

/** A squad spends about this long within the range of what it passes. */
const PASSING_TICKS = 15;

/** The order that a force is being planned for. */
interface Task {
  room: string;
  order: SquadOrder;
  base: Base;
  /** The squads that are already part of the force, whose boosts and energy need not be found again. */
  raised: readonly { home: string; members: Composition; boosts?: Boosts }[];
}

/** The fighters that were last seen in a room. */
function fightersSeenIn(room: string): HostileBodies {
  const { hostileBodies } = baseIn(room);
  if (hostileBodies.length > 0) return hostileBodies;
  return hostileBodiesIn(room) ?? [];
}

function meansOf(colony: Colony, { raised }: Task): Means {
  const own = raised.filter(({ home }) => home === colony.name);
  const spent = own.map(({ members, boosts = {} }) => boostAmountsFor(members, boosts));
  const atHand = storedIn(colony) + colony.room.energyAvailable + incomeOf(colony) * SAVING_TICKS;
  return {
    energy: colony.room.energyCapacityAvailable,
    compounds: totalResources([boostsOnHand(colony), ...spent]),
    purse: atHand + sumBy(own, ({ members }) => priceOf(members)),
  };
}

function forSiege({ room, order, base }: Task, home: string, route: Route, means: Means): BoostedForce | string {
  const canSpawnDefenders = base.spawners.length > 0 && base.energy > 0;
  const siege = { ...siegeOf(room, base, route), hasFailed: order.failures.length > 0 && canSpawnDefenders };
  const sure = composeForSiege(siege, means);
  if (typeof sure !== 'string') return sure;
  // Few owners do all that they could. The player's order finds out, for as long as the exchange allows.
  if (sure === 'outlasted' && isCommand(order)) {
    const hopeful = composeForSiege({ ...asShown(siege, order.repair?.most), hasFailed: true }, means);
    if (typeof hopeful !== 'string') return hopeful;
  }
  return describeLack(siege, sure, home, means);
}

/** The hostiles that a squad in the open is sized against. */
function opponentsOf({ room, order }: Task): { hostiles: Fighter[]; areKeepers: boolean } {
  const groups = [fightersSeenIn(room), order.expected ?? []].filter(bodies => strengthOf(bodies) > 0);
  const strongest = maxBy(groups, strengthOf);
  if (strongest) return { hostiles: fightersFrom(strongest), areKeepers: false };
  if (intelOf(room)?.keepers) return { hostiles: fightersFrom([KEEPER_BODY]), areKeepers: true };
  return { hostiles: fightersFrom([USUAL_VISITOR]), areKeepers: false };
}

/** The squad that the order names, if the colony can spawn it and it wins. */
function namedForce({ order }: Task, hostiles: Fighter[], areKeepers: boolean, means: Means): BoostedForce | undefined {
  const { members } = order;
  if (!members || members.some(parts => costOf(parts) > means.energy)) return undefined;
  if (!winsField(members, hostiles, areKeepers)) return undefined;
  return { force: [members], boosts: {} };
}

function forField(task: Task, home: string, means: Means): BoostedForce | string {
  const { hostiles, areKeepers } = opponentsOf(task);
  const chosen =
    namedForce(task, hostiles, areKeepers, means) ??
    composeForField(hostiles, areKeepers, means, colonyFightersForForecast(task.room));
  if (!chosen && areKeepers) return 'no squad beats its keepers';
  if (!chosen) return `no squad beats its ${hostiles.length} fighters`;
  const price = priceOf(chosen.force[0]);
  if (price > (means.purse ?? Infinity)) return `${home} cannot pay ${price} energy for it`;
  return chosen;
}

function forceFor(task: Task, home: string, route: Route, means: Means): BoostedForce | string {
  const hasSomethingToBreak = route.path.length > 0;
  if (hasSomethingToBreak) return forSiege(task, home, route, means);
  return forField(task, home, means);
}

/** A rough measure, to tell the stronger of two groups. */
export const strengthOf = (bodies: HostileBodies): number =>
  sumBy(fightersFrom(bodies), ({ body, hits }) => hits + combatPower(body) + healPower(body));

/** The first room on the route whose towers and fighters the squad can neither outheal in passing nor beat. */
function roomBarring({ pathToRoom }: Route, { force: [members], boosts }: BoostedForce): string | undefined {
  const limit = bearable(
    members.map(parts => recruit(parts, 0, boosts)),
    { ticks: PASSING_TICKS },
  );
  return _.uniq(pathToRoom.map(({ room }) => room)).find(room => {
    if (!isImpassable(room)) return false;
    const towers = towersOfBase(baseIn(room));
    const hostiles = fightersFrom(fightersSeenIn(room));
    const steps = pathToRoom.filter(place => place.room === room);
    const volley = Math.max(...steps.map(({ tile }) => fireOf(towers, tile)));
    const fire = volley + sumBy(hostiles, ({ body }) => combatPower(body));
    if (fire <= limit) return false;
    return towers.length > 0 || !winsField(members, hostiles, false, boosts);
  });
}

function barredBy(room: string): Lack {
  const advice = isFortress(room) ? `, which takes bot.attack('${room}')` : '';
  return { lacks: `${room} is on the way, and has to be cleared first${advice}`, barredBy: room };
}

const isLack = (verdict: SquadPlan | Lack | undefined): verdict is Lack => verdict !== undefined && 'lacks' in verdict;

/** Why there is no route. A squad gathers next door, which it cannot do under towers. */
function lackOfPath(room: string): Lack {
  const roomsNextDoor = roomsNextTo(room);
  const isRingedByTowers = roomsNextDoor.length > 0 && roomsNextDoor.every(isFortress);
  if (isRingedByTowers) return barredBy(roomsNextDoor[0]);
  return { lacks: 'no safe path leads there' };
}

function planSquadAt(colony: Colony, task: Task, isArmed: boolean): SquadPlan | Lack | undefined {
  const { name: home, anchor } = colony;
  const route = chooseRoute(anchor, task.room, task.order, throughArmedRooms(plannedPath, isArmed), task.base);
  if (route === 'searching') return undefined;
  if (!route) return lackOfPath(task.room);
  const steps = lengthOf(route.pathToRoom);
  if (steps > LONGEST_MARCH)
    return { lacks: `the path from ${home} takes ${steps} ticks, which leaves no time to fight` };
  const boosted = forceFor(task, home, route, meansOf(colony, task));
  if (typeof boosted === 'string') return { lacks: boosted };
  const squadPlan = { force: boosted.force, boosts: boosted.boosts, home, route, isArmed };
  if (!isArmed) return squadPlan;
  const barringRoom = roomBarring(route, boosted);
  if (barringRoom === undefined) return squadPlan;
  const around = planSquadAt(colony, task, false);
  if (isLack(around)) return barredBy(barringRoom);
  return around;
}

/** Plans a force from the nearest colony that can win, or else says what the strongest colony lacks. */
function planSquad(task: Task): SquadPlan | Lack | undefined {
  const { room, base } = task;
  const immunity = base.immuneUntil - Game.time;
  if (immunity > 0) return { lacks: `nothing there can be hurt for another ${immunity} ticks` };
  const inReach = coloniesInReach(room);
  const strongest = maxBy(inReach, colony => colony.room.energyCapacityAvailable);
  if (!strongest) return { lacks: `no colony that is at work is within ${REACH} rooms` };
  const nearest = _.sortBy(inReach, ({ name }) => roomsAway(name, room)).slice(0, COLONIES_TRIED - 1);
  let lackOfStrongest: Lack | undefined;
  for (const colony of new Set([...nearest, strongest])) {
    const verdict = planSquadAt(colony, task, true);
    if (!isLack(verdict)) return verdict;
    if (colony === strongest) lackOfStrongest = verdict;
  }
  return lackOfStrongest;
}

/**
 * Plans a force, or says what is lacking. Undefined while a path is being searched for. A force is timed to a nuke if
 * the landing is sooner than the longest siege would end, or wins only after it.
 */
export function assess(room: string, order: SquadOrder, raised: Task['raised'] = []): SquadPlan | Lack | undefined {
  const task = { room, order, base: baseIn(room), raised };
  if (order.kind !== 'attack') return planSquad(task);
  const wait = ticksToLanding(room);
  const isImminent = wait <= MOST_LIVES * CREEP_LIFE_TIME;
  if (!isImminent) {
    const now = planSquad(task);
    if (wait === Infinity || !isLack(now)) return now;
  }
  const landings = nukesIn(room).filter(({ landTime }) => landTime <= Game.time + wait + SPAWNING_TICKS);
  const groundZeros = landings.map(({ tile }) => tile);
  const later = planSquad({ ...task, base: afterNukes(task.base, groundZeros) });
  if (!later || isLack(later)) return later;
  return { ...later, landTime: Game.time + wait };
}
