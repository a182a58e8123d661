// A room's structures and sites, found by type without a search.
import _ from 'lodash';
import type { Tile } from '../grid/tile';
import { HeapTable, stateFor, WHILE_IN_SIGHT } from '../runtime/state/heap';
import { perTickBy } from '../runtime/tick';
import { describeCounts } from '../util/lists';
import { tilesUnder } from './place';

/** What stands in a room, in a form that outlives the tick. It is the same object for as long as nothing changes. */
export interface StructureIndex {
  /** The RCL, which decides which of the structures work. */
  level: number;
  /** In the order of `room.find(FIND_STRUCTURES)`. */
  ids: string[];
  tiles: Tile[];
  /** For each type, its places in that order. */
  indexes: Partial<Record<StructureConstant, number[]>>;
}

const structureIndexes = new HeapTable<string, StructureIndex>(WHILE_IN_SIGHT);

export const allStructures = perTickBy((room: Room): AnyStructure[] => room.find(FIND_STRUCTURES));

/** Comparing ids is far cheaper than reading each structure's type and position again. */
function hasSameIds(all: readonly AnyStructure[], ids: readonly string[]): boolean {
  if (all.length !== ids.length) return false;
  for (let i = 0; i < all.length; i++) if (all[i].id !== ids[i]) return false;
  return true;
}

function newIndex(all: readonly AnyStructure[], level: number): StructureIndex {
  const indexes: StructureIndex['indexes'] = {};
  all.forEach(({ structureType }, i) => {
    const ofType = indexes[structureType];
    if (ofType) ofType.push(i);
    else indexes[structureType] = [i];
  });
  return { level, ids: all.map(({ id }) => id), tiles: tilesUnder(all), indexes };
}

export const structureIndexOf = perTickBy((room: Room): StructureIndex => {
  const all = allStructures(room);
  const last = structureIndexes.get(room.name);
  const level = room.controller?.level ?? 0;
  if (last?.level === level && hasSameIds(all, last.ids)) return last;
  return structureIndexes.set(room.name, newIndex(all, level));
});

export function structures<T extends StructureConstant>(room: Room, type: T): ConcreteStructure<T>[] {
  const all = allStructures(room);
  return (structureIndexOf(room).indexes[type] ?? []).map(i => all[i] as ConcreteStructure<T>);
}

export function structureAt<T extends StructureConstant>(
  room: Room,
  type: T,
  tile: Tile,
): ConcreteStructure<T> | undefined {
  const { indexes, tiles } = structureIndexOf(room);
  const index = indexes[type]?.find(i => tiles[i] === tile);
  if (index === undefined) return undefined;
  return allStructures(room)[index] as ConcreteStructure<T>;
}

/** Owned by another player, as a former owner's structures are. */
export const isForeign = (structure: Structure): boolean => (structure as OwnedStructure).my === false;

const workingIndexes = stateFor<StructureIndex, StructureIndex['indexes']>(() => ({}));

/** `isActive` is slow, so it is used only where there are more structures than the RCL allows. */
function findWorking(room: Room, type: BuildableStructureConstant): number[] {
  const all = allStructures(room);
  const { indexes, level } = structureIndexOf(room);
  const own = (indexes[type] ?? []).filter(i => !isForeign(all[i]));
  if (own.length > CONTROLLER_STRUCTURES[type][level]) return own.filter(i => all[i].isActive());
  return own;
}

/** Our active structures of a type. */
export function ownStructures<T extends BuildableStructureConstant>(room: Room, type: T): ConcreteStructure<T>[] {
  const known = workingIndexes(structureIndexOf(room));
  const indexes = known[type] ?? findWorking(room, type);
  known[type] = indexes;
  const all = allStructures(room);
  return indexes.map(i => all[i] as ConcreteStructure<T>);
}

/** Our towers that have the energy to act. */
export const loadedTowersIn = perTickBy((room: Room): StructureTower[] =>
  ownStructures(room, STRUCTURE_TOWER).filter(({ store }) => store.energy >= TOWER_ENERGY_COST),
);

export const ownSites = perTickBy((room: Room): ConstructionSite[] => room.find(FIND_MY_CONSTRUCTION_SITES));

export const ownRooms = (): Room[] => Object.values(Game.rooms).filter(({ controller }) => controller?.my);

/** For example "12 × extension, 1 × nuker". */
export const describeStructures = (list: readonly Pick<Structure, 'structureType'>[]): string =>
  describeCounts(_.countBy(list, 'structureType'));

/** None for a room that is out of sight. */
export const portalTilesIn = (name: string): Tile[] =>
  name in Game.rooms ? tilesUnder(structures(Game.rooms[name], STRUCTURE_PORTAL)) : [];
