// Looters bring home a fallen stronghold's resources, and all that lies in a room which the player has named.
import * as v from 'valibot';
import { type Colony, colonyIn } from '../colony/colony';
import { nearestColony } from '../colony/nearest';
import { orderFor, REACH, type SquadOrder } from '../combat/orders';
import { exitsOf } from '../grid/area';
import { distanceFrom, distanceMap, type Distances, UNREACHED } from '../grid/distance';
import { putAway } from '../logistics/carrier';
import { fillUp } from '../logistics/fetch';
import { type MissionType, wake } from '../mission/mission';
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
  else lootings.discard(room);
}

export function lootFallenBase(room: string): void {
  if (!lootings.has(room)) lootings.start(room, {});
}

export function hasLoot(room: string, { kind, won }: SquadOrder): boolean {
  if (kind !== 'attack' || won === undefined) return false;
  return baseIn(room).loot.length > 0 && Game.time - won < LOOTING_TICKS;
}

const homeOfLooters = (room: string): Colony | undefined => nearestColony(room, REACH, ({ store }) => !!store);

const walkIn = stateFor<Ground, Distances>(({ costs, indoors }) => distanceMap(indoors, exitsOf(costs)));

const stocksHeldBy = (holder: AnyStoreStructure | Ruin | Tombstone): Stock[] =>
  listOf(holder.store).map(([resource]) => stockOf(holder, resource));

/** Nothing can be taken from a nuker. */
function everythingIn(room: Room): Stock[] {
  const stores = allStructures(room).filter(
    (one): one is AnyStoreStructure => 'store' in one && one.structureType !== STRUCTURE_NUKER,
  );
  const holders = [...stores, ...room.find(FIND_RUINS), ...room.find(FIND_TOMBSTONES)];
  const piles = room.find(FIND_DROPPED_RESOURCES).map(pile => stockOf(pile, pile.resourceType));
  return [...holders.flatMap(stocksHeldBy), ...piles];
}

function stocksWantedIn(room: Room): Stock[] {
  if (isBeingLooted(room.name)) return everythingIn(room);
  return lootIn(room)
    .flatMap(stocksHeldBy)
    .filter(({ resource }) => resource !== RESOURCE_ENERGY);
}

/** What a looter could take in a room. Nothing can be taken from under a rampart. */
const lootFor = perTickBy((room: Room): Stock[] => {
  const walk = walkIn(groundOf(room.name, 'laden'));
  return stocksWantedIn(room).filter(
    ({ tile }) => distanceFrom(walk, tile) !== UNREACHED && !structureAt(room, STRUCTURE_RAMPART, tile),
  );
});

export function objectionToLooting(room: string): string | undefined {
  if (colonyIn(room)) return 'it is yours, and its haulers fetch what lies there';
  if (isAvoided(room)) return 'it is being avoided';
  const { towers, immuneUntil } = baseIn(room);
  const isDefended = towers.length > 0 || immuneUntil > Game.time + 1;
  if (isFortress(room) && isDefended) return `it has towers or safe mode, which takes bot.attack('${room}') first`;
  if (!homeOfLooters(room)) return `no colony with a storage is within ${REACH} rooms`;
  return objectionToFighting(holderOf(room));
}

function endLooting(room: string, reason: string): void {
  lootings.end(room, `The looting of ${room} is over: ${reason}.`);
}

function reviewLooting(room: string): void {
  if (!isBeingLooted(room)) {
    const order = orderFor(room);
    if (!order || !hasLoot(room, order)) lootings.discard(room);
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
    let amount = previous?.amount ?? 1;
    if (room in Game.rooms) amount = totalOf(lootFor(Game.rooms[room]));
    const inALife = (parts.carry ?? 0) * CARRY_CAPACITY * Math.max(1, Math.floor(CREEP_LIFE_TIME / trip));
    const isShort = creeps.length < Math.min(MOST_LOOTERS, amount / inALife);
    const canSend = !isRaided(room) && homeOfLooters(room) === colony;
    const state = { trip, amount };
    if (!isShort || !canSend) return { state, spawns: [] };
    const reason = `${room} has loot`;
    return {
      state,
      spawns: [{ role: 'looter', priority: PRIORITY.guarding, parts, reason, destination: inside(room) }],
    };
  },

  runCreep(unit, { trip }, mission) {
    const { colony, target: room } = mission;
    const isThere = unit.room === room;
    if (isThere && takeLoot(unit, colony, trip)) return;
    // The room may be out of sight by the next review, which would then not learn that it is empty.
    if (isThere) wake(mission);
    if (putAway(unit, colony, true)) return;
    const isTooOldToSetOut = unit.room === colony.name && ticksToLive(unit) < trip;
    if (isThere || isTooOldToSetOut) retire(unit);
    else travel(unit, inside(room));
  },

  explain({ creep, room }, _state, { target, colony }) {
    const isGoingHome = room !== target && creep.store.getUsedCapacity() > 0;
    if (isGoingHome) return `bringing the loot of ${target} to ${colony.name}`;
    return `fetching the loot of ${target}`;
  },
};
