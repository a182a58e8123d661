// What a wall holds: the outside, the perimeter that faces it, and the ground behind.
import { type Area, areaOf, exitsOf, rangeMap, reached } from './area';
import { BLOCKED, blocking, type Costs } from './costs';
import { distanceMap, type Distances, UNREACHED } from './distance';
import { neighbours, type Tile, tilesWhere } from './tile';

/** Where a hostile can get to without breaking a barrier. */
export function outsideOf(ground: Costs, barriers: readonly Tile[], portals: readonly Tile[] = []): Area {
  return reached(distanceMap(blocking(ground, barriers), [...exitsOf(ground), ...portals]));
}

export interface Defences {
  outside: Area;
  /** The ground behind the wall around the anchor. */
  held: Tile[];
  /** That wall's tiles that touch the outside, and the outside's tiles that touch them. */
  perimeter: Tile[];
  front: Tile[];
}

export function defencesOf(
  ground: Costs,
  barriers: readonly Tile[],
  anchor: Tile,
  portals?: readonly Tile[],
): Defences {
  const outside = outsideOf(ground, barriers, portals);
  const inside = ground.map((cost, tile) => (outside[tile] ? BLOCKED : cost));
  const core = distanceMap(inside, [anchor]);
  const outsideBeside = (tile: Tile): Tile[] => neighbours(tile).filter(other => outside[other]);
  const perimeter = barriers.filter(tile => core[tile] !== UNREACHED && outsideBeside(tile).length > 0);
  const wall = areaOf(perimeter);
  const held = tilesWhere(tile => core[tile] !== UNREACHED && !wall[tile]);
  // A rampart over the anchor is no wall round it.
  if (held.length === 0 && wall[anchor]) {
    const otherBarriers = barriers.filter(tile => tile !== anchor);
    return defencesOf(ground, otherBarriers, anchor, portals);
  }
  return { outside, held, perimeter, front: [...new Set(perimeter.flatMap(outsideBeside))] };
}

/** Each tile's range from the outside. */
export const exposureOf = (outside: ArrayLike<number>): Distances => rangeMap(tilesWhere(tile => outside[tile] === 1));
