// The analyses of `rules/fort.ts`, cached until a base's barriers or its towers change.
import type { RoomGraph } from '../../grid/chokes';
import { fingerprint, packList, unpackList } from '../../grid/pack';
import { type Tile, TILE_COUNT, tilesWhere } from '../../grid/tile';
import { approachesFor, coverageFor, type Fort, type FrontCoverage, graphFor } from '../../rules/fort';
import { type Codec, defineCache } from '../../runtime/state/cache';
import { portalTilesIn } from '../structures';
import { LIFETIME, TERRAIN_KEY, TILE_LISTS } from './analysis';
import { terrainOf } from './terrain';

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

const wallKey = ({ anchor, barriers, portals = [] }: Fort): number =>
  fingerprint([anchor, ...sorted(barriers), ...portals]);

const withPortals = (room: string, fort: Fort): Fort => ({ ...fort, portals: portalTilesIn(room) });

export const graphIn = (room: string): RoomGraph => graphs.get(room, '', TERRAIN_KEY, () => graphFor(terrainOf(room)));

export function approachesIn(room: string, walls: Fort): Uint16Array {
  const fort = withPortals(room, walls);
  return approaches.get(room, '', wallKey(fort), () => approachesFor(terrainOf(room), fort));
}

export function coverageIn(room: string, walls: Fort): FrontCoverage {
  const fort = withPortals(room, walls);
  const key = fingerprint(sorted(fort.towers), wallKey(fort));
  return coverages.get(room, '', key, () => coverageFor(terrainOf(room), fort, approachesIn(room, fort)));
}
