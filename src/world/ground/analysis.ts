// The grid core's answers for real rooms, cached.
import { BLOCKED, terrainCosts } from '../../grid/costs';
import { type Distances, weightedDistanceMap } from '../../grid/distance';
import { packGrid, packList, unpackGrid, unpackList } from '../../grid/pack';
import { partition, type Region } from '../../grid/regions';
import { type Tile, TILE_COUNT, tilesInRange } from '../../grid/tile';
import { distanceTransform } from '../../grid/transform';
import { type Codec, defineCache } from '../../runtime/state/cache';
import type { Place } from '../place';
import { terrainOf } from './terrain';
import { groundOf, type MoveProfile } from './walking';

/** An unused analysis is kept longer than any creep lives, so that what one generation used is there for the next. */
export const LIFETIME = 2000;

/** Terrain never changes, so neither does the key of what depends on it alone. */
export const TERRAIN_KEY = 0;

const GRID: Codec<Uint16Array> = { encode: packGrid, decode: unpackGrid };
export const TILE_LISTS: Codec<Tile[][]> = {
  encode: lists => lists.map(packList).join(' '),
  decode(text) {
    if (!text) return [];
    return text.split(' ').map(unpackList);
  },
};

const transforms = defineCache('transform', GRID, LIFETIME);
const regions = defineCache('regions', TILE_LISTS, LIFETIME);
const maps = defineCache('map', GRID, LIFETIME);

export function transformOf(room: string): Uint16Array {
  return transforms.get(room, '', TERRAIN_KEY, () => distanceTransform(terrainCosts(terrainOf(room))));
}

/** The stretches of ground that lie at least `depth` tiles from every wall, the largest first. */
export function regionsOf(room: string, depth: number): Region[] {
  return regions.get(room, depth, TERRAIN_KEY, () => partition(transformOf(room), depth));
}

/** One number for "within this range of this tile, at this move profile". */
export function goalId(tile: Tile, range: number, moveProfile: MoveProfile): number {
  const ladenBit = moveProfile === 'laden' ? 1 : 0;
  return (range * 2 + ladenBit) * TILE_COUNT + tile;
}

/** What it costs to get within range of a place without leaving its room; with `until`, only as far as that tile. */
export function floodFrom({ room, tile }: Place, range: number, moveProfile: MoveProfile, until?: Tile): Distances {
  const { indoors } = groundOf(room, moveProfile);
  const starts = tilesInRange(tile, range).filter(near => indoors[near] !== BLOCKED);
  return weightedDistanceMap(indoors, starts, until);
}

/** `floodFrom` for the whole room, cached until an obstacle changes, or for a laden creep a road. */
export function distancesTo(place: Place, range: number, moveProfile: MoveProfile): Distances {
  const { key } = groundOf(place.room, moveProfile);
  return maps.get(place.room, goalId(place.tile, range, moveProfile), key, () => floodFrom(place, range, moveProfile));
}
