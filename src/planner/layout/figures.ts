// Measures a base as an attacker would find it. It looks only at what stands where, so it can judge any base.
import { clusters, exitsOf } from '../../grid/area';
import { blocking, type Costs, indoors } from '../../grid/costs';
import { coverageOf } from '../../grid/coverage';
import { descend, distanceFrom, distanceMap, type Distances, UNREACHED } from '../../grid/distance';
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
  const beside = sources.flatMap(neighbours);
  if (mineral !== undefined) beside.push(...neighbours(mineral));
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

/** The base that is measured. */
interface Base {
  input: PlannerInput;
  structures: readonly Standing[];
  anchor: Tile;
  /** The terrain, with the tunnels through it. */
  ground: Costs;
  /** Where our creeps can walk, and their steps from the anchor. */
  floor: Costs;
  walk: Distances;
}

type WallFigures = Pick<
  Figures,
  | 'sealed'
  | 'perimeter'
  | 'barriers'
  | 'exposed'
  | 'covered'
  | 'controllerExposed'
  | 'weakestTowerDamage'
  | 'spawnsOutside'
>;
type AccessFigures = Pick<Figures, 'unreachable' | 'behindMiners'>;
type WalkFigures = Pick<
  Figures,
  'meanExtensionSteps' | 'sourceSteps' | 'controllerSteps' | 'spawnSteps' | 'errandSteps'
>;

function missingFrom({ input, structures }: Base): Figures['missing'] {
  const missing: Figures['missing'] = {};
  for (const type of COUNTED) {
    if (type === STRUCTURE_EXTRACTOR && input.mineral === undefined) continue;
    const short = CONTROLLER_STRUCTURES[type][8] - tilesOf(structures, type).length;
    if (short > 0) missing[type] = short;
  }
  return missing;
}

function wallFigures({ input, structures, anchor, ground }: Base): WallFigures {
  const barriers = barriersOf(structures);
  const { outside, held, perimeter, front } = defencesOf(ground, barriers, anchor, input.portals);
  const exposure = exposureOf(outside);
  const inRange = structures.filter(({ type, tile }) => isVital(type) && exposure[tile] <= RANGED_REACH);
  const exposed = inRange.filter(({ tile }) => !barriers.includes(tile)).length;
  const towers = tilesOf(structures, STRUCTURE_TOWER);
  return {
    sealed: !outside[anchor],
    perimeter: perimeter.length,
    barriers: barriers.length,
    exposed,
    covered: inRange.length - exposed,
    controllerExposed: neighbours(input.controller).some(tile => outside[tile]),
    weakestTowerDamage: coverageOf(towers, { tiles: front, weights: outside }, towerDamage).weakest,
    spawnsOutside: tilesOf(structures, STRUCTURE_SPAWN).filter(tile => !held.includes(tile)).length,
  };
}

/** The exits that the terrain joins to the anchor, each as its tiles. */
function usableExits({ anchor, ground }: Base): Tile[][] {
  const overTerrain = distanceMap(indoors(ground), [anchor]);
  return clusters(exitsOf(ground).filter(tile => distanceFrom(overTerrain, tile) !== UNREACHED));
}

function accessFigures(base: Base): AccessFigures {
  const { input, structures, floor, walk } = base;
  // The anchor's sides may not be joined to each other. The side that counts leads to the controller.
  const door = descend(walk, landmarkOf(input)).slice(-2, -1);
  const joined = distanceMap(floor, door);
  const isCutOff = (tile: Tile): boolean => distanceFrom(joined, tile) === UNREACHED;
  const vitals = structures.filter(({ type }) => isVital(type)).map(({ tile }) => tile);
  const visited = [...vitals, ...tilesOf(structures, STRUCTURE_LINK), ...input.sources, input.controller];
  const cutOffExits = usableExits(base).filter(exit => exit.every(isCutOff));
  const avoidingMiners = distanceMap(blocking(floor, minersWorkTiles(input, structures)), door);
  return {
    unreachable: visited.filter(isCutOff).length + cutOffExits.length,
    behindMiners: vitals.filter(tile => distanceFrom(avoidingMiners, tile) === UNREACHED).length,
  };
}

function walkFigures({ input, structures, walk }: Base): WalkFigures {
  const stepsToEach = (tiles: readonly Tile[]): number[] =>
    tiles.map(tile => distanceFrom(walk, tile)).filter(steps => steps !== UNREACHED);
  const extensionSteps = stepsToEach(tilesOf(structures, STRUCTURE_EXTENSION));
  const errands = [...tilesOf(structures, STRUCTURE_TOWER), ...tilesOf(structures, STRUCTURE_LAB)];
  return {
    meanExtensionSteps: sumBy(extensionSteps, steps => steps) / Math.max(1, extensionSteps.length),
    sourceSteps: sumBy(stepsToEach(input.sources), steps => steps),
    controllerSteps: sumBy(stepsToEach([input.controller]), steps => steps),
    spawnSteps: Math.max(0, ...stepsToEach(tilesOf(structures, STRUCTURE_SPAWN))),
    errandSteps: Math.max(0, ...stepsToEach(errands)),
  };
}

export function figuresOf(input: PlannerInput, structures: readonly Standing[]): Figures {
  const anchor = anchorOf(structures) ?? input.controller;
  const built = [...input.standing, ...structures];
  const ground = groundWith(input, built);
  const floor = blocking(indoors(ground), [...obstaclesOf(built), ...naturalObstaclesOf(input)]);
  const base = { input, structures, anchor, ground, floor, walk: distanceMap(floor, [anchor]) };
  return { missing: missingFrom(base), ...wallFigures(base), ...accessFigures(base), ...walkFigures(base) };
}

/** For example "12 × extension, 1 × nuker"; empty if nothing is missing. */
export function describeMissing({ missing, sealed }: Figures): string {
  const lacks = Object.entries(missing).map(([type, count]) => `${count} × ${type}`);
  if (!sealed) lacks.push('a closed wall');
  return lacks.join(', ');
}
