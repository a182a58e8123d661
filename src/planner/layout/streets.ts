// Streets run on a diagonal lattice from the storage, which leaves plots in fives, each beside a street. Where terrain
// breaks the lattice they go round.
import { type Area, areaOf, clusters } from '../../grid/area';
import { BLOCKED, blocking, type Costs, isSwamp } from '../../grid/costs';
import {
  descend,
  distanceFrom,
  distanceMap,
  type Distances,
  lowestAround,
  UNREACHED,
  weightedDistanceMap,
} from '../../grid/distance';
import {
  neighbours,
  range,
  ROOM_SIZE,
  type Tile,
  TILE_COUNT,
  tilesInRange,
  tilesWhere,
  xOf,
  yOf,
} from '../../grid/tile';
import { isObstacle } from '../../rules/structures';
import { minBy } from '../../util/lists';
import { type Draft, isFree, place } from './draft';
import { SAFE_EXIT_RANGE } from './hub';
import { obstaclesOf, tilesOf } from './plan';
import { FROM_RCL } from './schedule';
import type { Stations } from './stations';

/** Diagonal streets this far apart leave every plot beside a street. */
const LATTICE_PERIOD = 4;

/** No base reaches farther than this from its storage, even in a narrow room. */
const BASE_RADIUS = 16;

/** A road is shared where it can be, keeps to the lattice near the base, and avoids swamp, which costs more to pave. */
const PRICE = { road: 2, plain: 3, offLattice: 5, swamp: 1, workplace: 20 };

/** A lattice matters to a long road only where plots are likely to be. */
const LATTICE_RADIUS = 8;

/** A street tile with this many buildings round it has them on both sides. It is paved once that many are built. */
const LOOP_BUILDINGS = 4;

export interface Streets {
  /** Steps from the storage, along streets only. */
  steps: Distances;
  /** The tiles that can be built on, the nearest first. */
  plots: Tile[];
}

function isOnLattice(tile: Tile, storage: Tile): boolean {
  const dx = xOf(tile) - xOf(storage);
  const dy = yOf(tile) - yOf(storage);
  const isOnDiagonal = (dx + dy) % LATTICE_PERIOD === 0 || (dx - dy) % LATTICE_PERIOD === 0;
  return isOnDiagonal || range(tile, storage) === 1;
}

function roadPrices(draft: Draft, storage: Tile, hub: Tile, radius: number): Costs {
  const prices = new Uint8Array(TILE_COUNT).fill(BLOCKED);
  for (let tile = 0; tile < TILE_COUNT; tile++) {
    if (draft.walk[tile] === BLOCKED) continue;
    const isAstray = range(tile, storage) <= radius && !isOnLattice(tile, storage);
    prices[tile] = isAstray ? PRICE.offLattice : PRICE.plain;
    if (isSwamp(draft.terrain, tile)) prices[tile] += PRICE.swamp;
  }
  for (const tile of tilesOf([...draft.standing, ...draft.placements], STRUCTURE_ROAD))
    if (prices[tile] !== BLOCKED) prices[tile] = PRICE.road;
  for (const tile of [hub, ...tilesOf(draft.placements, STRUCTURE_CONTAINER)]) prices[tile] = PRICE.workplace;
  return prices;
}

/** The tile that all streets are joined to. */
const outletOf = ({ landmark, controller }: Draft, upgradeContainer: Tile): Tile =>
  landmark === controller ? upgradeContainer : landmark;

/** The path from beside a tile to beside the storage. */
const pathHome = (map: Distances, tile: Tile): Tile[] => descend(map, tile).slice(0, -1);

/** Paves the paths to the stations, and keeps a path open to each exit and to every structure. Returns their tiles. */
export function layTrunks(
  draft: Draft,
  storage: Tile,
  hub: Tile,
  { upgradeContainer, workTiles, mineralWorkTile }: Stations,
): Tile[] {
  const mapFrom = (start: Tile): Distances =>
    weightedDistanceMap(roadPrices(draft, storage, hub, LATTICE_RADIUS), [start]);
  const paved = [...tilesOf(draft.standing, STRUCTURE_SPAWN), upgradeContainer, ...workTiles];
  if (mineralWorkTile) paved.push(mineralWorkTile);
  for (const end of paved) {
    const level = end === mineralWorkTile ? FROM_RCL.mineral : FROM_RCL.road;
    for (const tile of pathHome(mapFrom(storage), end).reverse()) place(draft, STRUCTURE_ROAD, tile, level);
  }
  const map = mapFrom(storage);
  const nearestOf = (exit: Tile[]): Tile => minBy(exit, tile => distanceFrom(map, tile)) ?? exit[0];
  const built = obstaclesOf(draft.placements);
  const ends = [...paved, ...clusters(draft.exits).map(nearestOf), ...built, draft.landmark];
  // The hub is beside the storage already, so its path is the one out to the rest of the room.
  const trunks = [
    hub,
    ...descend(mapFrom(outletOf(draft, upgradeContainer)), hub),
    ...ends.flatMap(end => pathHome(map, end)),
  ];
  for (const tile of trunks) draft.kept[tile] = 1;
  return trunks;
}

