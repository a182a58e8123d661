// How a walled base looks to an attacker, cached until its barriers or its towers change.
import { approachWeights } from '../../grid/approaches';
import { clusters, exitsOf } from '../../grid/area';
import { roomGraph, type RoomGraph } from '../../grid/chokes';
import { type Terrain, terrainCosts } from '../../grid/costs';
import { type Coverage, coverageOf } from '../../grid/coverage';
import { defencesOf } from '../../grid/enclosure';
import { fingerprint, packList, unpackList } from '../../grid/pack';
import { type Tile, TILE_COUNT, tilesWhere } from '../../grid/tile';
import { towerDamage } from '../../rules/tower';
import { type Codec, defineCache } from '../../runtime/state/cache';
import { LIFETIME, TERRAIN_KEY, TILE_LISTS } from './analysis';
import { terrainOf } from './terrain';
import { SWAMP_TICKS } from './walking';

/** A base, built or planned. */
export interface Fort {
  anchor: Tile;
  barriers: readonly Tile[];
  towers: readonly Tile[];
}

export type FrontCoverage = Coverage & { front: Tile[] };

export function graphFor(terrain: Terrain): RoomGraph {
  const costs = terrainCosts(terrain);
  return roomGraph(costs, clusters(exitsOf(costs)));
}

/** The approaches to the wall, or to the anchor itself while the wall is open. */
export function approachesFor(terrain: Terrain, { anchor, barriers }: Omit<Fort, 'towers'>): Uint16Array {
  const costs = terrainCosts(terrain, 1, SWAMP_TICKS);
  const { outside, perimeter, held } = defencesOf(costs, barriers, anchor);
  if (outside[anchor]) return approachWeights(costs, [anchor], barriers, anchor);
  return approachWeights(costs, perimeter, held, anchor);
}

export function coverageFor(terrain: Terrain, { anchor, barriers, towers }: Fort, weights: Uint16Array): FrontCoverage {
  const { front } = defencesOf(terrainCosts(terrain), barriers, anchor);
  return { front, ...coverageOf(towers, { tiles: front, weights }, towerDamage) };
}

const GRAPH: Codec<RoomGraph> = {
  encode({ regions, chokes }) {
    const chokeLists = chokes.map(({ between, tiles }) => [...between, ...tiles]);
    return `${TILE_LISTS.encode(regions)}!${TILE_LISTS.encode(chokeLists)}`;
  },
  decode(text) {
    const [regions, chokes] = text.split('!').map(part => TILE_LISTS.decode(part));
    return { regions, chokes: chokes.map(([a, b, ...tiles]) => ({ between: [a, b], tiles })) };
  },
};

const WEIGHTS: Codec<Uint16Array> = {
  encode(weights) {
    const tiles = tilesWhere(tile => weights[tile] > 0);
    return [tiles, tiles.map(tile => weights[tile])].map(packList).join(' ');
  },
  decode(text) {
    const [tiles, values] = text.split(' ').map(unpackList);
    const weights = new Uint16Array(TILE_COUNT);
    for (const [i, tile] of tiles.entries()) weights[tile] = values[i];
    return weights;
  },
};

const COVERAGE: Codec<FrontCoverage> = {
  encode: ({ front, damage, cheap, weakest }) => TILE_LISTS.encode([front, damage, cheap, [weakest]]),
  decode(text) {
    const [front, damage, cheap, [weakest]] = TILE_LISTS.decode(text);
    return { front, damage, cheap, weakest };
  },
};

const graphs = defineCache('graph', GRAPH, LIFETIME);
const approaches = defineCache('approaches', WEIGHTS, LIFETIME);
const coverages = defineCache('coverage', COVERAGE, LIFETIME);

const sorted = (tiles: readonly Tile[]): Tile[] => [...tiles].sort((a, b) => a - b);

const wallKey = ({ anchor, barriers }: Fort): number => fingerprint([anchor, ...sorted(barriers)]);

export const graphIn = (room: string): RoomGraph => graphs.get(room, '', TERRAIN_KEY, () => graphFor(terrainOf(room)));

export function approachesIn(room: string, fort: Fort): Uint16Array {
  return approaches.get(room, '', wallKey(fort), () => approachesFor(terrainOf(room), fort));
}

export function coverageIn(room: string, fort: Fort): FrontCoverage {
  const key = fingerprint(sorted(fort.towers), wallKey(fort));
  return coverages.get(room, '', key, () => coverageFor(terrainOf(room), fort, approachesIn(room, fort)));
}
