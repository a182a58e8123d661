// What the planner is given and what it returns, with helpers for lists of structures.
import { exitsOf } from '../../grid/area';
import { type Costs, indoors, type Terrain, terrainCosts } from '../../grid/costs';
import { distanceFrom, distanceMap, UNREACHED } from '../../grid/distance';
import type { Tile } from '../../grid/tile';
import type { Fort } from '../../rules/fort';
import { isObstacle } from '../../rules/structures';
import { minBy } from '../../util/lists';
import { FROM_RCL } from './schedule';

export type Buildable = BuildableStructureConstant;

export interface Standing {
  type: Buildable;
  tile: Tile;
}

/** A room as the planner is given it. */
export interface PlannerInput {
  terrain: Terrain;
  sources: Tile[];
  controller: Tile;
  mineral?: Tile;
  /** Hostiles come out of these as they do through an exit. */
  portals?: Tile[];
  /** The existing structures, which the plan keeps. */
  standing: Standing[];
  /** Where a keeper would shoot whoever built or worked there. */
  guarded?: Tile[];
  /** Where the player wants the storage, and no building. */
  pinned?: Tile;
  keptFree?: Tile[];
  /** The player's own layout. The plan takes what fits of it, and adds what is missing. */
  wished?: Standing[];
}

export interface Placement extends Standing {
  /** The RCL from which the structure is built. */
  level: number;
}

export interface Plan {
  /** Within a type, in the order of building. */
  placements: Placement[];
  /** Where the upgraders' energy is put. */
  upgradeContainer: Tile;
  /** From here one creep reaches the storage, the terminal and a link. */
  hub: Tile;
  /** The ramparts that defenders go to, the busiest first. */
  posts: Tile[];
}

export const tilesOf = (placements: readonly Standing[], type: Buildable): Tile[] =>
  placements.filter(placement => placement.type === type).map(({ tile }) => tile);

/** The sources, the controller and the mineral. None of them can be walked on. */
export function naturalObstaclesOf({ sources, controller, mineral, portals = [] }: PlannerInput): Tile[] {
  const tiles = [...sources, controller, ...portals];
  if (mineral !== undefined) tiles.push(mineral);
  return tiles;
}

/** The first RCL that allows one more than `count` of a type. */
export function levelAllowing(type: Buildable, count: number): number {
  let level = 1;
  while (level < 8 && CONTROLLER_STRUCTURES[type][level] <= count) level++;
  return level;
}

/** The structures that have to be out of range of the outside, or else get a rampart. */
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

/** Any creep beside a store can withdraw from it, unless there is a rampart over it. */
export function withStoresCovered(placements: readonly Placement[]): Placement[] {
  const covered = tilesOf(placements, STRUCTURE_RAMPART);
  const ramparts = placements
    .filter(({ type }) => type === STRUCTURE_STORAGE || type === STRUCTURE_TERMINAL)
    .filter(({ tile }) => !covered.includes(tile))
    .map(({ tile, level }) => ({ type: STRUCTURE_RAMPART, tile, level: Math.max(level, FROM_RCL.rampart) }));
  return [...placements, ...ramparts];
}

/** The storage, or else the first spawn. */
export const anchorOf = (structures: readonly Standing[]): Tile | undefined =>
  [...tilesOf(structures, STRUCTURE_STORAGE), ...tilesOf(structures, STRUCTURE_SPAWN)][0];

export const obstaclesOf = (structures: readonly Standing[]): Tile[] =>
  structures.filter(({ type }) => isObstacle(type)).map(({ tile }) => tile);

export function fortOf(plan: Plan | undefined, fallback: number): Fort {
  const placements = plan?.placements ?? [];
  return {
    anchor: anchorOf(placements) ?? fallback,
    barriers: barriersOf(placements),
    towers: tilesOf(placements, 'tower'),
  };
}

/** The terrain, with the tunnels through it. */
export function groundWith({ terrain }: Pick<PlannerInput, 'terrain'>, structures: readonly Standing[]): Costs {
  const ground = terrainCosts(terrain);
  for (const tile of tilesOf(structures, STRUCTURE_ROAD)) ground[tile] = 1;
  return ground;
}

/** Where the streets have to lead: the controller, or an exit if terrain separates it from the spawn. */
export function landmarkOf({ terrain, standing, controller }: PlannerInput): Tile {
  const anchor = anchorOf(standing);
  if (anchor === undefined) return controller;
  const ground = groundWith({ terrain }, standing);
  const steps = distanceMap(indoors(ground), [anchor]);
  if (distanceFrom(steps, controller) !== UNREACHED) return controller;
  const exits = exitsOf(ground).filter(exit => distanceFrom(steps, exit) !== UNREACHED);
  return minBy(exits, exit => distanceFrom(steps, exit)) ?? controller;
}
