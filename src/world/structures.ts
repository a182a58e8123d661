import type { Tile } from '../grid/tile';
import { perTickBy } from '../runtime/tick';
import { tilesUnder } from './place';

/** What stands in a room, in a form that outlives the tick. It is the same object for as long as nothing changes. */
export interface Census {
  /** In the order of `room.find(FIND_STRUCTURES)`. */
  ids: string[];
  tiles: Tile[];
  /** For each type, its places in that order. */
  indexes: Partial<Record<StructureConstant, number[]>>;
}

const censuses = new Map<string, Census>();

export const allStructures = perTickBy((room: Room): AnyStructure[] => room.find(FIND_STRUCTURES));

/** Comparing ids is far cheaper than reading each structure's type and position again. */
export const censusOf = perTickBy((room: Room): Census => {
  const all = allStructures(room);
  const last = censuses.get(room.name);
  if (last?.ids.length === all.length && all.every(({ id }, i) => id === last.ids[i])) return last;

  const census: Census = { ids: all.map(({ id }) => id), tiles: tilesUnder(all), indexes: {} };
  all.forEach(({ structureType }, i) => (census.indexes[structureType] ??= []).push(i));
  for (const name of censuses.keys()) if (!Game.rooms[name]) censuses.delete(name);
  censuses.set(room.name, census);
  return census;
});

export function structures<T extends StructureConstant>(room: Room, type: T): ConcreteStructure<T>[] {
  const all = allStructures(room);
  return (censusOf(room).indexes[type] ?? []).map(i => all[i] as ConcreteStructure<T>);
}

export function structureAt<T extends StructureConstant>(
  room: Room,
  type: T,
  tile: Tile,
): ConcreteStructure<T> | undefined {
  const { indexes, tiles } = censusOf(room);
  const index = indexes[type]?.find(i => tiles[i] === tile);
  return index === undefined ? undefined : (allStructures(room)[index] as ConcreteStructure<T>);
}

/** Owned by another player, as a former owner's structures are. */
export const isForeign = (structure: Structure): boolean => (structure as OwnedStructure).my === false;

/** Ours and working. `isActive` is slow, so it is asked only where there are more than the level allows. */
export function ownStructures<T extends BuildableStructureConstant>(room: Room, type: T): ConcreteStructure<T>[] {
  const own = structures(room, type).filter(structure => !isForeign(structure));
  const allowed = CONTROLLER_STRUCTURES[type][room.controller?.level ?? 0];
  return own.length > allowed ? own.filter(structure => structure.isActive()) : own;
}

export const ownSites = perTickBy((room: Room): ConstructionSite[] => room.find(FIND_MY_CONSTRUCTION_SITES));
