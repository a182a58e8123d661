// Looters bring home a fallen stronghold's resources, and all that lies in a room which the player has named.
import * as v from 'valibot';
import { type Colony, colonyIn } from '../colony/colony';
import { nearestColony } from '../colony/nearest';
import { orderFor, REACH, type SquadOrder } from '../combat/orders';
import { exitsOf } from '../grid/area';
import { distanceFrom, distanceMap, type Distances, UNREACHED } from '../grid/distance';
import { putAway } from '../logistics/carrier';
import { fillUp } from '../logistics/fetch';
import type { MissionType } from '../mission/mission';
import { retire } from '../mission/registry';
import { PRIORITY } from '../mission/spawning/priority';
import { inside } from '../movement/cached-paths';
import { isFortress } from '../movement/pathfinder';
import { travel } from '../movement/travel';
import { ticksToReach } from '../movement/trips';
import { largestBody } from '../rules/body';
import { listOf } from '../rules/resources';
import { Records } from '../runtime/records';
import { stateFor } from '../runtime/state/heap';
import { FLAG, MAYBE_NUMBER } from '../runtime/state/shapes';
import { perTickBy } from '../runtime/tick';
import { type Ground, groundOf } from '../world/ground/walking';
import { baseIn, lootIn } from '../world/intel/bases';
import { objectionToFighting } from '../world/intel/diplomacy';
import { holderOf, isAvoided, isRaided } from '../world/intel/intel';
import { spaceOf, type Stock, stockOf, totalOf } from '../world/stocks';
import { allStructures, structureAt } from '../world/structures';
import { ticksToLive, type Unit } from '../world/units';

/** Loot that two generations of looters have not brought home is out of their reach. */
const LOOTING_TICKS = 2 * CREEP_LIFE_TIME;

/** More looters than this would crowd round one store. */
const MOST_LOOTERS = 3;

/** Time to find the loot and to unload it, on top of the walk. */
const HANDLING_TICKS = 60;

const lootings = new Records('lootOrders', {
  keyedBy: 'room',
  /** The player's order is for all that lies in the room. Otherwise only a fallen base's resources are taken. */
  shape: v.object({ isCommand: FLAG, due: MAYBE_NUMBER }),
  journal: 'order',
  patience: LOOTING_TICKS,
  isOrder: true,
});

export const isBeingLooted = (room: string): boolean => lootings.get(room)?.isCommand === true;
export const roomsBeingLooted = (): string[] => lootings.targets().filter(isBeingLooted);

export function setLooting(room: string, isOn: boolean): void {
  if (isOn) lootings.start(room, { isCommand: true });
  else lootings.cancel(room);
}

export function lootFallenBase(room: string): void {
  if (!lootings.has(room)) lootings.start(room, {});
}

export const hasLoot = (room: string, { kind, won }: SquadOrder): boolean =>
  kind === 'attack' && won !== undefined && baseIn(room).loot.length > 0 && Game.time - won < LOOTING_TICKS;

const homeOfLooters = (room: string): Colony | undefined => nearestColony(room, REACH, ({ store }) => !!store);

const walkIn = stateFor<Ground, Distances>(({ costs, indoors }) => distanceMap(indoors, exitsOf(costs)));

/** What a looter could take in a room. Nothing can be taken from a nuker, or from under a rampart. */
const lootFor = perTickBy((room: Room): Stock[] => {
  const isAll = isBeingLooted(room.name);
  const stores = allStructures(room).filter(
    (one): one is AnyStoreStructure => 'store' in one && one.structureType !== STRUCTURE_NUKER,
  );
  const holders = isAll ? [...stores, ...room.find(FIND_RUINS), ...room.find(FIND_TOMBSTONES)] : lootIn(room);
  const stocks = [
    ...holders.flatMap(holder => listOf(holder.store).map(([resource]) => stockOf(holder, resource))),
    ...(isAll ? room.find(FIND_DROPPED_RESOURCES) : []).map(pile => stockOf(pile, pile.resourceType)),
  ];
  const walk = walkIn(groundOf(room.name, 'laden'));
  return stocks.filter(
    ({ resource, tile }) =>
      (isAll || resource !== RESOURCE_ENERGY) &&
      distanceFrom(walk, tile) !== UNREACHED &&
      !structureAt(room, STRUCTURE_RAMPART, tile),
  );
});

