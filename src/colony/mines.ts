import { type Distances, UNREACHED, lowestAround } from '../grid/distance';
import { type Tile, neighbours, range, tileOf } from '../grid/tile';
import { tilesOf } from '../planner/plan';
import { perTickBy } from '../runtime/tick';
import { sumBy } from '../util/lists';
import { distancesTo } from '../world/analysis';
import type { Place } from '../world/place';
import type { Unit } from '../world/units';
import { type Gait, STEP_COSTS } from '../world/walking';
import { type Colony, teamOf } from './colony';

/** A source that a colony works. */
export interface Mine extends Place {
  id: Id<Source>;
  /** Where miners can stand; the first is the one for the container. */
  seats: Tile[];
  /** Energy a tick. */
  rate: number;
  /** Ticks that an empty hauler takes from home. */
  distance: number;
  /** Ticks that a hauler takes there and back. */
  trip: number;
}

/** Loading, unloading and giving way. */
const HANDLING_TICKS = 4;

function ticksFrom(distances: Distances, source: Tile): number {
  return distances[lowestAround(distances, source)] / STEP_COSTS.laden.plain;
}

function toMine(colony: Colony, source: Source): Mine {
  const tile = tileOf(source.pos);
  const ticksTo = (place: Place, gait: Gait): number => ticksFrom(distancesTo(place, 1, gait), tile);
  const tripTo = (place: Place): number => ticksTo(place, 'light') + ticksTo(place, 'laden');
  const home = distancesTo(colony.heart, 1, 'laden');
  const planned = tilesOf(colony.plan?.placements ?? [], STRUCTURE_CONTAINER).find(spot => range(spot, tile) === 1);
  const first = planned ?? lowestAround(home, tile);
  const seats = neighbours(tile)
    .filter(seat => home[seat] !== UNREACHED)
    .sort((a, b) => range(a, first) - range(b, first));
  return {
    id: source.id,
    room: colony.name,
    tile,
    seats,
    rate: source.energyCapacity / ENERGY_REGEN_TIME,
    distance: ticksTo(colony.heart, 'light'),
    trip: (tripTo(colony.heart) + tripTo(colony.depot)) / 2 + HANDLING_TICKS,
  };
}

/** The nearest first. */
export const minesOf = perTickBy((colony: Colony): Mine[] =>
  colony.room
    .find(FIND_SOURCES)
    .map(source => toMine(colony, source))
    .filter(mine => mine.seats.length > 0)
    .sort((a, b) => a.trip - b.trip),
);

export const minersAt = (colony: Colony, mine: Mine): Unit[] =>
  teamOf(colony, 'miner').filter(({ memory }) => memory.post === mine.id);

/** What the mine gives with the miners that it has. */
export function yieldOf(colony: Colony, mine: Mine): number {
  return Math.min(mine.rate, HARVEST_POWER * sumBy(minersAt(colony, mine), ({ parts }) => parts.work));
}
