// The places where creeps stand and work: at the sources, the controller and the mineral.
import { BLOCKED, blocking, isSwamp } from '../../grid/costs';
import { distanceMap, type Distances, UNREACHED, weightedDistanceMap } from '../../grid/distance';
import { neighbours, range, type Tile, tilesInRange } from '../../grid/tile';
import { UPGRADE_RANGE } from '../../rules/ranges';
import { maxBy, minBy } from '../../util/lists';
import { type Draft, isBuildable, lacking, place, placed } from './draft';
import { tilesOf } from './plan';
import { FROM_RCL } from './schedule';
import { chooseUpgradeContainer, workTilesAround } from './upgrade-container';

export interface Stations {
  upgradeContainer: Tile;
  /** A miner's work tile for each source that can be reached. */
  workTiles: Tile[];
  mineralWorkTile?: Tile;
}

/** A hauler takes five ticks over a swamp with its load, and one without. */
const SWAMP_STEPS = 3;

/** A link within this range of the storage or a source belongs to that, since one creep can stand beside both. */
const LINK_RANGE = 2;

/** A miner walks this many more steps for a work tile that no other miner has. */
const SHARED_TILE_STEPS = 10;

function standingContainer(draft: Draft, tiles: readonly Tile[]): Tile | undefined {
  return tilesOf(draft.standing, STRUCTURE_CONTAINER).find(tile => tiles.includes(tile) && !draft.kept[tile]);
}

/** The tiles that are beside an existing link; all the tiles if none is. */
function byLink(draft: Draft, tiles: readonly Tile[], storage: Tile): readonly Tile[] {
  const links = tilesOf(draft.standing, STRUCTURE_LINK).filter(link => range(link, storage) > LINK_RANGE);
  const beside = tiles.filter(tile => links.some(link => range(link, tile) === 1));
  return beside.length > 0 ? beside : tiles;
}

function placeContainer(draft: Draft, tile: Tile, level: number): void {
  const planned = placed(draft, STRUCTURE_CONTAINER);
  const count = new Set([...planned, ...tilesOf(draft.standing, STRUCTURE_CONTAINER), tile]).size;
  if (count <= CONTROLLER_STRUCTURES.container[8]) place(draft, STRUCTURE_CONTAINER, tile, level);
  draft.kept[tile] = 1;
}

const reachableBeside = (draft: Draft, mined: Tile, steps: Distances): Tile[] =>
  neighbours(mined).filter(tile => draft.walk[tile] !== BLOCKED && steps[tile] !== UNREACHED);

/** Chooses one of the tiles for a miner, and puts a container on it. */
function placeWorkTile(draft: Draft, tiles: readonly Tile[], steps: Distances, level: number): Tile | undefined {
  const taken = placed(draft, STRUCTURE_CONTAINER);
  const cost = (tile: Tile): number => {
    if (taken.includes(tile)) return steps[tile] + SHARED_TILE_STEPS;
    return steps[tile];
  };
  const workTile = standingContainer(draft, tiles) ?? minBy(tiles, cost);
  if (workTile !== undefined) placeContainer(draft, workTile, level);
  return workTile;
}

function placeSourceStations(draft: Draft, storage: Tile, steps: Distances): Tile[] {
  const workTiles: Tile[] = [];
  for (const source of draft.sources) {
    const tiles = byLink(draft, reachableBeside(draft, source, steps), storage);
    const workTile = placeWorkTile(draft, tiles, steps, FROM_RCL.container);
    if (workTile !== undefined) workTiles.push(workTile);
  }
  return workTiles;
}

function placeMineralStation(draft: Draft, steps: Distances): Tile | undefined {
  const { mineral } = draft;
  if (mineral === undefined) return undefined;
  const workTile = placeWorkTile(draft, reachableBeside(draft, mineral, steps), steps, FROM_RCL.mineral);
  place(draft, STRUCTURE_EXTRACTOR, mineral);
  return workTile;
}

/** A hauler's steps from the storage; from the exits, if terrain separates the storage from the controller. */
function haulingMap(draft: Draft, storage: Tile): Distances {
  const costs = draft.walk.map((cost, tile) => {
    if (cost !== BLOCKED && isSwamp(draft.terrain, tile)) return SWAMP_STEPS;
    return cost;
  });
  if (draft.landmark === draft.controller) return weightedDistanceMap(costs, [storage]);
  return weightedDistanceMap(costs, draft.exits);
}

