// Offers the resources that lie in the wrong place at home: in containers, on the ground, and in a former owner's
// stores.
import { canReach, type Colony, creepsOf, isStorageFull } from '../colony/colony';
import { tileOf } from '../grid/tile';
import { HAULING_PRIORITY, type Offer, offerAt } from '../logistics/entries';
import type { MissionType } from '../mission/mission';
import { amountOf, listOf } from '../rules/resources';
import { isInLockdown } from '../threat/lockdown';
import type { Stock } from '../world/stocks';
import { structures } from '../world/structures';
import { leftoverStoresIn } from './inherited';
import { mineralSiteOf } from './minerals';
import { mayUse, resourcesIn } from './stock';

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
      // In any other container a resource only takes the place of energy.
      const mayDrop =
        containers.includes(holder) &&
        holder.id !== mined &&
        mayUse(colony, resource, amountOf(resourcesIn(colony), resource) + amount);
      // With no space in the main store, a resource would only go from one wrong place to another.
      return mayDrop || hasSpace ? { ...offerAt(holder, resource, HAULING_PRIORITY.misplaced, amount), mayDrop } : [];
    });
  return [
    ...lying.flatMap(holder => offersAt(holder, false)),
    ...leftoverStoresIn(room).flatMap(holder => offersAt(holder, true)),
  ];
}

/** This mission has no creeps of its own: haulers take its offers. */
export const cleanup: MissionType<Offer[]> = {
  name: 'cleanup',
  roles: [],
  period: 50,
  rank: 'routine',
  plan: ({ colony }) => ({ state: findOffers(colony) }),
  logistics: { field: (offers, { colony }) => (offers.length > 0 && isInLockdown(colony.name) ? [] : offers) },
  explain: () => '',
};
