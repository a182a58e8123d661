import type { Terrain } from '../grid/costs';
import type { Tile } from '../grid/tile';

export type Buildable = BuildableStructureConstant;

/** A room as the planner is given it. */
export interface Lot {
  terrain: Terrain;
  sources: Tile[];
  controller: Tile;
  mineral?: Tile;
  /** What is there to stay. */
  standing: { type: Buildable; tile: Tile }[];
}

export interface Placement {
  type: Buildable;
  tile: Tile;
  /** The controller level from which it is built. */
  level: number;
}

export interface Plan {
  /** Within a type, in the order of building. */
  placements: Placement[];
  /** Where the upgraders' energy is put. */
  depot: Tile;
}

export const tilesOf = (placements: readonly { type: Buildable; tile: Tile }[], type: Buildable): Tile[] =>
  placements.filter(placement => placement.type === type).map(({ tile }) => tile);

/** The first controller level that allows one more than `count` of a type. */
export function levelAllowing(type: Buildable, count: number): number {
  let level = 1;
  while (level < 8 && CONTROLLER_STRUCTURES[type][level] <= count) level++;
  return level;
}