function upgradeContainerFor(draft: Draft, storage: Tile): Tile | undefined {
  const { controller, sources } = draft;
  // Upgraders must crowd neither the miners nor the storage, where there is any choice.
  const crowded = [...sources.flatMap(neighbours), ...neighbours(storage), ...placed(draft, STRUCTURE_CONTAINER)];
  const clear = blocking(draft.walk, crowded);
  const haul = haulingMap(draft, storage);
  const inRange = tilesInRange(controller, UPGRADE_RANGE).filter(tile => clear[tile] !== BLOCKED);
  const linked = byLink(draft, inRange, storage);
  return (
    standingContainer(draft, linked) ??
    standingContainer(draft, inRange) ??
    chooseUpgradeContainer(clear, controller, haul, linked) ??
    chooseUpgradeContainer(draft.walk, controller, haul)
  );
}

export function placeStations(draft: Draft, storage: Tile): Stations | undefined {
  const steps = distanceMap(draft.walk, [storage]);
  const workTiles = placeSourceStations(draft, storage, steps);
  const mineralWorkTile = placeMineralStation(draft, steps);
  const upgradeContainer = upgradeContainerFor(draft, storage);
  if (upgradeContainer === undefined) return undefined;
  placeContainer(draft, upgradeContainer, FROM_RCL.container);
  const upgradersTiles = workTilesAround(draft.walk, upgradeContainer, draft.controller);
  for (const tile of [...upgradersTiles, ...draft.sources.flatMap(neighbours)]) draft.kept[tile] = 1;
  return { upgradeContainer, workTiles, mineralWorkTile };
}

/** A place that wants a link. */
interface LinkStation {
  tile: Tile;
  isServedBy: (link: Tile) => boolean;
  /** How good a tile is for the link. Higher is better. */
  meritOf: (link: Tile) => number;
}

/** The upgraders' link should have many work tiles around it. Any such link will do, unless it is a source's. */
function upgradersStation(draft: Draft, container: Tile): LinkStation {
  const workTilesAt = (link: Tile): number => workTilesAround(draft.walk, link, draft.controller).length;
  const isAwayFromSources = (link: Tile): boolean => draft.sources.every(source => range(source, link) > LINK_RANGE);
  const isControllersLink = (link: Tile): boolean => workTilesAt(link) > 0 && isAwayFromSources(link);
  return {
    tile: container,
    isServedBy: link => range(link, container) <= 1 || isControllersLink(link),
    meritOf: workTilesAt,
  };
}

/** A miner's link should keep off the tiles that are walked on. */
function minersStation(draft: Draft, workTile: Tile): LinkStation {
  return { tile: workTile, isServedBy: link => range(link, workTile) <= 1, meritOf: link => -draft.kept[link] };
}

function placeLinkAt(draft: Draft, station: LinkStation, storage: Tile, trunks: readonly Tile[]): void {
  if (lacking(draft, STRUCTURE_LINK) === 0) return;
  const outerLinks = placed(draft, STRUCTURE_LINK).filter(link => range(link, storage) > LINK_RANGE);
  if (outerLinks.some(station.isServedBy)) return;
  const inUse = [...trunks, ...placed(draft, STRUCTURE_CONTAINER)];
  const spots = neighbours(station.tile).filter(tile => isBuildable(draft, tile) && !inUse.includes(tile));
  // The range to the storage only breaks ties.
  const link = maxBy(spots, tile => station.meritOf(tile) - range(tile, storage) / 100);
  if (link !== undefined) place(draft, STRUCTURE_LINK, link);
}

/** Places a link beside the upgrade container and each source, the farthest first; none where it would block. */
export function placeStationLinks(
  draft: Draft,
  { upgradeContainer, workTiles }: Stations,
  storage: Tile,
  trunks: readonly Tile[],
): void {
  const stationAt = (tile: Tile): LinkStation => {
    if (tile === upgradeContainer) return upgradersStation(draft, tile);
    return minersStation(draft, tile);
  };
  const farthestFirst = [...workTiles].sort((a, b) => range(b, storage) - range(a, storage));
  for (const tile of [upgradeContainer, ...farthestFirst]) placeLinkAt(draft, stationAt(tile), storage, trunks);
}
