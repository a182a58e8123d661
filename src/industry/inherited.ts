// What the account held when Picket first ran. The empire keeps that much of each resource until the player releases
// it.
import _ from 'lodash';
import { holdsResources } from '../planner/demolition-rules';
import { amountOf, listOf, type Resources, totalResources, without } from '../rules/resources';
import { prune, section } from '../runtime/memory';
import { changeSetting, setting } from '../runtime/settings';
import { ownOrders } from '../world/market';
import { allStructures, isForeign, structures } from '../world/structures';

const takeover = section<number>('takeover');
const inherited = section<number>('inherited');

/** By id: what each of the player's buy orders had yet to bring, and the former owners' stores that held resources. */
const buyOrders = section<number>('inheritedOrders');
const leftovers = section<true>('inheritedLeftovers');

/** After a pause this long, another bot or the player has been playing, and what they saved counts as inherited. */
const LONGEST_PAUSE = CREEP_LIFE_TIME;

/** Energy counts as inherited only in these structures. Anywhere else it is already on its way to being spent. */
const ENERGY_STORES: readonly StructureConstant[] = [STRUCTURE_STORAGE, STRUCTURE_TERMINAL, STRUCTURE_FACTORY];

/** The tick of Picket's first run on this account; 0 if it has run there since before that was recorded. */
export const takeoverTime = (): number | undefined => takeover().time;

/** Notes this tick as played, and tells whether the account's resources have to be recorded as inherited. */
export function isTakeoverDue(): boolean {
  const { time, lastRun = Game.time } = takeover();
  takeover().lastRun = Game.time;
  return time === undefined || Game.time - lastRun > LONGEST_PAUSE;
}

/** What a buy order has yet to bring to the inheritance. One that was placed or extended later adds nothing. */
const dueFrom = ({ id, remainingAmount }: Order): number => Math.min(remainingAmount, buyOrders()[id] ?? 0);

const onOrder = (): Resources => totalResources(ownOrders().map(order => ({ [order.resourceType]: dueFrom(order) })));

/** The stores of a former owner in a room of ours. Their resources are the player's to take. */
export const leftoverStoresIn = (room: Room): AnyStoreStructure[] =>
  allStructures(room).filter(
    structure => isForeign(structure) && structure.structureType !== STRUCTURE_NUKER && holdsResources(structure),
  ) as AnyStoreStructure[];

const ownRooms = (): Room[] => Object.values(Game.rooms).filter(({ controller }) => controller?.my);

/** All that the account holds or has on order, except in nukers, from which nothing can be taken again. */
function allHoldings(): Resources {
  const holders = [
    ...(Object.values(Game.structures) as AnyStructure[]).filter(
      ({ structureType }) => structureType !== STRUCTURE_NUKER,
    ),
    ...ownRooms().flatMap(room => [
      ...structures(room, STRUCTURE_CONTAINER),
      ...leftoverStoresIn(room).filter(({ id }) => leftovers()[id]),
    ]),
    ...Object.values(Game.creeps),
  ];
  const stores = holders.map(holder => {
    if (!('store' in holder)) return {};
    const isStore = 'structureType' in holder && ENERGY_STORES.includes(holder.structureType);
    return isStore ? holder.store : { ...holder.store, energy: 0 };
  });
  return totalResources([...stores, onOrder()]);
}

export function recordInheritance(): void {
  // The player's earlier consent was for other resources.
  if (takeoverTime() !== undefined) changeSetting('released', undefined);
  for (const { id, type, roomName, remainingAmount } of ownOrders())
    if (type === ORDER_BUY && roomName) buyOrders()[id] = remainingAmount;
  for (const { id } of ownRooms().flatMap(leftoverStoresIn)) leftovers()[id] = true;
  Object.assign(inherited(), allHoldings());
  takeover().time = Game.time;
}

/** Lowers the inherited amounts to what is left. What was spent is not made up again from what Picket earns. */
export function reviewInheritance(): void {
  if (_.isEmpty(inherited())) return;
  const due = new Map(ownOrders().map(order => [order.id, dueFrom(order)]));
  for (const id in buyOrders()) buyOrders()[id] = due.get(id);
  prune(leftovers(), (_isKept, id) => Game.getObjectById(id as Id<Structure>) !== null);
  const held = allHoldings();
  for (const [resource, amount] of listOf(inherited()))
    inherited()[resource] = Math.min(amount, amountOf(held, resource));
  prune(inherited(), amount => amount > 0);
}

export function isReleased(resource: ResourceConstant): boolean {
  const released = setting('released');
  return typeof released === 'boolean' ? released : released.includes(resource);
}

/** What is left of the inheritance, released or not. */
export const inheritedResources = (): Resources => inherited();

export const isKept = (resource: ResourceConstant): boolean => !!inherited()[resource] && !isReleased(resource);

/** The inherited resources that the player has not released. */
export const keptResources = (): Resources =>
  Object.fromEntries(listOf(inherited()).filter(([resource]) => !isReleased(resource)));

/** The kept resources, less what buy orders have yet to deliver. */
export const keptInStock = (): Resources => without(keptResources(), onOrder());

/** Whether a former owner's store has to stand, because it holds resources that wait for consent. */
export const holdsKeptResources = (structure: AnyStructure): boolean =>
  leftovers()[structure.id] === true &&
  'store' in structure &&
  listOf(structure.store).some(([resource]) => resource in keptResources());
