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

type Holder = Stock['holder'];

const resourcesOf = (holder: Holder): [ResourceConstant, number][] =>
  'store' in holder ? listOf(holder.store) : [[holder.resourceType, holder.amount]];

function findOffers(colony: Colony): Offer[] {
  const { room } = colony;
  const hasSpace = !!colony.store && !isStorageFull(colony);
  const mined = mineralSiteOf(colony)?.containerId;
  const containers: Holder[] = structures(room, STRUCTURE_CONTAINER);
  const lying = [
    ...containers,
    ...room.find(FIND_DROPPED_RESOURCES),
    ...room.find(FIND_TOMBSTONES),
    ...room.find(FIND_RUINS),
  ];
  const offersAt = (holder: Holder, withEnergy: boolean): Offer[] =>
    resourcesOf(holder).flatMap(([resource, amount]) => {
      const isBeingFilled = holder.id === mined && amount < LEAST_LOAD && creepsOf(colony, 'mineralMiner').length > 0;
      if ((resource === RESOURCE_ENERGY && !withEnergy) || isBeingFilled || !canReach(colony, tileOf(holder.pos)))
        return [];
      // In any other container a mineral only takes the place of energy, and more can be mined.
      const mayDrop =
        MINERALS.includes(resource as MineralConstant) &&
        containers.includes(holder) &&
        holder.id !== mined &&
        mayUse(colony, resource, amountOf(resourcesIn(colony), resource) + amount);
      // With no space in the main store, a resource would only go from one wrong place to another.
      return mayDrop || hasSpace ? { ...offerAt(holder, resource, HAULING_PRIORITY.misplaced, amount), mayDrop } : [];
    });
  return [
    ...lying.flatMap(holder => offersAt(holder, false)),
    ...strayStoresIn(room).flatMap(holder => offersAt(holder, true)),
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
    const isInReach = canReach(colony, tileOf(pos));
    const stuck = describeGoods(isInReach ? { ...store, energy: 0 } : store);
    const isDue = CONTROLLER_STRUCTURES[structureType][colony.controller.level] > 0;
    if (told()[id] || !stuck || !isDue || (colony.store && isInReach)) continue;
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
  logistics: { field: (offers, { colony }) => (offers.length > 0 && isInLockdown(colony.name) ? [] : offers) },
};