export function objectionToLooting(room: string): string | undefined {
  if (colonyIn(room)) return 'it is yours, and its haulers fetch what lies there';
  if (isAvoided(room)) return 'it is being avoided';
  const { towers, immuneUntil } = baseIn(room);
  if (isFortress(room) && (towers.length > 0 || immuneUntil > Game.time + 1))
    return `it has towers or safe mode, which takes bot.attack('${room}') first`;
  if (!homeOfLooters(room)) return `no colony with a storage is within ${REACH} rooms`;
  return objectionToFighting(holderOf(room));
}

function endLooting(room: string, reason: string): void {
  lootings.end(room, `The looting of ${room} is over: ${reason}.`);
}

function reviewLooting(room: string): void {
  if (!isBeingLooted(room)) {
    const order = orderFor(room);
    if (!order || !hasLoot(room, order)) lootings.cancel(room);
    return;
  }
  const objection = objectionToLooting(room);
  if (objection) return endLooting(room, objection);
  if (room in Game.rooms && lootFor(Game.rooms[room]).length === 0) endLooting(room, 'nothing is left in reach');
}

/** One tick of a looter that is in the room. False once it should go home. */
function takeLoot(unit: Unit, colony: Colony, trip: number): boolean {
  if (ticksToLive(unit) < trip / 2) return false;
  const space = unit.creep.store.getFreeCapacity();
  const isLoading = fillUp(unit, colony, lootFor(unit.creep.room));
  if (spaceOf(unit) < space) lootings.noteProgress(unit.room);
  return isLoading;
}

/** This mission's state is the ticks that one trip takes, and the loot that was last seen. */
export const looting: MissionType<{ trip: number; amount: number }> = {
  name: 'looting',
  roles: ['looter'],
  lasting: { records: lootings, homeOf: homeOfLooters, onOverdue: room => endLooting(room, 'no looter gets there') },
  period: 30,
  rank: 'routine',
  worksOutside: true,

  review: ({ target }) => reviewLooting(target),
  plan({ colony, target: room, creeps }, previous) {
    const parts = largestBody(size => ({ carry: size, move: size }), colony.room.energyCapacityAvailable);
    const trip = 2 * (ticksToReach(colony.anchor, inside(room), parts) ?? 0) + HANDLING_TICKS;
    const amount = room in Game.rooms ? totalOf(lootFor(Game.rooms[room])) : (previous?.amount ?? 1);
    const inALife = (parts.carry ?? 0) * CARRY_CAPACITY * Math.max(1, Math.floor(CREEP_LIFE_TIME / trip));
    const isDue = creeps.length < Math.min(MOST_LOOTERS, amount / inALife) && !isRaided(room) && !!colony.store;
    const request = { role: 'looter', priority: PRIORITY.guarding, parts, reason: `${room} has loot` };
    return { state: { trip, amount }, spawns: isDue ? [{ ...request, destination: inside(room) }] : [] };
  },

  runCreep(unit, { trip }, { colony, target: room }) {
    const isThere = unit.room === room;
    if (isThere && takeLoot(unit, colony, trip)) return;
    if (putAway(unit, colony, true)) return;
    const isTooOldToSetOut = unit.room === colony.name && ticksToLive(unit) < trip;
    if (isThere || isTooOldToSetOut) retire(unit);
    else travel(unit, inside(room));
  },

  explain: ({ creep, room }, _state, { target, colony }) =>
    room !== target && creep.store.getUsedCapacity() > 0
      ? `bringing the loot of ${target} to ${colony.name}`
      : `fetching the loot of ${target}`,
};
