// Offers the resources that lie in the wrong place at home: in containers, on the ground, and in stores that are
// inactive or a former owner's.
import * as v from 'valibot';
import { canReach, type Colony, creepsOf, isStorageFull } from '../colony/colony';
import { tileOf } from '../grid/tile';
import { HAULING_PRIORITY, type Offer, offerAt } from '../logistics/entries';
import type { MissionType } from '../mission/mission';
import { storesToEmptyIn } from '../planner/clearing';
import { amountOf, listOf } from '../rules/resources';
import { describeGoods } from '../rules/worth';
import { alert } from '../runtime/journal';
import { table } from '../runtime/state/tables';
import { mayUse, MINERALS, resourcesIn } from '../stock/holdings';
import { isInLockdown } from '../threat/lockdown';
import type { Stock } from '../world/stocks';
import { strayStoresIn } from '../world/stray-stores';
import { structures } from '../world/structures';
import { mineralSiteOf } from './minerals';

/** Less in the mineral miner's container is not worth the walk while it is being filled. */
const LEAST_LOAD = 1000;

/** The last of the main store's space is kept for the haulers' energy. */
const SPACE_FOR_ENERGY = 10_000;

type Holder = Stock['holder'];

function resourcesOf(holder: Holder): [ResourceConstant, number][] {
  if ('store' in holder) return listOf(holder.store);
  return [[holder.resourceType, holder.amount]];
}

function findOffers(colony: Colony): Offer[] {
  const { room } = colony;
  const mined = mineralSiteOf(colony)?.containerId;
  const containers: Holder[] = structures(room, STRUCTURE_CONTAINER);
  const lying = [
    ...containers,
    ...room.find(FIND_DROPPED_RESOURCES),
    ...room.find(FIND_TOMBSTONES),
    ...room.find(FIND_RUINS),
  ];

  function isBeingFilled(holder: Holder, amount: number): boolean {
    if (holder.id !== mined) return false;
    return amount < LEAST_LOAD && creepsOf(colony, 'mineralMiner').length > 0;
  }

  /** In any container but the mineral miner's, a mineral only takes the place of energy, and more can be mined. */
  function mayBeDropped(holder: Holder, resource: ResourceConstant, amount: number): boolean {
    if (!MINERALS.includes(resource as MineralConstant)) return false;
    if (!containers.includes(holder) || holder.id === mined) return false;
    return mayUse(colony, resource, amountOf(resourcesIn(colony), resource) + amount);
  }

  function offersAt(holder: Holder, withEnergy: boolean, hasSpace: boolean): Offer[] {
    const offers: Offer[] = [];
    for (const [resource, amount] of resourcesOf(holder)) {
      if (resource === RESOURCE_ENERGY && !withEnergy) continue;
      if (isBeingFilled(holder, amount) || !canReach(colony, tileOf(holder.pos))) continue;
      const mayDrop = mayBeDropped(holder, resource, amount);
      // With no space in the main store, a resource would only go from one wrong place to another.
      if (!mayDrop && !hasSpace) continue;
      offers.push({ ...offerAt(holder, resource, HAULING_PRIORITY.misplaced, amount), mayDrop });
    }
    return offers;
  }

  const space = colony.store?.store.getFreeCapacity() ?? 0;
  // A stray store keeps its goods safe, so they wait for plenty of space. All else decays, or is in the way.
  const hasPlenty = space > 0 && !isStorageFull(colony);
  return [
    ...lying.flatMap(holder => offersAt(holder, false, space >= SPACE_FOR_ENERGY)),
    ...strayStoresIn(room).flatMap(holder => offersAt(holder, true, hasPlenty)),
  ];
}

/** By id, the former owners' stores that the player knows to be in the way. */
const told = table('stuckStores', {
  keyedBy: 'object',
  shape: v.literal(true),
  isLive: (_isTold, id) => Game.getObjectById(id as Id<Structure>) !== null,
});

/** Energy is used up with no store of ours. Other goods need one, and the former owner's takes its place. */
function tellOfStuckStores(colony: Colony): void {
  for (const { id, pos, store, structureType } of storesToEmptyIn(colony.room)) {
    const isDue = CONTROLLER_STRUCTURES[structureType][colony.controller.level] > 0;
    if (told()[id] || !isDue) continue;
    const isInReach = canReach(colony, tileOf(pos));
    if (isInReach && colony.store) continue;
    const stuck = describeGoods(isInReach ? { ...store, energy: 0 } : store);
    if (!stuck) continue;
    told()[id] = true;
    alert(
      'waiting',
      `${colony.name} builds no ${structureType} in place of a former owner's, whose ${stuck} cannot be moved yet. To destroy it with them: bot.dismantle('${colony.name}', ${pos.x}, ${pos.y})`,
    );
  }
}

/** This mission has no creeps of its own: haulers take its offers. */
export const cleanup: MissionType<Offer[]> = {
  name: 'cleanup',
  roles: [],
  period: 50,
  rank: 'routine',
  plan: ({ colony }) => ({ state: findOffers(colony) }),
  review: ({ colony }) => tellOfStuckStores(colony),
  logistics: {
    field(offers, { colony }) {
      if (offers.length > 0 && isInLockdown(colony.name)) return [];
      return offers;
    },
  },
};
