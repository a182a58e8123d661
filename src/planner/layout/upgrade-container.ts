// Where the upgraders get their energy, and where they stand.
import { BLOCKED, type Costs } from '../../grid/costs';
import { type Distances, UNREACHED } from '../../grid/distance';
import { neighbours, range, rangeToEdge, type Tile, tilesInRange } from '../../grid/tile';
import { UPGRADE_RANGE } from '../../rules/ranges';
import { maxBy } from '../../util/lists';

/** A work tile is worth a walk of two more tiles: crowding stalls upgraders, and a longer haul costs little. */
const WORK_TILE_WORTH = 2;

/** A link takes one work tile, and three large upgraders spend a room's income. This many tiles are worth any walk. */
const FEWEST_WORK_TILES = 4;

/** The tiles from which an upgrader reaches both the upgrade container and the controller. */
export function workTilesAround(costs: Costs, upgradeContainer: Tile, controller: Tile): Tile[] {
  return neighbours(upgradeContainer).filter(
    tile => costs[tile] !== BLOCKED && range(tile, controller) <= UPGRADE_RANGE,
  );
}

/** The tile for the upgraders' energy: many work tiles around it, and few steps from home. */
export function chooseUpgradeContainer(
  costs: Costs,
  controller: Tile,
  stepsFromHome: Distances,
  candidates: readonly Tile[] = tilesInRange(controller, UPGRADE_RANGE),
): Tile | undefined {
  const reachable = candidates.filter(tile => costs[tile] !== BLOCKED && stepsFromHome[tile] !== UNREACHED);
  const tiles = reachable.filter(tile => rangeToEdge(tile) > 1);
  return maxBy(tiles, tile => {
    const workTiles = workTilesAround(costs, tile, controller).length;
    // No walk is as long as UNREACHED, so the first work tiles outweigh all else.
    return UNREACHED * Math.min(workTiles, FEWEST_WORK_TILES) + WORK_TILE_WORTH * workTiles - stepsFromHome[tile];
  });
}
