// The cheapest wall that is whole after a landing: the old one raised, a new line round the blast, or some of each.
import { exitsOf } from '../grid/area';
import { BLOCKED, type Costs } from '../grid/costs';
import { minimumCut, UNCUTTABLE } from '../grid/cut';
import { neighbours, type Tile, tilesWhere } from '../grid/tile';
import { stackedDamage } from './nuke';

export interface NukedBase {
  /** Where a hostile could walk if nothing were built. */
  ground: Costs;
  /** What has to stay inside the wall. */
  inside: readonly Tile[];
  /** The hits of the barriers that stand. */
  barriers: ReadonlyMap<Tile, number>;
  landings: readonly Tile[];
  /** The hits that the wall has to have afterwards, and the most that the RCL allows a rampart. */
  height: number;
  mostHits: number;
}

const DEAREST = BLOCKED - 1;

/** The wall's tiles, each with the hits that it needs. Empty if no wall can outlast the landing. */
export function wallAgainstNukes(base: NukedBase): Map<Tile, number> {
  const { ground, inside, barriers, landings, height, mostHits } = base;
  const needAt = (tile: Tile): number => stackedDamage(landings, tile) + height;
  const lackAt = (tile: Tile): number => Math.max(0, needAt(tile) - (barriers.get(tile) ?? 0));
  const exits = exitsOf(ground);
  const unbuildable = new Set([...exits, ...exits.flatMap(tile => [...neighbours(tile)])]);
  const isPossible = (tile: Tile): boolean => !unbuildable.has(tile) && needAt(tile) <= mostHits;
  const hitsPerPrice = Math.max(...tilesWhere(isPossible).map(needAt)) / (DEAREST - 1);
  const prices = ground.map((cost, tile) => {
    if (cost === BLOCKED) return BLOCKED;
    if (!isPossible(tile)) return UNCUTTABLE;
    return 1 + Math.ceil(lackAt(tile) / hitsPerPrice);
  });
  const cut = minimumCut(prices, inside, exits) ?? [];
  return new Map(cut.map(tile => [tile, needAt(tile)]));
}
