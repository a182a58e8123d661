import { BLOCKED, type Costs } from '../grid/costs';
import { type Distances, UNREACHED } from '../grid/distance';
import { type Tile, neighbours, range, rangeToEdge, tilesInRange } from '../grid/tile';
import { UPGRADE_RANGE } from '../rules/ranges';
import { maxBy } from '../util/lists';

/** A seat is worth a walk of two more tiles: crowding stalls upgraders, while a longer haul only costs a little. */
const SEAT_WORTH = 2;

/** A link takes one seat, and three large upgraders spend a room's income. No walk is too long for these. */
const FEWEST_SEATS = 4;

/** The tiles from which an upgrader reaches both the depot and the controller. */
export function seatsAround(costs: Costs, depot: Tile, controller: Tile): Tile[] {
  return neighbours(depot).filter(tile => costs[tile] !== BLOCKED && range(tile, controller) <= UPGRADE_RANGE);
}

/** The tile for the upgraders' energy: many seats round it, and few steps from home. */
export function chooseDepot(costs: Costs, controller: Tile, stepsFromHome: Distances): Tile | undefined {
  const tiles = tilesInRange(controller, UPGRADE_RANGE).filter(
    tile => costs[tile] !== BLOCKED && stepsFromHome[tile] !== UNREACHED && rangeToEdge(tile) > 1,
  );
  return maxBy(tiles, tile => {
    const seats = seatsAround(costs, tile, controller).length;
    return UNREACHED * Math.min(seats, FEWEST_SEATS) + SEAT_WORTH * seats - stepsFromHome[tile];
  });
}
