// The player's own layout: what of it the room has a place for, and from which RCL each part is built.
import { exitsOf, rangeMap } from '../../grid/area';
import { isWall, terrainCosts } from '../../grid/costs';
import { isEdge, xOf, yOf } from '../../grid/tile';
import { isObstacle } from '../../rules/structures';
import { type Buildable, naturalObstaclesOf, type Plan, type PlannerInput, type Standing, tilesOf } from './plan';
import { FROM_RCL } from './schedule';

/** The design brings forward a container that it has a use for. */
const EARLIEST: Partial<Record<Buildable, number>> = {
  extension: FROM_RCL.extension,
  container: FROM_RCL.mineral,
  road: FROM_RCL.road,
  rampart: FROM_RCL.rampart,
  constructedWall: FROM_RCL.rampart,
};

/** The game allows only these beside an exit. */
const BESIDE_EXITS: readonly Buildable[] = ['road', 'container'];

export function earliestFor({ terrain }: PlannerInput, { type, tile }: Standing): number {
  if (type === STRUCTURE_ROAD && isWall(terrain, tile)) return FROM_RCL.tunnel;
  return EARLIEST[type] ?? 1;
}

export const isAmong = (list: readonly Standing[], { type, tile }: Standing): boolean =>
  list.some(other => other.tile === tile && other.type === type);

function faultOfGround(
  input: PlannerInput,
  exitRange: ArrayLike<number>,
  { type, tile }: Standing,
): string | undefined {
  if (type === STRUCTURE_EXTRACTOR) return tile === input.mineral ? undefined : 'not on the mineral';
  if (naturalObstaclesOf(input).includes(tile)) return 'on a source, the mineral or the controller';
  if (isWall(input.terrain, tile) && type !== STRUCTURE_ROAD) return 'in a natural wall';
  const isBesideExit = exitRange[tile] <= 1 && !BESIDE_EXITS.includes(type);
  if (isEdge(tile) || isBesideExit) return 'too near the edge';
  return undefined;
}

/** A rampart goes over anything, and a road under anything. */
function faultAmong(others: readonly Standing[], { type, tile }: Standing): string | undefined {
  if (tilesOf(others, type).length >= CONTROLLER_STRUCTURES[type][8]) return 'one more than the game allows';
  const takesTile = (kind: Buildable): boolean => isObstacle(kind) || kind === STRUCTURE_CONTAINER;
  const rival = others.find(other => other.tile === tile && takesTile(other.type));
  if (rival && takesTile(type)) return `on the ${rival.type}`;
  return undefined;
}

const describeFault = ({ type, tile }: Standing, fault: string): string =>
  `the ${type} at ${xOf(tile)},${yOf(tile)} is ${fault}`;

interface SortedWishes {
  fitting: Standing[];
  /** For each of the others, what and where it is, and why it is left out. */
  leftOut: string[];
}

/** What stands comes first, and then the layout in its order. */
export function sortWishes(input: PlannerInput): SortedWishes {
  const sorted: SortedWishes = { fitting: [], leftOut: [] };
  if (!input.wished) return sorted;
  const exitRange = rangeMap(exitsOf(terrainCosts(input.terrain)));
  const taken = [...input.standing];
  for (const wish of input.wished) {
    const isThere = isAmong(taken, wish);
    const fault = isThere ? undefined : (faultOfGround(input, exitRange, wish) ?? faultAmong(taken, wish));
    if (fault) {
      sorted.leftOut.push(describeFault(wish, fault));
      continue;
    }
    sorted.fitting.push(wish);
    if (!isThere) taken.push(wish);
  }
  return sorted;
}

/** What the plan lacks of the layout, each with the reason. */
export function leftOutOf(input: PlannerInput, { placements }: Plan): string[] {
  const { fitting, leftOut } = sortWishes(input);
  const dropped = fitting.filter(wish => !isAmong(placements, wish));
  return [...dropped.map(wish => describeFault(wish, 'in a layout that shuts the base in')), ...leftOut];
}
