// Turns an order into a squad that the forecast says will win, or into the reason why there is none.
import _ from 'lodash';
import type { Colony } from '../colony/colony';
import { colonyFightersForForecast } from '../combat/colony-fighters';
import { towersOfBase } from '../combat/fire';
import { coloniesInReach, REACH, type SquadOrder } from '../combat/orders';
import { storedIn } from '../logistics/stores';
import { incomeOf } from '../mission/registry';
import { isFortress, isImpassable } from '../movement/pathfinder';
import { plannedPath } from '../movement/trips';
import { costOf } from '../rules/body';
import { boostAmountsFor, type Boosts } from '../rules/boosts';
import { type BoostedForce, composeForField, type Means, winsField } from '../rules/composition';
import { combatPower, healPower } from '../rules/damage';
import { bearable } from '../rules/endurance';
import { fightersFrom, recruit } from '../rules/fight';
import { totalResources } from '../rules/resources';
import { composeForSiege, MOST_LIVES } from '../rules/siege';
import { fireOf } from '../rules/siege-forecast';
import { type Composition, priceOf } from '../rules/team';
import { boostsOnHand } from '../stock/boosts';
import { nukesIn, ticksToLanding } from '../threat/nukes';
import { maxBy, sumBy } from '../util/lists';
import { lengthOf } from '../world/ground/walking';
import { roomsApart, roomsNextTo } from '../world/ground/world-map';
import { afterNukes, type Base, baseIn } from '../world/intel/bases';
import { type HostileBodies, hostileBodiesIn, intelOf } from '../world/intel/intel';
import { siegeOf, SPAWNING_TICKS } from './garrison';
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
const fightersSeenIn = (room: string): HostileBodies =>
  [baseIn(room).hostileBodies, hostileBodiesIn(room) ?? []].find(({ length }) => length > 0) ?? [];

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
  const siege = {
    ...siegeOf(room, base, route),
    hasFailed: order.failures.length > 0 && base.spawners.length > 0 && base.energy > 0,
  };
  const boosted = composeForSiege(siege, means);
  return typeof boosted === 'string' ? describeLack(siege, boosted, home, means) : boosted;
}

function forField({ room, order }: Task, home: string, means: Means): BoostedForce | string {
  const seen = maxBy([fightersSeenIn(room), order.expected ?? []], bodies => strengthOf(bodies) || -Infinity);
  const areKeepers = !seen && !!intelOf(room)?.keepers;
  const hostileBodies = fightersFrom(seen ?? [areKeepers ? KEEPER_BODY : USUAL_VISITOR]);
  const { members } = order;
  const suits = members?.every(parts => costOf(parts) <= means.energy) && winsField(members, hostileBodies, areKeepers);
  const chosen =
    members && suits
      ? { force: [members], boosts: {} }
      : composeForField(hostileBodies, areKeepers, means, colonyFightersForForecast(room));
  if (!chosen) return `no squad beats its ${areKeepers ? 'keepers' : `${hostileBodies.length} fighters`}`;
  const price = priceOf(chosen.force[0]);
  return price > (means.purse ?? Infinity) ? `${home} cannot pay ${price} energy for it` : chosen;
}

/** A rough measure, to tell the stronger of two groups. */
export const strengthOf = (bodies: HostileBodies): number =>
  sumBy(fightersFrom(bodies), ({ body, hits }) => hits + combatPower(body) + healPower(body));

/** The first room on the way whose towers and fighters the squad can neither outheal in passing nor beat. */
function roomBarring({ pathToRoom }: Route, { force: [members], boosts }: BoostedForce): string | undefined {
  const limit = bearable(
    members.map(parts => recruit(parts, 0, boosts)),
    { ticks: PASSING_TICKS },
  );
  return _.uniq(pathToRoom.map(({ room }) => room)).find(room => {
    if (!isImpassable(room)) return false;
    const [towers, hostiles] = [towersOfBase(baseIn(room)), fightersFrom(fightersSeenIn(room))];
    const volley = Math.max(...pathToRoom.map(place => (place.room === room ? fireOf(towers, place.tile) : 0)));
    const fire = volley + sumBy(hostiles, ({ body }) => combatPower(body));
    return fire > limit && (towers.length > 0 || !winsField(members, hostiles, false, boosts));
  });
}

