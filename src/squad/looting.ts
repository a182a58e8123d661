// Looters bring home a fallen stronghold's resources, and all that lies in a room which the player has named.
import _ from 'lodash';
import { type Colony, colonyIn } from '../colony/colony';
import { nearestColony } from '../colony/nearest';
import { exitsOf } from '../grid/area';
import { distanceFrom, distanceMap, type Distances, UNREACHED } from '../grid/distance';
import { range } from '../grid/tile';
import { putAway } from '../logistics/carrier';
import type { MissionType } from '../mission/mission';
import { PRIORITY } from '../mission/spawning/priority';
import { relist, retire } from '../mission/registry';
import { inside } from '../movement/cached-paths';
import { isFortress } from '../movement/pathfinder';
import { near, travel } from '../movement/travel';
import { ticksToReach } from '../movement/trips';
import { largestBody } from '../rules/body';
import { listOf } from '../rules/resources';
import { stateFor } from '../runtime/state/heap';
import { log } from '../runtime/journal';
import { prune, section } from '../runtime/state/memory';
import { perTickBy } from '../runtime/tick';
import { minBy } from '../util/lists';
import { baseIn, lootIn } from '../world/intel/bases';
import { objectionToFighting } from '../world/intel/diplomacy';
import { holderOf, isAvoided, isRaided } from '../world/intel/intel';
import { type Stock, stockOf, take, totalOf } from '../world/stocks';
import { allStructures, structureAt } from '../world/structures';
import { ticksToLive } from '../world/units';
import { type Ground, groundOf } from '../world/ground/walking';
import { REACH } from './assessment';
import { allOrders, type SquadOrder } from '../combat/orders';

/** Loot that two generations of looters have not brought home is out of their reach. */
const LOOTING_TICKS = 2 * CREEP_LIFE_TIME;

/** More looters than this would crowd round one store. */
const MOST_LOOTERS = 3;

/** Energy is taken last, even if other loot is a room's width away. */
const ENERGY_STEPS = 100;

/** Time to find the loot and to unload it, on top of the walk. */
const HANDLING_TICKS = 60;

/** The rooms that the player has named, each with the last tick on which anything was taken there. */
const commands = section<number>('lootOrders');

export const isBeingLooted = (room: string): boolean => room in commands();

export const roomsBeingLooted = (): string[] => Object.keys(commands());

export function setLooting(room: string, isOn: boolean): void {
  if (isOn) commands()[room] = Game.time;
  else delete commands()[room];
  relist();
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

/** Ends the player's orders that are done or hopeless. */
export function reviewLooting(): void {
  prune(commands(), (takenAt, room) => {
    const isEmpty = room in Game.rooms && lootFor(Game.rooms[room]).length === 0;
    const isStuck = Game.time - takenAt > LOOTING_TICKS;
    const end = objectionToLooting(room) ?? (isEmpty ? 'nothing is left in reach' : isStuck && 'no looter gets there');
    if (end) log('order', `The looting of ${room} is over: ${end}.`);
    return !end;
  });
}

/** This mission's state is the ticks that one trip takes, and the loot that was last seen. */
export const looting: MissionType<{ trip: number; amount: number }> = {
  name: 'looting',
  roles: ['looter'],
  list() {
    const fallen = allOrders().flatMap(([room, order]) => (hasLoot(room, order) ? [room] : []));
    return _.union(fallen, roomsBeingLooted()).map(room => [room, homeOfLooters(room)]);
  },
  period: 50,
  rank: 'routine',
  worksOutside: true,

  plan({ colony, target: room, creeps }, previous) {
    const parts = largestBody(size => ({ carry: size, move: size }), colony.room.energyCapacityAvailable);
    const trip = 2 * (ticksToReach(colony.anchor, inside(room), parts) ?? 0) + HANDLING_TICKS;
    const amount = room in Game.rooms ? totalOf(lootFor(Game.rooms[room])) : (previous?.amount ?? 1);
    const inALife = (parts.carry ?? 0) * CARRY_CAPACITY * Math.max(1, Math.floor(CREEP_LIFE_TIME / trip));
    const isDue = creeps.length < Math.min(MOST_LOOTERS, amount / inALife) && !isRaided(room);
    const request = { role: 'looter', priority: PRIORITY.guarding, parts, reason: `${room} has loot` };
    return { state: { trip, amount }, spawns: isDue ? [{ ...request, destination: inside(room) }] : [] };
  },

  runCreep(unit, { trip }, { colony, target: room }) {
    const { creep } = unit;
    const isThere = unit.room === room;
    const stock = minBy(isThere ? lootFor(creep.room) : [], ({ tile, resource, amount }) =>
      amount > 0 ? range(tile, unit.tile) + (resource === RESOURCE_ENERGY ? ENERGY_STEPS : 0) : Infinity,
    );
    const isLeaving = !stock || creep.store.getFreeCapacity() === 0 || ticksToLive(unit) < trip / 2;
    if (isLeaving && putAway(unit, colony, true)) return;
    const isTooOldToSetOut = unit.room === colony.name && ticksToLive(unit) < trip;
    if (isThere ? isLeaving : isTooOldToSetOut) return retire(unit);
    if (!stock) return void travel(unit, inside(room));
    if (!travel(unit, near(stock))) return;
    unit.otherCargo = creep.store.getUsedCapacity() - creep.store.energy;
    take(unit, stock);
    if (isBeingLooted(room)) commands()[room] = Game.time;
  },

  explain: ({ creep, room }, _state, { target, colony }) =>
    room !== target && creep.store.getUsedCapacity() > 0
      ? `bringing the loot of ${target} to ${colony.name}`
      : `fetching the loot of ${target}`,
};
