// What the account held when Picket first ran. The empire keeps that much of each resource until the player releases
// it.
import _ from 'lodash';
import * as v from 'valibot';
import { amountOf, listOf, type Resources, totalResources, without } from '../rules/resources';
import { changeSetting, setting } from '../runtime/settings/settings';
import { prune, saveNow, type Table } from '../runtime/state/memory';
import { NUMBER } from '../runtime/state/shapes';
import { table } from '../runtime/state/tables';
import { every, perTickBy } from '../runtime/tick';
import { sumBy } from '../util/lists';
import { ownOrders } from '../world/market';
import { type GoodsStore, strayStoresIn } from '../world/stray-stores';
import { isForeign, ownRooms, structures } from '../world/structures';

const takeover = table('takeover', { keyedBy: 'name', shape: NUMBER, outlastsRespawn: true });
const inherited = table('inherited', { keyedBy: 'name', shape: NUMBER, outlastsRespawn: true });
const inheritedEnergy = table('inheritedEnergy', { keyedBy: 'colony', shape: NUMBER });
const byHand = table('boughtByHand', { keyedBy: 'name', shape: NUMBER });

/**
 * A colony's energy falls by up to this share whenever its spawns are refilled. That much still counts as kept, or each
 * dip would free a little more of the inheritance.
 */
const ENERGY_SWING = 0.1;

/** By id: what each of the player's buy orders had yet to bring, and the former owners' stores that held resources. */
const buyOrders = table('inheritedOrders', { keyedBy: 'object', shape: NUMBER, outlastsRespawn: true });
const leftovers = table('inheritedLeftovers', {
  keyedBy: 'object',
  shape: v.literal(true),
  isLive: (_isKept, id) => Game.getObjectById(id as Id<Structure>) !== null,
});

/** After a pause this long, another bot or the player has been playing, and what they saved counts as inherited. */
const LONGEST_PAUSE = CREEP_LIFE_TIME;

/** Energy counts as inherited only in these structures. Anywhere else it is already on its way to being spent. */
const ENERGY_STORES = [STRUCTURE_STORAGE, STRUCTURE_TERMINAL, STRUCTURE_FACTORY];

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
export const leftoverStoresIn = (room: Room): GoodsStore[] => strayStoresIn(room).filter(isForeign);

/** The energy in a room's own stores, active or not. A former owner's is nothing that the player has saved. */
export const energyStoredIn = perTickBy((room: Room): number => {
  let energy = 0;
  for (const type of ENERGY_STORES) {
    for (const structure of structures(room, type)) if (structure.my) energy += structure.store.energy;
  }
  return energy;
});

function energyOnOrderFor(room: string): number {
  let energy = 0;
  for (const order of ownOrders()) {
    if (order.roomName === room && order.resourceType === RESOURCE_ENERGY) energy += dueFrom(order);
  }
  return energy;
}

const energyHeldIn = (room: Room): number => energyStoredIn(room) + energyOnOrderFor(room.name);

/** The stores in a room of ours that hold the account's goods, though the account does not own them. */
function unownedStoresIn(room: Room): (StructureContainer | GoodsStore)[] {
  const inheritedStores = leftoverStoresIn(room).filter(({ id }) => leftovers()[id]);
  return [...structures(room, STRUCTURE_CONTAINER), ...inheritedStores];
}

/** All that the account holds or has on order, except in nukers, from which nothing can be taken again. */
function allHoldings(): Resources {
  const owned = (Object.values(Game.structures) as AnyStructure[]).filter(
    ({ structureType }) => structureType !== STRUCTURE_NUKER,
  );
  const holders = [...owned, ...ownRooms().flatMap(unownedStoresIn), ...Object.values(Game.creeps)];
  const stores = holders.map(holder => ('store' in holder ? holder.store : {}));
  return { ...totalResources([...stores, onOrder()]), energy: sumBy(ownRooms(), energyHeldIn) };
}

export function recordInheritance(): void {
  // The player's earlier consent was for other resources.
  if (takeoverTime() !== undefined && setting('released') !== false) changeSetting('released', undefined);
  for (const { id, type, roomName, remainingAmount } of ownOrders())
    if (type === ORDER_BUY && roomName) buyOrders()[id] = remainingAmount;
  for (const { id } of ownRooms().flatMap(leftoverStoresIn)) leftovers()[id] = true;
  Object.assign(inherited(), allHoldings());
  shareOutEnergy();
  takeover().time = Game.time;
}