const barredBy = (room: string): Lack => ({
  lacks: `${room} is on the way, and has to be cleared first${isFortress(room) ? `, which takes bot.attack('${room}')` : ''}`,
  barredBy: room,
});

/** Why there is no route. A squad gathers next door, which it cannot do under towers. */
function lackOfPath(room: string): Lack {
  const roomsNextDoor = roomsNextTo(room);
  return roomsNextDoor.length > 0 && roomsNextDoor.every(isFortress)
    ? barredBy(roomsNextDoor[0])
    : { lacks: 'no safe path leads there' };
}

function planSquadAt(colony: Colony, task: Task, isArmed: boolean): SquadPlan | Lack | undefined {
  const { name: home, anchor } = colony;
  const route = chooseRoute(anchor, task.room, task.order, throughArmedRooms(plannedPath, isArmed), task.base);
  if (route === 'searching') return undefined;
  if (!route) return lackOfPath(task.room);
  const steps = lengthOf(route.pathToRoom);
  if (steps > LONGEST_MARCH)
    return { lacks: `the path from ${home} takes ${steps} ticks, which leaves no time to fight` };
  const means = meansOf(colony, task);
  const boosted = route.path.length > 0 ? forSiege(task, home, route, means) : forField(task, home, means);
  if (typeof boosted === 'string') return { lacks: boosted };
  const barringRoom = isArmed ? roomBarring(route, boosted) : undefined;
  if (barringRoom === undefined) return { force: boosted.force, boosts: boosted.boosts, home, route, isArmed };
  const around = planSquadAt(colony, task, false);
  return around && 'lacks' in around ? barredBy(barringRoom) : around;
}

/** Plans a force from the nearest colony that can win, or else says what the strongest colony lacks. */
function planSquad(task: Task): SquadPlan | Lack | undefined {
  const { room, base } = task;
  const immunity = base.immuneUntil - Game.time;
  if (immunity > 0) return { lacks: `nothing there can be hurt for another ${immunity} ticks` };
  const inReach = coloniesInReach(room);
  const nearest = _.sortBy(inReach, ({ name }) => roomsApart(name, room)).slice(0, COLONIES_TRIED - 1);
  const strongest = maxBy(inReach, colony => colony.room.energyCapacityAvailable);
  let verdict: Lack = { lacks: `no colony that is at work is within ${REACH} rooms` };
  for (const colony of new Set(strongest ? [...nearest, strongest] : [])) {
    const own = planSquadAt(colony, task, true);
    if (!own || !('lacks' in own)) return own;
    if (colony === strongest) verdict = own;
  }
  return verdict;
}

/**
 * Plans a force, or says what is lacking. Undefined while a path is being searched for. A force is timed to a nuke if
 * the landing is sooner than the longest siege would end, or wins only after it.
 */
export function assess(room: string, order: SquadOrder, raised: Task['raised'] = []): SquadPlan | Lack | undefined {
  const task = { room, order, base: baseIn(room), raised };
  const wait = order.kind === 'attack' ? ticksToLanding(room) : Infinity;
  const isImminent = wait <= MOST_LIVES * CREEP_LIFE_TIME;
  if (!isImminent) {
    const now = planSquad(task);
    if (wait === Infinity || !now || !('lacks' in now)) return now;
  }
  const landings = nukesIn(room).filter(({ landTime }) => landTime <= Game.time + wait + SPAWNING_TICKS);
  const groundZeros = landings.map(({ tile }) => tile);
  const later = planSquad({ ...task, base: afterNukes(task.base, groundZeros) });
  return later && !('lacks' in later) ? { ...later, landTime: Game.time + wait } : later;
}
