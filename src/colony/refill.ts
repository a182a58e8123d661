// Keeping spawns, extensions and towers full.
import { ROOM_SIZE, type Tile, range, tileOf } from '../grid/tile';
import { isWithin, travel } from '../movement/travel';
import { perTickBy } from '../runtime/tick';
import { minBy, sumBy } from '../util/lists';
import { cargoOf, energyOf, give } from '../world/energy';
import { ownStructures } from '../world/structures';
import type { Unit } from '../world/units';
import { type Colony, canReach } from './colony';

interface Need {
  structure: StructureSpawn | StructureExtension | StructureTower;
  tile: Tile;
  amount: number;
}

/** A tower is not worth a trip for less. */
const TOWER_TOP_UP = 200;

/** A tower that is more than half empty comes before anything that is nearer. */
const LOW_TOWER_NEED = TOWER_CAPACITY / 2;

const needsOf = perTickBy((colony: Colony): Need[] => {
  const { room, spawns, controller } = colony;
  const toNeeds = (list: Need['structure'][], capacity: number, least: number): Need[] =>
    list.flatMap(structure => {
      const amount = capacity - energyOf(structure);
      return amount < least || !canReach(colony, tileOf(structure.pos))
        ? []
        : [{ structure, tile: tileOf(structure.pos), amount }];
    });
  const towers = toNeeds(ownStructures(room, STRUCTURE_TOWER), TOWER_CAPACITY, TOWER_TOP_UP);
  if (room.energyAvailable >= room.energyCapacityAvailable) return towers;
  return [
    ...towers,
    ...toNeeds(spawns, SPAWN_ENERGY_CAPACITY, 1),
    ...toNeeds(ownStructures(room, STRUCTURE_EXTENSION), EXTENSION_ENERGY_CAPACITY[controller.level], 1),
  ];
});

export const refillWanted = (colony: Colony): number => sumBy(needsOf(colony), ({ amount }) => amount);

/** Fills the nearest, and sets off for the next in the same tick. False when there is nothing to fill. */
export function refill(unit: Unit, colony: Colony): boolean {
  const nearest = (): Need | undefined =>
    minBy(needsOf(colony), ({ tile, amount }) =>
      amount > 0 ? range(tile, unit.tile) - (amount > LOW_TOWER_NEED ? ROOM_SIZE : 0) : Infinity,
    );
  let need = nearest();
  if (!need) return false;
  if (isWithin(unit, { room: colony.name, tile: need.tile }, 1)) {
    need.amount -= give(unit, need.structure, need.amount);
    need = cargoOf(unit) > 0 ? nearest() : undefined;
  }
  if (need) travel(unit, { room: colony.name, tile: need.tile, range: 1 });
  return true;
}