/** Each colony's part of the inherited energy goes by how much it holds. */
function shareOutEnergy(): void {
  const held = Math.max(1, sumBy(ownRooms(), energyHeldIn));
  const share = (inherited().energy ?? 0) / held;
  for (const room of ownRooms()) inheritedEnergy()[room.name] = Math.round(share * energyHeldIn(room));
}

/** Memory of format 3 has only the account's total. */
function energyByColony(): Table<number> {
  if (inherited().energy && _.isEmpty(inheritedEnergy())) shareOutEnergy();
  return inheritedEnergy();
}

/** Energy that leaves a colony for good is still inherited where it arrives. */
export function moveInheritedEnergy(from: string, to: string, amount: number): void {
  const amounts = energyByColony();
  const moved = Math.min(amount, amounts[from] ?? 0);
  if (moved <= 0) return;
  amounts[from] = (amounts[from] ?? 0) - moved;
  amounts[to] = (amounts[to] ?? 0) + moved;
  saveNow();
}

function reviewInheritedEnergy(): void {
  const amounts = energyByColony();
  prune(amounts, (amount, room) => amount > 0 && ownRooms().some(({ name }) => name === room));
  for (const [room, amount = 0] of Object.entries(amounts))
    amounts[room] = Math.min(amount, Math.floor(energyHeldIn(Game.rooms[room]) * (1 + ENERGY_SWING)));
  inherited().energy = sumBy(Object.values(amounts), amount => amount ?? 0);
}

function lowerTo(held: Resources, amounts: Table<number>): void {
  for (const [resource, amount] of listOf(amounts)) amounts[resource] = Math.min(amount, amountOf(held, resource));
  prune(amounts, amount => amount > 0);
}

/** Counting all that the account holds is dear, and it changes slowly. */
const REVIEW_PERIOD = 50;

/** Lowers the inherited amounts to what is left. What was spent is not made up again from what Picket earns. */
export function reviewInheritance(): void {
  if (!every(REVIEW_PERIOD)) return;
  if (_.isEmpty(inherited()) && _.isEmpty(byHand())) return;
  const due = new Map(ownOrders().map(order => [order.id, dueFrom(order)]));
  for (const id in buyOrders()) buyOrders()[id] = due.get(id);
  reviewInheritedEnergy();
  const held = allHoldings();
  lowerTo({ ...held, energy: Infinity }, inherited());
  lowerTo(held, byHand());
}

export function isReleased(resource: ResourceConstant): boolean {
  const released = setting('released');
  if (typeof released === 'boolean') return released;
  return released.includes(resource);
}

/** What is left of the inheritance, released or not. */
export const inheritedResources = (): Resources => inherited();

export const isKept = (resource: ResourceConstant): boolean => !!inherited()[resource] && !isReleased(resource);

/** The inherited resources that the player has not released. */
export const keptResources = (): Resources =>
  Object.fromEntries(listOf(inherited()).filter(([resource]) => !isReleased(resource)));

/** The kept resources, less what buy orders have yet to deliver. */
export const keptInStock = (): Resources => without(keptResources(), onOrder());

/** The energy that a colony only spends on running and defending itself. */
export function keptEnergyIn(room: string): number {
  const amount = energyByColony()[room];
  if (!amount || isReleased(RESOURCE_ENERGY)) return 0;
  return amount - energyOnOrderFor(room);
}

/** What the player has bought since the takeover. Picket uses it, but does not sell it again. */
export const boughtByHand = (): Resources => byHand();

export function noteBoughtByHand(resource: ResourceConstant, amount: number): void {
  byHand()[resource] = (byHand()[resource] ?? 0) + amount;
}

/** Lets Picket sell what the player has bought: one resource, or all. Returns what that is. */
export function releaseBoughtByHand(resource?: ResourceConstant): Resources {
  const released = listOf(byHand()).filter(([each]) => resource === undefined || each === resource);
  for (const [each] of released) delete byHand()[each];
  return Object.fromEntries(released);
}
