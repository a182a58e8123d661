// The hub: the tile beside the storage from which one creep reaches the link, the terminal and the industry.
import { BLOCKED, blocking } from '../../grid/costs';
import { distanceFrom, distanceMap, UNREACHED } from '../../grid/distance';
import { neighbours, range, type Tile } from '../../grid/tile';
import { maxBy, sumBy } from '../../util/lists';
import { type Draft, isFree, lacking, place, placed } from './draft';
import type { Buildable } from './plan';

/** What one creep should reach from the hub tile besides the storage, the most needed first. */
const HUB_TYPES: readonly Buildable[] = ['link', 'terminal', 'factory', 'powerSpawn', 'nuker'];

/** More than any sum of ranges, so that a hub's remoteness only breaks ties. */
const SCORE_WEIGHT = 1000;

/** A wall two tiles from an exit leaves the outside in range of anything nearer than this. */
export const SAFE_EXIT_RANGE = 5;

/** The structures to add round a hub tile, and a score in which each type outweighs all that come after it. */
function hubLayout(draft: Draft, hub: Tile, storage: Tile): { score: number; added: [Buildable, Tile][] } {
  const around = neighbours(hub).filter(tile => draft.walk[tile] !== BLOCKED);
  const byRange = around.sort((a, b) => range(b, storage) - range(a, storage));
  // One tile stays open as the entrance: the nearest to the storage that is no dead end.
  const beyond = distanceMap(blocking(draft.walk, [hub, ...around]), [draft.landmark]);
  const door = byRange.filter(tile => distanceFrom(beyond, tile) !== UNREACHED).pop();
  if (door === undefined) return { score: -1, added: [] };
  const isSafePlot = (tile: Tile): boolean => isFree(draft, tile) && draft.exitRange[tile] >= SAFE_EXIT_RANGE;
  const free = byRange.filter(tile => tile !== door && isSafePlot(tile));
  const added: [Buildable, Tile][] = [];
  let score = 0;
  for (const [rank, type] of HUB_TYPES.entries()) {
    const worth = 2 ** (HUB_TYPES.length - rank);
    const stands = placed(draft, type).some(tile => range(tile, hub) === 1);
    if (stands) {
      score += worth;
      continue;
    }
    if (lacking(draft, type) === 0) continue;
    const tile = free.shift();
    if (tile === undefined) continue;
    added.push([type, tile]);
    score += worth;
  }
  return { score, added };
}

/** Puts the hub on the side of the storage that faces away from the haulers' roads. */
export function placeHub(draft: Draft, storage: Tile): Tile | undefined {
  const remoteness = (hub: Tile): number => sumBy([...draft.sources, draft.controller], tile => range(tile, hub));
  const sides = neighbours(storage).filter(tile => draft.walk[tile] !== BLOCKED && !draft.kept[tile]);
  const hub = maxBy(sides, tile => hubLayout(draft, tile, storage).score * SCORE_WEIGHT + remoteness(tile));
  if (hub === undefined) return undefined;
  for (const [type, tile] of hubLayout(draft, hub, storage).added) place(draft, type, tile);
  for (const tile of neighbours(hub)) if (draft.walk[tile] !== BLOCKED) draft.kept[tile] = 1;
  draft.kept[hub] = 1;
  return hub;
}
