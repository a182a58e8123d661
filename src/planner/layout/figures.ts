// Measures a base as an attacker would find it. It looks only at what stands where, so it can judge any base.
import { clusters, exitsOf } from '../../grid/area';
import { blocking, indoors } from '../../grid/costs';
import { coverageOf } from '../../grid/coverage';
import { descend, distanceFrom, distanceMap, UNREACHED } from '../../grid/distance';
import { defencesOf, exposureOf } from '../../grid/enclosure';
import { neighbours, type Tile } from '../../grid/tile';
import { RANGED_REACH } from '../../rules/ranges';
import { towerDamage } from '../../rules/tower';
import { sumBy } from '../../util/lists';
import {
  anchorOf,
  barriersOf,
  type Buildable,
  groundWith,
  isVital,
  landmarkOf,
  naturalObstaclesOf,
  obstaclesOf,
  type PlannerInput,
  type Standing,
  tilesOf,
  VITAL,
} from './plan';

/** The types of which a whole base has all that RCL 8 allows. */
const COUNTED: readonly Buildable[] = [...VITAL, 'link', 'observer', 'extractor'];

function minersWorkTiles({ sources, mineral }: PlannerInput, structures: readonly Standing[]): Tile[] {
  const beside = (mineral === undefined ? sources : [...sources, mineral]).flatMap(neighbours);
  return tilesOf(structures, STRUCTURE_CONTAINER).filter(tile => beside.includes(tile));
}

export interface Figures {
  /** How many of each type RCL 8 allows and the base lacks. */
  missing: Partial<Record<Buildable, number>>;
  sealed: boolean;
  perimeter: number;
  barriers: number;
  /** Vital structures with no rampart that can be shot from outside. */
  exposed: number;
  /** Vital structures that only a rampart of their own protects. */
  covered: number;
  controllerExposed: boolean;
  /** Structures, sources, exits and the controller that no creep can get beside. */
  unreachable: number;
  /** Vital structures whose only access crosses a miner's work tile. */
  behindMiners: number;
  weakestTowerDamage: number;
  meanExtensionSteps: number;
  /** Steps from the anchor: to all the sources together, to the controller and to the farthest spawn. */
  sourceSteps: number;
  controllerSteps: number;
  spawnSteps: number;
  /** Steps from the anchor to the farthest tower or lab. */
  errandSteps: number;
  /** Spawns that are not behind the main wall. */
  spawnsOutside: number;
}

export function figuresOf(input: PlannerInput, structures: readonly Standing[]): Figures {
  const anchor = anchorOf(structures) ?? input.controller;
  const ground = groundWith(input, [...input.standing, ...structures]);
  const barriers = barriersOf(structures);
  const { outside, held, perimeter, front } = defencesOf(ground, barriers, anchor);
  const exposure = exposureOf(outside);
  const inRange = structures.filter(({ type, tile }) => isVital(type) && exposure[tile] <= RANGED_REACH);
  const exposed = inRange.filter(({ tile }) => !barriers.includes(tile)).length;

  const obstacles = obstaclesOf([...input.standing, ...structures]);
  const floor = blocking(indoors(ground), [...obstacles, ...naturalObstaclesOf(input)]);
  const walk = distanceMap(floor, [anchor]);
  // The anchor's sides may not be joined to each other. The side that counts leads to the controller.
  const door = descend(walk, landmarkOf(input)).slice(-2, -1);
  const joined = distanceMap(floor, door);
  const avoidingMiners = distanceMap(blocking(floor, minersWorkTiles(input, structures)), door);
  const isCutOff = (tile: Tile): boolean => distanceFrom(joined, tile) === UNREACHED;
  const overTerrain = distanceMap(indoors(ground), [anchor]);
  const exits = clusters(exitsOf(ground).filter(tile => distanceFrom(overTerrain, tile) !== UNREACHED));
  const stepsTo = (tile: Tile): number => distanceFrom(walk, tile);
  const stepsToAll = (tiles: Tile[]): number[] => tiles.map(stepsTo).filter(steps => steps !== UNREACHED);
  const visited = structures.filter(({ type }) => isVital(type) || type === STRUCTURE_LINK).map(({ tile }) => tile);
  const extensionSteps = stepsToAll(tilesOf(structures, STRUCTURE_EXTENSION));

  const missing: Figures['missing'] = {};
  for (const type of COUNTED) {
    const short = CONTROLLER_STRUCTURES[type][8] - tilesOf(structures, type).length;
    if (short > 0 && (type !== STRUCTURE_EXTRACTOR || input.mineral !== undefined)) missing[type] = short;
  }
  const towers = tilesOf(structures, STRUCTURE_TOWER);
  return {
    missing,
    sealed: !outside[anchor],
    perimeter: perimeter.length,
    barriers: barriers.length,
    exposed,
    covered: inRange.length - exposed,
    controllerExposed: neighbours(input.controller).some(tile => outside[tile]),
    unreachable:
      [...visited, ...input.sources, input.controller].filter(isCutOff).length +
      exits.filter(exit => exit.every(isCutOff)).length,
    behindMiners: structures.filter(
      ({ type, tile }) => isVital(type) && distanceFrom(avoidingMiners, tile) === UNREACHED,
    ).length,
    weakestTowerDamage: coverageOf(towers, { tiles: front, weights: outside }, towerDamage).weakest,
    meanExtensionSteps: sumBy(extensionSteps, steps => steps) / Math.max(1, extensionSteps.length),
    sourceSteps: sumBy(stepsToAll(input.sources), steps => steps),
    controllerSteps: sumBy(stepsToAll([input.controller]), steps => steps),
    spawnSteps: Math.max(0, ...stepsToAll(tilesOf(structures, STRUCTURE_SPAWN))),
    errandSteps: Math.max(0, ...stepsToAll([...towers, ...tilesOf(structures, STRUCTURE_LAB)])),
    spawnsOutside: tilesOf(structures, STRUCTURE_SPAWN).filter(tile => !held.includes(tile)).length,
  };
}

/** For example "12 × extension, 1 × nuker"; empty if nothing is missing. */
export function describeMissing({ missing, sealed }: Figures): string {
  const lacks = Object.entries(missing).map(([type, count]) => `${count} × ${type}`);
  return [...lacks, ...(sealed ? [] : ['a closed wall'])].join(', ');
}
