// A plan while it is being drawn.
import { type Area, areaOf, exitsOf, rangeMap } from '../../grid/area';
import { BLOCKED, blocking, type Costs, indoors, isWall } from '../../grid/costs';
import type { Distances } from '../../grid/distance';
import type { Tile } from '../../grid/tile';
import { isObstacle } from '../../rules/structures';
import {
  type Buildable,
  groundWith,
  landmarkOf,
  levelAllowing,
  naturalObstaclesOf,
  obstaclesOf,
  type Placement,
  type PlannerInput,
  type Standing,
  tilesOf,
} from './plan';
import { earliestFor, isAmong, sortWishes } from './wishes';

/** What every draft for a room starts from. */
export interface Grounds extends PlannerInput {
  /** What fits of the player's layout. It counts among what stands, too. */
  wished: Standing[];
  /** Where a hostile can walk once it has broken all that is built: the terrain, and tunnels. */
  ground: Costs;
  exits: Tile[];
  exitRange: Distances;
  /** Where our creeps can walk without leaving the room. */
  walk: Costs;
  /** The containers that stand, the player's roads, and the tiles that are kept free: they are walked over, and get no building. */
  unbuildable: Area;
  /** See `landmarkOf`. */
  landmark: Tile;
}

export interface Draft extends Grounds {
  /** Tiles that have to stay free to walk on. */
  kept: Area;
  placements: Placement[];
}

export function groundsOf(given: PlannerInput): Grounds {
  const wished = sortWishes(given).fitting;
  const unbuilt = wished.filter(wish => !isAmong(given.standing, wish));
  const input = { ...given, wished, standing: [...given.standing, ...unbuilt] };
  const ground = groundWith(input, input.standing);
  const exits = [...exitsOf(ground), ...(input.portals ?? [])];
  const built = obstaclesOf(input.standing);
  const walk = blocking(indoors(ground), [...built, ...naturalObstaclesOf(input), ...(input.guarded ?? [])]);
  const walkedOver = [...tilesOf(input.standing, STRUCTURE_CONTAINER), ...tilesOf(wished, STRUCTURE_ROAD)];
  const unbuildable = areaOf([...walkedOver, ...(input.keptFree ?? [])]);
  return { ...input, ground, exits, exitRange: rangeMap(exits), walk, unbuildable, landmark: landmarkOf(input) };
}

/** Roads, containers and walls that stand are taken into the plan only where it has a use for them. */
const OPTIONAL: readonly Buildable[] = ['road', 'container', 'constructedWall'];

export function newDraft(grounds: Grounds): Draft {
  const draft: Draft = { ...grounds, walk: grounds.walk.slice(), kept: areaOf([]), placements: [] };
  for (const structure of grounds.standing) {
    const earliest = isAmong(grounds.wished, structure) ? earliestFor(grounds, structure) : 1;
    if (!OPTIONAL.includes(structure.type)) place(draft, structure.type, structure.tile, earliest);
  }
  return draft;
}

/** Adds the rest of the player's layout, once the design has taken what it has a use for. */
export function placeWished(draft: Draft): void {
  for (const wish of draft.wished) place(draft, wish.type, wish.tile, earliestFor(draft, wish));
}

export const placed = (draft: Draft, type: Buildable): Tile[] => tilesOf(draft.placements, type);

/** How many more of a type RCL 8 allows. */
export const lacking = (draft: Draft, type: Buildable): number =>
  Math.max(0, CONTROLLER_STRUCTURES[type][8] - placed(draft, type).length);

export function isBuildable({ walk, terrain, exitRange, unbuildable }: Grounds, tile: Tile): boolean {
  if (walk[tile] === BLOCKED || unbuildable[tile]) return false;
  // A tunnel can be walked through, but takes no building.
  if (isWall(terrain, tile)) return false;
  // The game allows only roads and containers beside an exit.
  return exitRange[tile] > 1;
}

export const isFree = (draft: Draft, tile: Tile): boolean => !draft.kept[tile] && isBuildable(draft, tile);

/**
 * Adds a structure from the first RCL that allows it, or from `earliest`, and returns that RCL. A second call for the
 * same tile can only bring the structure forward.
 */
export function place(draft: Draft, type: Buildable, tile: Tile, earliest = 1): number {
  const same = draft.placements.filter(placement => placement.type === type);
  const known = same.find(placement => placement.tile === tile);
  const builtBefore = known ? same.indexOf(known) : same.length;
  const level = Math.max(earliest, levelAllowing(type, builtBefore));
  if (known) known.level = Math.min(known.level, level);
  else draft.placements.push({ type, tile, level });
  if (isObstacle(type)) draft.walk[tile] = BLOCKED;
  else if (type !== STRUCTURE_RAMPART) draft.kept[tile] = 1;
  return level;
}
