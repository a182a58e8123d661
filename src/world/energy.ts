import { type Tile, range, tileOf } from '../grid/tile';
import { perTickBy } from '../runtime/tick';
import { sumBy } from '../util/lists';
import type { Place } from './place';
import { structures } from './structures';
import type { Unit } from './units';

/** Energy that a creep can take: a pile, a tombstone, a ruin, a store, or a miner's load. */
export interface Stock extends Place {
  holder: Resource | Tombstone | Ruin | AnyStoreStructure | Creep;
  amount: number;
}

export const energyOf = (holder: { store: { energy?: number } }): number => holder.store.energy ?? 0;

export function stockOf(holder: Stock['holder']): Stock {
  const { pos } = holder;
  return {
    holder,
    room: pos.roomName,
    tile: tileOf(pos),
    amount: 'store' in holder ? energyOf(holder) : holder.amount,
  };
}

export const pilesIn = (room: Room): Resource[] =>
  room.find(FIND_DROPPED_RESOURCES).filter(pile => pile.resourceType === RESOURCE_ENERGY);

/** All the energy in a room that anyone may take. Empty holders are left out, and so is a room out of sight. */
export const stocksIn = perTickBy((name: string): Stock[] => {
  const room = Game.rooms[name] as Room | undefined;
  if (!room) return [];
  return [
    ...pilesIn(room),
    ...structures(room, STRUCTURE_CONTAINER),
    ...room.find(FIND_TOMBSTONES),
    ...room.find(FIND_RUINS),
  ]
    .map(stockOf)
    .filter(stock => stock.amount > 0);
});

export function stocksNear(room: string, tile: Tile, radius: number): Stock[] {
  return stocksIn(room).filter(stock => range(stock.tile, tile) <= radius);
}

export const totalOf = (stocks: readonly Stock[]): number => sumBy(stocks, stock => stock.amount);

export const cargoOf = (unit: Unit): number => (unit.cargo ??= energyOf(unit.creep));

export const capacityOf = ({ parts }: Unit): number => parts.carry * CARRY_CAPACITY;

export const spaceOf = (unit: Unit): number => capacityOf(unit) - cargoOf(unit);

function order(taker: Creep, holder: Stock['holder']): ScreepsReturnCode {
  if (!('store' in holder)) return taker.pickup(holder);
  return 'body' in holder ? holder.transfer(taker, RESOURCE_ENERGY) : taker.withdraw(holder, RESOURCE_ENERGY);
}

/** Fills up from a stock beside the creep, and books it, so that the next creep sees what is left. */
export function take(unit: Unit, stock: Stock): void {
  const taken = order(unit.creep, stock.holder) === OK ? Math.min(spaceOf(unit), stock.amount) : 0;
  stock.amount -= taken;
  unit.cargo = cargoOf(unit) + taken;
}

/** Hands over as much as there is `space` for, and tells how much that was. With `exactly`, never more than that. */
export function give(unit: Unit, target: AnyStoreStructure | Creep, space: number, exactly = false): number {
  const amount = Math.min(cargoOf(unit), space);
  const given = unit.creep.transfer(target, RESOURCE_ENERGY, exactly ? amount : undefined) === OK ? amount : 0;
  unit.cargo = cargoOf(unit) - given;
  return given;
}

export function drop(unit: Unit): void {
  unit.creep.drop(RESOURCE_ENERGY);
  unit.cargo = 0;
}