function streetArea(draft: Draft, storage: Tile, hub: Tile): Area {
  const map = weightedDistanceMap(roadPrices(draft, storage, hub, BASE_RADIUS), [storage]);
  const area = areaOf([storage]);
  for (const start of tilesInRange(storage, BASE_RADIUS)) {
    const isStreet = isOnLattice(start, storage) || draft.kept[start] === 1;
    if (!isStreet || map[start] === UNREACHED) continue;
    for (let tile = start; !area[tile]; tile = lowestAround(map, tile)) area[tile] = 1;
  }
  return area;
}

export function layStreets(draft: Draft, storage: Tile, hub: Tile, upgradeContainer: Tile): Streets {
  const area = streetArea(draft, storage, hub);
  const open = blocking(draft.walk, [hub, ...tilesWhere(tile => !area[tile] && !draft.kept[tile])]);
  // No creep walks through the storage or the hub, so a street that only they join to the rest is of no use.
  const joined = distanceMap(open, [outletOf(draft, upgradeContainer)]);
  const isStreet = (tile: Tile): boolean => area[tile] === 1 && joined[tile] !== UNREACHED;
  const streetCosts = open.map((cost, tile) => (isStreet(tile) ? cost : BLOCKED));
  const steps = distanceMap(streetCosts, [storage]);
  const isPlot = (tile: Tile): boolean => {
    if (area[tile] || !isFree(draft, tile)) return false;
    if (draft.exitRange[tile] < SAFE_EXIT_RANGE) return false;
    const isBesideStreet = lowestAround(steps, tile) !== tile;
    return isBesideStreet;
  };
  const plots = tilesInRange(storage, BASE_RADIUS).filter(isPlot);
  // Plots are sorted by their steps, and then by their range.
  const keys = new Map(plots.map(plot => [plot, distanceFrom(steps, plot) * ROOM_SIZE + range(plot, storage)]));
  return { steps, plots: plots.sort((a, b) => (keys.get(a) ?? 0) - (keys.get(b) ?? 0)) };
}

/** Paves the path to a plot. */
export function paveTo(draft: Draft, { steps }: Streets, plot: Tile, level: number): void {
  for (const tile of pathHome(steps, plot).reverse())
    place(draft, STRUCTURE_ROAD, tile, Math.max(level, FROM_RCL.road));
}

/** Paves the streets that have buildings on both sides, which turns dead ends into loops. */
export function closeLoops(draft: Draft, streets: Streets): void {
  const levels = new Map(
    draft.placements.filter(({ type }) => isObstacle(type)).map(({ tile, level }) => [tile, level]),
  );
  for (const tile of new Set([...levels.keys()].flatMap(neighbours))) {
    const isStreet = streets.steps[tile] !== UNREACHED && draft.walk[tile] !== BLOCKED;
    if (!isStreet || draft.kept[tile]) continue;
    const levelsBeside = neighbours(tile)
      .map(other => levels.get(other))
      .filter(level => level !== undefined);
    if (levelsBeside.length < LOOP_BUILDINGS) continue;
    levelsBeside.sort((a, b) => a - b);
    const level = Math.max(FROM_RCL.road, levelsBeside[LOOP_BUILDINGS - 1]);
    paveTo(draft, streets, tile, level);
    place(draft, STRUCTURE_ROAD, tile, level);
  }
}

/** Every street ends beside the storage. This joins their ends, for the creeps that are only passing. */
export function paveRoundabout(draft: Draft, storage: Tile, hub: Tile): void {
  const ends = draft.placements.filter(({ type, tile }) => type === STRUCTURE_ROAD && range(tile, storage) === 1);
  for (const [i, from] of ends.entries()) {
    const prices = roadPrices(draft, storage, hub, 0);
    const map = weightedDistanceMap(prices, [from.tile]);
    for (const to of ends.slice(0, i)) {
      const level = Math.max(from.level, to.level);
      const path = descend(map, to.tile).filter(tile => prices[tile] !== PRICE.workplace);
      for (const tile of path) place(draft, STRUCTURE_ROAD, tile, level);
    }
  }
}
