// What lies in a room for the taking, and a creep's cargo as it takes and gives within a tick.
import { range, type Tile, tileOf } from '../grid/tile';
import type { Resources } from '../rules/resources';
import { act } from '../runtime/intents';
import { perTickBy } from '../runtime/tick';
import { sumBy } from '../util/lists';
import type { Place } from './place';
import { structures } from './structures';
import { type Mover, perform, type Unit } from './units';

/** One resource in a place that a creep can take it from: a pile, a tombstone, a ruin, a store, or a miner's load. */
export interface Stock extends Place {
  holder: Resource | Tombstone | Ruin | AnyStoreStructure | Creep;
  resource: ResourceConstant;
  amount: number;
}

export const energyOf = (holder: { store: { energy?: number } }): number => holder.store.energy ?? 0;

function amountIn(holder: Stock['holder'], resource: ResourceConstant): number {
  if (!('store' in holder)) return holder.amount;
  return (holder.store as Resources)[resource] ?? 0;
}

export function stockOf(holder: Stock['holder'], resource: ResourceConstant = RESOURCE_ENERGY): Stock {
  const { pos } = holder;
  return { holder, resource, room: pos.roomName, tile: tileOf(pos), amount: amountIn(holder, resource) };
}

export const pilesIn = (room: Room): Resource[] =>
  room.find(FIND_DROPPED_RESOURCES).filter(pile => pile.resourceType === RESOURCE_ENERGY);

/** All the energy in a room that anyone may take. Empty holders are left out, and so is a room out of sight. */
export const stocksIn = perTickBy((name: string): Stock[] => {
  const room = Game.rooms[name] as Room | undefined;
  if (!room) return [];
  const holders = [
    ...pilesIn(room),
    ...structures(room, STRUCTURE_CONTAINER),
    ...room.find(FIND_TOMBSTONES),
    ...room.find(FIND_RUINS),
  ];
  return holders.map(holder => stockOf(holder)).filter(stock => stock.amount > 0);
});

export function stocksNear(room: string, tile: Tile, radius: number): Stock[] {
  return stocksIn(room).filter(stock => range(stock.tile, tile) <= radius);
}

export const totalOf = (stocks: readonly Stock[]): number => sumBy(stocks, stock => stock.amount);

export function cargoOf(unit: Mover): number {
  unit.cargo ??= energyOf(unit.creep);
  return unit.cargo;
}

export const capacityOf = ({ parts }: Unit): number => parts.carry * CARRY_CAPACITY;

export const spaceOf = (unit: Unit): number => capacityOf(unit) - cargoOf(unit) - unit.otherCargo;

function orderTaking(unit: Unit, { holder, resource }: Stock, amount: number | undefined): boolean {
  if (!('store' in holder)) return perform(unit, 'pickup', holder);
  if ('body' in holder) return act(holder, 'transfer', unit.creep, resource);
  return perform(unit, 'withdraw', holder, resource, amount);
}

/** Takes from a stock beside the creep, and lowers the stock, so that the next creep sees what is left. */
export function take(unit: Unit, stock: Stock, most = Infinity): void {
  const amount = Math.min(spaceOf(unit), stock.amount, most);
  if (amount <= 0) return;
  // The game refuses a creep that is full now, whatever it is about to spend.
  if (energyOf(unit.creep) === capacityOf(unit)) return;
  const exactAmount = most < Infinity ? amount : undefined;
  if (!orderTaking(unit, stock, exactAmount)) return;
  stock.amount -= amount;
  if (stock.resource === RESOURCE_ENERGY) unit.cargo = cargoOf(unit) + amount;
  else unit.otherCargo += amount;
}

/** Hands over as much energy as there is `space` for, and returns the amount. With `exactly`, never more. */
export function give(unit: Unit, target: AnyStoreStructure | Creep, space: number, exactly = false): number {
  const amount = Math.min(cargoOf(unit), space);
  const exactAmount = exactly ? amount : undefined;
  const isGiven = amount > 0 && perform(unit, 'transfer', target, RESOURCE_ENERGY, exactAmount);
  if (!isGiven) return 0;
  unit.cargo = cargoOf(unit) - amount;
  return amount;
}

export function drop(unit: Unit): void {
  perform(unit, 'drop', RESOURCE_ENERGY);
  unit.cargo = 0;
}

export const spaceFor = ({ store }: AnyStoreStructure, resource: ResourceConstant): number =>
  (store as StoreDefinition).getFreeCapacity(resource) || 0;
