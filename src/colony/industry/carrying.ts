// Moving goods between the storage and the structures that want more or less of them.
import { tileOf } from '../../grid/tile';
import { near, isWithin, travel } from '../../movement/travel';
import { type Goods, amountOf, listOf } from '../../rules/goods';
import { capacityOf } from '../../world/energy';
import { placeOf } from '../../world/place';
import { ticksToLive, type Unit } from '../../world/units';
import { type Colony, canReach } from '../colony';
import { MINERALS, TERMINAL_SPACE } from './stock';

export interface Gap {
  holder: AnyStoreStructure;
  resource: ResourceConstant;
  /** What the holder lacks; below zero, what it has too much of. */
  amount: number;
}

/** An idle carrier looks for work only this often, because looking is most of what it costs. */
const IDLE_TICKS = 4;

const restsUntil = new Map<string, number>();

/** How a holder differs from what it should hold, what has to go first. A difference within `slack` waits, unless all is to go or none is there. */
export function gapsOf(holder: AnyStoreStructure, wanted: Goods, slack: (resource: ResourceConstant) => number): Gap[] {
  const held = holder.store as Goods;
  return [...new Set([...listOf(held), ...listOf(wanted)].map(([resource]) => resource))]
    .map(resource => ({ holder, resource, amount: amountOf(wanted, resource) - amountOf(held, resource) }))
    .filter(
      ({ resource, amount }) =>
        Math.abs(amount) > (amountOf(held, resource) && amountOf(wanted, resource) ? slack(resource) : 0),
    )
    .sort((a, b) => Number(a.amount > 0) - Number(b.amount > 0));
}

const spaceFor = (holder: AnyStoreStructure, resource: ResourceConstant): number =>
  (holder.store as StoreDefinition).getFreeCapacity(resource) || 0;

/** It asks for no step where it need not take one, so that a creep on a seat keeps it. */
const reaches = (unit: Unit, holder: Structure): boolean =>
  isWithin(unit, placeOf(holder), 1) || travel(unit, near(placeOf(holder)), 'laden');

function deliver(
  unit: Unit,
  [resource, load]: [ResourceConstant, number],
  gaps: readonly Gap[],
  storage: StructureStorage,
): void {
  const gap = gaps.find(each => each.resource === resource && each.amount > 0 && spaceFor(each.holder, resource) > 0);
  const target = gap?.holder ?? storage;
  const amount = Math.min(load, gap?.amount ?? load, spaceFor(target, resource));
  if (amount === 0) unit.creep.drop(resource);
  else if (reaches(unit, target)) unit.creep.transfer(target, resource, amount);
}

/** With the storage full, nothing is taken out that would have to be dropped, but for minerals that choke the terminal. */
function canClose({ holder, resource, amount }: Gap, { store }: StructureStorage): boolean {
  if (amount > 0) return store[resource] > 0 && spaceFor(holder, resource) > 0;
  const isChoked = holder.structureType === STRUCTURE_TERMINAL && holder.store.getFreeCapacity() < TERMINAL_SPACE;
  return (
    store.getFreeCapacity() >= Math.min(-amount, LINK_CAPACITY) ||
    (isChoked && MINERALS.includes(resource as MineralConstant))
  );
}

/** Takes a step towards closing the first gap that can be closed. Tells whether there was one. */
function closeGap(unit: Unit, gaps: readonly Gap[], storage: StructureStorage): boolean {
  const [cargo] = listOf(unit.creep.store) as ([ResourceConstant, number] | undefined)[];
  if (cargo) {
    deliver(unit, cargo, gaps, storage);
    return true;
  }
  const gap = gaps.find(each => canClose(each, storage));
  if (!gap) return false;
  const { holder, resource, amount } = gap;
  const lacked = gaps.reduce((sum, other) => sum + (other.resource === resource ? Math.max(0, other.amount) : 0), 0);
  const [source, load] = amount < 0 ? [holder, -amount] : [storage, Math.min(lacked, storage.store[resource])];
  if (reaches(unit, source)) unit.creep.withdraw(source, resource, Math.min(load, capacityOf(unit)));
  return true;
}

/** What it carries when it dies is lost, so it spends this long at the end on bringing that back. */
const LAST_TICKS = 15;

/** A carrier's whole work: every load goes to or from the storage, unless one gap fills another. Tells whether it has any. */
export function carry(unit: Unit, colony: Colony, gaps: (storage: StructureStorage) => Gap[]): boolean {
  const { storage } = colony;
  if (!storage || Game.time < (restsUntil.get(unit.name) ?? 0)) return false;
  restsUntil.delete(unit.name);
  const isDone = ticksToLive(unit) < LAST_TICKS;
  const isBusy = closeGap(
    unit,
    isDone ? [] : gaps(storage).filter(({ holder }) => canReach(colony, tileOf(holder.pos))),
    storage,
  );
  if (!isBusy && !isDone) restsUntil.set(unit.name, Game.time + IDLE_TICKS);
  return isBusy;
}
