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

function placeWorkTile(draft: Draft, mined: Tile, storage: Tile, steps: Distances, level: number): Tile | undefined {
  const free = neighbours(mined).filter(tile => draft.walk[tile] !== BLOCKED && steps[tile] !== UNREACHED);
  const workTiles = mined === draft.mineral ? free : byLink(draft, free, storage);
  const isTaken = (tile: Tile): boolean => placed(draft, STRUCTURE_CONTAINER).includes(tile);
  const workTile =
    standingContainer(draft, workTiles) ??
    minBy(workTiles, tile => steps[tile] + (isTaken(tile) ? SHARED_TILE_STEPS : 0));
  if (workTile !== undefined) placeContainer(draft, workTile, level);
  return workTile;
}

export function placeStations(draft: Draft, storage: Tile): Stations | undefined {
  const { controller, sources, mineral } = draft;
  const steps = distanceMap(draft.walk, [storage]);
  const workTiles = sources.flatMap(source => placeWorkTile(draft, source, storage, steps, FROM_RCL.container) ?? []);
  const mineralWorkTile =
    mineral === undefined ? undefined : placeWorkTile(draft, mineral, storage, steps, FROM_RCL.mineral);
  if (mineral !== undefined) place(draft, STRUCTURE_EXTRACTOR, mineral);

  // Upgraders must crowd neither the miners nor the storage, where there is any choice.
  const clear = blocking(draft.walk, [
    ...sources.flatMap(neighbours),
    ...neighbours(storage),
    ...placed(draft, 'container'),
  ]);
  const haulCosts = draft.walk.map((cost, tile) =>
    cost !== BLOCKED && isSwamp(draft.terrain, tile) ? SWAMP_STEPS : cost,
  );
  const haul = weightedDistanceMap(haulCosts, draft.landmark === controller ? [storage] : draft.exits);
  const inRange = tilesInRange(controller, UPGRADE_RANGE).filter(tile => clear[tile] !== BLOCKED);
  const linked = byLink(draft, inRange, storage);
  const upgradeContainer =
    standingContainer(draft, linked) ??
    standingContainer(draft, inRange) ??
    chooseUpgradeContainer(clear, controller, haul, linked) ??
    chooseUpgradeContainer(draft.walk, controller, haul);
  if (upgradeContainer === undefined) return undefined;
  placeContainer(draft, upgradeContainer, FROM_RCL.container);
  for (const tile of [...workTilesAround(draft.walk, upgradeContainer, controller), ...sources.flatMap(neighbours)])
    draft.kept[tile] = 1;
  return { upgradeContainer, workTiles, mineralWorkTile };
}

/** Places a link beside the upgrade container and each source, the farthest first; none where it would block. */
export function placeStationLinks(
  draft: Draft,
  { upgradeContainer, workTiles }: Stations,
  storage: Tile,
  trunks: readonly Tile[],
): void {
  const isControllersLink = (link: Tile): boolean =>
    workTilesAround(draft.walk, link, draft.controller).length > 0 &&
    draft.sources.every(source => range(source, link) > LINK_RANGE);
  const farthestFirst = [...workTiles].sort((a, b) => range(b, storage) - range(a, storage));
  for (const station of [upgradeContainer, ...farthestFirst]) {
    const serves = (link: Tile): boolean =>
      range(link, station) <= 1 || (station === upgradeContainer && isControllersLink(link));
    const hasOne = placed(draft, STRUCTURE_LINK).some(link => serves(link) && range(link, storage) > LINK_RANGE);
    if (hasOne || lacking(draft, STRUCTURE_LINK) === 0) continue;
    const spots = neighbours(station).filter(
      tile => isBuildable(draft, tile) && !trunks.includes(tile) && !placed(draft, STRUCTURE_CONTAINER).includes(tile),
    );
    const merit = (tile: Tile): number =>
      station === upgradeContainer ? workTilesAround(draft.walk, tile, draft.controller).length : -draft.kept[tile];
    // The range to the storage only breaks ties.
    const link = maxBy(spots, tile => merit(tile) - range(tile, storage) / 100);
    if (link !== undefined) place(draft, STRUCTURE_LINK, link);
  }
}
