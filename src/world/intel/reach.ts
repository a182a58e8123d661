// The ground that a colony's creeps can walk on. A base that was built by hand may have sealed pockets, even beside its
// spawns and its storage.

import { type Area, areaOf, exitsOf } from '../../grid/area';
import { BLOCKED } from '../../grid/costs';
import { distanceFrom, distanceMap, UNREACHED } from '../../grid/distance';
import { fingerprint } from '../../grid/pack';
import { neighbours, NEIGHBOURS, type Tile, tilesWhere } from '../../grid/tile';
import { stateFor } from '../../runtime/state/heap';
import { maxBy } from '../../util/lists';
import { intelOf } from './intel';
import { type Ground, groundOf } from '../ground/walking';

const lastOn = stateFor<Ground, { key?: number; area?: Area }>(() => ({}));

/** The largest of the stretches of ground that touch any of these tiles. */
export function areaRound(room: string, tiles: readonly Tile[]): Area {
  const ground = groundOf(room, 'laden');
  const key = fingerprint(tiles);
  const last = lastOn(ground);
  if (last.area && last.key === key) return last.area;
  const stretches: Tile[][] = [];
  for (const side of tiles.flatMap(neighbours)) {
    if (ground.indoors[side] === BLOCKED) continue;
    if (stretches.some(stretch => stretch.includes(side))) continue;
    const distances = distanceMap(ground.indoors, [side]);
    stretches.push(tilesWhere(tile => distances[tile] !== UNREACHED));
  }
  const area = areaOf(maxBy(stretches, ({ length }) => length) ?? []);
  last.key = key;
  last.area = area;
  return area;
}

export function touches(area: Area, tile: Tile): boolean {
  for (let i = tile * 8; i < tile * 8 + 8; i++) if (area[NEIGHBOURS[i]]) return true;
  return false;
}

const controllerOn = stateFor<Ground, { isOpen?: boolean }>(() => ({}));

/** A former owner's walls may shut a reserver or a claimer out. */
export function isControllerOpen(room: string): boolean {
  const ground = groundOf(room, 'light');
  const { controller, sources = [] } = intelOf(room) ?? {};
  if (controller === undefined) return false;
  const isReachedFrom = (starts: readonly Tile[]): boolean =>
    distanceFrom(distanceMap(ground.indoors, starts), controller) !== UNREACHED;
  const known = controllerOn(ground);
  known.isOpen ??= isReachedFrom(sources) && isReachedFrom(exitsOf(ground.costs));
  return known.isOpen;
}
