// A room's structures and sites, found by type without a search.
import _ from 'lodash';
import type { Tile } from '../grid/tile';
import { HeapTable, stateFor, WHILE_IN_SIGHT } from '../runtime/state/heap';
import { perTickBy } from '../runtime/tick';
import { describeCounts } from '../util/lists';
import { tilesUnder } from './place';

/** What stands in a room, in a form that outlives the tick. It is the same object for as long as nothing changes. */
export interface StructureIndex {
  /** In the order of `room.find(FIND_STRUCTURES)`. */
  ids: string[];
  tiles: Tile[];
  /** For each type, its places in that order. */
  indexes: Partial<Record<StructureConstant, number[]>>;
}

const structureIndexes = new HeapTable<string, StructureIndex>(WHILE_IN_SIGHT);

export const allStructures = perTickBy((room: Room): AnyStructure[] => room.find(FIND_STRUCTURES));

/** Comparing ids is far cheaper than reading each structure's type and position again. */
export const structureIndexOf = perTickBy((room: Room): StructureIndex => {
  const all = allStructures(room);
  const last = structureIndexes.get(room.name);
  if (last?.ids.length === all.length && all.every(({ id }, i) => id === last.ids[i])) return last;

  const structureIndex: StructureIndex = { ids: all.map(({ id }) => id), tiles: tilesUnder(all), indexes: {} };
  all.forEach(({ structureType }, i) => (structureIndex.indexes[structureType] ??= []).push(i));

  structureIndexes.set(room.name, structureIndex);
  return structureIndex;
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
  return index === undefined ? undefined : (allStructures(room)[index] as ConcreteStructure<T>);
}

/** Owned by another player, as a former owner's structures are. */
export const isForeign = (structure: Structure): boolean => (structure as OwnedStructure).my === false;

const workingIndexes = stateFor<
  StructureIndex,
  { level?: number; byType: Partial<Record<StructureConstant, number[]>> }
>(() => ({ byType: {} }));

/** Our active structures of a type. `isActive` is slow, so it is used only with more than the RCL allows. */
export function ownStructures<T extends BuildableStructureConstant>(room: Room, type: T): ConcreteStructure<T>[] {
  const [all, structureIndex] = [allStructures(room), structureIndexOf(room)];
  const known = workingIndexes(structureIndex);
  const level = room.controller?.level ?? 0;
  if (known.level !== level) Object.assign(known, { level, byType: {} });
  let indexes = known.byType[type];
  if (!indexes) {
    const own = (structureIndex.indexes[type] ?? []).filter(i => !isForeign(all[i]));
    indexes = known.byType[type] =
      own.length > CONTROLLER_STRUCTURES[type][level] ? own.filter(i => all[i].isActive()) : own;
  }
  return indexes.map(i => all[i] as ConcreteStructure<T>);
}

export const ownSites = perTickBy((room: Room): ConstructionSite[] => room.find(FIND_MY_CONSTRUCTION_SITES));

export const ownRooms = (): Room[] => Object.values(Game.rooms).filter(({ controller }) => controller?.my);

/** For example "12 × extension, 1 × nuker". */
export const describeStructures = (list: readonly Pick<Structure, 'structureType'>[]): string =>
  describeCounts(_.countBy(list, 'structureType'));
