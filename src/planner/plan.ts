import type { Terrain } from '../grid/costs';
import type { Tile } from '../grid/tile';
import { isObstacle } from '../rules/structures';
import type { Fort } from '../world/fort';

export type Buildable = BuildableStructureConstant;

export interface Standing {
  type: Buildable;
  tile: Tile;
}

/** A room as the planner is given it. */
export interface Lot {
  terrain: Terrain;
  sources: Tile[];
  controller: Tile;
  mineral?: Tile;
  /** What is there to stay. */
  standing: Standing[];
}

export interface Placement extends Standing {
  /** The controller level from which it is built. */
  level: number;
}

export interface Plan {
  /** Within a type, in the order of building. */
  placements: Placement[];
  /** Where the upgraders' energy is put. */
  depot: Tile;
  /** From here one creep reaches the storage, the terminal and a link. */
  hub: Tile;
  /** The ramparts that defenders go to, the busiest first. */
  posts: Tile[];
}

export const tilesOf = (placements: readonly Standing[], type: Buildable): Tile[] =>
  placements.filter(placement => placement.type === type).map(({ tile }) => tile);

/** What nature put in the room. None of it can be walked on. */
export const depositsOf = ({ sources, controller, mineral }: Lot): Tile[] =>
  mineral === undefined ? [...sources, controller] : [...sources, controller, mineral];

/** The first controller level that allows one more than `count` of a type. */
export function levelAllowing(type: Buildable, count: number): number {
  let level = 1;
  while (level < 8 && CONTROLLER_STRUCTURES[type][level] <= count) level++;
  return level;
}

export const VITAL: readonly Buildable[] = [
  'spawn',
  'extension',
  'tower',
  'storage',
  'terminal',
  'lab',
  'factory',
  'nuker',
  'powerSpawn',
];

export const isVital = (type: Buildable): boolean => VITAL.includes(type);

export const barriersOf = (structures: readonly Standing[]): Tile[] => [
  ...new Set([...tilesOf(structures, STRUCTURE_RAMPART), ...tilesOf(structures, STRUCTURE_WALL)]),
];

export const heartOf = (structures: readonly Standing[]): Tile | undefined =>
  [...tilesOf(structures, STRUCTURE_STORAGE), ...tilesOf(structures, STRUCTURE_SPAWN)][0];

export const obstaclesOf = (structures: readonly Standing[]): Tile[] =>
  structures.filter(({ type }) => isObstacle(type)).map(({ tile }) => tile);

export function fortOf(plan: Plan | undefined, fallback: number): Fort {
  const placements = plan?.placements ?? [];
  return {
    heart: heartOf(placements) ?? fallback,
    barriers: barriersOf(placements),
    towers: tilesOf(placements, 'tower'),
  };
}
